//! `morabis scores`.

use super::{console, data::DataDir};
use crate::{dungeon::save::scores::Scores, maze, numbers::record::Record, store::slot::Loaded};

fn table<T>(loaded: Loaded<T>, text: impl Fn(T) -> String) -> Option<String> {
    loaded.troubles.iter().for_each(|trouble| console::complain(trouble));
    loaded.value.map(text)
}

pub fn print(data: &DataDir) -> anyhow::Result<()> {
    let mut tables = Vec::new();
    for folder in data.folders() {
        tables.extend(table(Scores::load(&folder)?, |scores| {
            format!("{}\n{}", scores.title, scores.lines().join("\n"))
        }));
    }
    tables.extend(table(maze::saves::Scores::load(data.root())?, |scores| {
        format!("Invisible Maze\n{}", scores.lines().join("\n"))
    }));
    tables.extend(table(Record::load(data.root())?, |record| format!("WinNumbers\n{record}")));
    console::print(&if tables.is_empty() {
        "No game has ended yet.".to_owned()
    } else {
        tables.join("\n\n")
    })
}
