//! The machine's set-up screen, in the manner of a BIOS.

mod pad_buttons;
mod rows;
mod stepping;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{
    Canvas, Hint, Nav, Role, SCREEN, Surface,
    list::{Entry, List},
    wait::{Keys, show_and_read},
};
use crate::{
    base::{colour::Colour, cp437},
    pc::{Pc, PowerOff, clock::Ticks, config::Setting, input::key::Code, video::Attribute},
};
use rows::{ROWS, Row};
use stepping::{FontChoice, Step, step_setting};

const HINTS: [Hint; 3] =
    [Hint::new("↑↓", "↑↓", "Select"), Hint::new("←→", "←→", "Change"), Hint::cancel("Back")];
const DIVIDER: u16 = 44;
const NOTE: &str = "Changes show at once, and are kept in settings.toml in the data folder, where \
                    keys and pad buttons can be rebound too.";

pub fn run(pc: &mut Pc) -> Result<(), PowerOff> {
    let programs = std::mem::take(pc.registers());
    let (mut list, mut fonts, mut trouble) = (List::default(), FontChoice::of(pc), None);
    loop {
        list.replace_entries(ROWS.map(|row| entry(row, pc)).into());
        let scene = |canvas: &mut Canvas| draw(canvas, &list, trouble.as_deref());
        // The window may be dragged to another size meanwhile.
        let is_on_size = ROWS[list.highlight] == Row::Setting(Setting::Window);
        let deadline = is_on_size.then(|| pc.now() + Ticks::from_millis(500));
        let Some(response) = show_and_read(pc, &scene, deadline, Keys::Rebound, None)? else {
            continue;
        };
        list.follow_mouse(&response);
        list.highlight = response.item.unwrap_or(list.highlight);
        let step = match response.nav() {
            Some(Nav::Cancel) => break,
            None if response.code() == Some(Code::Function(2)) => break,
            Some(Nav::Left | Nav::PageUp) => Step::Back,
            Some(Nav::Right | Nav::PageDown | Nav::Accept) => Step::On,
            None if response.item.is_some() || response.character() == Some(' ') => Step::On,
            Some(nav) => {
                list.navigate(nav);
                trouble = None;
                continue;
            }
            None => continue,
        };
        pc.stop_repeating();
        let outcome = match ROWS[list.highlight] {
            Row::Setting(setting) => step_setting(pc, setting, step),
            Row::Font => fonts.step(pc, step),
            Row::PadButtons if matches!(step, Step::Back) => continue,
            Row::PadButtons => {
                let under = |canvas: &mut Canvas| draw(canvas, &list, None);
                let learned = pc.with_pad_unbound(|pc| pad_buttons::ask(pc, &under))?;
                learned.map_or(Ok(()), |learned| pc.bind_buttons(&learned))
            }
        };
        trouble = outcome.err().map(|error| format!("{error:#}"));
    }
    *pc.registers() = programs;
    Ok(())
}

fn entry(row: Row, pc: &Pc) -> Entry {
    let line =
        format!("{:.<17} {}", format!("{} ", row.describe().0), row.value(pc.config(), pc.font()));
    let shown = cp437::with_question_marks(&line).take(usize::from(DIVIDER) - 5);
    let role = if row.applies(pc.config()) { Role::Strong } else { Role::Faint };
    Entry::new("", String::from_iter(shown)).with_role(role)
}

fn draw(canvas: &mut Canvas, list: &List, trouble: Option<&str>) {
    let frame = Rect::new(0, 1, SCREEN.width, SCREEN.height - 2);
    canvas.lay(SCREEN, Surface::Dialog);
    canvas.frame(frame, "", Role::Frame);
    canvas.fill(Rect::new(DIVIDER, 2, 1, frame.height - 2), '│', Role::Frame);
    canvas.put(DIVIDER, frame.y, '╤', Role::Frame);
    canvas.put(DIVIDER, frame.bottom() - 1, '╧', Role::Frame);
    list.draw(canvas, Rect::new(2, 3, DIVIDER - 3, ROWS.len() as u16));
    let side = |y, height| Rect::new(DIVIDER + 2, y, 32, height);
    let (name, help) = ROWS[list.highlight].describe();
    canvas.paragraph(side(3, 1), name, Role::Key);
    match trouble {
        Some(trouble) => _ = canvas.paragraph(side(5, 17), trouble, Role::Danger),
        None => {
            canvas.paragraph(side(5, 6), help, Role::Text);
            draw_colours(canvas, side(12, 4));
            canvas.paragraph(side(17, 5), NOTE, Role::Text);
        }
    }
    for y in [0, SCREEN.height - 1] {
        canvas.lay(Rect::new(0, y, SCREEN.width, 1), Surface::Bar);
    }
    canvas.centred(SCREEN, 0, "MORABIS PC  ─  MACHINE SET-UP", Role::Text);
    canvas.hints(1, SCREEN.height - 1, &HINTS);
}

/// Each dark colour above its bright one, to set the knobs by.
fn draw_colours(canvas: &mut Canvas, area: Rect) {
    for spot in area.positions() {
        let (across, down) = (usize::from(spot.x - area.x), usize::from(spot.y - area.y));
        let colour = Colour::VARIANTS[down / 2 * 8 + across / 4];
        let shade = if across % 4 == 3 { '▒' } else { '█' };
        canvas.put_raw(spot.x, spot.y, shade, Attribute::new(colour, Colour::Black));
    }
}
