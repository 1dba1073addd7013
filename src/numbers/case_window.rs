//! The window in the middle of the screen: the story, or the case in hand.

use ratatui::layout::Rect;

use super::{
    record::Record,
    rules::{ATTEMPTS, Case, Hint, NUMBERS, Status},
};
use crate::{
    base::colour::Colour,
    pc::video::Attribute,
    ui::{self, Canvas, Role, picture, widgets::field::Field},
};

const FOOTPRINT: &str = include_str!("../../roms-free-data/pictures/footprint.txt");
const HAND: &str = include_str!("../../roms-free-data/pictures/hand.txt");
const REEL: &str = include_str!("../../roms-free-data/pictures/reel.txt");
const STORY: &str = "The great films are vanishing, reel by reel. The thief calls himself Lightman, and all he leaves is one \
                     faint footprint with a number in the heel.\n\nName it in ten guesses, or nothing will ever be shown again but the advertisements.";

const AREA: Rect = Rect::new(11, 5, 58, 16);
const TEXT: Rect = Rect::new(AREA.x + 17, AREA.y + 2, 39, 11);
pub const BUTTON: Rect = Rect::new(TEXT.x, AREA.bottom() - 3, 18, 1);
pub const GRID_COLUMNS: u8 = 10;

/// Of the guess box.
#[derive(Clone, Copy)]
pub struct Colours {
    pub text: Colour,
    pub behind: Colour,
}

/// Steps a colour by one, and past the other, which would hide the text.
pub fn next_colour(colour: Colour, other: Colour) -> Colour {
    let next = Colour::from_bits((colour as u8 + 1) % 16);
    if next == other { next_colour(next, other) } else { next }
}

fn open(canvas: &mut Canvas, art: &str, record: &Record) {
    canvas.dialog(AREA, "WinNumbers");
    picture::draw(canvas, AREA.x + 3, AREA.y + 2, art);
    canvas.centred(AREA, AREA.bottom() - 1, &format!(" {record} "), Role::Text);
}

/// Between games, with how the last one ended.
pub fn draw_story(canvas: &mut Canvas, ended: Option<&Case>, record: &Record) {
    open(
        canvas,
        if ended.is_some_and(|case| case.status() == Status::Won) { REEL } else { FOOTPRINT },
        record,
    );
    let Some(case) = ended else {
        canvas.paragraph(TEXT, STORY, Role::Strong);
        return;
    };
    let (heading, role, text) = match case.status() {
        Status::Won => (
            "Got him!",
            Role::Good,
            format!(
                "The number was {}, and guess {} named it. Lightman is taken at the shoe shop, and the films are back by the evening show.",
                case.secret,
                case.guesses.len()
            ),
        ),
        _ => (
            "He got away.",
            Role::Danger,
            format!(
                "The number was {}. Tonight's programme is two hours about a carpet warehouse, and so is tomorrow's.",
                case.secret
            ),
        ),
    };
    canvas.text(TEXT.x, TEXT.y, heading, role);
    let y = canvas.paragraph(Rect { y: TEXT.y + 2, ..TEXT }, &text, Role::Strong);
    draw_guesses(canvas, case, y + 1);
}

pub fn draw_case(
    canvas: &mut Canvas,
    case: &Case,
    field: &Field,
    colours: Colours,
    remark: &str,
    record: &Record,
) {
    let hand_down = Vec::from_iter(HAND.lines().rev()).join("\n");
    let (art, word) = match case.hint() {
        Some(Hint::Higher) => (HAND, "Higher!"),
        Some(Hint::Lower) => (hand_down.as_str(), "Lower!"),
        None => (FOOTPRINT, ""),
    };
    open(canvas, art, record);
    let under_art = Rect { x: AREA.x + 3, width: 12, ..AREA };
    canvas.centred(under_art, AREA.y + 12, word, Role::Key);
    if let Some(last) = case.guesses.last() {
        canvas.centred(
            under_art,
            AREA.y + 13,
            &format!("Guess {}: {last}", case.guesses.len()),
            Role::Text,
        );
    }
    let end = canvas.text(
        TEXT.x,
        TEXT.y,
        &format!("Guess {} of {ATTEMPTS}: ", case.guesses.len() + 1),
        Role::Strong,
    );
    let attribute = match canvas.is_mono() {
        // The mono monitor has two ways to show a box, and each step changes to the other.
        true => Attribute(if (colours.text as u8 + colours.behind as u8).is_multiple_of(2) {
            0x09
        } else {
            0x70
        }),
        false => Attribute::new(canvas.visible(colours.text, colours.behind), colours.behind),
    };
    field.draw_in(canvas, end, TEXT.y, attribute);
    let (possible, typed) = (case.still_possible(), field.text().parse().ok());
    for number in NUMBERS {
        let (column, row) = ((number - 1) % GRID_COLUMNS, (number - 1) / GRID_COLUMNS);
        let cell = Rect::new(TEXT.x - 1 + 4 * u16::from(column), TEXT.y + 2 + u16::from(row), 4, 1);
        let (text, role) = match possible.contains(&number) {
            _ if typed == Some(number) => (format!(" {number:>2} "), Role::Selected),
            true => (format!(" {number:>2} "), Role::Strong),
            false => ("  · ".to_owned(), Role::Faint),
        };
        canvas.text(cell.x, cell.y, &text, role);
        canvas.click_pushes(cell, number.into());
    }
    match remark {
        "" => canvas.text(
            TEXT.x,
            TEXT.y + 8,
            &format!("It is from {} to {}.", possible.start(), possible.end()),
            Role::Text,
        ),
        _ => canvas.text(TEXT.x, TEXT.y + 8, remark, Role::Danger),
    };
    draw_guesses(canvas, case, TEXT.y + 9);
    canvas.hints(
        TEXT.x - 1,
        TEXT.y + 11,
        &[
            ui::Hint::accept("Guess"),
            ui::Hint::new("F10", "Start", "Menu"),
            ui::Hint::new("F1", "(Y)", "Help"),
        ],
    );
}

fn draw_guesses(canvas: &mut Canvas, case: &Case, y: u16) {
    let with_arrow = |guess: &u8| match case.hint_for(*guess) {
        Some(Hint::Higher) => format!("{guess}↑"),
        Some(Hint::Lower) => format!("{guess}↓"),
        None => format!("{guess}!"),
    };
    canvas.text(
        TEXT.x,
        y,
        &Vec::from_iter(case.guesses.iter().map(with_arrow)).join(" "),
        Role::Heading,
    );
}
