//! The menu bar.

use super::guess_box::Part;
use crate::ui::widgets::bar::{Heading, Item, MenuBar};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    LoadBackground,
    Instructions,
    Version,
    Exit,
    Start,
    Abort,
    ShowAllBackgrounds,
    NextBackground,
    NextColour(Part),
    Volume,
    MachineSettings,
}

const fn item(
    hot_key: char,
    label: &'static str,
    shortcut: &'static str,
    action: Action,
    help: &'static str,
) -> Item<Action> {
    Item { hot_key, label, shortcut, help, action }
}

pub const BAR: MenuBar<Action> = MenuBar(&[
    Heading {
        hot_key: 'f',
        label: "File",
        items: &[
            item(
                'l',
                "Load a Background",
                "",
                Action::LoadBackground,
                "Takes any BMP file as the background. Its top left 640x400 pixels are used.",
            ),
            item(
                'i',
                "Instructions",
                "",
                Action::Instructions,
                "Tells the story, and how to play.",
            ),
            item(
                'v',
                "Version",
                "",
                Action::Version,
                "Shows the version, the credit and the free memory.",
            ),
            item('x', "Exit", "Ctrl+X", Action::Exit, "Ends the program, after asking."),
        ],
    },
    Heading {
        hot_key: 'g',
        label: "Game",
        items: &[
            item(
                'n',
                "Start New Game",
                "Ctrl+N",
                Action::Start,
                "Finds a new footprint. It asks first if a game is running.",
            ),
            item(
                'a',
                "Abort This Game",
                "Ctrl+A",
                Action::Abort,
                "Drops the case, after asking. Once you have guessed, that counts as lost.",
            ),
            item(
                's',
                "Show All Backgrounds",
                "",
                Action::ShowAllBackgrounds,
                "Shows the three built-in pictures in turn.",
            ),
        ],
    },
    Heading {
        hot_key: 'b',
        label: "Background",
        items: &[item(
            'n',
            "Next Background",
            "",
            Action::NextBackground,
            "Steps to the next of the three built-in pictures.",
        )],
    },
    Heading {
        hot_key: 'c',
        label: "Box Colour",
        items: &[
            item(
                'f',
                "Foreground (Text)",
                "",
                Action::NextColour(Part::Text),
                "Steps the colour of your guess.",
            ),
            item(
                'b',
                "Background (Box)",
                "",
                Action::NextColour(Part::Ground),
                "Steps the colour of the box behind your guess.",
            ),
        ],
    },
    Heading {
        hot_key: 'o',
        label: "Options",
        items: &[
            item(
                'v',
                "Volume On or Off",
                "",
                Action::Volume,
                "Silences the speaker, or lets it play.",
            ),
            item(
                'm',
                "Machine Settings",
                "F2",
                Action::MachineSettings,
                "Changes the PC itself: its monitor, its speed and the rest.",
            ),
        ],
    },
]);
