//! How a square that matters in a fight is picked out, over whatever it holds.

use crate::{
    base::colour::Colour,
    ui::{Emphasis, Role},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// It will be struck or catch fire this turn.
    Warned,
    /// Fire, gas or the like lies under someone or something.
    OverHazard,
    /// An enemy can strike it next turn.
    InReach,
}

impl Mark {
    /// `role` is the square's own.
    pub fn over(self, role: Role, is_mono: bool) -> Role {
        let (colour, emphasis) = match role {
            Role::Emphasised(colour, emphasis) => (colour, emphasis),
            Role::Quiet(colour) => (colour, Emphasis::Normal),
            _ => return role,
        };
        match self {
            _ if is_mono => Role::Emphasised(colour, self.in_mono(emphasis)),
            Self::Warned => Role::Marked(Colour::Red),
            Self::OverHazard => Role::Marked(Colour::Magenta),
            Self::InReach => Role::Shaded(colour),
        }
    }

    fn in_mono(self, own: Emphasis) -> Emphasis {
        match (self, own) {
            // The hero is reversed already.
            (Self::Warned | Self::OverHazard, Emphasis::Reversed) => Emphasis::ReversedBlinking,
            (Self::Warned, _) => Emphasis::Reversed,
            (Self::OverHazard, _) => Emphasis::Veiled,
            (Self::InReach, Emphasis::Reversed | Emphasis::BrightUnderlined) => own,
            // Never bright as well, which would make a hunter of it.
            (Self::InReach, _) => Emphasis::Underlined,
        }
    }
}
