//! What the commands work with: the screen, the drives and the environment.

use super::{
    command_line::split_off_name,
    prompt,
    screen::Screen,
    stop::{Outcome, fail},
};
use crate::{
    base::calendar::Calendar,
    drives::{Drives, Entry, Found, Name, NotReached, Pattern, WorkingFolders},
    pc::{Pc, clock::Ticks, disk_drive::DiskWork, video::adapter::Adapter},
};

const SEEK_TIME: Ticks = Ticks::from_millis(20);

/// A program's name was typed.
pub struct Call<'a> {
    pub file: &'a Name,
    /// As they were typed, letter case included.
    pub words: &'a [String],
    pub folders: &'a WorkingFolders,
}

pub struct Setup<'a> {
    pub drives: &'a Drives,
    pub calendar: Calendar,
    /// Runs a program, and returns what that leaves at the prompt.
    pub run: &'a dyn Fn(&mut Pc, Call) -> anyhow::Result<String>,
}

pub struct Shell<'a, 'host> {
    pub screen: Screen<'a, 'host>,
    pub setup: Setup<'a>,
    pub folders: WorkingFolders,
    pub path: String,
    pub prompt: String,
    pub echoes: bool,
    /// What `MODE CO80` goes back to.
    pub colour_adapter: Adapter,
    /// Of a program that the power ended, such as a game that could not be saved.
    pub last_failure: Option<anyhow::Error>,
}

impl<'a, 'host> Shell<'a, 'host> {
    pub fn new(pc: &'a mut Pc<'host>, setup: Setup<'a>) -> Self {
        Self {
            screen: Screen::new(pc),
            setup,
            folders: WorkingFolders::default(),
            path: String::new(),
            prompt: prompt::BARE.to_owned(),
            echoes: true,
            colour_adapter: Adapter::default(),
            last_failure: None,
        }
    }

    pub fn say(&mut self, text: &str) -> Outcome {
        self.screen.say(text)
    }

    pub fn show_prompt(&mut self) -> Outcome {
        let text = prompt::expand(&self.prompt, &self.folders.current(), self.setup.calendar);
        self.screen.write(&format!("\n{text}"))
    }

    fn seek(&mut self) -> Outcome {
        self.screen.pc.use_disk(DiskWork::Seek);
        self.screen.spend(SEEK_TIME)
    }

    /// `None` if there is nothing at that path.
    pub fn find(&mut self, typed: &str) -> Outcome<Option<Found>> {
        self.seek()?;
        match self.setup.drives.find(typed, &self.folders) {
            Err(NotReached::Path) => Ok(None),
            found => Ok(Some(found?)),
        }
    }

    pub fn find_folder(&mut self, typed: &str) -> Outcome<Found> {
        match self.find(typed)? {
            Some(found) if found.node.is_folder() => Ok(found),
            Some(found) => fail(format!("{} is a file, not a directory", found.path)),
            None if typed.is_empty() => {
                fail("The current directory is gone. CD \\ goes to the root.")
            }
            None => fail(format!("No such directory: {typed}")),
        }
    }

    pub fn find_file(&mut self, typed: &str) -> Outcome<Found> {
        match self.find(typed)? {
            Some(found) if found.node.is_folder() => {
                fail(format!("{} is a directory, not a file", found.path))
            }
            Some(found) => Ok(found),
            None if Pattern::is_wild(split_off_name(typed).1) => {
                fail("Name one file, with no * or ?")
            }
            None => fail(format!("File not found: {typed}")),
        }
    }

    pub fn list(&mut self, typed: &str) -> Outcome<(Found, Vec<Entry>)> {
        let folder = self.find_folder(typed)?;
        let entries = folder.node.entries()?;
        Ok((folder, entries))
    }

    /// The current folder, and then those of the PATH.
    pub fn searched_folders(&self) -> Vec<String> {
        let on_path = self.path.split(';').map(str::trim).filter(|folder| !folder.is_empty());
        [""].into_iter().chain(on_path).map(str::to_owned).collect()
    }
}
