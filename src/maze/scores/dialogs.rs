//! The score table on screen, and the box in which a winner signs it.

use std::path::Path;

use ratatui::layout::Rect;

use super::{Placed, Score, Scores};
use crate::{
    base::text::sentence,
    pc::{Pc, PowerOff, input::Device},
    store::{score_table::Ranked, slot::Loaded},
    ui::{
        self, Canvas, Hint, Nav, Role, SCREEN, Scene,
        widgets::{
            dialog,
            form::{Control, Form},
            text_box::TextBox,
        },
        width_of,
    },
};

const TITLE: &str = "High scores";
const COLUMNS_HELP: &str = "The fifteen best walks. A maze is worth ten points a square, less two for each step over par, five for each bump into a wall already seen, and a tenth for each hint.\n\nThe size and the seed bring the same maze back, for a friend to try.";
const LONGEST_NAME: u16 = 14;
/// The winner's place, and the two nearest.
const NEIGHBOURS: u16 = 3;

pub fn show_table(pc: &mut Pc, under: Scene, data: &Path) -> Result<(), PowerOff> {
    let Loaded { value, troubles } = match Scores::load(data) {
        Ok(loaded) => loaded,
        Err(error) => return dialog::notice(pc, under, TITLE, &sentence(&error)),
    };
    if !troubles.is_empty() {
        dialog::notice(pc, under, TITLE, &troubles.join("\n"))?;
    }
    let lines = value.map_or(vec!["Nobody has got out yet.".to_owned()], |scores| scores.lines());
    let scene = |canvas: &mut Canvas| {
        under(canvas);
        draw_table(canvas, &lines);
    };
    loop {
        let response = ui::ask(pc, &scene)?;
        if response.asks_for_help() {
            dialog::explain(pc, &scene, TITLE, COLUMNS_HELP)?;
        } else if response.is_letter('v') {
            ui::toggle_volume(pc);
        } else if matches!(response.nav(), Some(Nav::Accept | Nav::Cancel)) {
            return Ok(());
        }
    }
}

fn draw_table(canvas: &mut Canvas, lines: &[String]) {
    let widest = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    let area = Canvas::dialog_area(widest.clamp(30, SCREEN.width - 4), lines.len() as u16 + 2);
    let inside = canvas.dialog(area, TITLE);
    for (y, line) in (inside.y + 1..inside.bottom()).zip(lines) {
        let role = if y == inside.y + 1 { Role::Heading } else { Role::Strong };
        let cut = String::from_iter(line.chars().take(inside.width.into()));
        canvas.text(inside.x, y, &cut, role);
    }
    canvas.footer(area, &[Hint::cancel("Close"), Hint::new("F1", "(Y)", "Help")]);
}

fn draw_neighbours(canvas: &mut Canvas, x: u16, top: u16, placed: &Placed) {
    let first = (placed.place - 1).clamp(1, Score::KEPT + 1 - usize::from(NEIGHBOURS));
    for (y, place) in (top..top + NEIGHBOURS).zip(first..) {
        let cells = |score: &Score, name| {
            format!("{:>5}  {:>5}  {name}", score.points, score.size.to_string())
        };
        let (cells, role) = match placed.table.get(place - 1) {
            Some(score) if place == placed.place => (cells(score, "You"), Role::Selected),
            Some(score) => (cells(score, &score.name), Role::Text),
            None => ("    -".to_owned(), Role::Faint),
        };
        canvas.text(x, y, &format!(" {place:>2}  {cells:<29.29}"), role);
    }
}

/// Under `text` and the winner's part of the table, with the last name filled in. `None` means Esc.
pub fn ask_name(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    text: &str,
    placed: &Placed,
) -> Result<Option<String>, PowerOff> {
    #[derive(Clone, Copy, PartialEq)]
    enum Part {
        Name,
        Ok,
    }
    let text_box = TextBox::new(title, text, 44, 6 + NEIGHBOURS);
    let area = text_box.area;
    let field = Rect::new(area.x + 13, area.bottom() - 5, LONGEST_NAME + 1, 1);
    let name = Control::field(Part::Name, "Your name", field).filled_with(&placed.score().name).help(
        "The name for the score table. It may stay empty. With a pad or a mouse, (A) or a click here brings up the letters.",
    );
    let face = Rect::new(area.x + (area.width - 6) / 2, area.bottom() - 3, 6, 1);
    // Scripts click where a plain notice has its button.
    let reach = Rect { y: 14, ..face };
    let ok = Control::button(Part::Ok, "OK", face).reach(reach);
    let mut form = Form::of_one_field(name, ok.help("Puts this name beside your score."));
    if pc.device() == Device::Pad {
        // One press closes it, as it does a notice.
        form.focus_on(Part::Ok);
    }
    let pressed = form.run(pc, &|canvas| {
        under(canvas);
        text_box.draw(canvas);
        draw_neighbours(canvas, area.x + 3, field.y - 1 - NEIGHBOURS, placed);
        if canvas.device() == Device::Pad {
            canvas.hints(field.right() + 1, field.y, &[Hint::new("", "↑ (A)", "Sign")]);
        }
    })?;
    Ok(pressed.map(|_| form.text(Part::Name)))
}
