//! How the bot's games ended.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use serde::Serialize;
use strum::VariantArray;

use super::{memory::Build, stuck::Stuck};
use crate::dungeon::{
    module::{Depth, DungeonSeed},
    rules::{Cause, Game, Status},
};

/// Of the games that are stuck. JSON has them all.
const MOST_EXPLAINED: usize = 5;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Won,
    Dead,
    Stuck,
}

#[derive(Serialize)]
pub struct Outcome {
    seed: DungeonSeed,
    status: End,
    depth: Depth,
    turns: u32,
    /// Of death.
    cause: Option<String>,
    ending: Option<String>,
    build: Option<Build>,
    rank: i32,
    stuck: Option<Stuck>,
}

impl Outcome {
    pub(super) fn of(game: &Game, build: Option<Build>, stuck: Option<Stuck>) -> Self {
        let module = game.module();
        let named = |cause| match cause {
            Cause::Monster(kind) => &module[kind].id,
            Cause::Object(kind) => &module[kind].id,
            Cause::Trap(kind) => &module[kind].name,
            Cause::Feature(kind) => &module[kind].id,
            Cause::Event(event) => &module[event].id,
            Cause::Ending(ending) => &module[ending].title,
            Cause::Fountain => "fountain",
            Cause::Substance(kind) => &module[kind].id,
            Cause::Knack => "knack",
            Cause::Poison => "poison",
            Cause::Starvation => "starvation",
        };
        let (status, cause, ending) = match game.status() {
            Status::Playing => (End::Stuck, None, None),
            Status::Dead(cause) => (End::Dead, Some(named(cause).to_owned()), None),
            Status::Won(ending) => (End::Won, None, Some(module[ending].title.clone())),
        };
        Self {
            seed: module.dungeon_seed(game.seed()),
            status,
            depth: game.view().depth(),
            turns: game.turn(),
            cause,
            ending,
            build,
            rank: game.view().hero().rank,
            stuck,
        }
    }

    pub fn is_a_win(&self) -> bool {
        self.status == End::Won
    }
}

#[derive(Serialize)]
pub struct Report {
    games: usize,
    wins: usize,
    stuck: usize,
    runs: Vec<Outcome>,
}

impl Report {
    pub fn of(runs: Vec<Outcome>) -> Self {
        let count = |end| runs.iter().filter(|run| run.status == end).count();
        Self { games: runs.len(), wins: count(End::Won), stuck: count(End::Stuck), runs }
    }

    fn tally<Key: Ord>(&self, key: impl Fn(&Outcome) -> Option<Key>) -> Vec<(Key, usize)> {
        let mut counts = BTreeMap::new();
        self.runs.iter().filter_map(key).for_each(|key| *counts.entry(key).or_default() += 1);
        counts.into_iter().collect()
    }
}

fn section(
    out: &mut fmt::Formatter,
    heading: &str,
    rows: &[(impl fmt::Display, usize)],
) -> fmt::Result {
    let rows =
        Vec::from_iter(rows.iter().map(|(key, count)| format!("{key}:\u{a0}{count}"))).join(", ");
    let text = textwrap::fill(
        &rows,
        textwrap::Options::new(78)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent("  ")
            .subsequent_indent("  "),
    );
    if rows.is_empty() {
        Ok(())
    } else {
        write!(out, "\n{heading}\n{}", text.replace('\u{a0}', " "))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Games: {}, wins: {}, stuck: {}", self.games, self.wins, self.stuck)?;
        let mut turns: Vec<u32> =
            self.runs.iter().filter(|run| run.is_a_win()).map(|run| run.turns).collect();
        turns.sort_unstable();
        if let (Some(fewest), Some(most)) = (turns.first(), turns.last()) {
            write!(
                out,
                "\nA win takes {fewest} to {most} turns, median {}",
                turns[turns.len() / 2]
            )?;
        }
        let wins_of = |build: &Build| {
            (
                *build,
                self.runs.iter().filter(|run| run.is_a_win() && run.build == Some(*build)).count(),
            )
        };
        let builds: Vec<_> =
            Build::VARIANTS.iter().map(wins_of).filter(|(_, wins)| *wins > 0).collect();
        let mut causes = self.tally(|run| run.cause.clone());
        causes.sort_by_key(|(_, count)| Reverse(*count));
        section(out, "Wins by build", &builds)?;
        section(out, "Wins by ending", &self.tally(|run| run.ending.clone()))?;
        section(
            out,
            "Deaths by level",
            &self.tally(|run| (run.status == End::Dead).then_some(run.depth.0)),
        )?;
        section(out, "Deaths by cause", &causes)?;
        let stuck = self.runs.iter().filter(|run| run.status == End::Stuck);
        section(
            out,
            "Stuck, as seed and level",
            &Vec::from_iter(stuck.map(|run| (run.seed, usize::from(run.depth.0)))),
        )?;
        let explained = self.runs.iter().filter_map(|run| Some((run.seed, run.stuck.as_ref()?)));
        for (seed, stuck) in explained.take(MOST_EXPLAINED) {
            let options = textwrap::Options::new(78).subsequent_indent("  ");
            write!(out, "\n{}", textwrap::fill(&format!("Seed {seed} stopped {stuck}"), options))?;
        }
        Ok(())
    }
}
