//! How a square that matters in a fight is picked out, over whatever it holds.

use crate::{
    base::colour::Colour,
    ui::{Emphasis, Role},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// It will be struck or catch fire this turn.
    Warned,
    /// Fire, gas or the like, which looks so, lies under someone or something.
    OverHazard((char, Role)),
    /// An enemy can strike it next turn.
    InReach,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holding {
    Hero,
    Monster,
    NoCreature,
}

impl Mark {
    pub fn over(
        self,
        (glyph, role): (char, Role),
        holding: Holding,
        is_mono: bool,
    ) -> (char, Role) {
        let (colour, emphasis) = match role {
            Role::Emphasised(colour, emphasis) => (colour, emphasis),
            Role::Quiet(colour) => (colour, Emphasis::Normal),
            _ => return (glyph, role),
        };
        if !is_mono {
            return (glyph, self.in_colour(colour));
        }
        // Lit blocks run together and would hide the hero, so mono changes the glyph where it can.
        let (glyph, emphasis) = match (self, holding) {
            (Self::Warned, Holding::Hero) => (glyph, Emphasis::ReversedBlinking),
            (Self::Warned, Holding::Monster) => (glyph, Emphasis::Reversed),
            (Self::Warned, Holding::NoCreature) => ('‼', Emphasis::Bright),
            (_, Holding::Hero | Holding::Monster) => (glyph, emphasis),
            (Self::OverHazard(hazard), _) => return hazard,
            (Self::InReach, _) if "∙·".contains(glyph) => ('•', Emphasis::Normal),
            (Self::InReach, _) if emphasis == Emphasis::Bright => {
                (glyph, Emphasis::BrightUnderlined)
            }
            (Self::InReach, _) => (glyph, Emphasis::Underlined),
        };
        (glyph, Role::Emphasised(colour, emphasis))
    }

    fn in_colour(self, own: Colour) -> Role {
        match self {
            Self::Warned => Role::Marked(Colour::Red),
            Self::OverHazard(_) => Role::Marked(Colour::Magenta),
            Self::InReach => Role::Shaded(own),
        }
    }
}
