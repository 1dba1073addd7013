//! Death and victory, and what may follow them.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use ratatui::layout::Rect;

use super::{
    menu::{self, MenuRow, MenuScreen, Painter},
    pictures::{DAYLIGHT, GRAVE},
};
use crate::{
    base::text::sentence,
    dungeon::{
        module::{Depth, Edition},
        rules::{Cause, Status},
        save::{Run, scores::Score},
        screens::session::{EndingNotes, Leave, Session},
        sounds::Sound,
        words::Tone,
    },
    pc::{Pc, PowerOff, clock::Ticks, video::Registers},
    ui::{
        self, Canvas, Role, SCREEN, Scene,
        ansi_picture::AnsiPicture,
        widgets::{dialog, menu::List, viewer::Page},
    },
};

/// Long enough to see the last blow, and to let go of the keys.
const LAST_LOOK: Ticks = Ticks::from_millis(900);
const PICTURE: Rect = Rect::new(2, 1, 29, 10);
const TEXT: Rect = Rect::new(33, 1, 45, 23);
/// Below a heading of one row.
const STORY_ROWS: u16 = 20;

/// Leaves the heading and the start of the story in view.
const MOST_WARNING_ROWS: u16 = 16;

#[derive(Clone, Copy)]
enum Choice {
    GoBack,
    Reload,
    NewDungeon,
    Story,
    Messages,
    Pack,
    Scores,
    Leave(Leave),
}

impl Session {
    /// `None` when there is a game to play again.
    pub fn show_ending(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        if std::mem::take(&mut self.ending_notes.is_news) {
            ui::show(pc, &self.scene())?;
            pc.delay(LAST_LOOK)?;
            pc.drop_input();
            let tunes = &self.game().module().tunes;
            let (own, usual) = if self.run.has_won() {
                (&tunes.victory, Sound::Victory)
            } else {
                (&tunes.death, Sound::Death)
            };
            pc.play(&own.clone().unwrap_or_else(|| usual.tune()));
        }
        pc.registers().palette = Registers::default().palette;
        menu::run(pc, Ending { session: self })
    }

    fn go_back(&self) -> anyhow::Result<(Run, Vec<String>)> {
        let loaded = self.need_saves()?.load_checkpoint(Some(&self.adventure))?;
        let mut run = loaded.value.with_context(|| {
            format!("no good copy of that save is left. {}", loaded.troubles.join(" "))
        })?;
        ensure!(self.run.follows(&run), "the only good save that is left is of another game");
        run.restores = self.run.restores.saturating_add(1);
        run.log.age();
        run.log.add("You are back where you last saved.", Tone::Story);
        self.need_saves()?.go_back(&self.run, &run).context("the game could not be saved")?;
        Ok((run, loaded.troubles))
    }
}

struct Ending<'a> {
    session: &'a mut Session,
}

impl MenuScreen for Ending<'_> {
    type Choice = Choice;
    type Outcome = Option<Leave>;

    const RELOAD: Option<Choice> = Some(Choice::Reload);

    fn rows(&self) -> Vec<MenuRow<Choice>> {
        let is_cut = self.session.game().module().edition > Edition::First
            && rows(&story_of(&self.session.run)) > STORY_ROWS;
        let has_story = self.session.game().module().edition > Edition::First
            && self.session.run.chronicle.by_level().next().is_some();
        let label = if has_story { "Read the whole story" } else { "Read the whole ending" };
        let mut rows =
            Vec::from_iter((is_cut || has_story).then(|| MenuRow::new('e', label, Choice::Story)));
        if self.session.is_a_trial() {
            rows.extend([
                MenuRow::new('r', "Reload, and go on (F5)", Choice::Reload),
                MenuRow::new('m', "Messages", Choice::Messages),
                MenuRow::new('i', "What you carried", Choice::Pack),
                MenuRow::new('Q', "Quit", Choice::Leave(Leave::ToSystem)),
            ]);
            return rows;
        }
        if self.session.has_way_back() {
            rows.push(MenuRow::new('g', "Go back to your last save", Choice::GoBack));
        }
        rows.extend([
            MenuRow::new('m', "Messages", Choice::Messages),
            MenuRow::new('s', "Scores", Choice::Scores),
            MenuRow::new('n', "New dungeon", Choice::NewDungeon),
            MenuRow::new('i', "What you carried", Choice::Pack),
            MenuRow::new('w', "Welcome screen", Choice::Leave(Leave::ToWelcome)),
            MenuRow::new('Q', "Quit", Choice::Leave(Leave::ToSystem)),
        ]);
        rows.retain(|row| !(self.session.is_daily && matches!(row.choice, Choice::NewDungeon)));
        rows
    }

    fn painter(&mut self) -> Painter {
        let ended = self.session.run.clone();
        let notes = self.session.ending_notes.notes();
        self.session.ending_notes.was_shown = true;
        Box::new(move |canvas, list| draw(canvas, &ended, &notes, list))
    }

    fn answer(
        &mut self,
        pc: &mut Pc,
        under: Scene,
        chosen: Option<Choice>,
    ) -> Result<ControlFlow<Option<Leave>>, PowerOff> {
        let session = &mut *self.session;
        if !session.ending_notes.failures.is_empty() {
            session.store_ending();
        }
        match chosen {
            Some(Choice::GoBack) => match session.switch_game(Session::go_back) {
                Ok(()) => return Ok(Break(None)),
                Err(error) => dialog::notice(pc, under, "No way back", &sentence(&error))?,
            },
            Some(Choice::NewDungeon)
                if session.start_anew(pc, under, session.more_of_the_same())? =>
            {
                let has_choice = session.game().module().heroes.len() > 1;
                return Ok(Break(if has_choice { session.show_opening(pc)? } else { None }));
            }
            Some(Choice::Reload) if session.reload(pc, Some(under))? => return Ok(Break(None)),
            Some(Choice::Story) => show_story(pc, under, &session.run)?,
            Some(Choice::Messages) => session.show_messages(pc)?,
            Some(Choice::Pack) => show_pack(pc, under, &session.run)?,
            Some(Choice::Scores) => session.show_scores(pc, under)?,
            Some(Choice::Leave(leave)) => return Ok(Break(Some(leave))),
            Some(Choice::NewDungeon | Choice::Reload) | None => {}
        }
        Ok(Continue(()))
    }
}

struct Notes {
    warning: String,
    run_text: Option<PathBuf>,
}

impl EndingNotes {
    fn notes(&self) -> Notes {
        let mut warnings = self.failures.clone();
        if !warnings.is_empty() {
            warnings.push("It will be tried again.".to_owned());
        }
        warnings.extend(self.warnings.iter().cloned());
        Notes { warning: warnings.join(" "), run_text: self.run_text.clone() }
    }
}

fn show_story(pc: &mut Pc, under: Scene, run: &Run) -> Result<(), PowerOff> {
    let (mut page, ending) = (Page::default(), story_of(run));
    for line in ending.lines().chain((!ending.is_empty()).then_some("")) {
        page.add(line, Role::Text);
    }
    for (Depth(depth), text) in run.chronicle.by_level() {
        page.add_row(&format!("Level {depth}"), &text);
    }
    if let Some(debt) = run.chronicle.about_debt(run.game.view()) {
        page.add(&debt, Role::Strong);
    }
    page.view(pc, under, "The ending")
}

fn show_pack(pc: &mut Pc, under: Scene, run: &Run) -> Result<(), PowerOff> {
    let (mut page, pack) = (Page::default(), run.revealed_pack());
    for (letter, title) in &pack {
        page.add(&format!("{letter}  {title}"), Role::Text);
    }
    if pack.is_empty() {
        page.add("Nothing.", Role::Text);
    }
    page.view(pc, under, "What you carried")
}

fn draw(canvas: &mut Canvas, run: &Run, notes: &Notes, list: &List) {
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
        format!("Seed {}", game.module().dungeon_seed(game.seed())),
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
fn story_of(run: &Run) -> String {
    let is_shown = run.game.module().edition > Edition::First;
    let last_words =
        run.log.messages().filter(|it| is_shown && it.is_fresh && it.tone == Tone::Story);
    let paragraphs = last_words
        .map(|it| it.text())
        .chain(run.game.view().epilogue().into_iter().map(str::to_owned));
    Vec::from_iter(paragraphs).join("\n\n")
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
