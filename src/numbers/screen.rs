//! The whole screen, and what each key and menu item does on it.

use std::path::Path;

use anyhow::Context;
use serde_json::{Value, json};

use super::{
    backgrounds::{self, BUILT_IN},
    case_window::{self, Colours, GRID_COLUMNS},
    menus::{Action, BAR},
    record::Record,
    rules::{Case, Hint, NUMBERS, Status},
    scorekeeper::Scorekeeper,
    sounds::Sound,
};
use crate::{
    base::{colour::Colour, dice::Seed, text::sentence},
    drives::Drives,
    pc::{
        Pc, PowerOff,
        clock::Ticks,
        disk_drive::DiskWork,
        host::Probe,
        input::{Input, key::Code},
        video::TopBit,
    },
    store::lock::Lock,
    ui::{
        self, Canvas, Nav, Response, Role, SCREEN, Surface,
        photo::Photo,
        widgets::{
            browser, dialog,
            field::Field,
            form::{Control, Form, Outcome},
            place::Place,
            viewer::Page,
        },
    },
};

pub const INSTRUCTIONS: &str = include_str!("../../roms-free-data/help/numbers.txt");
const GUESS_HELP: &str = "Type a number from 1 to 50 and press Enter, or click one, or steer to it. The hand points toward Lightman's number.";
const LONGEST_GUESS: usize = 8;
const SECOND: Ticks = Ticks::from_millis(1000);
const EACH_BACKGROUND: Ticks = Ticks::from_millis(2500);

#[derive(Clone, Copy)]
pub struct Kibibytes(pub u64);

pub struct NumbersScreen<'a> {
    data: &'a Path,
    measure_free_memory: &'a mut dyn FnMut() -> Kibibytes,
    free_memory: Kibibytes,
    case: Option<Case>,
    field: Field,
    remark: &'static str,
    colours: Colours,
    scorekeeper: Scorekeeper,
    background: Photo,
    /// The last built-in background that was shown.
    built_in: usize,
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
        let (loaded, (usual, trouble)) = (Record::load(data)?, backgrounds::built_in(0, data));
        let (background, trouble) = match background.map(backgrounds::load) {
            Some(Ok(photo)) => (photo, None),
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
            colours: Colours { text: Colour::Black, behind: Colour::Yellow },
            scorekeeper: Scorekeeper::new(data, loaded.value.unwrap_or_default(), seed)?,
            background,
            built_in: 0,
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
                dialog::notice(pc, &|canvas| self.draw(canvas), "WinNumbers", &trouble)?;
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
                Outcome::Nothing => None,
            };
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
            &|canvas| self.draw(canvas),
            "WinNumbers",
            &format!("{question}{warning}"),
        )
    }

    /// Input that was not for the menu bar.
    fn answer(&mut self, pc: &mut Pc, response: &Response) -> Result<Option<Action>, PowerOff> {
        let is_cursor_key =
            matches!(response.code(), Some(Code::Up | Code::Down | Code::Left | Code::Right));
        match (response.item, response.nav(), response.code()) {
            (_, Some(Nav::Cancel), _) => {
                return Ok(Some(if self.is_playing() { Action::Abort } else { Action::Exit }));
            }
            _ if !self.is_playing() => {}
            _ if response.asks_for_help() => {
                dialog::explain(pc, &|canvas| self.draw(canvas), "Your guess", GUESS_HELP)?
            }
            (Some(number), ..) => self.click(pc, u8::try_from(number).ok()),
            (_, Some(Nav::Accept), _) => self.guess(pc, self.field.text().parse().ok()),
            _ if is_cursor_key || matches!(response.input, Input::Steer(_)) => self.steer(response),
            (.., Some(code)) => self.field.edit(pc, code),
            _ => {}
        }
        Ok(None)
    }

    /// Moves through the grid of numbers, from the first that is still possible.
    fn steer(&mut self, response: &Response) {
        let Some((case, way)) = self.case.as_ref().zip(response.direction()) else { return };
        let ((x, y), possible) = (way.offset(), case.still_possible());
        let moved = self
            .field
            .text()
            .parse::<u8>()
            .map_or(0, |number| i16::from(number) + x + y * i16::from(GRID_COLUMNS));
        self.field.replace(
            &moved.clamp((*possible.start()).into(), (*possible.end()).into()).to_string(),
        );
    }

    /// A slip of the mouse costs nothing. A number that is typed is meant.
    fn click(&mut self, pc: &mut Pc, number: Option<u8>) {
        if pc.is_double_click() {
            return;
        }
        let possible = self.case.as_ref().map_or(NUMBERS, Case::still_possible);
        if number.is_some_and(|number| possible.contains(&number)) {
            self.guess(pc, number);
        } else {
            self.remark = "That number is ruled out already.";
            pc.play(&Sound::Refusal.tune());
        }
    }

    fn guess(&mut self, pc: &mut Pc, number: Option<u8>) {
        self.field.replace("");
        let Some((case, number)) =
            self.case.as_mut().zip(number.filter(|number| NUMBERS.contains(number)))
        else {
            self.remark = "That is not a number from 1 to 50.";
            return pc.play(&Sound::Refusal.tune());
        };
        case.guesses.push(number);
        if let Err(error) = self.scorekeeper.note_guess(case) {
            self.troubles.push(sentence(&error));
        }
        let sound = match (case.status(), case.hint()) {
            (Status::Lost, _) => Sound::Lost,
            (_, Some(Hint::Higher)) => Sound::Higher,
            (_, Some(Hint::Lower)) => Sound::Lower,
            (_, None) => Sound::Won,
        };
        pc.play(&sound.tune());
        self.remark = "";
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
            Action::Instructions => {
                Page::of_help(INSTRUCTIONS).view(pc, &|canvas| self.draw(canvas), "Instructions")?
            }
            Action::Version => {
                let credit = "After WinNumbers, 1993, by Paul McAleer.";
                let text = format!(
                    "Version {}\n{credit}\n\nFree memory: {} K",
                    env!("CARGO_PKG_VERSION"),
                    (self.measure_free_memory)().0
                );
                dialog::notice(pc, &|canvas| self.draw(canvas), "Version", &text)?;
            }
            Action::LoadBackground => self.load_background(pc)?,
            Action::ShowAllBackgrounds => self.show_all_backgrounds(pc)?,
            Action::NextBackground => {
                self.built_in = (self.built_in + 1) % BUILT_IN.len();
                self.background = self.built_in_background(self.built_in);
            }
            Action::NextForeground => {
                self.colours.text = case_window::next_colour(self.colours.text, self.colours.behind)
            }
            Action::NextBoxColour => {
                self.colours.behind =
                    case_window::next_colour(self.colours.behind, self.colours.text)
            }
        }
        Ok(())
    }

    fn built_in_background(&mut self, index: usize) -> Photo {
        let (photo, trouble) = backgrounds::built_in(index, self.data);
        self.troubles.extend(trouble.as_ref().map(sentence));
        photo
    }

    fn load_background(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let Some(file) = browser::choose_file(
            pc,
            &|canvas| self.draw(canvas),
            "Load a Background",
            self.drives,
            &self.browsed,
            "bmp",
        )?
        else {
            return Ok(());
        };
        self.browsed = file.parent(self.drives).unwrap_or_else(Place::on_host);
        pc.use_disk(DiskWork::Transfer);
        let loaded = match &file {
            Place::OnDrive(found) => backgrounds::load_from_drive(found),
            Place::Host(path) => backgrounds::load(path),
        };
        match loaded {
            Ok(photo) => self.background = photo,
            Err(error) => self.troubles.push(sentence(&error)),
        }
        Ok(())
    }

    fn show_all_backgrounds(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        for (index, (name, _)) in BUILT_IN.iter().enumerate() {
            let photo = self.built_in_background(index);
            let scene = |canvas: &mut Canvas| {
                photo.draw(canvas);
                canvas.lay(ratatui::layout::Rect { height: 1, ..SCREEN }, Surface::Bar);
                canvas.text(
                    2,
                    0,
                    &format!("{name}, {} of {}", index + 1, BUILT_IN.len()),
                    Role::Text,
                );
                canvas.hints(54, 0, &[ui::Hint::accept("Next"), ui::Hint::cancel("Stop")]);
            };
            if ui::ask_until(pc, &scene, pc.now() + EACH_BACKGROUND)?
                .is_some_and(|response| response.nav() == Some(Nav::Cancel))
            {
                break;
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.background.draw(canvas);
        BAR.draw(canvas);
        canvas.right_aligned(
            SCREEN.right() - 1,
            0,
            &format!("{} K Free", self.free_memory.0),
            Role::Text,
        );
        match self.case.as_ref() {
            Some(case) if self.is_playing() => case_window::draw_case(
                canvas,
                case,
                &self.field,
                self.colours,
                self.remark,
                &self.scorekeeper.record,
            ),
            ended => case_window::draw_story(canvas, ended, &self.scorekeeper.record),
        }
    }
}
