//! The play screen.

use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::{
    board::{self, Glimpse},
    rules::{Maze, Status, StepResult},
    saves::Saves,
    scores::Score,
    sounds::Sound,
};
use crate::{
    base::{
        dice::Seed,
        direction::Direction,
        text::{counted, sentence},
    },
    pc::{Pc, PowerOff, clock::Ticks, disk_drive::DiskWork, host::Probe},
    ui::{
        Canvas, Hint, Nav, Role, Surface,
        widgets::{
            dialog,
            form::{Control, Form, Outcome},
        },
    },
};

const PANEL: Rect = Rect::new(61, 0, 19, 25);
const FLASH: Ticks = Ticks::from_millis(160);
const HINT: Ticks = Ticks::from_millis(1800);

const HAND_UP: &str = "bYbbb\nbYbbb\nbYYYb\nYYYYb\nbYYYb\nbwwwb";
const HAND_DOWN: &str = "bwwwb\nbYYYb\nYYYYb\nbYYYb\nbYbbb\nbYbbb";
const HAND_LEFT: &str = "bbbbbb\nbbbYbb\nYYYYYw\nbbYYYw\nbbYYYw\nbbbbbb";
const HAND_RIGHT: &str = "bbbbbb\nbbYbbb\nwYYYYY\nwYYYbb\nwYYYbb\nbbbbbb";

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// The maze itself, which cannot be pressed.
    Board,
    Walk(Direction),
    Hint,
    GiveUp,
    Restart,
    New,
    Save,
    Restore,
    Leave(Leave),
}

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

fn controls() -> Form<Action> {
    let button = |place: u16, action, label, help| {
        Control::button(
            action,
            label,
            Rect::new(PANEL.x + 1 + 9 * (place % 2), 15 + 2 * (place / 2), 8, 1),
        )
        .help(help)
    };
    let hand = |way, label, (x, y, width), art| {
        let help = "Moves the walker one square the way that the finger points, unless there is a wall. The arrow keys do the same.";
        Control::picture(Action::Walk(way), label, Rect::new(PANEL.x + x, y, width, 3), art)
            .help(help)
    };
    let mut form = Form::new([
        // The focus starts here, so that a stray Enter costs nothing.
        Control::board(Action::Board, "The maze").help(
            "Walk to the far exit with the arrows or the D-pad. Tab or RB moves a red ring through the buttons, and Enter or (A) presses the one that has it.",
        ),
        button(
            0,
            Action::Hint,
            "? Hint",
            "Shows the whole maze for a moment. Each hint costs a tenth of the best score.",
        ),
        button(
            1,
            Action::GiveUp,
            "Give up",
            "Shows the maze and its route, and ends the walk with no score.",
        ),
        button(
            2,
            Action::Restart,
            "Restart",
            "Hides the walls again and goes back to the start. A restarted maze does not score.",
        ),
        button(3, Action::New, "New", "Makes another maze of this size."),
        button(4, Action::Save, "Save", "Writes this walk to INVMAZE.INI in the data folder."),
        button(5, Action::Restore, "Restore", "Goes back to the walk in INVMAZE.INI. Hints, bumps and steps since then still count.").hot_key('o'),
        button(
            6,
            Action::Leave(Leave::ToIntro),
            "Intro",
            "Goes to the first screen, for sizes, scores and help. This walk waits.",
        ),
        button(
            7,
            Action::Leave(Leave::Exit),
            "Exit",
            "Ends the program. This walk is kept for next time.",
        )
        .hot_key('x'),
        hand(Direction::North, "Up", (7, 5, 5), HAND_UP),
        hand(Direction::West, "Left", (1, 8, 6), HAND_LEFT),
        hand(Direction::East, "Right", (12, 8, 6), HAND_RIGHT),
        hand(Direction::South, "Down", (7, 11, 5), HAND_DOWN),
    ]);
    form.leaves_arrows = true;
    form
}

pub struct Screen<'a> {
    pub maze: Maze,
    pub saves: &'a mut Saves,
    /// With the moment at which it ends.
    glimpse: Option<(Glimpse, Ticks)>,
    remark: &'static str,
}

impl<'a> Screen<'a> {
    pub fn new(maze: Maze, saves: &'a mut Saves) -> Self {
        Self { maze, saves, glimpse: None, remark: "" }
    }

    pub fn play(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        let mut form = controls();
        loop {
            pc.set_probe(Some(Box::new(self.maze.clone())));
            let outcome =
                form.ask(pc, &|canvas| self.draw(canvas), self.glimpse.map(|(_, end)| end))?;
            if matches!(outcome, Outcome::Pressed(Action::Hint)) {
                // Neither a stray Enter nor a double click may buy a second one.
                form.focus_first();
                if pc.is_double_click() && self.glimpse.is_some() {
                    continue;
                }
            }
            self.glimpse = None;
            self.remark = "";
            let action = match outcome {
                Outcome::Pressed(action) => Some(action),
                Outcome::Other(response) if response.nav() == Some(Nav::Cancel) => {
                    Some(Action::Leave(Leave::ToIntro))
                }
                Outcome::Other(response) => response.direction().map(Action::Walk),
                Outcome::Nothing => None,
            };
            match action {
                Some(Action::Leave(leave)) => return Ok(leave),
                Some(action) => self.act(pc, &form, action)?,
                None => {}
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
            && !dialog::confirm(pc, &self.scene(form), "Invisible Maze", question)?
        {
            return Ok(());
        }
        let before = self.maze.clone();
        if matches!(action, Action::Save | Action::Restore) {
            pc.use_disk(DiskWork::Transfer);
        }
        let outcome = self.change(pc, action);
        let mut score = None;
        if self.maze.walk != before.walk {
            match action {
                Action::New | Action::Restore => self.saves.set_current(&self.maze),
                _ => score = self.saves.add_move(&before, &self.maze),
            }
            pc.set_probe(Some(Box::new(self.maze.clone())));
        }
        if before.is_playing() && self.maze.walk.status == Status::Won {
            let verdict = self.enter_score(score);
            pc.drop_input();
            dialog::notice(pc, &self.scene(form), "You are out!", &verdict)?;
        }
        outcome.err().or_else(|| self.saves.take_failure()).map_or(Ok(()), |error| {
            dialog::notice(pc, &self.scene(form), "Invisible Maze", &sentence(&error))
        })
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
            Action::Board | Action::Leave(_) => {}
        }
        if let Some(sound) = sound {
            pc.play(&sound.tune());
        }
        Ok(())
    }

    /// Returns what to tell the winner.
    fn enter_score(&mut self, score: Option<Score>) -> String {
        let (walk, par) = (&self.maze.walk, self.maze.par);
        let (steps, bumps) = (counted(walk.tally.steps, "step"), counted(walk.tally.bumps, "bump"));
        let mut text = format!("{steps} and {bumps}. Par is {} and {}.\n\n", par.steps, par.bumps);
        let Some(score) = score else {
            return text
                + match walk.was_restarted {
                    true => "A restarted maze does not score.",
                    false => {
                        "This walk does not score, as the maze was won, given up or restarted before."
                    }
                };
        };
        let points = score.points;
        if points < self.maze.points(walk.cost()) {
            text += "What you spent in this maze before going back counts too.\n";
        }
        text + &match self.saves.update_table() {
            Ok((table, troubles)) => {
                let place = table.place_of(&score);
                let place = place.map(|place| format!(", which is number {place} in the table"));
                format!("You score {points}{}. {}", place.unwrap_or_default(), troubles.join(" "))
            }
            Err(error) => format!(
                "You score {points}, but that could not be stored, and will be tried again. {}",
                sentence(&error)
            ),
        }
    }

    fn scene(&self, form: &Form<Action>) -> impl Fn(&mut Canvas) {
        |canvas| {
            self.draw(canvas);
            form.draw_unfocused(canvas);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (walk, par, x) = (&self.maze.walk, self.maze.par, PANEL.x + 1);
        board::draw(canvas, &self.maze, self.glimpse.map(|(glimpse, _)| glimpse));
        canvas.lay(PANEL, Surface::Dialog);
        canvas.text(x, 0, &format!("Maze {}", walk.size), Role::Heading);
        canvas.right_aligned(
            PANEL.right() - 1,
            0,
            if canvas.sound_is_on() { "♫" } else { "-" },
            Role::Text,
        );
        for (y, label, count, par) in
            [(1, "Steps", walk.tally.steps, par.steps), (2, "Bumps", walk.tally.bumps, par.bumps)]
        {
            canvas.text(x, y, &format!("{label} {count}"), Role::Strong);
            canvas.right_aligned(PANEL.right() - 1, y, &format!("/{par}"), Role::Faint);
        }
        // Cut by hand, since wrapping would give the longest seeds a third row.
        let seed = format!("Seed {}", walk.seed);
        let (first, rest) = seed.split_at(seed.len().min(usize::from(PANEL.width) - 2));
        canvas.text(x, 3, first, Role::Text);
        canvas.text(x + "Seed ".len() as u16, 4, rest, Role::Text);
        let remark = match walk.status {
            _ if !self.remark.is_empty() => self.remark,
            Status::Playing if !self.saves.can_score(&self.maze) => "Practice: no score",
            Status::Playing if walk.tally.steps == 0 => "Find the far exit.",
            Status::Playing => "",
            Status::Won => "You are out!",
            Status::GaveUp => "That was the way.",
        };
        canvas.text(x, 23, remark, Role::Good);

        canvas.hints(PANEL.x, 24, &[Hint::new("F1", "(Y)", "Help")]);
        canvas.hints(PANEL.x + 9, 24, &[Hint::new("Tab", "RB", "Next")]);
    }
}
