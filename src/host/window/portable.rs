//! The desktop through minifb alone, for systems without X11. The ratio is kept by black bars.

use std::time::Duration;

use minifb::{MouseButton, MouseMode, Scale, Window, WindowOptions};

use super::{
    create::{create, options},
    desktop_events::{DesktopEvents, MouseReport, Pixel},
};
use crate::pc::{
    input::Mouse,
    placement::Position,
    video::{adapter::Size, raster::Patch},
};

/// minifb does not say when the window was uncovered, so it is repainted now and then.
const FRAMES_BETWEEN_REPAINTS: u32 = 20;

pub struct Desktop {
    buttons_down: [bool; 2],
    pointer: Option<Pixel>,
    frames: u32,
    /// When it does not fill the screen.
    size: Size,
    position: Option<Position>,
}

impl Desktop {
    pub fn attach(window: &Window) -> Option<Self> {
        let (width, height) = window.get_size();
        let size = Size::new(width, height);
        Some(Self { buttons_down: [false; 2], pointer: None, frames: 0, size, position: None })
    }

    pub fn is_connected(&self) -> bool {
        true
    }

    pub fn has_focus(&self, window: &mut Window) -> bool {
        window.is_active()
    }

    pub fn waker(&self) -> impl Fn() + Send + use<> {
        || {}
    }

    /// minifb cannot wait for input, so every frame is run.
    pub fn sleep(&self, _: Duration) {}

    pub fn update(&self, window: &mut Window) {
        window.update();
    }

    pub fn show_patch(&self, _: &[u32], _: Size, _: Patch) -> bool {
        false
    }

    pub fn screen_size(&self) -> Option<Size> {
        None
    }

    pub fn position(&self) -> Option<Position> {
        self.position
    }

    pub fn move_to(&mut self, window: &mut Window, Position { x, y }: Position) {
        window.set_position(x.into(), y.into());
    }

    pub fn resize(&mut self, window: &mut Window, size: Size) {
        self.size = size;
        self.set_fullscreen(window, false);
    }

    /// The nearest that minifb offers is a borderless window at the largest scale that fits.
    pub fn set_fullscreen(&mut self, window: &mut Window, fullscreen: bool) {
        let large =
            WindowOptions { borderless: true, topmost: true, scale: Scale::FitScreen, ..options() };
        let replacement = if fullscreen {
            create(Size::new(80, 60), large)
        } else {
            create(self.size, options())
        };
        if let Ok(replacement) = replacement {
            *window = replacement;
        }
    }

    pub fn poll(&mut self, window: &Window) -> DesktopEvents {
        self.frames = (self.frames + 1) % FRAMES_BETWEEN_REPAINTS;
        let (x, y) = window.get_position();
        self.position = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Position { x, y });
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
