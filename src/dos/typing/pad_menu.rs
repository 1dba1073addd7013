//! The prompt for a pad or a mouse: a menu of what can be run and entered here.

use strum::VariantArray;

use crate::{
    dos::{shell::Shell, stop::Outcome},
    drives::{self, Drive},
    ui::{
        Role,
        widgets::{
            field,
            menu::{Entry, Menu},
        },
    },
};

/// Of folders, and of files. The rest can still be typed.
const MOST_LISTED: usize = 300;
const READABLE: [&str; 9] = ["ANS", "ASC", "DIZ", "DOC", "INI", "ME", "NFO", "TOM", "TXT"];

pub struct Choice {
    pub line: String,
    pub changes_folder: bool,
    remark: String,
}

impl Choice {
    fn new(line: impl ToString, remark: &str) -> Self {
        Self {
            line: line.to_string(),
            changes_folder: false,
            remark: remark.chars().take(40).collect(),
        }
    }

    fn folder(line: impl ToString, remark: &str) -> Self {
        Self { changes_folder: true, ..Self::new(line, remark) }
    }
}

/// `None` means Esc.
pub fn choose(shell: &mut Shell) -> Outcome<Option<Choice>> {
    let mut choices = choices(shell)?;
    let entry = |choice: &Choice| {
        let role = if choice.changes_folder { Role::Heading } else { Role::Strong };
        Entry::new("", &choice.line).with_remark(&choice.remark).with_role(role)
    };
    let typing = Entry::new("", "Type a line...");
    let entries = choices.iter().map(entry).chain([typing]).collect();
    let title = shell.folders.current().to_string();
    let mut menu = Menu::new(&title, entries);
    let (under, pc) = (shell.screen.scene(&[], 0), &mut *shell.screen.pc);
    pc.stop_repeating();
    Ok(match menu.choose(pc, &under)? {
        Some(row) if row < choices.len() => Some(choices.swap_remove(row)),
        Some(_) => field::ask_text(pc, &under, &title, "")?.map(|line| Choice::new(line, "")),
        None => None,
    })
}

fn choices(shell: &mut Shell) -> Outcome<Vec<Choice>> {
    let mut choices =
        Vec::from_iter(shell.programs()?.iter().map(|(name, title)| Choice::new(name, title)));
    let here = shell.list_if_there("")?.map_or(Vec::new(), |(_, entries)| entries);
    let (folders, files): (Vec<_>, Vec<_>) = here.iter().partition(|entry| entry.node.is_folder());
    let long_name =
        |entry: &drives::Entry| entry.long_name_if_other().unwrap_or_default().to_owned();
    choices.extend(
        folders
            .iter()
            .take(MOST_LISTED)
            .map(|it| Choice::folder(format!("CD {}", it.name), &long_name(it))),
    );
    if let Some(parent) = shell.folders.current().parent() {
        choices.push(Choice::folder("CD ..", &format!("Up to {parent}")));
    }
    let others = Drive::VARIANTS
        .iter()
        .filter(|it| **it != shell.folders.drive && shell.setup.drives.root(**it).is_ok());
    choices.extend(others.map(|drive| Choice::folder(format!("{drive}:"), "The other drive")));
    let of_file = |entry: &&drives::Entry| {
        let verb = match entry.name.extension() {
            "BAT" => "",
            extension if READABLE.contains(&extension) => "MORE ",
            _ => return None,
        };
        Some(Choice::new(format!("{verb}{}", entry.name), &long_name(entry)))
    };
    choices.extend(files.iter().filter_map(of_file).take(MOST_LISTED));
    choices.extend([
        Choice::new("DIR /P", "List this directory"),
        Choice::new("HELP", "List the commands"),
        Choice::new("EXIT", "Switch off"),
    ]);
    Ok(choices)
}
