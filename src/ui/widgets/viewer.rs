//! A scrolling page of text.

use crate::{
    pc::{Pc, PowerOff, input::key::Code},
    ui::{Canvas, Hint, Nav, Pointing, Role, SCREEN, Scene, ask, toggle_volume, width_of, wrap},
};

const WIDTH: u16 = 72;
const MOST_ROWS: usize = SCREEN.height as usize - 4;

/// A row, as runs of text.
type Row = Vec<(String, Role)>;

pub type Sample = Vec<(char, Role)>;

#[derive(Default)]
pub struct Page {
    rows: Vec<Row>,
    /// Bits of a map, each with the row whose key it is.
    samples: Vec<(usize, Sample)>,
}

impl Page {
    /// Reads a help text: a line that starts with `# ` is a heading, and `key :: meaning` is a
    /// row of a table.
    pub fn of_help(text: &str) -> Self {
        let mut page = Self::default();
        page.add_help(text);
        page
    }

    pub fn add_help(&mut self, text: &str) {
        for line in text.lines() {
            match (line.strip_prefix("# "), line.split_once(" :: ")) {
                (Some(heading), _) => self.add(heading, Role::Heading),
                (_, Some((key, meaning))) => self.add_row(key.trim(), meaning),
                _ => self.add(line, Role::Text),
            }
        }
    }

    pub fn add_sample(&mut self, sample: Sample, meaning: &str) {
        let key = Vec::from_iter(sample.iter().map(|(glyph, _)| glyph.to_string())).join(" ");
        self.samples.push((self.rows.len(), sample));
        self.add_row(&key, meaning);
    }

    pub fn add(&mut self, text: &str, role: Role) {
        self.rows.extend(wrap(text, WIDTH).into_iter().map(|line| vec![(line, role)]));
    }

    pub fn add_point(&mut self, text: &str) {
        self.add_hanging(("  ∙ ".to_owned(), Role::Key), (text, Role::Text));
    }

    pub fn add_row(&mut self, key: &str, meaning: &str) {
        self.add_hanging((format!("  {key:<13} "), Role::Key), (meaning, Role::Text));
    }

    pub fn add_rule(&mut self) {
        self.rows.push(vec![("─".repeat(WIDTH.into()), Role::Faint)]);
    }

    /// The meaning wraps in the room that the key leaves.
    pub fn add_hanging(
        &mut self,
        (mut key, key_role): (String, Role),
        (meaning, role): (&str, Role),
    ) {
        for line in wrap(meaning, WIDTH.saturating_sub(width_of(&key))) {
            let indent = " ".repeat(width_of(&key).into());
            self.rows.push(vec![(std::mem::replace(&mut key, indent), key_role), (line, role)]);
        }
    }

    /// With no colours, for a file.
    pub fn to_text(&self) -> String {
        let line = |row: &Row| String::from_iter(row.iter().map(|(text, _)| text.as_str())) + "\n";
        self.rows.iter().map(line).collect()
    }

    pub fn view(&self, pc: &mut Pc, under: Scene, title: &str) -> Result<(), PowerOff> {
        self.view_from(pc, under, title, 0, None).map(drop)
    }

    pub fn view_end(&self, pc: &mut Pc, under: Scene, title: &str) -> Result<(), PowerOff> {
        self.view_from(pc, under, title, usize::MAX, None).map(drop)
    }

    /// With one more key that closes it. Returns whether that one did.
    pub fn view_offering(
        &self,
        pc: &mut Pc,
        under: Scene,
        title: &str,
        offer: (Code, Hint),
    ) -> Result<bool, PowerOff> {
        self.view_from(pc, under, title, 0, Some(offer))
    }

    fn view_from(
        &self,
        pc: &mut Pc,
        under: Scene,
        title: &str,
        first: usize,
        offer: Option<(Code, Hint)>,
    ) -> Result<bool, PowerOff> {
        let last = self.rows.len().saturating_sub(MOST_ROWS);
        let mut first = first.min(last);
        loop {
            let response = ask(pc, &|canvas| {
                under(canvas);
                self.draw(canvas, title, first, offer.map(|(_, hint)| hint));
            })?;
            if let Some(Pointing::ScrollsTo(row)) = response.pointing {
                first = row.min(last);
            }
            let nav = match response.nav() {
                _ if offer.is_some_and(|(key, _)| response.code() == Some(key)) => return Ok(true),
                Some(Nav::Accept | Nav::Cancel | Nav::Help) => return Ok(false),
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

    fn draw(&self, canvas: &mut Canvas, title: &str, first: usize, offer: Option<Hint>) {
        let area = Canvas::dialog_area(WIDTH, self.rows.len().clamp(1, MOST_ROWS) as u16);
        let inside = canvas.dialog(area, title);
        for (y, row) in (inside.y..inside.bottom()).zip(&self.rows[first..]) {
            row.iter().fold(inside.x, |x, (text, role)| canvas.text(x, y, text, *role));
        }
        for (y, row) in (inside.y..inside.bottom()).zip(first..) {
            if let Some((_, sample)) = self.samples.iter().find(|(at, _)| *at == row) {
                let spaced = sample.iter().flat_map(|look| [*look, (' ', Role::Text)]);
                let strip = [(' ', Role::Text)]
                    .into_iter()
                    .chain(spaced)
                    .chain(std::iter::repeat((' ', Role::Text)));
                for (x, (glyph, role)) in (inside.x + 1..inside.x + 15).zip(strip) {
                    canvas.put_sample(x, y, glyph, role);
                }
            }
        }
        canvas.scroll_bar(area, first, MOST_ROWS, self.rows.len());
        let live = [
            Some(Hint::cancel("Close")),
            (first + MOST_ROWS < self.rows.len()).then_some(Hint::new("PgDn", "→", "More")),
            (self.rows.len() > MOST_ROWS).then_some(Hint::new("PgUp", "←", "Back")),
        ];
        let live = live.into_iter().flatten();
        canvas.footer(area, &Vec::from_iter(live.chain(offer)));
    }
}
