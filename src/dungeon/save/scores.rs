//! A module's table of finished games.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Mortality, Run, run::RunId};
use crate::{
    base::{
        dice::Seed,
        since::Since,
        text::{capitalised, counted},
    },
    dungeon::{module::Depth, words},
    store::{
        envelope::Stored,
        slot::{Loaded, Slot},
    },
};

const KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub fate: String,
    pub deepest: Depth,
    pub turns: u32,
    pub seed: Seed,
    pub restores: u32,
    pub mortality: Mortality,
    /// Tells an ending that is entered again from an equal one of another game.
    #[serde(with = "Since::<2>")]
    run: Option<RunId>,
    #[serde(with = "Since::<2>")]
    is_final: bool,
}

impl Score {
    pub fn of(run: &Run) -> Self {
        let (game, hero) = (&run.game, &run.game.hero);
        let victory = if run.has_won() { 400 * u32::from(game.module.bottom.0) } else { 0 };
        let earned = (hero.experience as u32).saturating_add(hero.gold as u32 / 2);
        Self {
            points: earned.saturating_add(100 * u32::from(game.deepest().0) + victory),
            fate: words::fate(game),
            deepest: game.deepest(),
            turns: game.turn,
            seed: game.seed,
            restores: run.restores,
            mortality: run.mortality,
            run: run.id,
            // Format 1 lacks it, and its entries must stay equal to their games.
            is_final: run.id.is_some() && run.is_final(),
        }
    }

    pub fn summary(&self) -> String {
        let Self { deepest: Depth(deepest), turns, seed, .. } = self;
        format!(
            "{}. Level {deepest}, {}, seed {seed}, restores: {}.",
            capitalised(&self.fate),
            counted(*turns, "turn"),
            self.restores_in_words()
        )
    }

    pub fn restores_in_words(&self) -> String {
        match self.mortality {
            Mortality::Ironman => "ironman".to_owned(),
            Mortality::MayRestore => self.restores.to_string(),
        }
    }
}

/// Best first.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    pub title: String,
    pub entries: Vec<Score>,
}

impl Stored for Scores {
    const KIND: [u8; 4] = *b"SCOR";
    const VERSION: u32 = 2;
}

impl Scores {
    fn slot(folder: &Path) -> Slot {
        Slot::new(folder.join("scores.dat"))
    }

    pub fn load(folder: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(folder).load(Ok)
    }

    /// Empty if the table cannot be read.
    pub(super) fn peek(folder: &Path) -> Self {
        Self::slot(folder).peek(Ok).ok().flatten().map(|(scores, _)| scores).unwrap_or_default()
    }

    /// Whether `run` went on to a win or to an ironman's death.
    pub(super) fn hold_end_of(&self, run: &Run) -> bool {
        let mut own = self.entries.iter().filter(|score| score.run == run.id);
        own.any(|score| match run.id {
            Some(_) => score.is_final,
            None => {
                (score.mortality, score.seed) == (Mortality::Ironman, run.game.seed)
                    && score.turns >= run.game.turn
            }
        })
    }

    /// Returns what was wrong with the old table, if anything.
    pub(super) fn enter(folder: &Path, run: &Run) -> anyhow::Result<Vec<String>> {
        let (Loaded { value, troubles }, score) = (Self::load(folder)?, Score::of(run));
        let mut scores = Self { title: run.game.module.title.clone(), ..value.unwrap_or_default() };
        // A crash between entering a score and noting that in the save would enter it twice.
        if !scores.entries.contains(&score) {
            let place = scores.entries.partition_point(|other| other.points >= score.points);
            scores.entries.insert(place, score);
            scores.entries.truncate(KEPT);
            Self::slot(folder).save(&scores)?;
        }
        Ok(troubles)
    }

    /// A heading, and then a line for each entry.
    pub fn lines(&self) -> Vec<String> {
        let width = |least: usize, figure: fn(&Score) -> String| {
            self.entries.iter().map(|score| figure(score).len()).fold(least, usize::max)
        };
        let points_width = width(6, |score| score.points.to_string());
        let turns_width = width(6, |score| score.turns.to_string());
        let seed_width = width(10, |score| score.seed.to_string());
        let heading = format!(
            "{:>2} {:>points_width$} {:>5} {:>turns_width$} {:>seed_width$} {:>8}  Fate",
            "", "Score", "Level", "Turns", "Seed", "Restores"
        );
        let line = |(place, score): (u32, &Score)| {
            let Score { points, deepest: Depth(deepest), turns, seed, .. } = score;
            format!(
                "{place:>2} {points:>points_width$} {deepest:>5} {turns:>turns_width$} {seed:>seed_width$} {:>8}  {}",
                score.restores_in_words(),
                score.fate
            )
        };
        std::iter::once(heading).chain((1..).zip(&self.entries).map(line)).collect()
    }
}
