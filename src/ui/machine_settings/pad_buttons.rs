//! Asks for each of the pad's buttons in turn, on a drawing of a pad.

use ratatui::layout::Rect;

use crate::{
    pc::{
        Pc, PowerOff,
        input::{
            Input,
            pad::{Button, Control},
        },
    },
    ui::{
        Canvas, Hint, Nav, Role, SCREEN, Scene, Surface,
        wait::{Keys, show_and_read},
        width_of,
    },
};

const HINTS: [Hint; 3] =
    [Hint::new("←", "←", "Back"), Hint::new("→", "→", "Skip"), Hint::new("Esc", "Esc", "Cancel")];

const DRAWING: [&str; 7] = [
    "  ┌──────┐                      ┌──────┐  ",
    "┌─┴──────┴──────────────────────┴──────┴─┐",
    "│    ▄▄                                  │",
    "│  ▄▄██▄▄                                │",
    "│  ▀▀██▀▀                                │",
    "│    ▀▀                                  │",
    "└────────────────────────────────────────┘",
];

struct Question {
    button: Button,
    label: &'static str,
    /// Of the label, in the drawing.
    at: (u16, u16),
    place: &'static str,
}

const QUESTIONS: [Question; 8] = [
    Question { button: Button::South, label: "(A)", at: (32, 5), place: "the lowest of the four" },
    Question { button: Button::East, label: "(B)", at: (36, 4), place: "on the right of the four" },
    Question { button: Button::West, label: "(X)", at: (28, 4), place: "on the left of the four" },
    Question { button: Button::North, label: "(Y)", at: (32, 3), place: "the highest of the four" },
    Question { button: Button::Lb, label: " LB ", at: (4, 0), place: "on the left shoulder" },
    Question { button: Button::Rb, label: " RB ", at: (34, 0), place: "on the right shoulder" },
    Question { button: Button::Select, label: "Select", at: (12, 4), place: "left of the middle" },
    Question { button: Button::Start, label: "Start", at: (20, 4), place: "right of the middle" },
];

/// `None` if the player thought better of it.
pub fn ask(pc: &mut Pc, under: Scene) -> Result<Option<Vec<(Control, Button)>>, PowerOff> {
    // One for each question so far, and `None` for one that was skipped.
    let mut answers: Vec<Option<Control>> = Vec::new();
    let mut trouble = (!pc.has_pad()).then(|| "No pad has been found yet.".to_owned());
    while answers.len() < QUESTIONS.len() {
        let scene = |canvas: &mut Canvas| {
            under(canvas);
            draw(canvas, &answers, trouble.as_deref());
        };
        let Some(response) = show_and_read(pc, &scene, None, Keys::Rebound, None)? else {
            continue;
        };
        pc.stop_repeating();
        trouble = None;
        match (response.input, response.nav()) {
            (Input::Unbound(control), _) => {
                match answers.iter().position(|answer| *answer == Some(control)) {
                    Some(earlier) => {
                        trouble = Some(format!("That one is {}.", QUESTIONS[earlier].label.trim()))
                    }
                    None => answers.push(Some(control)),
                }
            }
            (_, Some(Nav::Right)) => answers.push(None),
            (_, Some(Nav::Left)) if !answers.is_empty() => _ = answers.pop(),
            (_, Some(Nav::Left | Nav::Cancel)) => return Ok(None),
            _ => {}
        }
    }
    let pairs = answers.into_iter().zip(QUESTIONS);
    Ok(Some(pairs.filter_map(|(answer, question)| Some((answer?, question.button))).collect()))
}

fn draw(canvas: &mut Canvas, answers: &[Option<Control>], trouble: Option<&str>) {
    let area = Canvas::dialog_area(width_of(DRAWING[0]) + 4, DRAWING.len() as u16 + 5);
    // The keys named there do not hold here.
    canvas.lay(Rect { y: SCREEN.height - 1, height: 1, ..SCREEN }, Surface::Bar);
    let inside = canvas.dialog(area, "Pad buttons");
    let pad = Rect::new(inside.x + 2, inside.y + 1, inside.width - 4, DRAWING.len() as u16);
    for (y, line) in (pad.y..).zip(DRAWING) {
        canvas.text(pad.x, y, line, Role::Text);
    }
    for (index, Question { label, at, .. }) in QUESTIONS.iter().enumerate() {
        let role = match answers.get(index) {
            Some(Some(_)) => Role::Good,
            None if index == answers.len() => Role::Selected,
            _ => Role::Text,
        };
        canvas.text(pad.x + at.0, pad.y + at.1, label, role);
    }
    let Question { label, place, .. } = QUESTIONS[answers.len()];
    let request = format!("Press {}, {place}.", label.trim());
    canvas.centred(inside, pad.bottom() + 1, &request, Role::Strong);
    canvas.centred(inside, pad.bottom() + 2, trouble.unwrap_or_default(), Role::Warning);
    canvas.footer(area, &HINTS);
}
