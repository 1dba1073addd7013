//! The bot's turn, and its whole game.

use super::{
    fighting, items,
    memory::{Bot, Credit, Dialog, Impasse, Style},
    report::Outcome,
    script_writer::ScriptWriter,
    stuck::Stuck,
};
use crate::dungeon::rules::{
    Command, Event, Game, HeroEvent, Hunger, ItemEvent, MonsterEvent, View, Who,
};

/// A game that takes more commands than this for each level counts as stuck.
const MOST_COMMANDS_PER_LEVEL: u32 = 3000;

/// It came onto lasting bad ground by choice, and had better go on.
fn is_wading(view: View) -> bool {
    view.substances_at(view.here()).any(|(id, turns)| turns.is_none() && view.is_hazard(id))
}

impl Bot {
    /// `None` when the game is over, or the bot is stuck.
    pub fn decide(&mut self, view: View) -> Option<Command> {
        self.commands += 1;
        if !view.is_playing() {
            return None;
        }
        let body = &view.hero().body;
        let is_dying_of_hunger =
            view.hero().hunger() == Hunger::Starving && body.hp <= body.per_cent(10);
        let impasse = if self.commands > MOST_COMMANDS_PER_LEVEL * view.level_count() as u32 {
            Impasse::TooLong
        } else if is_dying_of_hunger && self.is_lost(view) && items::eat(view).is_none() {
            Impasse::Starving
        } else if let Some(command) = self.choose(view) {
            return Some(command);
        } else {
            Impasse::NothingLeft
        };
        self.journal.barriers.note_obstacle(view);
        self.impasse = Some(impasse);
        None
    }

    fn choose(&mut self, view: View) -> Option<Command> {
        if self.style == Style::Reckless {
            return fighting::bump(view)
                .or_else(|| items::eat(view))
                .or_else(|| self.blunder_on(view));
        }
        let reply = match self.dialog {
            Some(Dialog::Conversation(pos)) if self.is_questioning(view, pos) => {
                self.question(view, pos)
            }
            _ => self.go_on_talking(view),
        };
        reply
            .or_else(|| self.grow(view))
            .or_else(|| self.take_perk(view))
            .or_else(|| self.improve(view))
            .or_else(|| self.run_past_enemies(view))
            .or_else(|| self.pursue_tack(view))
            .or_else(|| self.fight(view))
            .or_else(|| fighting::leave_bad_ground(view).filter(|_| !is_wading(view)))
            .or_else(|| self.outfit(view))
            .or_else(|| self.roam(view))
            .or_else(|| self.run_errands(view))
    }

    /// A command that is refused is followed by passing a turn, as a person would shrug.
    pub fn perform(&mut self, game: &mut Game, command: Command) -> (Command, Vec<Event>) {
        let (level, before) = (game.view().level_id(), self.note_before(game.view(), &command));
        let (command, events, refusal) = match game.perform(command.clone()) {
            Ok(events) => (command, events, None),
            Err(why) => (Command::Pass, game.perform(Command::Pass).unwrap_or_default(), Some(why)),
        };
        if !matches!(command, Command::Buy(..) | Command::Sell(..)) {
            self.dialog = Dialog::opened_by(&events);
        }
        self.note_what_was_asked(game.view(), &command, &events);
        self.reflect(game.view(), &before, refusal.as_ref(), &events);
        for event in &events {
            match event {
                Event::Hero(HeroEvent::FoundWayShut) => self.notes.is_way_shut = true,
                Event::Hero(HeroEvent::WayOpened) => self.notes.is_way_shut = false,
                Event::Blow { by: Who::Hero, .. } | Event::Monster(_, MonsterEvent::Dies) => {
                    self.notes.stalled = 0
                }
                Event::Item(_, ItemEvent::Spent) => {
                    if let Command::Zap(wand, _) = command {
                        self.duds.insert(wand);
                    }
                }
                _ => {}
            }
        }
        self.duds.retain(|wand| game.view().carried(*wand).is_some());
        if events.iter().any(|event| matches!(event, Event::Hero(HeroEvent::Arrived { .. }))) {
            self.notes_of_other_levels.insert(level, std::mem::take(&mut self.notes));
            let earlier = self.notes_of_other_levels.remove(&game.view().level_id());
            self.notes = earlier.unwrap_or_default().for_a_visit(game.turn());
            self.journal.interview = None;
            // In a dungeon of encounters, whatever it was lost for lies behind it.
            let is_new = events
                .iter()
                .any(|it| matches!(it, Event::Hero(HeroEvent::Arrived { is_new_level: true, .. })));
            self.is_on_errands &= !(is_new && game.view().region().encounters.most() > 0);
        } else if !events.is_empty() {
            self.notes.route.clear();
        }
        (command, events)
    }
}

/// Plays a game to its end, and tells `writer` of each command.
pub fn play(
    mut game: Game,
    style: Style,
    credit: Credit,
    mut writer: Option<&mut ScriptWriter>,
) -> Outcome {
    let mut bot = Bot::new(style, credit, game.seed());
    while let Some(command) = bot.decide(game.view()) {
        let before = writer.is_some().then(|| game.clone());
        let (command, events) = bot.perform(&mut game, command);
        if let Some((writer, before)) = writer.as_deref_mut().zip(before) {
            writer.write(before.view(), &command, &events);
        }
    }
    Outcome::of(&game, (style != Style::Reckless).then_some(bot.build), Stuck::of(&game, &bot))
}
