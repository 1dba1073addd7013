//! The text file that each ended game leaves in `runs/`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Run, scores::Score};
use crate::{
    base::{
        files::{self, MIB},
        text::{capitalised, counted},
    },
    dungeon::{module::Depth, words},
    store::disk,
};

const LAST_MESSAGES: usize = 20;

/// Returns the file, which is not written again if this ending has one already.
pub fn write(folder: &Path, run: &Run) -> io::Result<PathBuf> {
    let (runs, summary) = (folder.join("runs"), summary(run));
    let mut paths = fs::read_dir(&runs).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_of_this_ending = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "txt")
            && path.is_file()
            && files::read_limited(path, MIB).is_ok_and(|file| file.starts_with(summary.as_bytes()))
    };
    if let Some(path) = paths.find(is_of_this_ending) {
        return Ok(path);
    }
    let mut lines = vec![summary];
    lines.extend(story(run));
    lines.push("The pack".to_owned());
    lines.extend(run.revealed_pack().iter().map(|(letter, title)| format!("  {letter} {title}")));
    lines.push("\nThe last messages".to_owned());
    let last: Vec<_> = run.log.messages().rev().take(LAST_MESSAGES).collect();
    lines.extend(last.into_iter().rev().map(|message| textwrap::indent(&message.text(), "  ")));
    let path = disk::unused_path(|number| runs.join(format!("run-{number}.txt")));
    disk::write(&path, (lines.join("\n") + "\n").as_bytes())?;
    Ok(path)
}

/// Wrapped, to be posted as it is.
fn story(run: &Run) -> Vec<String> {
    const WIDTH: usize = 72;
    let view = run.game.view();
    let fill = |first: &str, text: &str| {
        let indent = " ".repeat(first.len());
        textwrap::fill(
            text,
            textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(&indent),
        )
    };
    let mut lines = Vec::from_iter(
        run.chronicle
            .by_level()
            .map(|(Depth(depth), text)| fill(&format!("  Level {depth:<2}  "), &text)),
    );
    let ending = view.epilogue().into_iter().flat_map(|text| text.split("\n\n"));
    let debt = run.chronicle.about_debt(view);
    lines.extend(
        debt.as_deref().into_iter().chain(ending).map(|text| format!("\n{}", fill("  ", text))),
    );
    if lines.is_empty() {
        lines
    } else {
        [vec!["The story".to_owned()], lines, vec![String::new()]].concat()
    }
}

fn summary(run: &Run) -> String {
    let (game, score) = (&run.game, Score::of(run));
    let (module, hero) = (game.module(), game.view().hero());
    let restores = score.restores_in_words();
    let turns = counted(game.turn(), "turn");
    let mut lines = vec![
        format!("{}\n\n{}, {}.\n", module.title, game.view().hero_kind().name, score.fate),
        format!("Score {}, seed {}, restores: {restores}.", score.points, run.seed()),
        format!("Level {} of {}, after {turns}.", game.view().depth().0, module.bottom.0),
        format!(
            "Rank {}, strength {}, dexterity {}.",
            hero.rank,
            game.view().stats().strength(),
            game.view().stats().dexterity()
        ),
        format!("{} slain, {} gold.", counted(hero.kills, "monster"), hero.gold),
    ];
    lines.extend(run.id.map(|id| format!("Run {id}.")));
    lines.join("\n") + "\n"
}

impl Run {
    /// Each letter in the pack, and what the object really is.
    pub fn revealed_pack(&self) -> Vec<(String, String)> {
        let lines = self.game.view().last_pack().map(|carried| {
            let in_use = if carried.slot.is_some() { " (in use)" } else { "" };
            (carried.letter.to_string(), capitalised(&words::title(&carried.item)) + in_use)
        });
        lines.collect()
    }
}
