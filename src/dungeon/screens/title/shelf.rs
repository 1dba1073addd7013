//! The shelf: a list of modules to choose from.
//!
//! A module is read only as its row nears the view, so hundreds are listed as quickly as ten.

use ratatui::layout::Rect;

use crate::{
    dungeon::{module::Module, save::Progress},
    pc::{Pc, PowerOff},
    ui::{
        self, Canvas, Hint, Nav, Role, SCREEN,
        widgets::{
            dialog,
            menu::{Entry, List},
        },
    },
};

const LIST: Rect = Rect::new(2, 2, 76, 13);
const DETAILS: Rect = Rect::new(3, 16, 74, 5);
const FOLDER: Rect = Rect::new(3, 22, 74, 2);
const TITLE_WIDTH: usize = 36;
const AUTHOR_WIDTH: usize = 22;
const PROGRESS_WIDTH: usize = 9;

pub struct ModuleSummary {
    title: String,
    author: String,
    /// The title, the author and the version, in full.
    heading: String,
    goal: String,
    progress: Progress,
}

impl ModuleSummary {
    pub fn of(module: &Module, progress: Progress) -> Self {
        Self {
            title: module.title.clone(),
            author: module.cover.author.clone().unwrap_or_default(),
            heading: module.title_and_byline(),
            goal: module.goal.clone(),
            progress,
        }
    }
}

/// A module, or why it cannot be played.
type Reading = Result<ModuleSummary, String>;

pub struct ShelfScreen<'a> {
    /// Of each module's file or folder.
    pub names: Vec<String>,
    /// The module that the player has come from.
    pub present: usize,
    /// Where more may be put.
    pub folder: String,
    pub read: &'a dyn Fn(usize) -> Reading,
}

impl ShelfScreen<'_> {
    /// `None` means Esc.
    pub fn choose(&self, pc: &mut Pc) -> Result<Option<usize>, PowerOff> {
        let mut readings: Vec<Option<Reading>> = self.names.iter().map(|_| None).collect();
        let mut list = List::new(vec![Entry::new("", ""); self.names.len()]);
        list.highlight = self.present;
        loop {
            self.read_around_highlight(&mut list, &mut readings);
            let response = ui::ask(pc, &|canvas| self.draw(canvas, &list, &readings))?;
            match (response.nav(), response.character()) {
                (Some(Nav::Cancel), _) => return Ok(None),
                // A pad has no keys for pages.
                (Some(Nav::Left), _) => list.navigate(Nav::PageUp),
                (Some(Nav::Right), _) => list.navigate(Nav::PageDown),
                (None, Some(letter)) if letter.is_alphanumeric() => self.find(&mut list, letter),
                _ => {
                    let Some(chosen) = list.respond(&response) else { continue };
                    let Some(Err(cause)) = &readings[chosen] else { return Ok(Some(chosen)) };
                    let under = |canvas: &mut Canvas| self.draw(canvas, &list, &readings);
                    dialog::notice(pc, &under, "Other adventures", &self.refusal(chosen, cause))?;
                }
            }
        }
    }

    fn read_around_highlight(&self, list: &mut List, readings: &mut [Option<Reading>]) {
        let (highlight, reach) = (list.highlight, usize::from(LIST.height));
        for (index, reading) in readings.iter_mut().enumerate() {
            if index.abs_diff(highlight) < reach && reading.is_none() {
                list.entries[index] = self.entry(index, reading.insert((self.read)(index)));
            }
        }
    }

    /// Goes to the next name that begins with this letter.
    fn find(&self, list: &mut List, letter: char) {
        let (count, wanted) = (self.names.len(), letter.to_lowercase().to_string());
        let mut onward = (1..=count).map(|step| (list.highlight + step) % count);
        let found = onward.find(|index| self.names[*index].to_lowercase().starts_with(&wanted));
        list.highlight = found.unwrap_or(list.highlight);
    }

    fn entry(&self, index: usize, reading: &Reading) -> Entry {
        let entry = match reading {
            Ok(ModuleSummary { title, author, progress, .. }) => {
                Entry::new("", clipped(title, TITLE_WIDTH)).with_remark(columns(author, progress))
            }
            Err(_) => Entry::new("", clipped(&self.names[index], TITLE_WIDTH))
                .with_remark(columns("", "faulty"))
                .with_role(Role::Danger),
        };
        let mark = if index == self.present { '►' } else { ' ' };
        Entry { icon: Some((mark, Role::Key)), ..entry }
    }

    fn refusal(&self, index: usize, cause: &str) -> String {
        format!("{} cannot be played: {cause}.", self.names[index])
    }

    fn draw(&self, canvas: &mut Canvas, list: &List, readings: &[Option<Reading>]) {
        canvas.pane(SCREEN, "Other adventures");
        canvas.text(LIST.x + 3, LIST.y - 1, "Title", Role::Heading);
        let headings = columns("Author", "Progress");
        canvas.right_aligned(LIST.right() - 1, LIST.y - 1, &headings, Role::Heading);
        for y in [DETAILS.y - 1, FOLDER.y - 1] {
            canvas.text(0, y, &format!("╟{}╢", "─".repeat(78)), Role::Frame);
        }
        list.draw(canvas, LIST);

        let name = clipped(&self.names[list.highlight], TITLE_WIDTH);
        canvas.text(DETAILS.x - 1, DETAILS.y - 1, &format!(" {name} "), Role::Text);
        let place = format!(" {} of {} ", list.highlight + 1, self.names.len());
        canvas.right_aligned(DETAILS.right() + 1, DETAILS.y - 1, &place, Role::Text);
        match &readings[list.highlight] {
            Some(Ok(summary)) => {
                let y = canvas.paragraph(DETAILS, &summary.heading, Role::Strong);
                let rest = Rect { y, height: DETAILS.bottom() - y, ..DETAILS };
                canvas.paragraph(rest, &summary.goal, Role::Text);
            }
            Some(Err(cause)) => {
                canvas.paragraph(DETAILS, &self.refusal(list.highlight, cause), Role::Warning);
            }
            None => {}
        }

        let advice = "To add one, put its folder, compiled file or zip in";
        canvas.text(FOLDER.x, FOLDER.y, advice, Role::Faint);
        canvas.text(FOLDER.x, FOLDER.y + 1, &tail(&self.folder, FOLDER.width.into()), Role::Text);
        let hints = [
            Hint::accept("Open"),
            Hint::cancel("Back"),
            Hint::new("←→", "←→", "Page"),
            Hint::new("A-Z", "", "Find by file name"),
        ];
        canvas.footer(SCREEN, &hints);
    }
}

fn columns(author: &str, progress: impl std::fmt::Display) -> String {
    format!("{:AUTHOR_WIDTH$}  {progress:PROGRESS_WIDTH$}", clipped(author, AUTHOR_WIDTH))
}

/// On one row, whatever a file's name holds.
fn clipped(text: &str, width: usize) -> String {
    let text = text.replace(char::is_control, "?");
    if text.chars().count() <= width { text } else { format!("{text:.0$}...", width - 3) }
}

/// The end of a path says the most.
fn tail(path: &str, width: usize) -> String {
    match path.chars().count().saturating_sub(width) {
        0 => path.to_owned(),
        excess => format!("...{}", String::from_iter(path.chars().skip(excess + 3))),
    }
}
