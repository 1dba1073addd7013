//! `morabis scores`.

use anyhow::ensure;

use crate::{
    app::{console, data::DataDir},
    base::text::counted,
    dungeon::save::scores::Scores,
    maze,
    numbers::record::Record,
    store::slot::Loaded,
};

#[derive(Default)]
struct Tables {
    texts: Vec<String>,
    unreadable: usize,
}

impl Tables {
    /// One that cannot be read is named, and hides no other.
    fn add<T>(&mut self, loaded: anyhow::Result<Loaded<T>>, text: impl Fn(T) -> String) {
        match loaded {
            Ok(loaded) => {
                loaded.troubles.iter().for_each(|trouble| console::complain(trouble));
                self.texts.extend(loaded.value.map(text));
            }
            Err(error) => {
                console::complain(&format!("morabis: {error:#}"));
                self.unreadable += 1;
            }
        }
    }
}

pub fn print(data: &DataDir) -> anyhow::Result<()> {
    let mut tables = Tables::default();
    for folder in data.folders() {
        tables.add(Scores::load(&folder), |scores| {
            format!(
                "{}{}\n{}",
                scores.title,
                if folder == data.daily() { ", daily" } else { "" },
                scores.entries.lines().join("\n")
            )
        });
    }
    tables.add(maze::scores::Scores::load(data.root()), |scores| {
        format!("Invisible Maze\n{}", scores.lines().join("\n"))
    });
    let record = Record::load(data.root())
        .map(|loaded| Loaded { value: loaded.value.filter(Record::has_games), ..loaded });
    tables.add(record, |record| format!("WinNumbers\n{record}"));
    if !tables.texts.is_empty() {
        console::print(&tables.texts.join("\n\n"))?;
    } else if tables.unreadable == 0 {
        console::print("No game has ended yet.")?;
    }
    ensure!(
        tables.unreadable == 0,
        "{} could not be read",
        counted(tables.unreadable as u64, "table")
    );
    Ok(())
}
