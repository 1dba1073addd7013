//! Choosing a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use ratatui::layout::Rect;

use super::{
    dialog,
    menu::{Entry, List},
};
use crate::{
    base::cp437::Glyph,
    pc::{Pc, PowerOff, input::key::Code},
    ui::{Canvas, Hint, Nav, Role, Scene, ask},
};

const WIDTH: u16 = 60;
const HELP: &str = "Choose a folder to go into it, or .. to go up. Choose a file with Enter or a double click. A letter jumps to the names that start with it.";

struct Listing {
    folder: PathBuf,
    /// In the order of the list.
    paths: Vec<PathBuf>,
    list: List,
}

/// The real path is kept beside it, so a name that the screen cannot show still opens.
fn shown(name: &Path) -> String {
    name.to_string_lossy()
        .chars()
        .map(|character| Glyph::or_question_mark(character).char())
        .collect()
}

impl Listing {
    fn of(folder: &Path, extension: &str) -> io::Result<Self> {
        let folder = fs::canonicalize(folder)?;
        let is_wanted = |path: &Path| {
            path.is_file()
                && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
        };
        let paths = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
        let mut rows: Vec<(bool, String, PathBuf)> = paths
            .filter(|path| path.is_dir() || is_wanted(path))
            .map(|path| {
                (path.is_file(), shown(Path::new(path.file_name().unwrap_or_default())), path)
            })
            .collect();
        rows.sort_by_cached_key(|(is_file, name, _)| {
            (*is_file, name.starts_with('.'), name.to_lowercase())
        });
        let parent = folder.parent().map(|parent| (false, "..".to_owned(), parent.to_owned()));
        let entry = |(is_file, name, path)| match is_file {
            true => (Entry::new("", name).with_role(Role::Strong), path),
            false => (Entry::new("", name).with_remark("folder"), path),
        };
        let (entries, paths) = parent.into_iter().chain(rows).map(entry).unzip();
        Ok(Self { folder, paths, list: List::new(entries) })
    }

    fn jump_to(&mut self, letter: char) {
        let (entries, from) = (&self.list.entries, self.list.highlight + 1);
        let starts_so = |row: &usize| {
            entries[*row]
                .label
                .chars()
                .next()
                .is_some_and(|first| first.eq_ignore_ascii_case(&letter))
        };
        self.list.highlight = (from..entries.len())
            .chain(0..from.min(entries.len()))
            .find(starts_so)
            .unwrap_or(self.list.highlight);
    }

    fn draw(&self, canvas: &mut Canvas, title: &str) {
        let area = Canvas::dialog_area(WIDTH, 18);
        let inside = canvas.dialog(area, title);
        let path: Vec<char> = shown(&self.folder).chars().collect();
        let tail = String::from_iter(&path[path.len().saturating_sub(usize::from(WIDTH) - 5)..]);
        canvas.text(
            inside.x + 1,
            inside.y,
            &if path.len() > usize::from(WIDTH) - 5 { format!("...{tail}") } else { tail },
            Role::Heading,
        );
        self.list.draw(canvas, Rect { y: inside.y + 2, height: inside.height - 2, ..inside });
        canvas.footer(
            area,
            &[Hint::accept("Open"), Hint::cancel("Cancel"), Hint::new("F1", "(Y)", "Help")],
        );
    }
}

/// `None` means Cancel.
pub fn choose_file(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    start: &Path,
    extension: &str,
) -> Result<Option<PathBuf>, PowerOff> {
    let mut listing = match Listing::of(start, extension)
        .or_else(|_| Listing::of(Path::new("/"), extension))
    {
        Ok(listing) => listing,
        Err(error) => {
            return dialog::notice(pc, under, title, &format!("No folder can be read: {error}"))
                .map(|()| None);
        }
    };
    let mut clicked = None;
    loop {
        let scene = |canvas: &mut Canvas| {
            under(canvas);
            listing.draw(canvas, title);
        };
        let response = ask(pc, &scene)?;
        let is_double_click = response.item.is_some()
            && std::mem::replace(&mut clicked, response.item) == response.item;
        let chosen = match (response.nav(), response.code()) {
            (Some(Nav::Cancel), _) => return Ok(None),
            _ if response.asks_for_help() => {
                dialog::explain(pc, &scene, title, HELP).map(|()| None)?
            }
            (_, Some(Code::Backspace)) => listing.folder.parent().map(Path::to_owned),
            (nav, _) if nav == Some(Nav::Accept) || is_double_click => {
                listing.paths.get(listing.list.highlight).cloned()
            }
            (nav, _) => {
                // A pad has no page keys.
                let nav = nav.map(|nav| match nav {
                    Nav::Left => Nav::PageUp,
                    Nav::Right => Nav::PageDown,
                    other => other,
                });
                if let Some(nav) = nav {
                    listing.list.navigate(nav);
                }
                if let Some(letter) = response.character() {
                    listing.jump_to(letter);
                }
                listing.list.highlight = response.item.unwrap_or(listing.list.highlight);
                clicked = response.item;
                continue;
            }
        };
        let Some(path) = chosen else { continue };
        clicked = None;
        match Listing::of(&path, extension) {
            Ok(inner) => listing = inner,
            Err(_) if path.is_file() => return Ok(Some(path)),
            Err(error) => dialog::notice(
                pc,
                under,
                title,
                &format!("{} cannot be read: {error}", shown(&path)),
            )?,
        }
    }
}
