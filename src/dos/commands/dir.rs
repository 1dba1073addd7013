//! `DIR`.

use crate::{
    base::text::counted,
    dos::{
        command_line::{Arguments, split_off_name},
        dates,
        screen::Output,
        shell::Shell,
        stop::{Outcome, fail},
    },
    drives::{Drive, Entry, Found, Node, Pattern},
    pc::clock::Ticks,
};

const EACH_ENTRY: Ticks = Ticks(Ticks::PER_SECOND / 10_000);
const NAMES_IN_A_WIDE_ROW: usize = 5;
const ROOM_FOR_A_LONG_NAME: usize = 37;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Full,
    Wide,
    Bare,
}

/// An entry, or one of `.` and `..`.
struct Row<'a> {
    stem: &'a str,
    extension: &'a str,
    long_name: &'a str,
    node: &'a Node,
}

pub fn dir(shell: &mut Shell, tail: &str) -> Outcome {
    let arguments = Arguments::of(tail, 1, &["/W", "/P", "/B"])?;
    let layout = match (arguments.has("/B"), arguments.has("/W")) {
        (true, _) => Layout::Bare,
        (_, true) => Layout::Wide,
        _ => Layout::Full,
    };
    let typed = arguments.names.first().map_or("", String::as_str);
    let before = arguments.has("/P").then(|| shell.screen.redirect(Output::Paged));
    let outcome = list(shell, typed, layout);
    if let Some(before) = before {
        shell.screen.redirect(before);
    }
    outcome
}

fn list(shell: &mut Shell, typed: &str, layout: Layout) -> Outcome {
    let (folder, name) = split_off_name(typed);
    let found = if Pattern::is_wild(name) { None } else { shell.find(typed)? };
    let (folder, pattern) = match &found {
        Some(found) if found.node.is_folder() => (typed, "*"),
        Some(found) if name.contains('.') || name.len() > 8 => {
            (folder, found.name().map_or(name, |it| it.as_str()))
        }
        _ if name.chars().all(|it| it == '.') => (typed, "*"),
        _ => (folder, name),
    };
    let ((folder, entries), pattern) = (shell.list(folder)?, Pattern::new(pattern));
    if layout != Layout::Bare {
        let label = match folder.path.drive {
            Drive::C => "MORABIS",
            Drive::D => "HOST",
        };
        shell.say(&format!(
            "\n Drive {}: is {label}\n Directory of {}\n",
            folder.path.drive, folder.path
        ))?;
    }
    let rows = Vec::from_iter(
        rows(&folder, &entries, layout).filter(|row| pattern.matches(row.stem, row.extension)),
    );
    if rows.is_empty() {
        return fail("File not found");
    }
    let mut bytes: u64 = 0;
    for (number, row) in (1..).zip(&rows) {
        shell.screen.spend(EACH_ENTRY)?;
        let size = (!row.node.is_folder()).then(|| row.node.size().unwrap_or(0));
        bytes = bytes.saturating_add(size.unwrap_or(0));
        match layout {
            Layout::Bare => shell.say(&row.name())?,
            Layout::Full => shell.say(row.in_full(shell, size).trim_end())?,
            Layout::Wide => {
                let name = if size.is_some() { row.name() } else { format!("[{}]", row.name()) };
                let ends_row = number % NAMES_IN_A_WIDE_ROW == 0 || number == rows.len();
                shell.screen.write(&if ends_row {
                    format!("{name}\n")
                } else {
                    format!("{name:16}")
                })?;
            }
        }
    }
    if layout == Layout::Bare {
        return Ok(());
    }
    let folders = rows.iter().filter(|row| row.node.is_folder()).count();
    let (files, folders) = (counted(rows.len() - folders, "file"), counted(folders, "dir"));
    shell.say(&format!("{files:>12}{bytes:>11} bytes\n{folders:>12}"))
}

fn rows<'a>(
    folder: &'a Found,
    entries: &'a [Entry],
    layout: Layout,
) -> impl Iterator<Item = Row<'a>> {
    let has_dots = folder.name().is_some() && layout != Layout::Bare;
    let dots = [".", ".."].into_iter().filter(move |_| has_dots);
    let dots = dots.map(|stem| Row { stem, extension: "", long_name: "", node: &folder.node });
    dots.chain(entries.iter().map(|entry| Row {
        stem: entry.name.stem(),
        extension: entry.name.extension(),
        long_name: entry.long_name_if_other().unwrap_or_default(),
        node: &entry.node,
    }))
}

impl Row<'_> {
    fn name(&self) -> String {
        let dot = if self.extension.is_empty() { "" } else { "." };
        format!("{}{dot}{}", self.stem, self.extension)
    }

    fn in_full(&self, shell: &Shell, size: Option<u64>) -> String {
        let changed = match self.node {
            Node::Host(path) => {
                path.metadata().ok().and_then(|file| (shell.setup.calendar.last_changed)(&file))
            }
            _ => Some(dates::INSTALLED),
        };
        let size = size.map_or(" <DIR>    ".to_owned(), |size| format!("{size:10}"));
        let long_name =
            String::from_iter(self.long_name.chars().take(ROOM_FOR_A_LONG_NAME)).replace('\n', "?");
        let stamp = changed.map_or(String::new(), dates::stamp);
        format!("{:8} {:3} {size} {stamp:16}  {long_name}", self.stem, self.extension)
    }
}
