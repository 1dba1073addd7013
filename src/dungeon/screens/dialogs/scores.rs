//! The table of finished games.

use std::iter;

use crate::{
    base::text::capitalised,
    dungeon::{
        save::scores::{Score, Scores},
        screens::session::Session,
    },
    pc::{Pc, PowerOff},
    store::score_table::Ranked,
    ui::{Role, Scene, widgets::viewer::Page},
};

/// So many are shown even while they stand empty.
const FEWEST_PLACES: usize = 10;

/// The headings, and a line for each score: all but the fate, which is last and alone may wrap.
fn figures(table: &[Score]) -> Vec<String> {
    let places = (1..=table.len()).map(|place| format!("{place:>2}  "));
    let mut lines = Vec::from_iter(iter::once(" ".repeat(4)).chain(places));
    for column in &Score::COLUMNS[..Score::COLUMNS.len() - 1] {
        let cells = iter::once(column.heading.to_owned()).chain(table.iter().map(column.cell));
        let width = cells.clone().map(|cell| cell.len()).max().unwrap_or(0);
        lines.iter_mut().zip(cells).for_each(|(line, cell)| *line += &format!("{cell:>width$}  "));
    }
    lines
}

/// The row of the `present` game stands out.
fn add_table(page: &mut Page, table: &[Score], present: &Score) {
    let lines = figures(table);
    page.add("", Role::Text);
    page.add(&format!("{}Fate", lines[0]), Role::Heading);
    page.add_rule();
    for (line, score) in lines.into_iter().skip(1).zip(table) {
        let role = if score == present { Role::Key } else { Role::Text };
        page.add_hanging((line, role), (&capitalised(&score.fate), role));
    }
    for place in table.len() + 1..=FEWEST_PLACES {
        page.add(&format!("{place:>2}      ·"), Role::Faint);
    }
    page.add("", Role::Text);
}

impl Session {
    pub fn show_scores(&self, pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
        let Some(saves) = self.saves() else { return Ok(()) };
        let mut page = Page::default();
        match Scores::load(saves.folder()) {
            Ok(loaded) => {
                loaded.troubles.iter().for_each(|trouble| page.add(trouble, Role::Warning));
                match loaded.value.unwrap_or_default().entries {
                    table if table.is_empty() => page.add("No game has ended yet.", Role::Text),
                    table => add_table(&mut page, &table, &Score::of(&self.run)),
                }
            }
            Err(error) => page.add(&format!("{error:#}"), Role::Danger),
        }
        page.view(pc, under, "Scores")
    }
}
