//! What the player can ask for, and the keys and buttons that ask for it.

use crate::{
    base::direction::Direction,
    dungeon::module::Edition,
    pc::input::{
        Input,
        key::{Code, Key},
        pad::Button,
    },
    ui::{Hint, Response},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Step(Direction),
    /// `None` asks which way.
    Run(Option<Direction>),
    Pass,
    Attack,
    Call,
    Drop,
    Dig,
    Enter,
    Eat,
    Get,
    Pack,
    Look,
    LookAround,
    Quaff,
    Read,
    Search,
    Transact,
    Zap,
    Throw,
    ShowReach,
    Wants,
    Rest,
    Explore,
    GoUp,
    GoDown,
    Messages,
    Discoveries,
    Character,
    Volume,
    Save,
    Quit,
    /// Only under `mc try`.
    Reload,
    Help,
    Commands,
    GameMenu,
    /// Whatever suits the square that the hero stands on.
    Fitting,
    /// A key that is no command, and is told so.
    Unknown(Key),
}

pub const RELOAD_KEY: Code = Code::Function(5);
pub const RELOAD_HINT: Hint = Hint::new("F5", "", "Reload");

/// In the order of the command menu.
pub const KEYED: [(char, Order, &str); 31] = [
    ('a', Order::Attack, "Attack, or aim"),
    ('g', Order::Get, "Get, or drink from a fountain"),
    ('e', Order::Enter, "Enter the stairs"),
    ('i', Order::Pack, "Inventory"),
    ('t', Order::Transact, "Transact: talk or trade"),
    ('q', Order::Quaff, "Quaff"),
    ('r', Order::Read, "Read a scroll"),
    ('z', Order::Zap, "Zap a wand"),
    ('T', Order::Throw, "Throw a brew or a weapon"),
    ('E', Order::Eat, "Eat"),
    ('s', Order::Search, "Search"),
    ('D', Order::Dig, "Dig"),
    ('d', Order::Drop, "Drop"),
    ('c', Order::Call, "Call an object something"),
    ('l', Order::Look, "Look one way"),
    ('L', Order::LookAround, "Look anywhere"),
    ('5', Order::Pass, "Pass a turn"),
    ('R', Order::Rest, "Rest until healed"),
    ('G', Order::Run(None), "Run"),
    ('x', Order::Explore, "Explore"),
    ('w', Order::Wants, "What exploring picks up"),
    ('o', Order::ShowReach, "Show or hide the enemy's reach"),
    ('>', Order::GoDown, "Go to the stairs down"),
    ('<', Order::GoUp, "Go to the stairs up"),
    ('@', Order::Character, "Character sheet"),
    ('\\', Order::Discoveries, "Discoveries"),
    ('m', Order::Messages, "Messages"),
    ('v', Order::Volume, "Volume on or off"),
    ('?', Order::Help, "Help"),
    ('S', Order::Save, "Save"),
    ('Q', Order::Quit, "Save and quit"),
];

impl Order {
    pub fn of(response: &Response) -> Option<Self> {
        let is_shifted = matches!(response.input, Input::Key(key) if key.modifiers.shift);
        if let Some(way) = response.direction() {
            return Some(if is_shifted { Self::Run(Some(way)) } else { Self::Step(way) });
        }
        Some(match (response.input, response.code()) {
            (Input::Button(Button::South), _) => Self::Fitting,
            (Input::Button(Button::East), _) | (_, Some(Code::Keypad(5) | Code::Char('.'))) => {
                Self::Pass
            }
            (Input::Button(Button::West), _) => Self::Attack,
            (Input::Button(Button::North), _) => Self::Pack,
            (Input::Button(Button::Rb), _) => Self::Explore,
            (Input::Button(Button::Select), _) | (_, Some(Code::Enter)) => Self::Commands,
            (Input::Button(Button::Start), _) | (_, Some(Code::Esc)) => Self::GameMenu,
            (_, Some(Code::Function(1))) => Self::Help,
            (_, Some(RELOAD_KEY)) => Self::Reload,
            // Shift+2 on a Russian layout, which has no @.
            (_, Some(Code::Char('"'))) => Self::Character,
            (_, Some(Code::Char(typed))) if Self::row(typed).is_some() => Self::row(typed)?.1,
            (Input::Key(key), _) => Self::Unknown(key),
            _ => return None,
        })
    }

    pub fn row(key: char) -> Option<(char, Self, &'static str)> {
        KEYED.into_iter().find(|row| row.0 == key)
    }

    /// The first edition's keys and menus stay as they were.
    pub fn is_in(self, edition: Edition) -> bool {
        edition > Edition::First || !matches!(self, Self::Throw | Self::ShowReach | Self::Wants)
    }

    /// Whether holding its key does it again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Step(_) | Self::Pass | Self::Search)
    }
}
