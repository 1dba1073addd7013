//! One line of a script.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};

use crate::{
    base::text,
    pc::{
        clock::Ticks,
        host::Event,
        input::{
            Input, Mouse,
            key::{Code, Key},
            pad::{Control, PadEvent},
        },
        video::Spot,
    },
};

const VERBS: [&str; 10] =
    ["key", "type", "pad", "click", "point", "drag", "wait", "screen", "shot", "state"];
const LONGEST_WAIT_MS: u64 = 3_600_000;

/// What is done at one wait for input. A line may hold many.
#[derive(Debug, PartialEq)]
pub enum Step {
    Events(Vec<Event>),
    Wait(Ticks),
    Screen,
    Shot(PathBuf),
    State,
}

impl Step {
    /// Ctrl+C, or the pad's button for it.
    pub fn is_break(&self) -> bool {
        let Self::Events(events) = self else { return false };
        match events.first() {
            Some(Event::Typed(key)) => Input::Key(*key).is_break(),
            Some(Event::Pad(PadEvent::Pressed(Control::Button(button)))) => {
                Input::Button(*button).is_break()
            }
            _ => false,
        }
    }
}

pub fn parse(line: &str) -> anyhow::Result<Vec<Step>> {
    let line = line.trim_start().trim_end_matches(['\r', '\n']);
    ensure!(!line.contains('\r'), "its lines end in CR alone; save the script with LF or CRLF");
    if line.is_empty() || line.starts_with('#') {
        return Ok(Vec::new());
    }
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let words: Vec<&str> = rest.split_whitespace().collect();
    let press = |key: Key| Step::Events(vec![Event::Typed(key)]);
    Ok(match (verb.to_lowercase().as_str(), words.as_slice()) {
        ("key", [_, ..]) => {
            words.iter().map(|word| word.parse().map(press)).collect::<Result<_, _>>()?
        }
        ("key", _) => bail!("`key` needs a key, as in `key enter`"),
        ("type", _) => rest.chars().map(|typed| press(Code::Char(typed).into())).collect(),
        ("pad", [_, ..]) => words.iter().map(|word| chord(word)).collect::<Result<_, _>>()?,
        ("pad", _) => bail!("`pad` needs a button, as in `pad south`"),
        ("click", _) => {
            let spot = spot(&words).context("`click` needs a column 0 to 79 and a row 0 to 24")?;
            vec![Step::Events(vec![Event::Mouse(Mouse::Click, spot)])]
        }
        ("point", _) => {
            let spot = spot(&words).context("`point` needs a column 0 to 79 and a row 0 to 24")?;
            vec![Step::Events(vec![Event::Pointer(Some(spot))])]
        }
        ("drag", _) => {
            let ends = words.split_at_checked(2).and_then(|(from, to)| spot(from).zip(spot(to)));
            let (from, to) =
                ends.context("`drag` needs two places, each a column 0 to 79 and a row 0 to 24")?;
            let steps = [
                Event::of_press(Mouse::Click, from),
                vec![Event::Pointer(Some(to))],
                vec![Event::ButtonReleased],
            ];
            steps.map(Step::Events).into()
        }
        ("wait", _) => {
            let millis: u64 =
                rest.trim().parse().ok().context("`wait` needs whole milliseconds")?;
            ensure!(millis <= LONGEST_WAIT_MS, "`wait` takes up to {LONGEST_WAIT_MS} milliseconds");
            vec![Step::Wait(Ticks::from_millis(millis))]
        }
        ("shot", [_, ..]) => vec![Step::Shot(rest.trim().into())],
        ("shot", _) => bail!("`shot` needs a file name, as in `shot map.png`"),
        ("screen", []) => vec![Step::Screen],
        ("state", []) => vec![Step::State],
        ("screen" | "state", _) => bail!("`{verb}` takes nothing after it"),
        _ => match text::closest(verb, VERBS) {
            Some(meant) => bail!("{verb:?} is not a verb; did you mean `{meant}`?"),
            None => bail!("{verb:?} is not a verb; the verbs are {}", VERBS.join(", ")),
        },
    })
}

fn spot(words: &[&str]) -> Option<Spot> {
    let [column, row] = words else { return None };
    Spot::new(column.parse().ok()?, row.parse().ok()?)
}

fn chord(word: &str) -> anyhow::Result<Step> {
    let controls: Vec<Control> = word.split('+').map(str::parse).collect::<Result<_, _>>()?;
    let presses = controls.iter().copied().map(PadEvent::Pressed);
    let releases = controls.iter().rev().copied().map(PadEvent::Released);
    Ok(Step::Events(presses.chain(releases).map(Event::Pad).collect()))
}
