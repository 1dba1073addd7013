//! The panel beside the maze: its counts, its hands and its buttons.

use ratatui::layout::Rect;

use super::{menu, rules::Maze};
use crate::{
    base::{colour::Colour, direction::Direction},
    pc::{input::Device, video::Attribute},
    ui::{
        Canvas, Emphasis, Hint, Role, Surface,
        widgets::form::{Control, Form},
        width_of,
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

/// Two to a row, each with its key.
const BUTTONS: [(Action, &str, char, &str); 8] = [
    (
        Action::Hint,
        "Hint?",
        '?',
        "Shows the whole maze for a moment. Each hint costs a tenth of the best score.",
    ),
    (
        Action::GiveUp,
        "Give up",
        'g',
        "Shows the maze and its route, and ends the walk with no score.",
    ),
    (
        Action::Restart,
        "Restart",
        'r',
        "Hides the walls again and goes back to the start. A restarted maze does not score.",
    ),
    (Action::New, "New", 'n', "Makes another maze of this size."),
    (Action::Save, "Save", 's', "Writes this walk to INVMAZE.INI in the data folder."),
    (
        Action::Restore,
        "Restore",
        'o',
        "Goes back to the walk in INVMAZE.INI. Hints, bumps and steps since then still count.",
    ),
    (
        Action::Intro,
        "Intro",
        'i',
        "Goes to the first screen, for sizes, scores and help. This walk waits.",
    ),
    (Action::Exit, "Exit", 'x', "Ends the program. This walk is kept for next time."),
];

pub fn controls() -> Form<Action> {
    // The focus starts here, so that a stray Enter costs nothing.
    let board = Control::board(Action::Board, "The maze").help(
        "Walk to the house at the far corner with the arrows or the D-pad. Par is what it takes a \
         machine that cannot see the walls either. Tab or RB moves a dotted ring through the \
         buttons, and Enter or (A) presses the one that has it.",
    );
    let hands = [
        (Direction::North, "Up", (7, 5, 5), 5, HAND_UP),
        (Direction::West, "Left", (1, 7, 6), 8, HAND_LEFT),
        (Direction::East, "Right", (12, 7, 6), 8, HAND_RIGHT),
        (Direction::South, "Down", (7, 9, 5), 11, HAND_DOWN),
    ]
    .map(|(way, label, (x, y, width), reach_y, art)| {
        let help = "Moves the walker one square the way that the finger points, unless there is a \
                    wall. The arrow keys do the same.";
        let area = Rect::new(PANEL.x + x, y, width, 3);
        // Scripts click where the hands first stood.
        Control::picture(Action::Walk(way), label, area, art)
            .reach(Rect { y: reach_y, ..area })
            .help(help)
    });
    let mut form = Form::new([board].into_iter().chain((0..8).map(button)).chain(hands));
    form.leaves_arrows = true;
    form
}

fn button(place: u16) -> Control<Action> {
    let (action, label, key, help) = BUTTONS[usize::from(place)];
    let (side, y) = (place % 2, 15 + 2 * (place / 2));
    let button = Control::snug_button(action, label, Rect::new(PANEL.x + 10 * side, y, 9, 1));
    let icon = Rect::new(PANEL.x + 2 + 10 * side, y - 3, 5, 3);
    match action {
        Action::Hint => {
            button.icon(icon, |canvas, at| draw_icon(canvas, at, QUESTION_MARK, Colour::Yellow))
        }
        Action::GiveUp => {
            button.icon(icon, |canvas, at| draw_icon(canvas, at, SOLVED_MAZE, Colour::LightBlue))
        }
        _ => button,
    }
    .hot_key(key)
    .help(help)
}

/// Single lines are walls, and all else is in `colour`.
fn draw_icon(canvas: &mut Canvas, area: Rect, rows: [&str; 3], colour: Colour) {
    for (at, character) in area.positions().zip(rows.concat().chars()) {
        let is_wall = "─│┌┐└┘".contains(character);
        let attribute = match (canvas.is_mono(), is_wall) {
            (_, true) => Attribute::NORMAL,
            (true, false) => Emphasis::Bright.attribute(),
            (false, false) => Attribute::new(colour, Colour::Black),
        };
        canvas.put_raw(at.x, at.y, character, attribute);
    }
}

/// The `remark` has one line or two.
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
    let end = canvas.text(left, 3, &format!("Hints {}", walk.hints), Role::Strong);
    let opener = if canvas.device() == Device::Pad { menu::HINT.button } else { menu::HINT.key };
    let menu_width = width_of(opener) + width_of(menu::HINT.does) + 2;
    let menu_at = end.max(right - menu_width);
    if menu_at + menu_width <= PANEL.right() {
        canvas.hints(menu_at, 3, &[menu::HINT]);
    }
    // The end of a long seed goes beside the hand.
    let seed = format!("Seed {}", walk.seed);
    let (first, rest) = seed.split_at(seed.len().min(usize::from(PANEL.width) - 1));
    canvas.text(left, 4, first, Role::Text);
    canvas.right_aligned(PANEL.right(), 5, rest, Role::Text);
    for (y, line) in (22..24).rev().zip(remark.lines().rev()) {
        canvas.text(left, y, line, Role::Good);
    }
    canvas.hints(PANEL.x, 24, &[Hint::new("F1", "(Y)", "Help")]);
    canvas.hints(PANEL.x + 9, 24, &[Hint::new("Tab", "RB", "Next")]);
}
