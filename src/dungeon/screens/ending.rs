//! Death and victory, and what may follow them.

use anyhow::Context;
use ratatui::layout::Rect;

use super::session::{Leave, Session};
use crate::{
    base::{dice::Seed, text::sentence},
    dungeon::{
        rules::Status,
        save::{
            Mortality, Run,
            scores::{Score, Scores, write_chronicle},
        },
        words::Tone,
    },
    pc::{Pc, PowerOff, clock::Ticks, sounds::Sound, video::Registers},
    ui::{
        self, Canvas, Nav, Role, SCREEN, Scene, dialog,
        menu::{Entry, List},
        picture,
    },
};

const GRAVE: &str = include_str!("../../../roms-free-data/pictures/grave.txt");
const DAYLIGHT: &str = include_str!("../../../roms-free-data/pictures/daylight.txt");
/// Long enough to see the last blow, and to let go of the keys.
const LAST_LOOK: Ticks = Ticks::from_millis(900);
const TEXT: Rect = Rect::new(33, 1, 45, 23);

#[derive(Clone, Copy)]
enum Next {
    GoBack,
    NewDungeon,
    Messages,
    Scores,
    Leave(Leave),
}

impl Session {
    /// `None` when there is a game to play again.
    pub(super) fn show_ending(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        let (is_news, has_won) =
            (!self.run.is_scored, matches!(self.game().status, Status::Won(_)));
        let notes = if is_news { self.enter_score() } else { Vec::new() };
        if is_news {
            ui::show(pc, &self.scene())?;
            pc.delay(LAST_LOOK)?;
            pc.drop_input();
            let tunes = &self.game().module.tunes;
            let (own, usual) = if has_won {
                (&tunes.victory, Sound::Victory)
            } else {
                (&tunes.death, Sound::Death)
            };
            pc.play(&own.clone().unwrap_or_else(|| usual.tune()));
        }
        pc.registers().palette = Registers::default().palette;
        let may_go_back =
            !has_won && self.run.mortality == Mortality::MayRestore && self.saves.has_checkpoint();
        let choices = [
            ('g', "Go back to your last save", Next::GoBack),
            ('m', "Messages", Next::Messages),
            ('s', "Scores", Next::Scores),
            ('n', "New dungeon", Next::NewDungeon),
            ('w', "Welcome screen", Next::Leave(Leave::ToWelcome)),
            ('Q', "Quit", Next::Leave(Leave::ToSystem)),
        ];
        let choices = &choices[usize::from(!may_go_back)..];
        let mut list =
            List::new(choices.iter().map(|(key, label, _)| Entry::new(key, label)).collect());
        let ended = self.run.clone();
        loop {
            let response = ui::ask(pc, &|canvas| draw(canvas, &ended, &notes, &list))?;
            let chosen = list.respond(&response).map(|row| choices[row].2);
            let under = |canvas: &mut Canvas| draw(canvas, &ended, &notes, &list);
            match chosen {
                Some(Next::GoBack) => match self.go_back() {
                    Ok(()) => return Ok(None),
                    Err(error) => dialog::notice(pc, &under, "No way back", &sentence(&error))?,
                },
                Some(Next::NewDungeon) if self.start_anew(pc, &under)? => return Ok(None),
                Some(Next::Messages) => self.show_messages(pc)?,
                Some(Next::Scores) => self.show_scores(pc, &under)?,
                Some(Next::Leave(leave)) => return Ok(Some(leave)),
                _ if response.character() == Some('v') => ui::toggle_volume(pc),
                _ if response.nav() == Some(Nav::Cancel) => list.navigate(Nav::End),
                _ => {}
            }
        }
    }

    /// Returns what the player should know of it.
    fn enter_score(&mut self) -> Vec<String> {
        let folder = self.saves.folder();
        let mut notes = Scores::enter(folder, &self.run)
            .unwrap_or_else(|error| vec![format!("The score was not stored: {error:#}")]);
        notes.push(match write_chronicle(folder, &self.run) {
            Ok(path) => format!("This run is written up in {}", path.display()),
            Err(error) => format!("This run could not be written up: {error:#}"),
        });
        self.run.is_scored = true;
        self.saves.note_progress(&self.run);
        notes
    }

    fn go_back(&mut self) -> anyhow::Result<()> {
        let loaded = self.saves.load_checkpoint(Some(&self.adventure))?;
        let mut run = loaded.value.with_context(|| {
            format!("no good copy of that save is left. {}", loaded.troubles.join(" "))
        })?;
        run.restores = self.run.restores.saturating_add(1);
        run.log.age();
        loaded.troubles.into_iter().for_each(|trouble| run.log.add(trouble, Tone::Warning));
        run.log.add("You are back where you last saved.", Tone::Story);
        self.saves.store_with_checkpoint(&run).context("the game could not be saved")?;
        self.switch_to(run);
        Ok(())
    }

    /// Returns whether there is a new game. It asks first if the old one could still be played.
    pub(super) fn start_anew(&mut self, pc: &mut Pc, under: Scene) -> Result<bool, PowerOff> {
        let question = "Give up the game in progress and dig a new dungeon? The old one is kept aside in the data folder.";
        if self.game().is_playing()
            && self.game().turn > 0
            && !dialog::confirm(pc, under, "New dungeon", question)?
        {
            return Ok(false);
        }
        let dig = || -> anyhow::Result<Run> {
            let run = Run::dig(&self.adventure, Seed::fresh()?, self.run.mortality, |_| {})?;
            self.saves.replace_with(&run).context("it could not be saved")?;
            Ok(run)
        };
        match dig() {
            Ok(run) => self.switch_to(run),
            Err(error) => {
                return dialog::notice(pc, under, "No new dungeon", &sentence(&error))
                    .map(|()| false);
            }
        }
        Ok(true)
    }
}

fn draw(canvas: &mut Canvas, run: &Run, notes: &[String], list: &List) {
    let (game, score) = (&run.game, Score::of(run));
    canvas.frame(SCREEN, &game.module.title, Role::Frame);
    let (art, heading, story) = match game.status {
        Status::Won(ending) => {
            (DAYLIGHT, game.module[ending].title.clone(), game.module[ending].text.clone())
        }
        _ => {
            let last: Vec<String> =
                run.log.messages().rev().take(4).map(|message| message.text()).collect();
            (
                GRAVE,
                format!("{}, {}", game.module.hero.name, score.fate),
                Vec::from_iter(last.into_iter().rev()).join(" "),
            )
        }
    };
    picture::draw(canvas, 2, 1, art);
    let figures = [
        format!("Score {}, at rank {}", score.points, game.hero.rank),
        format!("Level {}, turn {}", game.level.depth.0, game.turn),
        format!("{} slain, {} gold", game.hero.kills, game.hero.gold),
        format!("Seed {}", game.seed),
        format!("Restores: {}", score.restores_in_words()),
    ];
    for (y, text) in (12..).zip(&figures) {
        canvas.text(3, y, text, Role::Text);
    }
    list.draw(canvas, Rect::new(2, 18, 30, 6));
    let from = |y: u16| Rect { y, height: TEXT.bottom().saturating_sub(y), ..TEXT };
    let y = canvas.paragraph(from(2), &heading, Role::Key);
    let y = canvas.paragraph(from(y + 1), &story, Role::Strong);
    let note = notes.join("\n");
    if y + 1 + ui::wrap(&note, TEXT.width).len() as u16 <= TEXT.bottom() {
        canvas.paragraph(from(y + 1), &note, Role::Faint);
    }
}
