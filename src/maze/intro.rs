//! The first screen, and the dialogs that it leads to.

use ratatui::layout::{Margin, Position, Rect};

use super::{
    menu::{self, TITLE},
    play::{Leave, Screen},
    register,
    rules::{Maze, Size},
    saves::Saves,
    scores::dialogs,
    sounds::Sound,
};
use crate::{
    base::{colour::Colour, dice::Seed, text::sentence},
    pc::{Pc, PowerOff},
    store::slot::Loaded,
    ui::{
        Canvas, Hint, Nav, Role, SCREEN, Scene,
        widgets::{
            dialog,
            form::{Control, Form, Outcome, button_row},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Size,
    Restore,
    Scores,
    Register,
    Help,
    Exit,
}

const BUTTONS: [(&str, char, Choice, &str); 7] = [
    ("Play", 'p', Choice::Play, "Goes on with the maze in progress, or starts a new one."),
    ("Size", 's', Choice::Size, "Starts a maze of any size from 5x5 to 30x25."),
    ("Restore", 'o', Choice::Restore, "Goes on with the walk that Save wrote to INVMAZE.INI."),
    ("Scores", 'c', Choice::Scores, "Shows the best walks so far."),
    ("Register", 'r', Choice::Register, "Prints a certificate with your name on it. It is free."),
    ("Help", 'h', Choice::Help, "Explains the game, its keys and its score."),
    ("Exit", 'x', Choice::Exit, "Ends the program."),
];

/// With a `size` there is no intro. `fresh_seed` is for the first maze, unless a `seed` is given.
pub fn run(
    pc: &mut Pc,
    saves: &mut Saves,
    loaded: Loaded<Maze>,
    size: Option<Size>,
    seed: Option<Seed>,
    fresh_seed: Seed,
) -> Result<(), PowerOff> {
    if !loaded.troubles.is_empty() {
        dialog::notice(pc, &draw_frames, "Trouble with a save", &loaded.troubles.join("\n"))?;
    }
    let wanted = size.or(loaded.value.as_ref().map(|maze| maze.walk.size)).unwrap_or(Size::USUAL);
    let resumed =
        loaded.value.filter(|maze| maze.is_playing() && maze.walk.size == wanted && seed.is_none());
    let mut screen = Screen::new(
        resumed.unwrap_or_else(|| Maze::new(wanted, seed.unwrap_or(fresh_seed))),
        saves,
    );
    let mut skips_intro = size.is_some();
    while std::mem::take(&mut skips_intro)
        || offer_choices(pc, screen.saves, &mut screen.maze, seed)?
    {
        if screen.play(pc)? == Leave::Exit {
            break;
        }
    }
    Ok(())
}

/// Returns whether to play.
fn offer_choices(
    pc: &mut Pc,
    saves: &Saves,
    maze: &mut Maze,
    seed: Option<Seed>,
) -> Result<bool, PowerOff> {
    pc.set_probe(None);
    pc.registers().border = Colour::Black;
    pc.play(&Sound::Title.tune());
    let place = |(index, (label, key, choice, help)): (u16, (&str, char, Choice, &str))| {
        let (x, y) = if index < 4 { (16 + 13 * index, 15) } else { (22 + 13 * (index - 4), 17) };
        Control::button(choice, label, Rect::new(x, y, 10, 1)).hot_key(key).help(help)
    };
    let mut form = Form::new((0..).zip(BUTTONS).map(place));
    form.behind_help = Some(draw_frames);
    // A dialog would leave only scraps of the title and the buttons.
    let under = draw_frames;
    loop {
        let outcome = form.ask(pc, &draw, None)?;
        let choice = match outcome {
            Outcome::Pressed(choice) => choice,
            Outcome::Other(response) if response.nav() == Some(Nav::Cancel) => Choice::Exit,
            Outcome::Other(response) if menu::is_opened_by(&response) => {
                menu::run(pc, &under)?;
                continue;
            }
            Outcome::Other(_) | Outcome::Nothing => continue,
        };
        let new = |size| anyhow::Ok(Maze::new(size, Seed::or_fresh(seed)?));
        let next = match choice {
            Choice::Exit if menu::confirm_exit(pc, &under, maze.is_under_way())? => {
                return Ok(false);
            }
            Choice::Exit => None,
            Choice::Play if maze.is_playing() => return Ok(true),
            Choice::Play => Some(Seed::fresh().map(|seed| Maze::new(maze.walk.size, seed))),
            Choice::Size => ask_size(pc, &under, maze.walk.size)?.map(new),
            Choice::Restore => Some(saves.restore()),
            Choice::Scores => dialogs::show_table(pc, &under, &saves.data).map(|()| None)?,
            Choice::Register => register::run(pc, &under, &saves.data).map(|()| None)?,
            Choice::Help => menu::show_help(pc, &under).map(|()| None)?,
        };
        match next {
            Some(Err(error)) => dialog::notice(pc, &under, TITLE, &sentence(&error))?,
            Some(Ok(next))
                if !maze.is_under_way()
                    || dialog::confirm(
                        pc,
                        &under,
                        TITLE,
                        "Leave the maze in progress unfinished?",
                    )? =>
            {
                saves.set_current(&next);
                *maze = next;
                return Ok(true);
            }
            _ => {}
        }
    }
}

fn ask_size(pc: &mut Pc, under: Scene, size: Size) -> Result<Option<Size>, PowerOff> {
    #[derive(Clone, Copy, PartialEq)]
    enum Part {
        Width,
        Height,
        Ok,
        Cancel,
    }
    let area = Canvas::dialog_area(42, 7);
    let bar = |part, label, row: u16, value, range| {
        let help = "Left and right, or a click, set how many squares the maze has this way.";
        Control::scroll_bar(part, label, Position::new(area.x + 11, area.y + row), value, range)
            .help(help)
    };
    let bars = [
        bar(Part::Width, "Width", 2, size.width, Size::WIDTHS),
        bar(Part::Height, "Height", 4, size.height, Size::HEIGHTS),
    ];
    let buttons = button_row(
        Rect { y: area.y + 6, ..area },
        &[
            (Part::Ok, "OK", "Starts a maze of this size."),
            (Part::Cancel, "Cancel", "Keeps the size as it was."),
        ],
    );

    let mut form = Form::new(bars.into_iter().chain(buttons));
    let pressed = form.run(pc, &|canvas| {
        under(canvas);
        canvas.dialog(area, "Size of the maze");
    })?;
    let sides = form.value(Part::Width).zip(form.value(Part::Height));
    Ok(sides.filter(|_| pressed == Some(Part::Ok)).map(|(width, height)| Size { width, height }))
}

fn draw_frames(canvas: &mut Canvas) {
    let frames = [('▓', Colour::Blue), ('▒', Colour::Cyan), ('░', Colour::LightCyan)];
    for (depth, (shade, colour)) in (0..).zip(frames) {
        canvas.fill(SCREEN.inner(Margin::new(4 * depth, 2 * depth)), shade, Role::Tint(colour));
        canvas.fill(SCREEN.inner(Margin::new(4 * depth + 2, 2 * depth + 1)), ' ', Role::Text);
    }
}

fn draw(canvas: &mut Canvas) {
    const LOGO: [&str; 3] = [
        "█ █▄  █ █   █ █ █▀▀ █ █▀▄ █   █▀▀   █▄ ▄█ ▄▀▀▄ ▀▀▀█▀ █▀▀",
        "█ █ ▀▄█ ▀▄ ▄▀ █ ▀▀█ █ █▀▄ █   █▀    █ ▀ █ █▀▀█  ▄▀   █▀ ",
        "▀ ▀   ▀   ▀   ▀ ▀▀▀ ▀ ▀▀  ▀▀▀ ▀▀▀   ▀   ▀ ▀  ▀ ▀▀▀▀▀ ▀▀▀",
    ];
    draw_frames(canvas);
    // The title fades as the walls do.
    for ((y, row), role) in (7..).zip(LOGO).zip([Role::Strong, Role::Heading, Role::Faint]) {
        canvas.centred(SCREEN, y, row, role);
    }
    canvas.centred(SCREEN, 11, "There is always a way out. You find it with your nose.", Role::Key);
    canvas.centred(SCREEN, 13, "After the game of 1992 by R & R Enterprise", Role::Text);
    canvas.hints(22, 21, &[Hint::new("F1", "(Y)", "Help on this button"), menu::HINT]);
}
