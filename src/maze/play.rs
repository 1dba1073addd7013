//! The play screen.

use serde_json::{Value, json};

use super::{
    board::{self, Glimpse},
    menu::{self, TITLE},
    panel::{self, Action},
    rules::{Maze, Status, StepResult},
    saves::Saves,
    scores::{Placed, Score, dialogs},
    sounds::Sound,
};
use crate::{
    base::{
        dice::Seed,
        text::{counted, sentence},
    },
    pc::{Pc, PowerOff, clock::Ticks, disk_drive::DiskWork, host::Probe},
    ui::{
        Canvas, Nav,
        widgets::{
            dialog,
            form::{Form, Outcome},
        },
    },
};

const ANOTHER: &str = "New for another.";
const FLASH: Ticks = Ticks::from_millis(160);
const HINT: Ticks = Ticks::from_millis(1800);

#[derive(Clone, Copy, PartialEq)]
pub enum Leave {
    ToIntro,
    Exit,
}

impl Probe for Maze {
    fn state(&self) -> Value {
        let walk = &self.walk;
        json!({
            "status": <&str>::from(walk.status),
            "width": walk.size.width,
            "height": walk.size.height,
            "walker": walk.walker,
            "exit": self.exit(),
            "steps": walk.tally.steps,
            "bumps": walk.tally.bumps,
            "seed": walk.seed,
        })
    }
}

pub struct Screen<'a> {
    pub maze: Maze,
    pub saves: &'a mut Saves,
    /// With the moment at which it ends.
    glimpse: Option<(Glimpse, Ticks)>,
    remark: &'static str,
    /// Of the last win, if it scored.
    points: Option<u32>,
}

impl<'a> Screen<'a> {
    pub fn new(maze: Maze, saves: &'a mut Saves) -> Self {
        Self { maze, saves, glimpse: None, remark: "", points: None }
    }

    pub fn play(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        let mut form = panel::controls();
        loop {
            board::set_registers(pc, &self.maze);
            pc.set_probe(Some(Box::new(self.maze.clone())));
            let outcome =
                form.ask(pc, &|canvas| self.draw(canvas), self.glimpse.map(|(_, end)| end))?;
            if matches!(outcome, Outcome::Pressed(Action::Hint)) {
                // Neither a stray Enter nor a double click may buy a second one.
                form.focus_on(Action::Board);
                if pc.is_double_click() && self.glimpse.is_some() {
                    continue;
                }
            }
            self.glimpse = None;
            self.remark = "";
            let action = match outcome {
                Outcome::Pressed(action) => Some(action),
                Outcome::Other(response) if response.nav() == Some(Nav::Cancel) => {
                    Some(Action::Intro)
                }
                Outcome::Other(response) if menu::is_opened_by(&response) => {
                    menu::run(pc, &self.scene(&form))?;
                    None
                }
                Outcome::Other(response) => response.direction().map(Action::Walk),
                Outcome::Nothing => None,
            };
            match action {
                Some(Action::Intro) => return Ok(Leave::ToIntro),
                Some(Action::Exit)
                    if menu::confirm_exit(pc, &self.scene(&form), self.maze.is_under_way())? =>
                {
                    return Ok(Leave::Exit);
                }
                Some(Action::Exit) | None => {}
                Some(action) => self.act(pc, &form, action)?,
            }
        }
    }

    fn act(&mut self, pc: &mut Pc, form: &Form<Action>, action: Action) -> Result<(), PowerOff> {
        let question = match action {
            Action::GiveUp => "Give up, and see the way through?",
            Action::Restart => "Go back to the start? A restarted maze does not score.",
            Action::New | Action::Restore => "Leave this maze unfinished?",
            _ => "",
        };
        if !question.is_empty()
            && self.maze.is_under_way()
            && !dialog::confirm(pc, &self.scene(form), TITLE, question)?
        {
            return Ok(());
        }
        let before = self.maze.clone();
        if matches!(action, Action::Save | Action::Restore) {
            pc.use_disk(DiskWork::Transfer);
        }
        let mut outcome = self.change(pc, action);
        let mut score = None;
        if self.maze.walk != before.walk {
            match action {
                Action::New | Action::Restore => self.saves.set_current(&self.maze),
                _ => score = self.saves.add_move(&before, &self.maze),
            }
            pc.set_probe(Some(Box::new(self.maze.clone())));
        }
        if before.is_playing() && self.maze.walk.status == Status::Won {
            outcome = self.congratulate(pc, form, score)?;
        }
        outcome
            .err()
            .or_else(|| self.saves.take_failure())
            .map_or(Ok(()), |error| dialog::notice(pc, &self.scene(form), TITLE, &sentence(&error)))
    }

    fn change(&mut self, pc: &mut Pc, action: Action) -> anyhow::Result<()> {
        let mut sound = None;
        match action {
            Action::Restart => self.maze.restart(),
            Action::New => self.maze = Maze::new(self.maze.walk.size, Seed::fresh()?),
            Action::Restore => {
                self.maze = self.saves.restore()?;
                self.remark = "Restored.";
            }
            _ if !self.maze.is_playing() => self.remark = "This walk is over.",
            Action::Walk(way) => match self.maze.step(way) {
                Some(StepResult::Bumped) => {
                    self.glimpse = Some((Glimpse::Bump(way), pc.now() + FLASH));
                    sound = Some(Sound::Bump);
                }
                Some(StepResult::Arrived) => sound = Some(Sound::Won),
                Some(StepResult::Stepped) | None => {}
            },
            Action::Hint => {
                self.maze.walk.hints = self.maze.walk.hints.saturating_add(1);
                self.glimpse = Some((Glimpse::Hint, pc.now() + HINT));
                sound = Some(Sound::Hint);
            }
            Action::GiveUp => {
                self.maze.walk.status = Status::GaveUp;
                sound = Some(Sound::GaveUp);
            }
            Action::Save => {
                self.saves.save(&self.maze.walk)?;
                self.remark = "Saved.";
                sound = Some(Sound::Saved);
            }
            Action::Board | Action::Intro | Action::Exit => {}
        }
        if let Some(sound) = sound {
            pc.play(&sound.tune());
        }
        Ok(())
    }

    /// The score is in the table before a name is asked for, so none is lost with the window.
    fn congratulate(
        &mut self,
        pc: &mut Pc,
        form: &Form<Action>,
        score: Option<Score>,
    ) -> Result<anyhow::Result<()>, PowerOff> {
        const OUT: &str = "You are out!";
        self.points = score.as_ref().map(|score| score.points);
        let (verdict, placed) = self.enter_score(score);
        pc.drop_input();
        let Some(placed) = placed else {
            return dialog::notice(pc, &self.scene(form), OUT, &verdict).map(Ok);
        };
        let name = dialogs::ask_name(pc, &self.scene(form), OUT, &verdict, &placed)?;
        Ok(name.map_or(Ok(()), |name| self.saves.sign(placed.score(), name)))
    }

    /// Returns what to tell the winner, and the score's place in the table if it has one.
    fn enter_score(&mut self, score: Option<Score>) -> (String, Option<Placed>) {
        let (walk, par) = (&self.maze.walk, self.maze.par);
        let (steps, bumps) = (counted(walk.tally.steps, "step"), counted(walk.tally.bumps, "bump"));
        let mut text = format!("{steps} and {bumps}. Par is {} and {}.\n\n", par.steps, par.bumps);
        let Some(score) = score else {
            text += match walk.was_restarted {
                true => "A restarted maze does not score.",
                false => {
                    "This walk does not score, as the maze was won, given up or restarted before."
                }
            };
            return (text, None);
        };
        let points = score.points;
        if points < self.maze.points(walk.cost()) {
            text += "What you spent in this maze before going back counts too.\n";
        }
        let mut placed = None;
        text += &match self.saves.update_table() {
            Ok((table, troubles)) => {
                let place = table.place_of(&score);
                placed = place.map(|place| Placed { table, place });
                let place = place.map(|place| format!(", which is number {place} in the table"));
                format!("You score {points}{}. {}", place.unwrap_or_default(), troubles.join(" "))
            }
            Err(error) => format!(
                "You score {points}, but that could not be stored, and will be tried again. {}",
                sentence(&error)
            ),
        };
        (text, placed)
    }

    fn scene(&self, form: &Form<Action>) -> impl Fn(&mut Canvas) {
        |canvas| {
            self.draw(canvas);
            form.draw_unfocused(canvas);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let walk = &self.maze.walk;
        board::draw(canvas, &self.maze, self.glimpse.map(|(glimpse, _)| glimpse));
        let won = match self.points {
            Some(points) => format!("You scored {points}.\n{ANOTHER}"),
            None => format!("You are out!\n{ANOTHER}"),
        };
        let gave_up = format!("That was the way.\n{ANOTHER}");
        let remark = match walk.status {
            Status::Won => &won,
            _ if !self.remark.is_empty() => self.remark,
            Status::Playing if !self.saves.can_score(&self.maze) => "Practice: no score",
            Status::Playing if walk.tally.steps == 0 => "Find the way out.",
            Status::Playing => "",
            Status::GaveUp => &gave_up,
        };
        panel::draw(canvas, &self.maze, remark);
    }
}
