//! The welcome screen, and the notices that come before a game.

use ratatui::layout::Rect;

use super::demo;
use crate::{
    base::colour::Colour,
    dungeon::screens::{
        dialogs::pages,
        session::{Leave, Session},
    },
    pc::{Pc, PowerOff, clock::Ticks, host::Program, sounds::Sound},
    ui::{
        self, Canvas, Hint, Nav, Role, SCREEN, picture,
        widgets::{
            dialog,
            menu::{Entry, List},
        },
    },
};

const LEFT_ALONE: Ticks = Ticks::from_millis(25_000);
const GATE: &str = include_str!("../../../../roms-free-data/pictures/gate.txt");
const LOGO: [(&str, Colour); 5] = [
    ("██▄   ▄██  ▄██████▄  ███████▄   ▄█████▄  ███████▄  ████ ▄██████▄", Colour::White),
    ("████▄████ ██▀    ▀██ ██    ▀██ ██▀   ▀██ ██    ▄██  ██  ██▄      ", Colour::Yellow),
    ("██ ▀█▀ ██ ██      ██ ██▄▄▄▄██▀ ██▄▄▄▄▄██ ████████   ██   ▀█████▄", Colour::Yellow),
    ("██     ██ ██▄    ▄██ ██▀▀▀██▄  ██▀▀▀▀▀██ ██    ▀██  ██        ██", Colour::LightRed),
    ("██     ██  ▀██████▀  ██    ▀██ ██     ██ ███████▀  ████ ▀██████▀", Colour::Red),
];

/// What the welcome screen leads to, beside its own dungeon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elsewhere {
    /// The tutorial from the main game, and the main game from the tutorial.
    OtherModule,
    Maze,
    Numbers,
    System,
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    NewDungeon,
    BringBack,
    Scores,
    Help,
    Setup,
    Go(Elsewhere),
}

pub fn report_troubles(pc: &mut Pc, troubles: &[String]) -> Result<(), PowerOff> {
    let text = format!("{}\n\nThe game goes on from the newest good copy.", troubles.join("\n"));
    dialog::notice(pc, &|_| {}, "Trouble with a save", &text)
}

pub fn ask_to_start_over(pc: &mut Pc, troubles: &[String]) -> Result<bool, PowerOff> {
    let ending = "No good copy of the saved game is left. The damaged files are set aside and kept. Dig a new dungeon?";
    dialog::confirm(
        pc,
        &|_| {},
        "Trouble with a save",
        format!("{}\n\n{ending}", troubles.join("\n")).trim_start(),
    )
}

impl Session {
    /// Goes between the welcome screen and the game until the player wants something else.
    pub fn welcome(&mut self, pc: &mut Pc, other_module: &str) -> Result<Elsewhere, PowerOff> {
        loop {
            pc.begin(Program::Morabis);
            pc.play(&self.game().module.tunes.title.clone().unwrap_or_else(|| Sound::Title.tune()));
            if let Some(elsewhere) = self.offer_choices(pc, other_module)? {
                return Ok(elsewhere);
            }
            if self.enter(pc)? == Leave::ToSystem {
                return Ok(Elsewhere::System);
            }
        }
    }

    /// `None` means to play.
    fn offer_choices(
        &mut self,
        pc: &mut Pc,
        other_module: &str,
    ) -> Result<Option<Elsewhere>, PowerOff> {
        let game = self.game().clone();
        let play = match game.turn {
            _ if !game.is_playing() => "See how it ended".to_owned(),
            0 => "Play".to_owned(),
            _ => format!("Play on: level {}, rank {}", game.level.depth.0, game.hero.rank),
        };
        let mut choices = vec![
            ('p', play.as_str(), Choice::Play),
            ('n', "New dungeon", Choice::NewDungeon),
            ('t', other_module, Choice::Go(Elsewhere::OtherModule)),
            ('s', "Scores", Choice::Scores),
            ('?', "Help", Choice::Help),
            ('m', "Machine settings", Choice::Setup),
            ('i', "Invisible Maze", Choice::Go(Elsewhere::Maze)),
            ('w', "WinNumbers", Choice::Go(Elsewhere::Numbers)),
            ('Q', "Quit", Choice::Go(Elsewhere::System)),
        ];
        if self.saves.have_replaced_games() {
            choices.insert(2, ('b', "Bring back a game", Choice::BringBack));
        }
        let mut list =
            List::new(choices.iter().map(|(key, label, _)| Entry::new(key, label)).collect());
        let (title, goal) = (&game.module.title, &game.module.goal);
        loop {
            let deadline = pc.now() + LEFT_ALONE;
            let Some(response) =
                ui::ask_until(pc, &|canvas| draw(canvas, title, goal, &list), deadline)?
            else {
                demo::show(pc, game.module.clone(), game.seed)?;
                continue;
            };
            let chosen = list.respond(&response).map(|row| choices[row].2);
            let under = |canvas: &mut Canvas| draw(canvas, title, goal, &list);
            match chosen.or((response.nav() == Some(Nav::Help)).then_some(Choice::Help)) {
                Some(Choice::Play) => return Ok(None),
                Some(Choice::NewDungeon) if self.start_anew(pc, &under)? => return Ok(None),
                Some(Choice::BringBack) if self.bring_back(pc, &under)? => return Ok(None),
                Some(Choice::Scores) => self.show_scores(pc, &under)?,
                Some(Choice::Help) => pages::show_help(pc, &under)?,
                Some(Choice::Setup) => ui::machine_settings::run(pc)?,
                Some(Choice::Go(elsewhere)) => return Ok(Some(elsewhere)),
                _ if response.character() == Some('v') => ui::toggle_volume(pc),
                _ if response.nav() == Some(Nav::Cancel) => list.navigate(Nav::End),
                _ => {}
            }
        }
    }

    /// A new game opens with its story. A key that is no mere dismissal is also the first order.
    fn enter(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        let (game, module) = (self.game(), &self.game().module);
        pc.play(
            &module
                .region(game.level.depth)
                .tune
                .clone()
                .unwrap_or_else(|| Sound::StairsDown.tune()),
        );
        if game.turn == 0 && game.is_playing() && !module.opening.is_empty() {
            self.publish(pc, None);
            let response = ui::ask(pc, &|canvas| {
                self.screen().draw(canvas);
                let rows = ui::wrap(&module.opening, 64).len() as u16;
                let area = Canvas::dialog_area(66, rows + 2);
                let inside = canvas.dialog(area, &module.title);
                canvas.paragraph(
                    Rect::new(inside.x + 1, inside.y + 1, 64, inside.height - 2),
                    &module.opening,
                    Role::Strong,
                );
                canvas.footer(area, &[Hint::accept("Begin")]);
            })?;
            if !matches!(response.nav(), Some(Nav::Accept | Nav::Cancel))
                && let Some(leave) = self.answer(pc, response)?
            {
                return Ok(leave);
            }
        }
        self.play(pc)
    }
}

fn draw(canvas: &mut Canvas, title: &str, goal: &str, list: &List) {
    canvas.centred(SCREEN, 0, "─── D U N G E O N S   O F ───", Role::Faint);
    for (y, (row, colour)) in (1..).zip(LOGO) {
        canvas.text(7, y, row, Role::Tint(colour));
    }
    picture::draw(canvas, 4, 7, GATE);
    let y = if title == "Dungeons of Morabis" {
        7
    } else {
        canvas.paragraph(Rect::new(45, 7, 35, 3), title, Role::Heading)
    };
    list.draw(canvas, Rect::new(44, y + 1, 32, 19 - y));
    for (y, line) in (20..24).zip(ui::wrap(goal, 78)) {
        canvas.centred(SCREEN, y, &line, Role::Strong);
    }
    let credit = concat!(
        "Version ",
        env!("CARGO_PKG_VERSION"),
        ", rebuilt from the manual of Michael S. Hoenie's game of 1991"
    );
    canvas.centred(SCREEN, 24, credit, Role::Faint);
}
