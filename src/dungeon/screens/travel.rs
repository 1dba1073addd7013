//! Orders that take many turns. Each stops for danger, for news, and for a key.

use super::session::{Leave, Session};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Class, Terrain},
        rules::{Command, Event, Game, Handling, Happening, Monster},
        words,
    },
    pc::{
        Pc, PowerOff,
        clock::{Ticks, XtCycles},
    },
    ui,
};

const MOST_TURNS: usize = 1000;
/// Even an unthrottled machine lets the eye follow a walk.
const LEAST_PER_STEP: Ticks = Ticks::from_millis(12);
/// Nothing moves on screen during a rest, so most of a turn's work is not done.
const PER_RESTING_TURN: XtCycles = XtCycles(120_000);
/// Nothing goes on by itself with a hunter this near.
const UNEASY: u16 = 5;

fn is_routine(game: &Game, event: &Event) -> bool {
    match event {
        Event::Hero(happening) => {
            matches!(happening, Happening::OpenedDoor | Happening::Digging | Happening::Gold(0..))
        }
        Event::Object(item, Handling::Taken(_)) => game.module[item.kind].class == Class::Ammo,
        _ => false,
    }
}

/// The nearest one.
fn hunter_within(game: &Game, steps: u16) -> Option<&Monster> {
    game.threats()
        .into_iter()
        .find(|monster| monster.is_hunting() && game.here().distance(monster.pos()) <= steps)
}

/// Money, and more of the ammunition in the pack.
fn is_worth_stooping_for(game: &Game) -> bool {
    game.level.object_at(game.here()).is_some_and(|lying| {
        let joins_a_stack = game
            .hero
            .pack
            .iter()
            .any(|carried| carried.item.stacks_with(&lying.item, &game.module));
        (game.module[lying.item.kind].is_money || joins_a_stack)
            && lying.pick_one.is_none()
            && game.room_for(&lying.item).is_ok()
    })
}

impl Session {
    /// Does what `next` says until it says nothing, or something comes up. Returns whether it ran out.
    fn carry_on(
        &mut self,
        pc: &mut Pc,
        mut next: impl FnMut(&Game) -> Option<Command>,
        minds: impl Fn(&Game, &Event) -> bool,
    ) -> Result<bool, PowerOff> {
        for _ in 0..MOST_TURNS {
            let Some(command) = next(self.game()) else { return Ok(true) };
            if let Command::Step(way) = command
                && self.game().fatal_step(way).is_some()
            {
                self.step(pc, way)?;
                break;
            }
            let (began, hp) = (pc.now(), self.game().hero.body.hp);
            let Some(events) = self.perform(pc, command)? else { break };
            let game = self.game();
            let has_news =
                events.iter().any(|event| !is_routine(game, event) && minds(game, event));
            if has_news || game.hero.body.hp < hp || hunter_within(game, UNEASY).is_some() {
                break;
            }
            ui::show(pc, &self.scene())?;
            pc.delay(LEAST_PER_STEP - (pc.now() - began))?;
            if pc.read(Some(pc.now()))?.is_some() {
                break;
            }
        }
        Ok(false)
    }

    /// Says so if a hunter is too near for anything automatic.
    fn is_too_dangerous(&mut self, within: u16) -> bool {
        let game = self.game();
        let text = hunter_within(game, within)
            .map(|monster| format!("Not with {} so near.", words::the_monster(game, monster.kind)));
        text.map(|text| self.warn(text)).is_some()
    }

    pub(super) fn explore(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.is_too_dangerous(1) {
            return Ok(());
        }
        let start = self.game().turn;
        let next = |game: &Game| match game.turn > start && is_worth_stooping_for(game) {
            true => Some(Command::Get),
            false => game.way_to_explore().map(Command::Step),
        };
        let minds = |game: &Game, event: &Event| !matches!(event, Event::Object(_, Handling::Underfoot) if is_worth_stooping_for(game));
        if !self.carry_on(pc, next, minds)? {
            return Ok(());
        }
        let game = self.game();
        let (stairs, has_clue) =
            (game.known(Terrain::DownStairs).next(), game.known(Terrain::Scrapes).next().is_some());
        if let Some(foe) = game
            .threats()
            .first()
            .filter(|_| !game.route_over(&game.known_ground(), game.frontier()).is_empty())
        {
            self.warn(format!(
                "There is no way on but past {}.",
                words::the_monster(game, foe.kind)
            ));
            return Ok(());
        }
        let advice = match stairs {
            Some(stairs) if stairs == game.here() => " These are the stairs down.",
            Some(stairs) if game.turn == start => return self.go_to(pc, stairs),
            Some(_) => " Explore again to go to the stairs down.",
            None => "",
        };
        let clue = if has_clue { ", but there is scraped floor (≡) to search" } else { "" };
        self.say(format!("Nothing is left to explore{clue}.{advice}"));
        Ok(())
    }

    pub(super) fn go_to(&mut self, pc: &mut Pc, goal: Pos) -> Result<(), PowerOff> {
        if goal == self.game().here() || self.is_too_dangerous(1) {
            return Ok(());
        }
        let next = |game: &Game| game.way_to([goal]).map(Command::Step);
        let minds = |_: &Game, event: &Event| {
            !matches!(
                event,
                Event::Object(_, Handling::Underfoot)
                    | Event::Hero(Happening::OnScrapes | Happening::OnLooseEarth)
            )
        };
        if self.carry_on(pc, next, minds)? && self.game().here() != goal {
            self.say("You know no safe way there.");
        }
        Ok(())
    }

    /// A click beside the hero is a step, and so may be a blow.
    pub(super) fn go_to_click(&mut self, pc: &mut Pc, pos: Pos) -> Result<Option<Leave>, PowerOff> {
        let here = self.game().here();
        match here.toward(pos) {
            Some(way) if here.distance(pos) == 1 => self.step(pc, way)?,
            Some(_) => self.go_to(pc, pos)?,
            None => return self.do_the_fitting_thing(pc),
        }
        Ok(None)
    }

    pub(super) fn go_to_stairs(&mut self, pc: &mut Pc, stairs: Terrain) -> Result<(), PowerOff> {
        let known = self.game().known(stairs).next();
        match known {
            Some(pos) if pos == self.game().here() => {
                self.perform(pc, Command::TakeStairs).map(drop)
            }
            Some(pos) => self.go_to(pc, pos),
            None => {
                self.say(format!("You know of no {} here.", words::about_terrain(stairs)));
                Ok(())
            }
        }
    }

    /// Straight on, until the way is barred or the squares to either side change.
    pub(super) fn run(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        let start = self.game().here();
        let sides = |game: &Game, pos: Pos| {
            let (x, y) = way.offset();
            [Pos::new(y, -x), Pos::new(-y, x)]
                .map(|side| game.level.at(pos + side).is_walkable() && !way.is_diagonal())
        };
        let mut behind = None;
        let next = |game: &Game| {
            let (here, ahead) = (game.here(), game.here().step(way));
            let was = behind.replace(sides(game, here)).filter(|_| start.distance(here) > 1);
            let has_opening = was.is_some_and(|was| {
                was.into_iter().zip(sides(game, here)).any(|(was, is)| is && !was)
            });
            let is_landmark = here != start && !game.level.at(here).holds_objects();
            let is_clear = game.known_ground().get(ahead) == Some(&true)
                && game.seen_monster_at(ahead).is_none();
            (is_clear && !has_opening && !is_landmark).then_some(Command::Step(way))
        };
        self.carry_on(pc, next, |_, _| true).map(drop)
    }

    pub(super) fn dig_through(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        self.carry_on(pc, |_| Some(Command::Dig(Some(way))), |_, _| true).map(drop)
    }

    pub(super) fn rest(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.is_too_dangerous(UNEASY) {
            return Ok(());
        }
        for _ in 0..MOST_TURNS {
            let game = self.game();
            let body = &game.hero.body;
            if !body.is_hurt() && !body.is_ailing() {
                self.say("You are rested.");
                break;
            }
            if !game.can_heal() {
                self.say(
                    "You cannot heal while you are poisoned, weak with hunger or beside an enemy.",
                );
                break;
            }
            let Some(events) = self.submit(pc, Command::Pass) else { break };
            let is_quiet =
                events.iter().all(|event| matches!(event, Event::Hero(Happening::Recovered(_))));
            if !is_quiet || hunter_within(self.game(), UNEASY).is_some() {
                pc.drop_input();
                return super::spectacle::show(pc, self.game(), self.stage(), &events);
            }
            pc.work(PER_RESTING_TURN)?;
            ui::show(pc, &self.scene())?;
            if pc.read(Some(pc.now()))?.is_some() {
                break;
            }
        }
        Ok(())
    }
}
