//! Turning one row's value to the next or the one before.

use std::path::PathBuf;

use crate::pc::{Pc, config::Setting, placement::WindowSize, sounds::Sound, video::adapter::Size};

#[derive(Clone, Copy)]
pub enum Step {
    Back,
    On,
}

impl Step {
    fn round(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::On => (index + 1) % count,
        }
    }

    /// For a knob, which must not go from its least to its most.
    fn up_to_the_stop(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::On => (index + 1).min(count - 1),
        }
    }
}

pub fn step_setting(pc: &mut Pc, setting: Setting, step: Step) -> anyhow::Result<()> {
    if setting == Setting::Window {
        let size = next_size(pc.config().placement.size, step, pc.screen_size());
        return pc.change_setting(setting, &size.to_string());
    }
    let (choices, current) = (setting.choices(), pc.config().get(setting));
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    let next = match setting {
        Setting::Loudness | Setting::Brightness | Setting::Contrast => {
            step.up_to_the_stop(index, choices.len())
        }
        _ => step.round(index, choices.len()),
    };
    if setting == Setting::Loudness {
        pc.play(&Sound::VolumeOn.tune());
    }
    pc.change_setting(setting, &choices[next])
}

fn next_size(now: WindowSize, step: Step, screen: Option<Size>) -> WindowSize {
    // One as tall as the screen would have no room for its title bar.
    let fits = |WindowSize(size): &WindowSize| {
        screen.is_none_or(|screen| size.width <= screen.width && size.height < screen.height)
    };
    let mut sizes = WindowSize::usual().into_iter().filter(fits);
    let next = match step {
        Step::Back => sizes.rfind(|size| size.0.height < now.0.height),
        Step::On => sizes.find(|size| size.0.height > now.0.height),
    };
    next.unwrap_or(now)
}

/// It keeps its own place, so that a file which is no font can be stepped past.
pub struct FontChoice {
    /// `None` is our own.
    files: Vec<Option<PathBuf>>,
    chosen: usize,
}

impl FontChoice {
    pub fn of(pc: &Pc) -> Self {
        let in_use = pc.font().map(PathBuf::from);
        let mut files = Vec::from_iter([None].into_iter().chain(pc.fonts().into_iter().map(Some)));
        let chosen = files.iter().position(|file| *file == in_use).unwrap_or_else(|| {
            files.push(in_use);
            files.len() - 1
        });
        Self { files, chosen }
    }

    pub fn step(&mut self, pc: &mut Pc, step: Step) -> anyhow::Result<()> {
        anyhow::ensure!(self.files.len() > 1, "There is no file in the folder of fonts.");
        self.chosen = step.round(self.chosen, self.files.len());
        pc.change_font(self.files[self.chosen].as_deref())
    }
}
