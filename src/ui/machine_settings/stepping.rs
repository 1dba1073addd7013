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
    /// What was in use at first, which may lie outside the folder. `None` is our own.
    first: Option<PathBuf>,
    tried: Option<PathBuf>,
}

impl FontChoice {
    pub fn of(pc: &Pc) -> Self {
        let first = pc.font().map(PathBuf::from);
        Self { tried: first.clone(), first }
    }

    pub fn step(&mut self, pc: &mut Pc, step: Step) -> anyhow::Result<()> {
        let found = if self.first.is_some() { pc.fonts().unwrap_or_default() } else { pc.fonts()? };
        let mut files = Vec::from_iter([None].into_iter().chain(found.into_iter().map(Some)));
        if !files.contains(&self.first) {
            files.push(self.first.clone());
        }
        let index = files.iter().position(|file| *file == self.tried).unwrap_or(0);
        self.tried = files.swap_remove(step.round(index, files.len()));
        pc.change_font(self.tried.as_deref())
    }
}
