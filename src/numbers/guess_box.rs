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

/// The light that a colour gives, as a share of white's.
fn luminance(colour: Colour) -> f32 {
    const LEVELS: [f32; 4] = [0.0, 0.09, 0.4, 1.0];
    let bits = colour as usize;
    let [blue, green, red] = [0, 1, 2].map(|gun| LEVELS[(bits >> gun & 1) * 2 + (bits >> 3)]);
    0.21 * red + 0.72 * if colour == Colour::Brown { LEVELS[1] } else { green } + 0.07 * blue
}

/// A contrast of three to one, in a box that is not the blue of the window around it.
fn is_readable(text: Colour, ground: Colour) -> bool {
    let [text_light, ground_light] = [text, ground].map(|colour| luminance(colour) + 0.05);
    ground != Colour::Blue && text_light.max(ground_light) >= 3.0 * text_light.min(ground_light)
}

fn next_colour(colour: Colour, will_do: impl Fn(Colour) -> bool) -> Colour {
    (1..16)
        .map(|step| Colour::from_bits(colour as u8 + step))
        .find(|next| will_do(*next))
        .unwrap_or(colour)
}

impl GuessBox {
    pub fn step(&mut self, part: Part, is_mono: bool) {
        match (part, is_mono) {
            (Part::Text, false) => {
                self.text = next_colour(self.text, |text| is_readable(text, self.ground))
            }
            (Part::Ground, false) => {
                self.ground = next_colour(self.ground, |ground| is_readable(self.text, ground))
            }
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

#[test]
fn every_step_leaves_the_box_readable_and_light_text_on_dark_can_be_reached() {
    let (mut seen, mut waiting) = (Vec::new(), vec![GuessBox::default()]);
    while let Some(look) = waiting.pop() {
        if !seen.contains(&(look.text, look.ground)) {
            seen.push((look.text, look.ground));
            waiting.extend([Part::Text, Part::Ground].map(|part| {
                let mut next = look;
                next.step(part, false);
                next
            }));
        }
    }
    assert!(seen.iter().all(|(text, ground)| text != ground && *ground != Colour::Blue));
    assert!(seen.contains(&(Colour::White, Colour::Black)));
    assert!(!seen.contains(&(Colour::Yellow, Colour::White)));
}
