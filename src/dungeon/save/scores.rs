//! A module's table of finished games.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Mortality, Run, run::RunId};
use crate::{
    base::{dice::Seed, since::Since},
    dungeon::{
        module::{Depth, DungeonSeed, Edition},
        words,
    },
    store::{
        envelope::Stored,
        score_table::{Column, Ranked, ScoreTable},
        slot::{Loaded, Slot},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub fate: String,
    pub deepest: Depth,
    pub turns: u32,
    seed: Seed,
    pub restores: u32,
    pub mortality: Mortality,
    /// Tells an ending that is entered again from an equal one of another game.
    #[serde(with = "Since::<2>")]
    run: Option<RunId>,
    #[serde(with = "Since::<2>")]
    is_final: bool,
    #[serde(with = "Since::<2>")]
    edition: Edition,
}

impl Score {
    pub fn of(run: &Run) -> Self {
        let (game, hero) = (&run.game, run.game.view().hero());
        let victory = if run.has_won() { 400 * u32::from(game.module().bottom.0) } else { 0 };
        let earned = (hero.experience as u32).saturating_add(hero.gold as u32 / 2);
        Self {
            points: earned.saturating_add(100 * u32::from(game.view().deepest().0) + victory),
            fate: words::fate(game.view()),
            deepest: game.view().deepest(),
            turns: game.turn(),
            seed: game.seed(),
            restores: run.restores,
            mortality: run.mortality,
            run: run.id,
            // Format 1 lacks it, and its entries must stay equal to their games.
            is_final: run.id.is_some() && run.is_final(),
            edition: game.module().edition,
        }
    }

    fn seed(&self) -> DungeonSeed {
        DungeonSeed { edition: self.edition, number: self.seed }
    }

    pub fn restores_in_words(&self) -> String {
        match self.mortality {
            Mortality::Ironman => "ironman".to_owned(),
            Mortality::MayRestore => self.restores.to_string(),
        }
    }
}

impl Ranked for Score {
    const KEPT: usize = 50;
    const COLUMNS: &[Column<Self>] = &[
        Column { heading: "Score", width: 6, cell: |score| score.points.to_string() },
        Column { heading: "Level", width: 5, cell: |score| score.deepest.0.to_string() },
        Column { heading: "Turns", width: 6, cell: |score| score.turns.to_string() },
        Column { heading: "Seed", width: 10, cell: |score| score.seed().to_string() },
        Column { heading: "Restores", width: 8, cell: Self::restores_in_words },
        Column { heading: "Fate", width: 0, cell: |score| score.fate.clone() },
    ];

    fn points(&self) -> u32 {
        self.points
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    pub title: String,
    pub entries: ScoreTable<Score>,
}

impl Stored for Scores {
    const KIND: [u8; 4] = *b"SCOR";
    const VERSION: u32 = 2;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Scores>();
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
                (score.mortality, score.seed()) == (Mortality::Ironman, run.seed())
                    && score.turns >= run.game.turn()
            }
        })
    }

    /// Returns what was wrong with the old table, if anything.
    pub(super) fn enter(folder: &Path, run: &Run) -> anyhow::Result<Vec<String>> {
        let (Loaded { value, troubles }, score) = (Self::load(folder)?, Score::of(run));
        let mut scores =
            Self { title: run.game.module().title.clone(), ..value.unwrap_or_default() };
        // A crash between entering a score and noting that in the save would enter it twice.
        if scores.entries.enter(score) {
            Self::slot(folder).save(&scores)?;
        }
        Ok(troubles)
    }
}
