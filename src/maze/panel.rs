//! The panel beside the maze: its counts, its hands and its buttons.

use ratatui::layout::Rect;

use super::{menu, rules::Maze};
use crate::{
    base::{colour::Colour, direction::Direction},
    pc::{input::Device, video::Attribute},
    ui::{
        Canvas, Hint, Role, Surface,
        widgets::form::{Control, Form},
    },
};

const PANEL: Rect = Rect::new(61, 0, 19, 25);

const HAND_UP: &str = "bYbbb\nbYbbb\nbYYYb\nYYYYb\nbYYYb\nbwwwb";
const HAND_DOWN: &str = "bwwwb\nbYYYb\nYYYYb\nbYYYb\nbYbbb\nbYbbb";
const HAND_LEFT: &str = "bbbbbb\nbbbYbb\nYYYYYw\nbbYYYw\nbbYYYw\nbbbbbb";
const HAND_RIGHT: &str = "bbbbbb\nbbYbbb\nwYYYYY\nwYYYbb\nwYYYbb\nbbbbbb";
const QUESTION_MARK: [&str; 3] = [" ╔═╗ ", "  ╔╝ ", "  ■  "];
const SOLVED_MAZE: [&str; 3] = ["═╗┌─┐", "│╚═╗│", "└─┐╚►"];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The maze itself, which cannot be pressed.
    Board,
    Walk(Direction),
    Hint,
    GiveUp,
    Restart,
    New,
    Save,
    Restore,
    Intro,
    Exit,
}

/// Two to a row, each with its key and its width.
const BUTTONS: [(Action, &str, char, u16, &str); 8] = [
    (
        Action::Hint,
        "Hint?",
        '?',
        7,
        "Shows the whole maze for a moment. Each hint costs a tenth of the best score.",
    ),
    (
        Action::GiveUp,
        "Give up",
        'g',
        9,
        "Shows the maze and its route, and ends the walk with no score.",
    ),
    (
        Action::Restart,
        "Restart",
        'r',
        9,
        "Hides the walls again and goes back to the start. A restarted maze does not score.",
    ),
    (Action::New, "New", 'n', 7, "Makes another maze of this size."),
    (Action::Save, "Save", 's', 6, "Writes this walk to INVMAZE.INI in the data folder."),
    (
        Action::Restore,
        "Restore",
        'o',
        9,
        "Goes back to the walk in INVMAZE.INI. Hints, bumps and steps since then still count.",
    ),
    (
        Action::Intro,
        "Intro",
        'i',
        7,
        "Goes to the first screen, for sizes, scores and help. This walk waits.",
    ),
    (Action::Exit, "Exit", 'x', 8, "Ends the program. This walk is kept for next time."),
];

pub fn controls() -> Form<Action> {
    // The focus starts here, so that a stray Enter costs nothing.
    let board = Control::board(Action::Board, "The maze").help(
        "Walk to the house at the far corner with the arrows or the D-pad. Par is what it takes a machine that cannot see the walls either. Tab or RB moves a red ring through the buttons, and Enter or (A) presses the one that has it.",
    );
    let hands = [
        (Direction::North, "Up", (7, 5, 5), HAND_UP),
        (Direction::West, "Left", (1, 8, 6), HAND_LEFT),
        (Direction::East, "Right", (12, 8, 6), HAND_RIGHT),
        (Direction::South, "Down", (7, 11, 5), HAND_DOWN),
    ]
    .map(|(way, label, (x, y, width), art)| {
        let help = "Moves the walker one square the way that the finger points, unless there is a wall. The arrow keys do the same.";
        Control::picture(Action::Walk(way), label, Rect::new(PANEL.x + x, y, width, 3), art)
            .help(help)
    });
    let mut form = Form::new([board].into_iter().chain((0..8).map(button)).chain(hands));
    form.leaves_arrows = true;
    form
}

fn button(place: u16) -> Control<Action> {
    let (action, label, key, width, help) = BUTTONS[usize::from(place)];
    let (left, right, y) = (PANEL.x + 1, PANEL.right() - 1, 15 + 2 * (place / 2));
    let aligned =
        |width| Rect::new(if place.is_multiple_of(2) { left } else { right - width }, y, width, 1);
    let button = Control::button(action, label, aligned(width)).reach(aligned(8));
    let icon = Rect { y: y - 3, height: 3, ..aligned(5) };
    match action {
        Action::Hint => {
            button.icon(icon, |canvas, at| draw_icon(canvas, at, QUESTION_MARK, Colour::Red))
        }
        Action::GiveUp => {
            button.icon(icon, |canvas, at| draw_icon(canvas, at, SOLVED_MAZE, Colour::Blue))
        }
        _ => button,
    }
    .hot_key(key)
    .help(help)
}

/// Single lines are walls, and all else is in `colour`.
fn draw_icon(canvas: &mut Canvas, area: Rect, rows: [&str; 3], colour: Colour) {
    for (at, character) in area.positions().zip(rows.concat().chars()) {
        let attribute = match "─│┌┐└┘".contains(character) {
            _ if canvas.is_mono() => Attribute::REVERSE,
            true => Attribute::new(Colour::Black, Colour::Gray),
            false => Attribute::new(colour, Colour::Gray),
        };
        canvas.put_raw(at.x, at.y, character, attribute);
    }
}

pub fn draw(canvas: &mut Canvas, maze: &Maze, remark: &str) {
    let (walk, left, right) = (&maze.walk, PANEL.x + 1, PANEL.right() - 1);
    canvas.lay(PANEL, Surface::Dialog);
    canvas.text(left, 0, &format!("Maze {}", walk.size), Role::Heading);
    canvas.right_aligned(right, 0, if canvas.sound_is_on() { "♫" } else { "-" }, Role::Text);
    canvas.click_presses(Rect::new(right - 2, 0, 3, 1), "v");
    for (y, label, count, par) in [
        (1, "Steps", walk.tally.steps, maze.par.steps),
        (2, "Bumps", walk.tally.bumps, maze.par.bumps),
    ] {
        let (count, par) = (format!("{label} {count} "), format!("par {par}"));
        canvas.right_aligned(right, y, &par, Role::Faint);
        canvas.text(left, y, &count, Role::Strong);
    }
    // Cut by hand, since wrapping would give the longest seeds a third row.
    let seed = format!("Seed {}", walk.seed);
    let (first, rest) = seed.split_at(seed.len().min(usize::from(PANEL.width) - 2));
    canvas.text(left, 3, first, Role::Text);
    canvas.text(left + "Seed ".len() as u16, 4, rest, Role::Text);
    canvas.text(left, 5, "Hints", Role::Strong);
    canvas.text(left, 6, &walk.hints.min(99_999).to_string(), Role::Strong);
    let opener = if canvas.device() == Device::Pad { menu::HINT.button } else { menu::HINT.key };
    canvas.right_aligned(right, 5, opener, Role::Key);
    canvas.right_aligned(right, 6, menu::HINT.does, Role::Text);
    canvas.click_presses(Rect::new(right - 5, 5, 5, 2), menu::HINT.key);
    canvas.text(left, 23, remark, Role::Good);
    canvas.hints(PANEL.x, 24, &[Hint::new("F1", "(Y)", "Help")]);
    canvas.hints(PANEL.x + 9, 24, &[Hint::new("Tab", "RB", "Next")]);
}
