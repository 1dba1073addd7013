//! The command menu, the game menu, and the pad's one button that does the fitting thing.

use crate::{
    base::direction::Direction,
    dungeon::{
        module::{Class, Edition, Terrain},
        rules::{Command, Hunger, Mood, SeenMonster, View},
        screens::{
            order::{KEYED, Order, RELOAD_HINT},
            session::{Leave, Session},
        },
    },
    pc::{Pc, PowerOff},
    ui::{
        self,
        widgets::menu::{Entry, Menu},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum GameChoice {
    Resume,
    Do(Order),
    Setup,
    Welcome,
}

const GAME_MENU: [(char, &str, GameChoice); 7] = [
    ('r', "Resume", GameChoice::Resume),
    ('S', "Save", GameChoice::Do(Order::Save)),
    ('?', "Help (F1)", GameChoice::Do(Order::Help)),
    ('v', "Volume on or off", GameChoice::Do(Order::Volume)),
    ('m', "Machine settings (F2)", GameChoice::Setup),
    ('w', "Save and go to the welcome screen", GameChoice::Welcome),
    ('Q', "Save and quit", GameChoice::Do(Order::Quit)),
];

const TRIAL_MENU: [(char, &str, GameChoice); 6] = [
    GAME_MENU[0],
    ('l', "Reload the source (F5)", GameChoice::Do(Order::Reload)),
    GAME_MENU[2],
    GAME_MENU[3],
    GAME_MENU[4],
    ('Q', "Quit", GameChoice::Do(Order::Quit)),
];

fn way_to_a_talker(view: View) -> Option<Direction> {
    // One that is always at heel would otherwise take the button for good.
    let is_a_follower = |it: SeenMonster| {
        it.mood() == Mood::Ally && view.edition() > Edition::First && it.kind().damage.most() > 0
    };
    let talkers = Direction::ALL.into_iter().filter_map(|way| {
        Some((
            way,
            view.listener(way).filter(|monster| monster.will_talk() && !is_a_follower(*monster))?,
        ))
    });
    talkers.min_by_key(|(_, monster)| view.here().distance(monster.pos())).map(|(way, _)| way)
}

fn fitting_order(view: View) -> Option<Order> {
    let has_food = view.pack().any(|carried| carried.item.kind.class() == Class::Food);
    Some(match view.underfoot() {
        _ if view.plea_to_press().is_some() => Order::Transact,
        _ if view.object_at(view.here()).is_some() => Order::Get,
        _ if view.feature_at(view.here()).is_some_and(|it| it.can_be_used) => Order::Get,
        Terrain::Fountain => Order::Get,
        Terrain::SideStairs => Order::Enter,
        Terrain::DownStairs if view.gatekeeper().is_none() => Order::Enter,
        _ if way_to_a_talker(view).is_some() => Order::Transact,
        Terrain::UpStairs => Order::Enter,
        Terrain::Scrapes => Order::Search,
        Terrain::LooseEarth => Order::Dig,
        _ if view.has_choice_to_make() => Order::Character,
        _ if view.hero().hunger() > Hunger::Fed && has_food => Order::Eat,
        _ => return None,
    })
}

impl Session {
    pub fn do_the_fitting_thing(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        match (fitting_order(self.view()), way_to_a_talker(self.view())) {
            (Some(Order::Transact), Some(way)) if self.view().plea_to_press().is_none() => {
                self.converse(pc, Command::Transact(way)).map(|()| None)
            }
            (Some(Order::Dig), _) => self.perform(pc, Command::Dig(None)).map(|_| None),
            (order, _) => self.obey(pc, order.unwrap_or(Order::Commands)),
        }
    }

    pub fn command_menu(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        let fitting = fitting_order(self.view());
        let mut rows = Vec::from(KEYED.map(|(key, order, label)| (key.to_string(), order, label)));
        rows.retain(|(_, order, _)| order.is_in(self.view().edition()));
        if self.is_a_trial() {
            rows.retain(|(_, order, _)| !matches!(order, Order::Save | Order::Quit));
            rows.insert(0, (RELOAD_HINT.key.to_owned(), Order::Reload, "Reload the source"));
            rows.push(("Q".to_owned(), Order::Quit, "Quit"));
        }
        rows.sort_by_key(|(_, order, _)| Some(*order) != fitting);
        let entries = rows.iter().map(|(key, _, label)| Entry::new(key, label)).collect();
        let help = rows.iter().position(|(_, order, _)| *order == Order::Help);
        let chosen = Menu { help, ..Menu::new("Commands", entries) }.choose(pc, &self.scene())?;
        pc.stop_repeating();
        chosen.map_or(Ok(None), |row| self.obey(pc, rows[row].1))
    }

    pub fn game_menu(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        let rows = if self.is_a_trial() { &TRIAL_MENU[..] } else { &GAME_MENU };
        let entries = rows.iter().map(|(key, label, _)| Entry::new(key, label)).collect();
        let help = rows.iter().position(|(.., choice)| *choice == GameChoice::Do(Order::Help));
        let chosen = Menu { help, ..Menu::new("Game", entries) }.choose(pc, &self.scene())?;
        match chosen.map_or(GameChoice::Resume, |row| rows[row].2) {
            GameChoice::Resume => Ok(None),
            GameChoice::Do(order) => self.obey(pc, order),
            GameChoice::Setup => ui::machine_settings::run(pc).map(|()| None),
            GameChoice::Welcome => self.save_and_leave(pc, Leave::ToWelcome),
        }
    }
}
