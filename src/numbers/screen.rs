//! The whole screen, and what each key and menu item does on it.

mod guessing;
mod restyling;

use std::path::Path;

use anyhow::Context;
use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::{
    backgrounds, case_window,
    menus::{Action, BAR},
    record::Record,
    rules::{Case, Status},
    scorekeeper::Scorekeeper,
    sounds::Sound,
};
use crate::{
    base::{
        dice::Seed,
        text::{grouped, sentence},
    },
    drives::Drives,
    pc::{Pc, PowerOff, clock::Ticks, host::Probe, video::TopBit},
    store::lock::Lock,
    ui::{
        self, Canvas, Role, SCREEN,
        photo::Photo,
        widgets::{
            dialog,
            field::Field,
            form::{Control, Form, Outcome},
            place::Place,
            viewer::Page,
        },
    },
};

pub const INSTRUCTIONS: &str = include_str!("../../roms-free-data/help/numbers.txt");
const LONGEST_GUESS: usize = 8;
const VOLUME: Rect = Rect::new(SCREEN.width - 3, 0, 3, 1);
const SECOND: Ticks = Ticks::from_millis(1000);

#[derive(Clone, Copy)]
pub struct Kibibytes(pub u64);

pub struct NumbersScreen<'a> {
    data: &'a Path,
    measure_free_memory: &'a mut dyn FnMut() -> Kibibytes,
    free_memory: Kibibytes,
    case: Option<Case>,
    field: Field,
    remark: &'static str,
    /// Of the guess box, from a change of its colours until the next input.
    shows_sample: bool,
    scorekeeper: Scorekeeper,
    background: Photo,
    drives: &'a Drives,
    browsed: Place,
    /// To be told as soon as there is a screen.
    troubles: Vec<String>,
    _lock: Lock,
}

impl Probe for Option<Case> {
    fn state(&self) -> Value {
        json!({
            "status": self.as_ref().map_or(Status::Idle, Case::status),
            "attempts": self.as_ref().map_or(0, |case| case.guesses.len()),
            "hint": self.as_ref().and_then(Case::hint),
        })
    }
}

impl<'a> NumbersScreen<'a> {
    pub fn open(
        data: &'a Path,
        seed: Option<Seed>,
        background: Option<&Path>,
        (drives, browsed): (&'a Drives, Place),
        measure_free_memory: &'a mut dyn FnMut() -> Kibibytes,
    ) -> anyhow::Result<Self> {
        let lock = Lock::try_take(&data.join("numbers"))?
            .context("another copy of WinNumbers is already running; close that one first")?;
        let loaded = Record::load(data)?;
        let record = loaded.value.unwrap_or_default();
        let (usual, trouble) = match &record.looks.loaded {
            Some(dots) => (dots.clone(), None),
            None => record.looks.built_in.load(data),
        };
        let (background, trouble) = match background.map(backgrounds::load) {
            Some(Ok(dots)) => (dots, None),
            Some(Err(error)) => (usual, Some(error)),
            None => (usual, trouble),
        };
        Ok(Self {
            data,
            free_memory: measure_free_memory(),
            measure_free_memory,
            case: None,
            field: Field::new("", LONGEST_GUESS),
            remark: "",
            shows_sample: false,
            scorekeeper: Scorekeeper::new(data, record, seed)?,
            background: background.photo(),
            drives,
            browsed,
            troubles: loaded.troubles.into_iter().chain(trouble.as_ref().map(sentence)).collect(),
            _lock: lock,
        })
    }

    /// Tries once more to store a record whose writing failed.
    pub fn close(mut self) -> anyhow::Result<()> {
        self.scorekeeper.save()
    }

    pub fn run(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        pc.registers().top_bit = TopBit::BrightBackground;
        pc.play(&Sound::Title.tune());
        let start = Control::button(Action::Start, "Start New Game", case_window::BUTTON)
            .hot_key('n')
            .help("Finds a new footprint, and lets you guess.");
        let (mut form, mut next_second) = (Form::new([start]), pc.now() + SECOND);
        loop {
            pc.set_probe(Some(Box::new(self.case.clone())));
            for trouble in std::mem::take(&mut self.troubles) {
                dialog::notice(pc, &|canvas| self.draw_backdrop(canvas), "WinNumbers", &trouble)?;
            }
            if pc.now() >= next_second {
                self.free_memory = (self.measure_free_memory)();
                next_second = pc.now() + SECOND;
            }
            let scene = |canvas: &mut Canvas| self.draw(canvas);
            let outcome = match self.is_playing() {
                true => ui::ask_typing_until(pc, &scene, next_second)?
                    .map_or(Outcome::Nothing, Outcome::Other),
                false => form.ask(pc, &scene, Some(next_second))?,
            };
            let action = match outcome {
                Outcome::Pressed(action) => Some(action),
                Outcome::Other(response) => match BAR.respond(pc, &scene, &response)? {
                    None => self.answer(pc, &response)?,
                    chosen => chosen,
                },
                Outcome::Nothing => continue,
            };
            self.shows_sample = false;
            match action {
                Some(Action::Exit) if self.confirm(pc, "Leave WinNumbers?")? => return Ok(()),
                Some(action) => self.act(pc, action)?,
                None => {}
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.status() == Status::Playing)
    }

    fn confirm(&self, pc: &mut Pc, question: &str) -> Result<bool, PowerOff> {
        let would_lose = self.case.as_ref().is_some_and(|case| self.scorekeeper.would_lose(case));
        let warning = if would_lose { "\nThis game will count as lost." } else { "" };
        dialog::confirm(
            pc,
            &|canvas| self.draw_backdrop(canvas),
            "WinNumbers",
            &format!("{question}{warning}"),
        )
    }

    /// Returns whether there is no game running now. One with a guess in it counts as lost.
    fn confirm_abandon(&mut self, pc: &mut Pc, question: &str) -> Result<bool, PowerOff> {
        if self.is_playing() && !self.confirm(pc, question)? {
            return Ok(false);
        }
        if let Some(case) = self.case.take() {
            self.scorekeeper.abandon(&case);
        }
        self.remark = "";
        self.field.replace("");
        Ok(true)
    }

    fn act(&mut self, pc: &mut Pc, action: Action) -> Result<(), PowerOff> {
        match action {
            Action::Start
                if self.confirm_abandon(pc, "Drop this case, and start a new one?")? =>
            {
                self.case = Some(self.scorekeeper.next_case());
                if self.scorekeeper.is_replay() {
                    self.remark = "Played before, so it does not count.";
                }
            }
            Action::Abort if !self.is_playing() => {
                self.troubles.push("No game is running.".to_owned())
            }
            Action::Abort => {
                _ = self.confirm_abandon(pc, "Drop this case, and let Lightman go?")?
            }
            Action::Start | Action::Exit => {}
            Action::Instructions => Page::of_help(INSTRUCTIONS).view(
                pc,
                &|canvas| self.draw_backdrop(canvas),
                "Instructions",
            )?,
            Action::Version => {
                let credit = "After WinNumbers, 1993, by Paul McAleer.";
                let text = format!(
                    "Version {}\n{credit}\n\nFree memory: {} K",
                    env!("CARGO_PKG_VERSION"),
                    grouped((self.measure_free_memory)().0)
                );
                dialog::notice(pc, &|canvas| self.draw_backdrop(canvas), "Version", &text)?;
            }
            Action::LoadBackground => self.load_background(pc)?,
            Action::ShowAllBackgrounds => self.show_all_backgrounds(pc)?,
            Action::NextBackground => self.next_background(),
            Action::NextColour(part) => self.next_colour(pc, part),
            Action::Volume => ui::toggle_volume(pc),
            Action::MachineSettings => ui::machine_settings::run(pc)?,
        }
        Ok(())
    }

    /// For under a dialog, which would leave only scraps of the case's window.
    fn draw_backdrop(&self, canvas: &mut Canvas) {
        self.background.draw(canvas);
        canvas.set_picture(Rect { y: 1, height: SCREEN.height - 1, ..SCREEN });
        BAR.draw(canvas);
        let memory = format!("{} K Free", grouped(self.free_memory.0));
        canvas.right_aligned(VOLUME.x - 1, 0, &memory, Role::Text);
        canvas.text(VOLUME.x, 0, if canvas.sound_is_on() { " ♫ " } else { " - " }, Role::Text);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_backdrop(canvas);
        let record = &self.scorekeeper.record;
        let in_hand = self.case.as_ref().filter(|_| self.is_playing());
        match in_hand {
            Some(case) => case_window::draw_case(canvas, case, &self.field, self.remark, record),
            None => case_window::draw_story(canvas, self.case.as_ref(), record),
        }
        if self.shows_sample && self.field.text().is_empty() {
            case_window::draw_sample(canvas, in_hand, record);
        }
        canvas.click_presses(VOLUME, "v");
    }
}
