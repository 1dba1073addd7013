//! How the screen after a death or a victory looks.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::pictures::{DAYLIGHT, GRAVE};
use crate::{
    dungeon::{
        module::Edition,
        rules::{Cause, Status},
        save::{Run, scores::Score},
        screens::session::EndingNotes,
        words::Tone,
    },
    ui::{self, Canvas, Role, SCREEN, ansi_picture::AnsiPicture, widgets::menu::List},
};

const PICTURE: Rect = Rect::new(2, 1, 29, 10);
const TEXT: Rect = Rect::new(33, 1, 45, 23);
/// Below a heading of one row.
const STORY_ROWS: u16 = 20;
/// Leaves the heading and the start of the story in view.
const MOST_WARNING_ROWS: u16 = 16;

pub struct Notes {
    warning: String,
    run_text: Option<PathBuf>,
}

impl EndingNotes {
    pub(super) fn notes(&self) -> Notes {
        let mut warnings = self.failures.clone();
        if !warnings.is_empty() {
            warnings.push("It will be tried again.".to_owned());
        }
        warnings.extend(self.warnings.iter().cloned());
        Notes { warning: warnings.join(" "), run_text: self.run_text.clone() }
    }
}

pub fn draw(canvas: &mut Canvas, run: &Run, notes: &Notes, list: &List) {
    let (game, score) = (&run.game, Score::of(run));
    canvas.frame(SCREEN, &game.module().title, Role::Frame);
    let (art, heading, story) = match game.status() {
        Status::Won(ending) => (DAYLIGHT, game.module()[ending].title.clone(), story_of(run)),
        Status::Dead(Cause::Ending(ending)) => {
            (GRAVE, game.module()[ending].title.clone(), story_of(run))
        }
        _ => {
            // Before the last command the log also holds hints, refusals and what was looked at.
            let last_turn = run.log.messages().rev().filter(|it| it.is_fresh);
            // A blast goes on to others after the hero.
            let to_the_death = last_turn.skip_while(|it| it.tone != Tone::Danger);
            let last: Vec<String> = to_the_death.take(4).map(|message| message.text()).collect();
            (
                GRAVE,
                format!("{}, {}", game.view().hero_kind().name, score.fate),
                Vec::from_iter(last.into_iter().rev()).join(" "),
            )
        }
    };
    let own = match game.status() {
        Status::Won(ending) | Status::Dead(Cause::Ending(ending)) => {
            game.module()[ending].picture.as_deref()
        }
        _ => None,
    };
    match own {
        Some(file) => AnsiPicture::of(file).draw(canvas, PICTURE),
        None => art.draw(canvas, PICTURE.x, PICTURE.y),
    }
    let figures = [
        format!("Score {}, at rank {}", score.points, game.view().hero().rank),
        format!("Level {}, turn {}", game.view().depth().0, game.turn()),
        format!("{} slain, {} gold", game.view().hero().kills, game.view().hero().gold),
        format!("Seed {}", run.seed()),
        format!("Restores: {}", score.restores_in_words()),
    ];
    for (y, text) in (11..).zip(&figures) {
        canvas.text(3, y, text, Role::Text);
    }
    let rows_of_menu = list.height(30).clamp(7, 8);
    list.draw(canvas, Rect::new(2, 24 - rows_of_menu, 30, rows_of_menu));
    // A warning has its rows first, whatever else must give way.
    let mut bottom = TEXT.bottom();
    if !notes.warning.is_empty() {
        let height = rows(&notes.warning).min(MOST_WARNING_ROWS);
        canvas.paragraph(Rect { y: bottom - height, height, ..TEXT }, &notes.warning, Role::Danger);
        bottom -= height + 1;
    }
    let from = |y: u16| Rect { y, height: bottom.saturating_sub(y), ..TEXT };
    let y = canvas.paragraph(from(2), &heading, Role::Key);
    let y = canvas.paragraph(from(y + 1), &story, Role::Strong);
    let mut room = from(y + 1);
    let mut wordings = notes.run_text.iter().flat_map(|path| whereabouts(path));
    let note = wordings.find(|note| rows(note) <= room.height);
    if let Some(note) = &note {
        room.height = room.height.saturating_sub(rows(note) + 1);
    }
    let y = draw_pack(canvas, room, run);
    if let Some(note) = &note {
        canvas.paragraph(from(y), note, Role::Faint);
    }
}

/// An ending's text, after whatever the module said on the last turn.
pub fn story_of(run: &Run) -> String {
    let is_shown = run.game.module().edition > Edition::First;
    let last_words =
        run.log.messages().filter(|it| is_shown && it.is_fresh && it.tone == Tone::Story);
    let paragraphs = last_words
        .map(|it| it.text())
        .chain(run.game.view().epilogue().into_iter().map(str::to_owned));
    Vec::from_iter(paragraphs).join("\n\n")
}

pub fn cuts_the_story(run: &Run) -> bool {
    rows(&story_of(run)) > STORY_ROWS
}

fn rows(text: &str) -> u16 {
    ui::wrap(text, TEXT.width).len().try_into().unwrap_or(u16::MAX)
}

/// The longer wording first.
fn whereabouts(run_text: &Path) -> [String; 2] {
    let name = run_text.file_name().unwrap_or_default().display();
    [
        format!("This run is written up in {}", run_text.display()),
        format!("This run is written up in runs/{name}"),
    ]
}

/// As much of the pack as fits. Returns the row at which more may follow.
fn draw_pack(canvas: &mut Canvas, area: Rect, run: &Run) -> u16 {
    let titles: Vec<String> = run.revealed_pack().into_iter().map(|(_, title)| title).collect();
    let text = |shown: usize| match titles.len() - shown {
        0 => format!("You carried:\n{}", titles.join("\n")),
        more => format!("You carried:\n{}\nand {more} more", titles[..shown].join("\n")),
    };
    match (1..=titles.len()).rev().map(text).find(|text| rows(text) <= area.height) {
        Some(text) => canvas.paragraph(area, &text, Role::Text) + 1,
        None => area.y,
    }
}
