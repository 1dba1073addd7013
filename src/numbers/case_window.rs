//! The window in the middle of the screen: the story, or the case in hand.

use ratatui::layout::{Position, Rect};

use super::{
    record::Record,
    rules::{ATTEMPTS, Case, Hint, NUMBERS, Status},
};
use crate::{
    pc::{input::Device, video::Attribute},
    ui::{self, Canvas, Role, picture, widgets::field::Field, width_of},
};

const FOOTPRINT: &str = include_str!("../../roms-free-data/pictures/footprint.txt");
const HAND: &str = include_str!("../../roms-free-data/pictures/hand.txt");
const REEL: &str = include_str!("../../roms-free-data/pictures/reel.txt");
const STORY: &str = "The great films are vanishing. The thief calls himself Lightman, and drops \
                     no clue but a faint footprint with a number in the heel.

He has spared one film: Ishtar. Name the number in ten guesses, or that is what's on tonight, \
                     tomorrow, and the week you retire.";

const AREA: Rect = Rect::new(11, 5, 58, 16);
const TEXT: Rect = Rect::new(AREA.x + 17, AREA.y + 2, 39, 11);
pub const BUTTON: Rect = Rect::new(TEXT.x, AREA.bottom() - 3, 18, 1);
pub const GRID_COLUMNS: u8 = 10;

const ART: Position = Position::new(AREA.x + 3, AREA.y + 2);
const SAMPLE: &str = " Sample  ";

fn open(canvas: &mut Canvas, art: &str, record: &Record) {
    canvas.dialog(AREA, "WinNumbers");
    picture::draw(canvas, ART.x, ART.y, art);
    canvas.centred(AREA, AREA.bottom() - 1, &format!(" {record} "), Role::Text);
}

fn write_in(canvas: &mut Canvas, at: Position, text: &str, attribute: Attribute) {
    (at.x..).zip(text.chars()).for_each(|(x, letter)| canvas.put_raw(x, at.y, letter, attribute));
}

/// Of the footprint.
fn write_on_heel(canvas: &mut Canvas, text: &str) {
    let left = ART.x + 7 - width_of(text);
    write_in(canvas, Position::new(left, ART.y + 9), text, Attribute::REVERSE);
}

/// Shows the guess box's colours, which an empty box or none would not.
pub fn draw_sample(canvas: &mut Canvas, case: Option<&Case>, record: &Record) {
    let beside_button = Position::new(BUTTON.right() + 5, BUTTON.y);
    let in_box = |case| Position::new(TEXT.x + width_of(&prompt(case)), TEXT.y);
    let attribute = record.looks.guess_box.attribute(canvas);
    write_in(canvas, case.map_or(beside_button, in_box), SAMPLE, attribute);
}

fn prompt(case: &Case) -> String {
    format!("Guess {} of {ATTEMPTS}: ", case.guesses.len() + 1)
}

/// Between games, with how the last one ended.
pub fn draw_story(canvas: &mut Canvas, ended: Option<&Case>, record: &Record) {
    if ended.is_some_and(|case| case.status() == Status::Won) {
        open(canvas, REEL, record);
    } else {
        open(canvas, FOOTPRINT, record);
        write_on_heel(canvas, &ended.map_or("?".to_owned(), |case| case.secret.to_string()));
    }
    let Some(case) = ended else {
        canvas.paragraph(TEXT, STORY, Role::Strong);
        return;
    };
    let (heading, role, text) = match case.status() {
        Status::Won => (
            "Got him!",
            Role::Good,
            format!(
                "The number was {}, and guess {} named it. Lightman is taken at the shoe shop, \
                 and the films are back by the evening show.",
                case.secret,
                case.guesses.len()
            ),
        ),
        _ => (
            "He got away.",
            Role::Danger,
            format!(
                "The number was {}. The lights go down, and it is Ishtar. There is a short \
                 interval, and then it is Ishtar.",
                case.secret
            ),
        ),
    };
    canvas.text(TEXT.x, TEXT.y, heading, role);
    let y = canvas.paragraph(Rect { y: TEXT.y + 2, ..TEXT }, &text, Role::Strong);
    draw_guesses(canvas, case, y + 1);
}

pub fn draw_case(canvas: &mut Canvas, case: &Case, field: &Field, remark: &str, record: &Record) {
    let hand_down = Vec::from_iter(HAND.lines().rev()).join("\n");
    let (art, word) = match case.hint() {
        Some(Hint::Higher) => (HAND, "Higher!"),
        Some(Hint::Lower) => (hand_down.as_str(), "Lower!"),
        None => (FOOTPRINT, ""),
    };
    open(canvas, art, record);
    if case.guesses.is_empty() {
        write_on_heel(canvas, "?");
    }
    let under_art = Rect { x: ART.x, width: 12, ..AREA };
    canvas.centred(under_art, AREA.y + 11, word, Role::Key);
    if let Some(last) = case.guesses.last() {
        canvas.centred(
            under_art,
            AREA.y + 12,
            &format!("Guess {}: {last}", case.guesses.len()),
            Role::Text,
        );
    }
    let end = canvas.text(TEXT.x, TEXT.y, &prompt(case), Role::Strong);
    let attribute = record.looks.guess_box.attribute(canvas);
    field.draw_in(canvas, end, TEXT.y, attribute);
    if !field.text().is_empty() {
        canvas.hints(TEXT.right() - 13, TEXT.y, &[ui::Hint::new("", "D-pad", "Steer")]);
    }
    let (possible, typed) = (case.still_possible(), field.text().parse().ok());
    let awaits_pad = canvas.device() == Device::Pad && field.text().is_empty();
    // Where the first press of the D-pad leads.
    let highlighted = if awaits_pad { Some(*possible.start()) } else { typed };
    for number in NUMBERS {
        let (column, row) = ((number - 1) % GRID_COLUMNS, (number - 1) / GRID_COLUMNS);
        let cell = Rect::new(TEXT.x - 1 + 4 * u16::from(column), TEXT.y + 2 + u16::from(row), 4, 1);
        let (text, role) = match possible.contains(&number) {
            _ if highlighted == Some(number) => (format!(" {number:>2} "), Role::Selected),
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
            if awaits_pad { ui::Hint::new("", "D-pad", "Pick") } else { ui::Hint::accept("Guess") },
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
