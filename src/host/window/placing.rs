//! Keeps the window and the settings for it in step, whichever of them changes.

use super::Desktop;
use crate::pc::{
    clock::Ticks,
    host::{View, WindowChange},
    placement::{Placement, Position, WindowSize},
    video::adapter::Size,
};

/// What the window does so soon after it was opened or told to change is not the player's doing.
const SETTLING: Ticks = Ticks::from_millis(600);

pub struct Placing {
    /// As the desktop was last asked, or as the player left it since.
    asked: Placement,
    settles_at: Ticks,
    /// `None` until it has settled.
    last_seen: Option<(Size, Option<Position>)>,
}

impl Placing {
    pub fn of_new_window(size: WindowSize) -> Self {
        Self {
            asked: Placement { size, ..Placement::default() },
            settles_at: SETTLING,
            last_seen: None,
        }
    }

    pub fn obey(&mut self, view: View, desktop: &mut Desktop) {
        let wanted = match view.placement {
            // The rest waits until there is a window to size again.
            Placement { fullscreen: true, .. } => Placement { fullscreen: true, ..self.asked },
            windowed => windowed,
        };
        let was = std::mem::replace(&mut self.asked, wanted);
        if wanted == was {
            return;
        }
        if wanted.fullscreen != was.fullscreen {
            desktop.set_fullscreen(wanted.fullscreen);
        }
        if wanted.size != was.size {
            desktop.resize(wanted.size.0);
        }
        if let Some(position) = wanted.position.filter(|_| wanted.position != was.position) {
            desktop.move_to(position);
        }
        self.settles_at = view.now + SETTLING;
        self.last_seen = None;
    }

    /// Until then, it needs to be asked to notice in every frame.
    pub fn has_settled(&self) -> bool {
        self.last_seen.is_some() || self.asked.fullscreen
    }

    pub fn notice(
        &mut self,
        now: Ticks,
        size: Size,
        position: Option<Position>,
    ) -> Vec<WindowChange> {
        let mut changes = Vec::new();
        if now < self.settles_at || self.asked.fullscreen {
            return changes;
        }
        let Some((old_size, old_position)) = self.last_seen.replace((size, position)) else {
            return changes;
        };
        if let Some(size) = WindowSize::new(size).filter(|_| size != old_size) {
            self.asked.size = size;
            changes.push(WindowChange::Resized(size));
        }
        if let Some(position) = position.filter(|_| position != old_position) {
            self.asked.position = Some(position);
            changes.push(WindowChange::Moved(position));
        }
        changes
    }
}
