//! Boxes with a few words and a row of buttons.

use ratatui::layout::Rect;

use super::{Canvas, Nav, Role, SCREEN, Scene, ask, width_of, wrap};
use crate::pc::{Pc, PowerOff};

const TEXT_WIDTH: u16 = 56;

pub fn notice(pc: &mut Pc, under: Scene, title: &str, text: &str) -> Result<(), PowerOff> {
    choose(pc, under, title, text, &[("OK", ())]).map(drop)
}

/// The focus starts on No, so that a stray Enter does no harm.
pub fn confirm(pc: &mut Pc, under: Scene, title: &str, question: &str) -> Result<bool, PowerOff> {
    Ok(choose(pc, under, title, question, &[("No", false), ("Yes", true)])? == Some(true))
}

/// A button's first letter presses it. `None` means Esc.
pub fn choose<T: Copy>(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    text: &str,
    buttons: &[(&str, T)],
) -> Result<Option<T>, PowerOff> {
    let labels: Vec<&str> = buttons.iter().map(|button| button.0).collect();
    let mut focus = 0;
    loop {
        let response = ask(pc, &|canvas| {
            under(canvas);
            draw(canvas, title, text, &labels, focus);
        })?;
        let by_letter = response.character().and_then(|letter| {
            labels.iter().position(|label| label.starts_with(letter.to_ascii_uppercase()))
        });
        let by_focus = (response.nav() == Some(Nav::Accept) || response.character() == Some(' '))
            .then_some(focus);
        if let Some(pressed) = response.item.or(by_letter).or(by_focus) {
            return Ok(Some(buttons[pressed].1));
        }
        match response.nav() {
            Some(Nav::Cancel) => return Ok(None),
            Some(Nav::Right | Nav::Down | Nav::Next) => focus = (focus + 1) % labels.len(),
            Some(Nav::Left | Nav::Up | Nav::Previous) => {
                focus = (focus + labels.len() - 1) % labels.len();
            }
            _ => {}
        }
    }
}

fn draw(canvas: &mut Canvas, title: &str, text: &str, labels: &[&str], focus: usize) {
    let is_long = wrap(text, TEXT_WIDTH).len() > 12;
    let lines = wrap(text, if is_long { SCREEN.width - 6 } else { TEXT_WIDTH });
    let widths = lines.iter().map(|line| width_of(line));
    let width = widths.chain([row_width(labels), width_of(title) + 2]).max().unwrap_or(0);
    let inside = canvas.dialog(Canvas::dialog_area(width + 2, lines.len() as u16 + 4), title);
    for (y, line) in (inside.y + 1..inside.bottom() - 2).zip(&lines) {
        canvas.text(inside.x + 1, y, line, Role::Strong);
    }
    button_row(canvas, Rect { y: inside.bottom() - 2, height: 1, ..inside }, labels, Some(focus));
}

fn row_width(labels: &[&str]) -> u16 {
    labels.iter().map(|label| width_of(label) + 7).sum::<u16>().saturating_sub(3)
}

/// Centred in `row`. A click on a button picks its index.
pub fn button_row(canvas: &mut Canvas, row: Rect, labels: &[&str], focus: Option<usize>) {
    let mut x = row.x + row.width.saturating_sub(row_width(labels)) / 2;
    for (index, label) in labels.iter().enumerate() {
        let (face, role) = match focus == Some(index) {
            true => (format!("► {label} ◄"), Role::Selected),
            false if canvas.is_mono() => (format!("[ {label} ]"), Role::Button),
            false => (format!("  {label}  "), Role::Button),
        };
        let end = canvas.text(x, row.y, &face, role);
        canvas.click_picks(Rect::new(x, row.y, end - x, 1), index);
        x = end + 3;
    }
}
