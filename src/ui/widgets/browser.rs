//! Choosing a file, on the PC's drives or anywhere on the host.

use std::io;

use ratatui::layout::{Constraint, Rect};

use super::{
    dialog,
    form::{Form, button_row, row_width},
    menu::{Entry, List},
    place::Place,
};
use crate::{
    base::{cp437, text::sentence},
    drives::Drives,
    pc::{
        Pc, PowerOff,
        input::{Input, key::Code, pad::Button},
    },
    ui::{Canvas, Hint, Nav, Role, Scene, ask},
};

const WIDTH: u16 = 60;
const HEIGHT: u16 = 18;
/// The Cancel button, with the ring of its focus.
const BUTTON_ROWS: u16 = 3;
const HELP: &str = "Choose a folder to go into it, or .. to go up. Choose a file with Enter or a \
                    double click. A letter jumps to the names that start with it. F3 or (X) goes \
                    to the next drive, and after the last to all of your own computer. Tab or RB \
                    goes to Cancel.";

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    List,
    Cancel,
}

struct Listing {
    folder: Place,
    /// In the order of the list.
    places: Vec<Place>,
    list: List,
}

/// On one row. A long name loses its middle, since the ends tell most files apart.
fn shown(name: String) -> String {
    const LONGEST: usize = WIDTH as usize - " ".len() - "  folder ".len();
    const TAIL: usize = 15;
    let mut name = Vec::from_iter(cp437::with_question_marks(&name));
    if name.len() > LONGEST {
        name.splice(LONGEST - TAIL - 3..name.len() - TAIL, ['.'; 3]);
    }
    String::from_iter(name)
}

impl Listing {
    fn of(folder: Place, drives: &Drives, extension: &str) -> io::Result<Self> {
        let parent = folder.parent(drives).map(|parent| ("..".to_owned(), parent));
        let row = |(name, place): (String, Place)| match place.is_folder() {
            true => (Entry::new("", shown(name)).with_remark("folder"), place),
            false => (Entry::new("", shown(name)).with_role(Role::Strong), place),
        };
        let (entries, places) =
            parent.into_iter().chain(folder.children(extension)?).map(row).unzip();
        Ok(Self { folder, places, list: List::new(entries) })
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

    fn draw(&self, canvas: &mut Canvas, title: &str, focus: Focus) {
        let area = Canvas::dialog_area(WIDTH, HEIGHT);
        let inside = canvas.dialog(area, title);
        let path: Vec<char> = self.folder.to_string().chars().collect();
        let tail = String::from_iter(&path[path.len().saturating_sub(usize::from(WIDTH) - 5)..]);
        canvas.text(
            inside.x + 1,
            inside.y,
            &if path.len() > usize::from(WIDTH) - 5 { format!("...{tail}") } else { tail },
            Role::Heading,
        );
        let list = Rect { y: inside.y + 2, height: inside.height - 2 - BUTTON_ROWS, ..inside };
        self.list.draw(canvas, list);
        draw_cancel(canvas, Rect { y: list.bottom() + 1, height: 1, ..inside }, focus);
        canvas.footer(
            area,
            &[
                Hint::accept(if focus == Focus::List { "Open" } else { "Press" }),
                Hint::cancel("Cancel"),
                Hint::new("F1", "(Y)", "Help"),
                Hint::new("F3", "(X)", "Drive"),
            ],
        );
    }
}

/// A click on it is Esc, since the numbered targets here are the list's.
fn draw_cancel(canvas: &mut Canvas, row: Rect, focus: Focus) {
    let buttons = [((), "Cancel", "")];
    let form = Form::new(button_row(row, &buttons));
    match focus {
        Focus::List => form.draw_unfocused(canvas),
        Focus::Cancel => form.draw(canvas),
    }
    canvas.click_presses(row.centered_horizontally(Constraint::Length(row_width(&buttons))), "Esc");
}

/// A file that `open` refuses leaves the list as it was. `None` means Cancel.
pub fn open_file<T>(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    drives: &Drives,
    start: &Place,
    extension: &str,
    open: &mut dyn FnMut(&mut Pc, &Place) -> anyhow::Result<T>,
) -> Result<Option<T>, PowerOff> {
    let list = |folder: &Place| Listing::of(folder.clone(), drives, extension);
    let mut listing = match list(start).or_else(|_| list(&Place::Host("/".into()))) {
        Ok(listing) => listing,
        Err(error) => {
            return dialog::notice(pc, under, title, &format!("No folder can be read: {error}"))
                .map(|()| None);
        }
    };
    let (mut clicked, mut focus) = (None, Focus::List);
    loop {
        let scene = |canvas: &mut Canvas| {
            under(canvas);
            listing.draw(canvas, title, focus);
        };
        let response = ask(pc, &scene)?;
        let is_double_click = response.item.is_some()
            && std::mem::replace(&mut clicked, response.item) == response.item;
        let chosen = match (response.nav(), response.code()) {
            (Some(Nav::Cancel), _) => return Ok(None),
            (nav, _)
                if focus == Focus::Cancel
                    && (nav == Some(Nav::Accept)
                        || response.is_letter('c')
                        || response.is_letter(' ')) =>
            {
                return Ok(None);
            }
            (Some(Nav::Next | Nav::Previous), _) => {
                focus = if focus == Focus::List { Focus::Cancel } else { Focus::List };
                continue;
            }
            _ if response.asks_for_help() => {
                dialog::explain(pc, &scene, title, HELP).map(|()| None)?
            }
            (_, Some(Code::Backspace)) => listing.folder.parent(drives),
            (_, code)
                if code == Some(Code::Function(3))
                    || response.input == Input::Button(Button::West) =>
            {
                Some(listing.folder.next_drive(drives))
            }
            (nav, _) if nav == Some(Nav::Accept) || is_double_click => {
                listing.places.get(listing.list.highlight).cloned()
            }
            (nav, _) => {
                focus = Focus::List;
                listing.list.follow_mouse(&response);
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
        let Some(place) = chosen else { continue };
        clicked = None;
        if !place.is_folder() {
            match open(pc, &place) {
                Ok(opened) => return Ok(Some(opened)),
                Err(error) => dialog::notice(pc, under, title, &sentence(&error))?,
            }
            continue;
        }
        match list(&place) {
            Ok(inner) => listing = inner,
            Err(error) => {
                dialog::notice(pc, under, title, &format!("{place} cannot be read: {error}"))?
            }
        }
    }
}
