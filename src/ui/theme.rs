//! Screens ask for roles, and the theme gives each an attribute that suits the monitor.

use crate::{
    base::colour::Colour::{self, *},
    pc::{
        config::Config,
        video::{Attribute, adapter::Adapter, monitor},
    },
};

/// What lies behind the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Screen,
    Dialog,
    /// A menu bar or a status line.
    Bar,
}

/// All that the mono monitor can do to a character, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Emphasis {
    Normal,
    Underlined,
    Bright,
    BrightUnderlined,
    /// Dim, on a lit ground.
    Veiled,
    Reversed,
    ReversedBlinking,
}

impl Emphasis {
    pub fn attribute(self) -> Attribute {
        match self {
            Self::Normal => Attribute::NORMAL,
            Self::Underlined => Attribute(0x01),
            Self::Bright => Attribute::BRIGHT,
            Self::BrightUnderlined => Attribute(0x09),
            Self::Veiled => Attribute(0x78),
            Self::Reversed => Attribute::REVERSE,
            Self::ReversedBlinking => Attribute::REVERSE.blinking(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    Faint,
    Heading,
    Frame,
    /// A key that can be pressed.
    Key,
    Good,
    Warning,
    Danger,
    /// Danger that must not be missed.
    Alarm,
    Selected,
    Button,
    /// The letter that presses a button or opens a menu.
    Hot,
    Field,
    /// Something with a colour of its own.
    Tint(Colour),
    /// The same, but never bright in mono: scenery, or a thing only remembered.
    Quiet(Colour),
    /// The same, with an emphasis in mono that does not go by the colour.
    Emphasised(Colour, Emphasis),
    /// A square picked out, as by a cross-hair.
    Marked(Colour),
    /// Something of this colour, on a square that is hinted at more softly.
    Shaded(Colour),
}

#[derive(Clone, Copy)]
pub struct Theme {
    mono: bool,
    dark_gray_shows: bool,
}

impl Theme {
    pub fn new(config: &Config) -> Self {
        Self {
            mono: config.adapter == Adapter::Mda,
            dark_gray_shows: config.dark_gray == monitor::DarkGray::Gray,
        }
    }

    pub fn is_mono(self) -> bool {
        self.mono
    }

    pub fn attribute(self, surface: Surface, role: Role) -> Attribute {
        let attribute =
            if self.mono { mono(surface, role).attribute() } else { self.colour(surface, role) };
        if role == Role::Alarm { attribute.blinking() } else { attribute }
    }

    pub fn visible(self, colour: Colour, behind: Colour) -> Colour {
        let is_black = |colour| colour == Black || (colour == DarkGray && !self.dark_gray_shows);
        if is_black(colour) && is_black(behind) { Gray } else { colour }
    }

    fn colour(self, surface: Surface, role: Role) -> Attribute {
        let background = match surface {
            Surface::Screen => Black,
            Surface::Dialog => Blue,
            Surface::Bar => Gray,
        };
        let foreground = match (surface, role) {
            (_, Role::Emphasised(colour, _)) => return self.colour(surface, Role::Tint(colour)),
            (_, Role::Selected) => return Attribute::new(Black, Cyan),
            (_, Role::Button) => return Attribute::new(Black, Gray),
            (_, Role::Hot) => return Attribute::new(Red, Gray),
            (_, Role::Field) => return Attribute::new(White, Black),
            (_, Role::Shaded(colour)) => {
                let is_lost = matches!(colour, Black | Blue | DarkGray);
                return Attribute::new(if is_lost { Gray } else { colour }, Blue);
            }
            (_, Role::Marked(colour)) => {
                let dark = colour.dimmed();
                return Attribute::new(if dark == Gray { Black } else { White }, dark);
            }
            (Surface::Bar, Role::Key | Role::Danger | Role::Alarm) => Red,
            (Surface::Bar, _) => Black,
            (_, Role::Text) => Gray,
            (_, Role::Strong) => White,
            (_, Role::Faint) | (Surface::Screen, Role::Frame) => Cyan,
            (_, Role::Heading | Role::Frame) => LightCyan,
            (_, Role::Key | Role::Warning) => Yellow,
            (_, Role::Good) => LightGreen,
            (_, Role::Danger | Role::Alarm) => LightRed,
            (Surface::Dialog, Role::Tint(colour) | Role::Quiet(colour)) => match colour {
                Black | DarkGray | Gray => Gray,
                _ => colour.brightened(),
            },
            (_, Role::Tint(Black) | Role::Quiet(Black)) => Gray,
            (_, Role::Tint(DarkGray)) if !self.dark_gray_shows => Gray,
            (_, Role::Quiet(DarkGray)) if !self.dark_gray_shows => Blue,
            (_, Role::Tint(colour) | Role::Quiet(colour)) => colour,
        };
        Attribute::new(foreground, background)
    }
}

fn mono(surface: Surface, role: Role) -> Emphasis {
    match (surface, role) {
        (Surface::Bar, Role::Selected) => Emphasis::Bright,
        (Surface::Bar, Role::Hot) => Emphasis::BrightUnderlined,
        (Surface::Bar, _) | (_, Role::Selected | Role::Marked(_)) => Emphasis::Reversed,
        (_, Role::Emphasised(_, emphasis)) => emphasis,
        (_, Role::Field | Role::Hot) => Emphasis::BrightUnderlined,
        (_, Role::Button) => Emphasis::Normal,
        (_, Role::Shaded(_)) => Emphasis::Underlined,
        (_, Role::Tint(colour)) if !colour.is_bright() => Emphasis::Normal,
        (Surface::Dialog, Role::Frame) => Emphasis::Bright,
        (_, Role::Text | Role::Faint | Role::Frame | Role::Quiet(_)) => Emphasis::Normal,
        _ => Emphasis::Bright,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::pc::video::{Video, monitor::Picture};

    #[test]
    fn every_role_can_be_seen_on_every_surface_and_monitor() {
        use Role::*;
        let plain = [Text, Strong, Faint, Heading, Frame, Key, Good, Warning, Danger, Alarm];
        let tinted = Colour::VARIANTS.iter().flat_map(|c| {
            let emphasised = Emphasis::VARIANTS.iter().map(|it| Emphasised(*c, *it));
            emphasised.chain([Tint(*c), Quiet(*c), Marked(*c), Shaded(*c)])
        });
        let roles: Vec<_> =
            plain.into_iter().chain([Selected, Button, Hot, Field]).chain(tinted).collect();
        for adapter in Adapter::VARIANTS.iter().copied() {
            let config =
                Config { adapter, dark_gray: monitor::DarkGray::Black, ..Config::default() };
            let picture = Picture { video: &Video::default(), settings: config.video() };
            for surface in [Surface::Screen, Surface::Dialog, Surface::Bar] {
                for role in &roles {
                    let colours =
                        picture.cell_colours(Theme::new(&config).attribute(surface, *role));
                    assert_ne!(
                        colours.foreground, colours.background,
                        "{adapter} {surface:?} {role:?}"
                    );
                }
            }
        }
    }
}
