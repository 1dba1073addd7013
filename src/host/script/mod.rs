//! A world made of a text file: no window, no device and no real waiting.

mod lines;
mod verb;

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    rc::Rc,
};

use anyhow::Context;
use hound::{SampleFormat, WavSpec, WavWriter};
use serde_json::json;

use self::{lines::Lines, verb::Step};
use super::{World, png, signals::PowerSwitch};
use crate::pc::{
    PowerOff,
    clock::Ticks,
    font::Typeface,
    host::{Cue, Event, Host, View},
    speaker::SAMPLE_RATE,
};

pub struct Script {
    lines: Lines,
    line_number: usize,
    steps: VecDeque<Step>,
    idle_until: Ticks,
    recording: Option<WavWriter<BufWriter<File>>>,
    typeface: Rc<Typeface>,
    power: PowerSwitch,
    failure: Option<anyhow::Error>,
}

impl Script {
    pub fn open(
        script: &Path,
        wav: Option<&Path>,
        typeface: Rc<Typeface>,
        power: PowerSwitch,
    ) -> anyhow::Result<Self> {
        let lines = Lines::open(script)
            .with_context(|| format!("cannot read the script {}", script.display()))?;
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let create = |path: &Path| {
            WavWriter::create(path, spec)
                .with_context(|| format!("cannot write {}", path.display()))
        };
        Ok(Self {
            lines,
            line_number: 0,
            steps: VecDeque::new(),
            idle_until: Ticks(0),
            recording: wav.map(create).transpose()?,
            typeface,
            power,
            failure: None,
        })
    }

    /// `None` when the script has ended.
    fn next_cue(&mut self, view: View) -> anyhow::Result<Option<Cue>> {
        while view.now >= self.idle_until {
            match self.steps.pop_front() {
                Some(Step::Events(events)) => return Ok(Some(Cue::Events(events))),
                Some(Step::Wait(span)) => self.idle_until = view.now + span,
                Some(Step::Screen) => print(&Vec::from_iter(view.picture.video.rows()).join("\n"))?,
                Some(Step::State) => print(&state(view).to_string())?,
                Some(Step::Shot(path)) => {
                    fs::write(&path, png::of_dots(view.picture, self.typeface.clone())?)
                        .with_context(|| format!("cannot write {}", path.display()))?;
                }
                None => {
                    let Some(line) = self.lines.next(&self.power) else { return Ok(None) };
                    self.line_number += 1;
                    self.steps = verb::parse(&line?)?.into();
                }
            }
        }
        Ok(Some(Cue::IdleUntil(self.idle_until)))
    }
}

fn print(text: &str) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{text}").context("cannot write to standard output")
}

fn state(view: View) -> serde_json::Value {
    let mut state = json!({
        "program": view.program,
        "clock_us": view.now.as_micros(),
        "sound": view.sound_on,
    });
    if let Some(serde_json::Value::Object(more)) = view.probe.map(|probe| probe.state()) {
        more.into_iter().for_each(|(key, value)| state[key] = value);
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
        let mut writer = recording.get_i16_writer(samples.len() as u32);
        for sample in samples {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        if let Err(error) = writer.flush() {
            self.failure = Some(anyhow::Error::new(error).context("cannot write the --wav file"));
        }
    }

    fn waiting(&mut self, view: View) -> Result<Cue, PowerOff> {
        let cue = self.next_cue(view).unwrap_or_else(|error| {
            self.failure = Some(error.context(format!("script line {}", self.line_number)));
            None
        });
        cue.ok_or(PowerOff)
    }
}

impl World for Script {
    fn finish(self: Box<Self>) -> anyhow::Result<()> {
        if let Some(recording) = self.recording {
            recording.finalize().context("cannot write the --wav file")?;
        }
        self.failure.map_or(Ok(()), Err)
    }
}
