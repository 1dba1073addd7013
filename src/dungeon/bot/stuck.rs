//! Where and why the bot gave up.

use std::fmt;

use serde::Serialize;

use super::memory::{Bot, Impasse};
use crate::{
    base::grid::Pos,
    dungeon::{module::LevelId, rules::Game},
};

const MOST_BARRIERS: usize = 3;

#[derive(Serialize)]
struct Place {
    level: String,
    x: i16,
    y: i16,
}

#[derive(Serialize)]
struct BarredBy {
    #[serde(flatten)]
    place: Place,
    what: String,
}

#[derive(Serialize)]
pub struct Stuck {
    #[serde(flatten)]
    place: Place,
    why: Impasse,
    /// The latest first.
    barred_by: Vec<BarredBy>,
}

impl Stuck {
    /// `None` for a game that has ended.
    pub(super) fn of(game: &Game, bot: &Bot) -> Option<Self> {
        let place =
            |level: LevelId, Pos { x, y }| Place { level: game.module()[level].id.clone(), x, y };
        let barriers = bot.journal.barriers.latest_first().take(MOST_BARRIERS);
        Some(Self {
            place: place(game.view().level_id(), game.view().here()),
            why: bot.impasse?,
            barred_by: barriers
                .map(|it| BarredBy { place: place(it.level, it.pos), what: it.words.clone() })
                .collect(),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "on level {} at {},{}", self.level, self.x, self.y)
    }
}

/// A line for the bot, and one for each barrier.
impl fmt::Display for Stuck {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let why = match self.why {
            Impasse::NothingLeft => "with nothing left to try",
            Impasse::Starving => "starving, with no way on found",
            Impasse::TooLong => "after too many commands",
        };
        write!(out, "{}, {why}", self.place)?;
        self.barred_by.iter().try_for_each(|it| write!(out, "\nBarred {}: {}", it.place, it.what))
    }
}
