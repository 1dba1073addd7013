//! What Tab offers.

use crate::dos::{
    command_line::{is_separator, split_off_name},
    commands, search,
    shell::Shell,
    stop::Outcome,
};

impl Shell<'_, '_> {
    /// The commands, and whatever can be run from here by its name alone.
    pub fn command_names(&mut self) -> Outcome<Vec<String>> {
        let mut names = Vec::from_iter(commands::ALL.iter().map(|command| command.name.to_owned()));
        for folder in self.searched_folders() {
            let entries = self.list_if_there(&folder)?.into_iter().flat_map(|(_, entries)| entries);
            names.extend(
                entries.filter(search::is_runnable).map(|entry| entry.name.stem().to_owned()),
            );
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// Whole lines, each with the last word of `line` finished in another way.
    pub fn completions(&mut self, line: &str) -> Outcome<Vec<String>> {
        let command = commands::named_by(line.trim_start()).filter(|(_, tail)| !tail.is_empty());
        let tail = command.map_or(line, |(_, tail)| tail);
        let word = tail.rsplit(|it| is_separator(it) || it == '<').next().unwrap_or_default();
        let (folder, start) = split_off_name(word);
        let (kept, start) = (&line[..line.len() - start.len()], start.to_uppercase());
        let is_first_word = command.is_none() && word == line.trim_start();
        let names = if is_first_word && folder.is_empty() {
            Vec::from_iter(
                self.command_names()?.into_iter().filter(|name| name.starts_with(&start)),
            )
        } else {
            let wants_a_folder = command.is_some_and(|(command, _)| command.takes_only_folders());
            let entries = self.list_if_there(folder)?.into_iter().flat_map(|(_, entries)| entries);
            entries
                .filter(|it| it.node.is_folder() || !wants_a_folder)
                .filter(|it| {
                    it.name.as_str().starts_with(&start)
                        || it.long_name.to_uppercase().starts_with(&start)
                })
                .map(|it| it.name.to_string())
                .collect()
        };
        Ok(names.iter().map(|name| format!("{kept}{name}")).collect())
    }
}
