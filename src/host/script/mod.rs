//! A front end made of a text file: no window, no device and no real waiting.

mod lines;
mod recording;
mod verb;

use std::{
    collections::VecDeque,
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::Context;
use serde_json::json;

use super::{Frontend, png, signals::PowerSwitch};
use crate::pc::{
    PowerOff,
    clock::Ticks,
    host::{Cue, Event, Host, View},
};
use lines::Lines;
use recording::Recording;
use verb::Step;

/// A command that has run for this long counts as waiting, or an endless one would hang the script.
const PATIENCE: Ticks = Ticks::from_millis(30_000);

pub struct Script {
    lines: Lines,
    line_number: usize,
    steps: VecDeque<Step>,
    idle_until: Ticks,
    recording: Option<Recording>,
    power: PowerSwitch,
    /// Its output is no longer read.
    is_abandoned: bool,
    failure: Option<anyhow::Error>,
}

impl Script {
    pub fn open(script: &Path, wav: Option<&Path>, power: PowerSwitch) -> anyhow::Result<Self> {
        let lines = Lines::open(script, &power)
            .with_context(|| format!("cannot read the script {}", script.display()))?;
        let create = |path: &Path| {
            Recording::create(path, &power)
                .with_context(|| format!("cannot write {}", path.display()))
        };
        Ok(Self {
            lines,
            line_number: 0,
            steps: VecDeque::new(),
            idle_until: Ticks(0),
            recording: wav.map(create).transpose()?.flatten(),
            power,
            is_abandoned: false,
            failure: None,
        })
    }

    /// `None` when the script has ended.
    fn next_cue(&mut self, view: View) -> anyhow::Result<Option<Cue>> {
        while view.now >= self.idle_until {
            if self.is_abandoned {
                return Ok(None);
            }
            match self.steps.pop_front() {
                Some(Step::Events(events)) => return Ok(Some(Cue::Events(events))),
                Some(Step::Wait(span)) => self.idle_until = view.now + span,
                Some(Step::Screen) => {
                    self.print(Vec::from_iter(view.picture.video.rows()).join("\n"))?
                }
                Some(Step::State) => self.print(state(view).to_string())?,
                Some(Step::Shot(path)) => {
                    let picture = png::of_dots(view.picture, view.typeface.clone())?;
                    let complaint = format!("cannot write {}", path.display());
                    self.output(|| fs::write(path, picture)).context(complaint)?;
                }
                None if self.read_line()? => {}
                None => return Ok(None),
            }
        }
        Ok(Some(Cue::IdleUntil(self.idle_until)))
    }

    /// Returns whether there was one.
    fn read_line(&mut self) -> anyhow::Result<bool> {
        let Some(line) = self.lines.next(&self.power) else { return Ok(false) };
        self.line_number += 1;
        self.steps = verb::parse(&line?)?.into();
        Ok(true)
    }

    /// A break that comes next does not wait for the command to end.
    fn next_break(&mut self) -> anyhow::Result<Option<Cue>> {
        while self.steps.is_empty() && self.read_line()? {}
        let step = self.steps.front().is_some_and(Step::is_break).then(|| self.steps.pop_front());
        Ok(Some(match step.flatten() {
            Some(Step::Events(events)) => Cue::Events(events),
            _ => Cue::NextFrame,
        }))
    }

    fn or_power_off(&mut self, cue: anyhow::Result<Option<Cue>>) -> Result<Cue, PowerOff> {
        let cue = cue.unwrap_or_else(|error| {
            self.failure = Some(error.context(format!("script line {}", self.line_number)));
            None
        });
        cue.ok_or(PowerOff)
    }

    fn print(&mut self, text: String) -> anyhow::Result<()> {
        self.output(move || writeln!(io::stdout(), "{text}"))
            .context("cannot write to standard output")
    }

    /// A reader that has had enough, as `head` soon has, ends the script and is no failure.
    fn output(
        &mut self,
        write: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) -> io::Result<()> {
        match self.power.wait_for(write) {
            Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.is_abandoned = true,
            Ok(outcome) => outcome?,
            Err(PowerOff) => self.is_abandoned = true,
        }
        Ok(())
    }
}

fn state(view: View) -> serde_json::Value {
    let mut state = json!({
        "program": view.program,
        "clock_us": view.now.as_micros(),
        "sound": view.sound_on,
    });
    if let Some(serde_json::Value::Object(more)) = view.probe.map(|probe| probe.state()) {
        for (key, value) in more {
            state[key] = value;
        }
    }
    state
}

impl Host for Script {
    fn frame(&mut self, _: View) -> Result<Vec<Event>, PowerOff> {
        self.power.check()?;
        if self.failure.is_some() { Err(PowerOff) } else { Ok(Vec::new()) }
    }

    fn sound(&mut self, samples: &[f32], _: bool) {
        let Some(recording) = &mut self.recording else { return };
        if let Err(error) = recording.add(samples) {
            self.failure = Some(error.context("cannot write the --wav file"));
        }
    }

    fn waiting(&mut self, view: View) -> Result<Cue, PowerOff> {
        let cue = self.next_cue(view);
        self.or_power_off(cue)
    }

    fn working(&mut self, view: View, since: Ticks) -> Result<Vec<Event>, PowerOff> {
        let cue = if view.now - since < PATIENCE { self.next_break() } else { self.next_cue(view) };
        Ok(if let Cue::Events(events) = self.or_power_off(cue)? { events } else { Vec::new() })
    }
}

impl Frontend for Script {
    fn finish(self: Box<Self>) -> anyhow::Result<()> {
        if let Some(recording) = self.recording {
            recording.finish(&self.power).context("cannot write the --wav file")?;
        }
        self.failure.map_or(Ok(()), Err)
    }
}
