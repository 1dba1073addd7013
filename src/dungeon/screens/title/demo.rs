//! What the welcome screen shows when it is left alone: the bot, in a dungeon of its own.

use std::sync::Arc;

use crate::{
    base::dice::Seed,
    dungeon::{
        bot::{Bot, Credit, Style},
        generate,
        module::{Depth, Module},
        screens::play::screen::PlayScreen,
        words::Log,
    },
    pc::{Pc, PowerOff, clock::Ticks, video::Registers},
    ui::{self, Hint},
};

const PER_QUIET_TURN: Ticks = Ticks::from_millis(70);
const PER_EVENTFUL_TURN: Ticks = Ticks::from_millis(600);
/// It gives away no more than the first levels.
const DEEPEST: Depth = Depth(3);
const HINTS: [Hint; 1] = [Hint::new("Any key", "Any button", "ends this demonstration")];

/// In silence, since nobody asked for it.
pub fn show(pc: &mut Pc, module: Arc<Module>, players_seed: Seed) -> Result<(), PowerOff> {
    let seed = Seed(players_seed.0.wrapping_add(pc.now().as_micros()));
    let Ok(mut game) = generate::new_game(module, seed, |_| {}) else { return Ok(()) };
    let (mut bot, mut log) = (Bot::new(Style::Careful, Credit::Judged, seed), Log::default());
    while let Some(command) = bot.decide(game.view()).filter(|_| game.view().depth() <= DEEPEST) {
        let (_, events) = bot.perform(&mut game, command);
        log.age();
        log.narrate(game.view(), &events);
        let screen = PlayScreen { hints: &HINTS, ..PlayScreen::new(game.view(), &log) };
        screen.set_palette(pc);
        let pause = if log.messages().any(|message| message.is_fresh) {
            PER_EVENTFUL_TURN
        } else {
            PER_QUIET_TURN
        };
        if ui::ask_until(pc, &|canvas| screen.draw(canvas), pc.now() + pause)?.is_some() {
            break;
        }
    }
    pc.stop_repeating();
    *pc.registers() = Registers::default();
    Ok(())
}
