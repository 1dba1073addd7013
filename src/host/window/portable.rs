//! The desktop through minifb alone, for systems without X11. The ratio is kept by black bars.

use minifb::{MouseButton, MouseMode, Scale, Window, WindowOptions};

use super::{
    create::{FIRST_SIZE, create, options},
    desktop_events::{DesktopEvents, MouseReport, Pixel},
};
use crate::pc::{input::Mouse, video::adapter::Size};

/// minifb does not say when the window was uncovered, so it is repainted now and then.
const FRAMES_BETWEEN_REPAINTS: u32 = 20;

pub struct Desktop {
    buttons_down: [bool; 2],
    pointer: Option<Pixel>,
    frames: u32,
}

impl Desktop {
    pub fn attach(_: &Window) -> Option<Self> {
        Some(Self { buttons_down: [false; 2], pointer: None, frames: 0 })
    }

    pub fn is_connected(&self) -> bool {
        true
    }

    /// The nearest that minifb offers is a borderless window at the largest scale that fits.
    pub fn set_fullscreen(&mut self, window: &mut Window, fullscreen: bool) {
        let large =
            WindowOptions { borderless: true, topmost: true, scale: Scale::FitScreen, ..options() };
        let replacement = if fullscreen {
            create(Size::new(80, 60), large)
        } else {
            create(FIRST_SIZE, options())
        };
        if let Ok(replacement) = replacement {
            *window = replacement;
        }
    }

    pub fn poll(&mut self, window: &Window) -> DesktopEvents {
        self.frames = (self.frames + 1) % FRAMES_BETWEEN_REPAINTS;
        let pointer = window
            .get_unscaled_mouse_pos(MouseMode::Discard)
            .map(|(x, y)| (x as usize, y as usize));
        let mut mouse = Vec::new();
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            mouse.push(MouseReport::Moved(pointer));
        }
        let press = |action| pointer.map(|at| MouseReport::Pressed(action, at));
        let buttons = [(MouseButton::Left, Mouse::Click), (MouseButton::Right, Mouse::RightClick)];
        for (was_down, (button, action)) in self.buttons_down.iter_mut().zip(buttons) {
            let is_down = window.get_mouse_down(button);
            match (std::mem::replace(was_down, is_down), is_down) {
                (false, true) => mouse.extend(press(action)),
                (true, false) if action == Mouse::Click => mouse.push(MouseReport::Released),
                _ => {}
            }
        }
        let wheel = window.get_scroll_wheel().map(|(_, up)| up).filter(|up| *up != 0.0);
        mouse.extend(
            wheel.and_then(|up| press(if up > 0.0 { Mouse::WheelUp } else { Mouse::WheelDown })),
        );
        DesktopEvents { mouse, needs_repaint: self.frames == 0, ..DesktopEvents::default() }
    }
}
