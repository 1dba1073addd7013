//! Death and victory, and what may follow them.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context, ensure};

use super::{
    ending_page,
    menu::{self, MenuRow, MenuScreen, Painter},
};
use crate::{
    base::text::sentence,
    dungeon::{
        module::{Depth, Edition},
        save::Run,
        screens::session::{Leave, Session},
        sounds::Sound,
        words::Tone,
    },
    pc::{Pc, PowerOff, clock::Ticks, video::Registers},
    ui::{
        self, Role, Scene,
        widgets::{dialog, viewer::Page},
    },
};

/// Long enough to see the last blow, and to let go of the keys.
const LAST_LOOK: Ticks = Ticks::from_millis(900);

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
        let run = &self.session.run;
        let has_story = run.chronicle.by_level().next().is_some();
        let has_more = run.game.module().edition > Edition::First
            && (has_story || ending_page::cuts_the_story(run));
        let label = if has_story { "Read the whole story" } else { "Read the whole ending" };
        let mut rows = Vec::from_iter(has_more.then(|| MenuRow::new('e', label, Choice::Story)));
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
        Box::new(move |canvas, list| ending_page::draw(canvas, &ended, &notes, list))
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

fn show_story(pc: &mut Pc, under: Scene, run: &Run) -> Result<(), PowerOff> {
    let (mut page, ending) = (Page::default(), ending_page::story_of(run));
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
