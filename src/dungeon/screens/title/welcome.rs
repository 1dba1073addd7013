//! The welcome screen, and the notices that come before a game.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    rc::Rc,
};

use super::{
    cover::CoverPage,
    demo,
    menu::{self, MenuRow, MenuScreen, Painter},
};
use crate::{
    dungeon::{
        screens::{
            dialogs::help,
            session::{Leave, Session},
        },
        sounds::Sound,
    },
    pc::{Pc, PowerOff, clock::Ticks},
    ui::{self, Scene, widgets::dialog},
};

const LEFT_ALONE: Ticks = Ticks::from_millis(25_000);

/// What the welcome screen leads to, beside its own dungeon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elsewhere<Program> {
    /// The tutorial from the main game, and the main game from the tutorial.
    OtherModule,
    Shelf,
    Daily,
    Program(Program),
    Dos,
    System,
}

#[derive(Clone, Copy)]
enum Choice<Program> {
    Play,
    NewDungeon,
    ChooseDungeon,
    BringBack,
    Scores,
    Help,
    MachineSettings,
    Demo,
    Go(Elsewhere<Program>),
}

pub fn report_troubles(pc: &mut Pc, troubles: &[String]) -> Result<(), PowerOff> {
    let text = format!("{}\n\nThe game goes on from the newest good copy.", troubles.join("\n"));
    dialog::notice(pc, &|_| {}, "Trouble with a save", &text)
}

pub fn ask_to_start_over(pc: &mut Pc, troubles: &[String]) -> Result<bool, PowerOff> {
    let ending = "No good copy of the saved game is left. The damaged files are set aside and \
                  kept. Dig a new dungeon?";
    dialog::confirm(
        pc,
        &|_| {},
        "Trouble with a save",
        format!("{}\n\n{ending}", troubles.join("\n")).trim_start(),
    )
}

impl Session {
    /// Goes between the welcome screen and the game until the player wants something else.
    pub fn welcome<Program: Copy>(
        &mut self,
        pc: &mut Pc,
        other_module: &str,
        programs: &[MenuRow<Program>],
    ) -> Result<Elsewhere<Program>, PowerOff> {
        loop {
            pc.reset();
            pc.play(
                &self.game().module().tunes.title.clone().unwrap_or_else(|| Sound::Title.tune()),
            );
            let cover = Rc::new(CoverPage::new(self.game().module(), self.adventure.module()));
            if let Some(elsewhere) =
                menu::run(pc, Welcome { session: self, cover, other_module, programs })?
            {
                return Ok(elsewhere);
            }
            if self.enter(pc)? == Leave::ToSystem {
                return Ok(Elsewhere::System);
            }
        }
    }

    fn enter(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        pc.play(&self.view().region().tune.clone().unwrap_or_else(|| Sound::StairsDown.tune()));
        self.show_opening(pc)?.map_or_else(|| self.play(pc), Ok)
    }
}

struct Welcome<'a, Program> {
    session: &'a mut Session,
    cover: Rc<CoverPage>,
    other_module: &'a str,
    programs: &'a [MenuRow<Program>],
}

impl<Program: Copy> MenuScreen for Welcome<'_, Program> {
    type Choice = Choice<Program>;
    /// `None` means to play.
    type Outcome = Option<Elsewhere<Program>>;

    const HELP: Option<Self::Choice> = Some(Choice::Help);
    const IDLE: Option<(Ticks, Self::Choice)> = Some((LEFT_ALONE, Choice::Demo));

    fn rows(&self) -> Vec<MenuRow<Self::Choice>> {
        let game = self.session.game();
        let play = match game.turn() {
            _ if !game.is_playing() => "See how it ended".to_owned(),
            0 if self.session.is_daily => format!("Play the daily, {}", self.session.run.seed()),
            0 => "Play".to_owned(),
            _ => format!(
                "Play on: level {}, rank {}",
                game.view().depth().0,
                game.view().hero().rank
            ),
        };
        let mut rows = vec![MenuRow::new('p', &play, Choice::Play)];
        if !self.session.is_daily {
            rows.extend([
                MenuRow::new('n', "New dungeon", Choice::NewDungeon),
                MenuRow::new('c', "Choose seed, hero, ironman", Choice::ChooseDungeon),
                MenuRow::new('d', "Today's dungeon", Choice::Go(Elsewhere::Daily)),
            ]);
        }
        if self.session.saves().is_some_and(|saves| saves.have_replaced_games()) {
            rows.push(MenuRow::new('b', "Bring back a game", Choice::BringBack));
        }
        rows.extend([
            MenuRow::new('t', self.other_module, Choice::Go(Elsewhere::OtherModule)),
            MenuRow::new('o', "Other adventures", Choice::Go(Elsewhere::Shelf)),
            MenuRow::new('s', "Scores", Choice::Scores),
            MenuRow::new('?', "Help", Choice::Help),
            MenuRow::new('x', "Exit to DOS", Choice::Go(Elsewhere::Dos)),
            // Released scripts count the last rows from the bottom, so a new one goes above here.
            MenuRow::new('m', "Machine settings", Choice::MachineSettings),
        ]);
        for row in self.programs {
            rows.push(MenuRow::new(
                row.key,
                &row.label,
                Choice::Go(Elsewhere::Program(row.choice)),
            ));
        }

        rows.push(MenuRow::new('Q', "Quit", Choice::Go(Elsewhere::System)));
        rows
    }

    fn painter(&mut self) -> Painter {
        let cover = self.cover.clone();
        Box::new(move |canvas, list| cover.draw(canvas, list))
    }

    fn answer(
        &mut self,
        pc: &mut Pc,
        under: Scene,
        chosen: Option<Self::Choice>,
    ) -> Result<ControlFlow<Self::Outcome>, PowerOff> {
        let session = &mut *self.session;
        match chosen {
            Some(Choice::Play) => return Ok(Break(None)),
            Some(Choice::NewDungeon)
                if session.start_anew(pc, under, session.more_of_the_same())? =>
            {
                return Ok(Break(None));
            }
            Some(Choice::ChooseDungeon) if session.choose_a_dungeon(pc)? => {
                return Ok(Break(None));
            }
            Some(Choice::BringBack) if session.bring_back(pc, under)? => return Ok(Break(None)),
            Some(Choice::Scores) => session.show_scores(pc, under)?,
            Some(Choice::Help) => help::show(pc, under)?,
            Some(Choice::MachineSettings) => ui::machine_settings::run(pc)?,
            Some(Choice::Demo) => {
                demo::show(pc, session.game().module().clone(), session.game().seed())?
            }
            Some(Choice::Go(elsewhere)) => return Ok(Break(Some(elsewhere))),
            Some(Choice::NewDungeon | Choice::ChooseDungeon | Choice::BringBack) | None => {}
        }
        Ok(Continue(()))
    }
}
