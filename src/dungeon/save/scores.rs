//! A module's table of finished games, and the text file that each one leaves.

use std::{
    fmt::Write,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Mortality, Run};
use crate::{
    base::{
        dice::Seed,
        text::{capitalised, counted},
    },
    dungeon::{module::Depth, rules::Status, words},
    store::{
        disk,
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
}

impl Score {
    pub fn of(run: &Run) -> Self {
        let (game, hero) = (&run.game, &run.game.hero);
        let victory = if matches!(game.status, Status::Won(_)) {
            400 * u32::from(game.module.bottom.0)
        } else {
            0
        };
        let earned = (hero.experience as u32).saturating_add(hero.gold as u32 / 2);
        Self {
            points: earned.saturating_add(100 * u32::from(game.deepest().0) + victory),
            fate: words::fate(game),
            deepest: game.deepest(),
            turns: game.turn,
            seed: game.seed,
            restores: run.restores,
            mortality: run.mortality,
        }
    }

    pub fn summary(&self) -> String {
        let Self { deepest: Depth(deepest), turns, seed, .. } = self;
        format!(
            "{}. Level {deepest}, {turns} turns, seed {seed}, restores: {}.",
            capitalised(&self.fate),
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
    const VERSION: u32 = 1;
}

impl Scores {
    fn slot(folder: &Path) -> Slot {
        Slot::new(folder.join("scores.dat"))
    }

    pub fn load(folder: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(folder).load(Ok)
    }

    /// Returns what was wrong with the old table, if anything.
    pub fn enter(folder: &Path, run: &Run) -> anyhow::Result<Vec<String>> {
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
        let heading = format!(
            "{:>2} {:>6} {:>5} {:>6} {:>10} {:>8}  Fate",
            "", "Score", "Level", "Turns", "Seed", "Restores"
        );
        let line = |(place, score): (u32, &Score)| {
            let Score { points, deepest: Depth(deepest), turns, seed, .. } = score;
            format!(
                "{place:>2} {points:>6} {deepest:>5} {turns:>6} {seed:>10} {:>8}  {}",
                score.restores_in_words(),
                score.fate
            )
        };
        std::iter::once(heading).chain((1..).zip(&self.entries).map(line)).collect()
    }
}

pub fn write_chronicle(folder: &Path, run: &Run) -> anyhow::Result<PathBuf> {
    let (game, score) = (&run.game.revealed(), Score::of(run));
    let mut text =
        format!("{}\n\n{}, {}.\n\n", game.module.title, game.module.hero.name, score.fate);
    writeln!(
        text,
        "Score {}, seed {}, restores: {}.",
        score.points,
        score.seed,
        score.restores_in_words()
    )?;
    writeln!(
        text,
        "Level {} of {}, after {} turns.",
        game.level.depth.0, game.module.bottom.0, game.turn
    )?;
    writeln!(
        text,
        "Rank {}, strength {}, dexterity {}.",
        game.hero.rank,
        game.strength(),
        game.dexterity()
    )?;
    writeln!(
        text,
        "{} slain, {} gold.\n\nThe pack",
        counted(game.hero.kills, "monster"),
        game.hero.gold
    )?;
    for carried in game.hero.pack.iter() {
        let in_use = if carried.slot.is_some() { " (in use)" } else { "" };
        writeln!(
            text,
            "  {} {}{in_use}",
            carried.letter,
            capitalised(&words::title(game, &carried.item))
        )?;
    }
    writeln!(text, "\nThe last messages")?;
    let last: Vec<_> = run.log.messages().rev().take(20).collect();
    for message in last.into_iter().rev() {
        writeln!(text, "  {}", message.text())?;
    }
    let path = disk::unused_path(|number| folder.join("runs").join(format!("run-{number}.txt")));
    disk::write(&path, text.as_bytes())?;
    Ok(path)
}
