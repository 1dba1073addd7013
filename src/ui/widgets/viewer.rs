//! A scrolling page of text.

use crate::{
    pc::{Pc, PowerOff},
    ui::{Canvas, Hint, Nav, Role, SCREEN, Scene, ask, toggle_volume, width_of, wrap},
};

const WIDTH: u16 = 72;
const MOST_ROWS: usize = SCREEN.height as usize - 4;

/// A row, as runs of text.
type Row = Vec<(String, Role)>;

#[derive(Default)]
pub struct Page {
    rows: Vec<Row>,
}

impl Page {
    /// Reads a help text: a line that starts with `# ` is a heading, and `key :: meaning` is a
    /// row of a table.
    pub fn of_help(text: &str) -> Self {
        let mut page = Self::default();
        for line in text.lines() {
            match (line.strip_prefix("# "), line.split_once(" :: ")) {
                (Some(heading), _) => page.add(heading, Role::Heading),
                (_, Some((key, meaning))) => page.add_row(key.trim(), meaning),
                _ => page.add(line, Role::Text),
            }
        }
        page
    }

    pub fn add(&mut self, text: &str, role: Role) {
        self.rows.extend(wrap(text, WIDTH).into_iter().map(|line| vec![(line, role)]));
    }

    pub fn add_row(&mut self, key: &str, meaning: &str) {
        let mut key = format!("  {key:<13} ");
        for line in wrap(meaning, WIDTH.saturating_sub(width_of(&key))) {
            let indent = " ".repeat(width_of(&key).into());
            self.rows
                .push(vec![(std::mem::replace(&mut key, indent), Role::Key), (line, Role::Text)]);
        }
    }

    pub fn view(&self, pc: &mut Pc, under: Scene, title: &str) -> Result<(), PowerOff> {
        self.view_from(pc, under, title, 0)
    }

    pub fn view_end(&self, pc: &mut Pc, under: Scene, title: &str) -> Result<(), PowerOff> {
        self.view_from(pc, under, title, usize::MAX)
    }

    fn view_from(
        &self,
        pc: &mut Pc,
        under: Scene,
        title: &str,
        first: usize,
    ) -> Result<(), PowerOff> {
        let last = self.rows.len().saturating_sub(MOST_ROWS);
        let mut first = first.min(last);
        loop {
            let response = ask(pc, &|canvas| {
                under(canvas);
                self.draw(canvas, title, first);
            })?;
            let nav = match response.nav() {
                Some(Nav::Accept | Nav::Cancel | Nav::Help) => return Ok(()),
                Some(Nav::Left) => Nav::PageUp,
                Some(Nav::Right) => Nav::PageDown,
                None if response.character() == Some(' ') => Nav::PageDown,
                Some(nav) => nav,
                None if response.is_letter('v') => {
                    toggle_volume(pc);
                    continue;
                }
                None => continue,
            };
            first = nav.moved(first, last, MOST_ROWS - 1);
        }
    }

    fn draw(&self, canvas: &mut Canvas, title: &str, first: usize) {
        let area = Canvas::dialog_area(WIDTH, self.rows.len().clamp(1, MOST_ROWS) as u16);
        let inside = canvas.dialog(area, title);
        for (y, row) in (inside.y..inside.bottom()).zip(&self.rows[first..]) {
            row.iter().fold(inside.x, |x, (text, role)| canvas.text(x, y, text, *role));
        }
        canvas.scroll_bar(area, first, MOST_ROWS, self.rows.len());
        let hints =
            [Hint::cancel("Close"), Hint::new("PgDn", "→", "More"), Hint::new("PgUp", "←", "Back")];
        canvas.footer(area, &hints[..if self.rows.len() > MOST_ROWS { 3 } else { 1 }]);
    }
}
