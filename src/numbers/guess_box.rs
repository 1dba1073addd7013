//! The look of the box that a guess is typed in.

use serde::{Deserialize, Serialize};

use crate::{
    base::colour::Colour,
    pc::video::Attribute,
    ui::{Canvas, Emphasis},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Text,
    Ground,
}

/// What the mono monitor can put behind text.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum MonoGround {
    Underline,
    Lit,
    BrightlyLit,
}

/// Mono has its own choices, so that trying one monitor does not spoil the other's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct GuessBox {
    text: Colour,
    ground: Colour,
    is_mono_text_faint: bool,
    mono_ground: MonoGround,
}

impl Default for GuessBox {
    fn default() -> Self {
        Self {
            text: Colour::Black,
            ground: Colour::Yellow,
            is_mono_text_faint: false,
            mono_ground: MonoGround::Underline,
        }
    }
}

/// Steps a colour by one, and past the other, which would hide the text.
fn next_colour(colour: Colour, other: Colour) -> Colour {
    let next = Colour::from_bits(colour as u8 + 1);
    if next == other { next_colour(next, other) } else { next }
}

impl GuessBox {
    pub fn step(&mut self, part: Part, is_mono: bool) {
        match (part, is_mono) {
            (Part::Text, false) => self.text = next_colour(self.text, self.ground),
            (Part::Ground, false) => self.ground = next_colour(self.ground, self.text),
            (Part::Text, true) => self.is_mono_text_faint = !self.is_mono_text_faint,
            (Part::Ground, true) => {
                self.mono_ground = match self.mono_ground {
                    MonoGround::Underline => MonoGround::Lit,
                    MonoGround::Lit => MonoGround::BrightlyLit,
                    MonoGround::BrightlyLit => MonoGround::Underline,
                }
            }
        }
    }

    pub fn attribute(self, canvas: &Canvas) -> Attribute {
        if !canvas.is_mono() {
            return Attribute::new(canvas.visible(self.text, self.ground), self.ground);
        }
        let emphasis = match (self.mono_ground, self.is_mono_text_faint) {
            (MonoGround::Underline, false) => Emphasis::BrightUnderlined,
            (MonoGround::Underline, true) => Emphasis::Underlined,
            (_, false) => Emphasis::Reversed,
            (_, true) => Emphasis::Veiled,
        };
        // This program has set the blink bit to mean a bright ground.
        let is_bright = self.mono_ground == MonoGround::BrightlyLit;
        if is_bright { emphasis.attribute().blinking() } else { emphasis.attribute() }
    }
}
