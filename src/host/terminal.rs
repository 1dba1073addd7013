//! The same PC in a terminal, through crossterm.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver},
    thread,
};

use anyhow::{Context, ensure};
use crossterm::{
    cursor,
    event::{
        self, KeyCode, KeyEventKind, KeyEventState, KeyModifiers, MouseButton, MouseEventKind,
    },
    execute, queue,
    style::{self, Color},
    terminal,
};

use super::{
    Frontend, audio::Audio, auto_repeat::AutoRepeat, gamepad::Gamepads, job_control::JobControl,
    pacer::Pacer, signals::PowerSwitch,
};
use crate::{
    base::cp437::Glyph,
    pc::{
        PowerOff,
        host::{Event, Host, View},
        input::{
            Mouse,
            key::{Code, Key, Modifiers},
        },
        video::{
            CELLS, COLUMNS, ROWS, Spot,
            monitor::{CellColours, Picture, Rgb},
        },
    },
};

pub struct Terminal {
    events: Receiver<event::Event>,
    /// Columns and rows.
    size: (u16, u16),
    /// Empty when the whole terminal has to be drawn again.
    shown: Vec<Option<(Glyph, CellColours)>>,
    cursor: Option<Spot>,
    rhythm: AutoRepeat,
    pacer: Pacer,
    audio: Audio,
    pads: Gamepads,
    power: PowerSwitch,
    jobs: JobControl,
}

impl Terminal {
    pub fn is_available() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Whether the PC's screen is in this terminal now, where printing would spoil it.
    pub fn is_in_use() -> bool {
        terminal::is_raw_mode_enabled().unwrap_or(false)
    }

    pub fn open(power: PowerSwitch) -> anyhow::Result<Self> {
        ensure!(
            Self::is_available(),
            "--tty needs a terminal; to play from a pipe, use --script -"
        );
        let size = terminal::size().context("cannot read the terminal's size")?;
        // The message of a panic would otherwise vanish with the alternate screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // Without attributes a highlight cannot be seen; --mono is the way to do without colour.
        style::force_color_output(true);
        let jobs = JobControl::install().context("cannot listen for signals")?;
        take_over().inspect_err(|_| restore()).context("cannot take over the terminal")?;
        let (sender, events) = mpsc::channel();
        // On a thread, because crossterm never returns from reading a terminal that has hung up.
        thread::spawn(move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {});
        Ok(Self {
            events,
            size,
            shown: Vec::new(),
            cursor: None,
            rhythm: AutoRepeat::default(),
            pacer: Pacer::default(),
            // A notice would land in the middle of the picture.
            audio: Audio::start(|| {}),
            pads: Gamepads::open(),
            power,
            jobs,
        })
    }

    /// The shell has had the terminal meanwhile, and has left its own modes and text in it.
    fn resume(&mut self) -> io::Result<()> {
        // crossterm does nothing while it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        take_over()?;
        self.size = terminal::size()?;
        self.shown.clear();
        Ok(())
    }

    fn is_large_enough(&self) -> bool {
        self.size.0 >= COLUMNS && self.size.1 >= ROWS
    }

    /// Of the picture, which is centred.
    fn corner(&self) -> (u16, u16) {
        (self.size.0.saturating_sub(COLUMNS) / 2, self.size.1.saturating_sub(ROWS) / 2)
    }

    fn draw(&mut self, picture: Picture) -> io::Result<()> {
        let mut out = Vec::new();
        if self.shown.is_empty() {
            self.shown = vec![None; CELLS];
            queue!(
                out,
                style::ResetColor,
                cursor::Hide,
                terminal::Clear(terminal::ClearType::All)
            )?;
            if !self.is_large_enough() {
                self.ask_for_room(&mut out)?;
            }
        }
        if self.is_large_enough() {
            self.draw_changes(&mut out, picture)?;
        }
        if out.is_empty() {
            return Ok(());
        }
        // A stalled line takes no more, and must not keep a signal waiting.
        let send = move || io::stdout().write_all(&out).and_then(|()| io::stdout().flush());
        self.power.wait_for(send).unwrap_or(Err(io::ErrorKind::Interrupted.into()))
    }

    fn ask_for_room(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let (columns, rows) = self.size;
        let plea = format!(
            "Morabis needs {COLUMNS}x{ROWS}, and this terminal is {columns}x{rows}.\n\
             Make it larger to go on, or press Ctrl+C to save and leave."
        );
        for (row, line) in (0..).zip(textwrap::wrap(&plea, usize::from(columns))) {
            queue!(out, cursor::MoveTo(0, row), style::Print(line))?;
        }
        Ok(())
    }

    fn draw_changes(&mut self, out: &mut Vec<u8>, picture: Picture) -> io::Result<()> {
        let (left, top) = self.corner();
        let move_to = |spot: Spot| cursor::MoveTo(left + spot.column, top + spot.row);
        let (mut pen, mut next) = (None, None);
        for (spot, cell) in picture.cells() {
            let mut colours = picture.cell_colours(cell.attribute);
            colours.underlined |=
                picture.video.loaded_glyph_at(spot).is_some_and(|(_, it)| it.is_underlined);
            if self.shown[spot.index()].replace((cell.glyph, colours))
                == Some((cell.glyph, colours))
            {
                continue;
            }
            if std::mem::replace(&mut next, Spot::new(spot.column + 1, spot.row)) != Some(spot) {
                queue!(out, move_to(spot))?;
            }
            if pen.replace(colours) != Some(colours) {
                let pair =
                    style::Colors::new(colour(colours.foreground), colour(colours.background));
                let line = match colours.underlined && !colours.hidden {
                    true => style::Attribute::Underlined,
                    false => style::Attribute::NoUnderline,
                };
                queue!(out, style::SetColors(pair), style::SetAttribute(line))?;
            }
            queue!(out, style::Print(if colours.hidden { ' ' } else { cell.glyph.char() }))?;
        }
        let wanted = picture.video.registers.cursor;
        if std::mem::replace(&mut self.cursor, wanted) != wanted || !out.is_empty() {
            match wanted {
                Some(spot) => queue!(out, move_to(spot), cursor::Show)?,
                None => queue!(out, cursor::Hide)?,
            }
        }
        Ok(())
    }

    fn translate(&mut self, event: event::Event, view: View) -> Result<Vec<Event>, PowerOff> {
        let passes_break = view.catches_break && self.is_large_enough();
        let input = match event {
            event::Event::Resize(columns, rows) => {
                self.size = (columns, rows);
                self.shown.clear();
                Vec::new()
            }
            // Raw mode turns off the terminal's own Ctrl+C.
            event::Event::Key(press)
                if press.code == KeyCode::Char('c')
                    && press.modifiers == KeyModifiers::CONTROL
                    && !passes_break =>
            {
                return Err(PowerOff);
            }
            event::Event::Key(press) => {
                Vec::from_iter(key(press).map(|key| self.rhythm.classify(key, view.now)))
            }
            event::Event::Mouse(mouse) => self.mouse(mouse),
            _ => Vec::new(),
        };
        Ok(if self.is_large_enough() { input } else { Vec::new() })
    }

    fn mouse(&self, mouse: event::MouseEvent) -> Vec<Event> {
        let (left, top) = self.corner();
        let spot = mouse
            .column
            .checked_sub(left)
            .zip(mouse.row.checked_sub(top))
            .and_then(|(column, row)| Spot::new(column, row));
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Mouse::Click,
            MouseEventKind::Down(MouseButton::Right) => Mouse::RightClick,
            MouseEventKind::ScrollUp => Mouse::WheelUp,
            MouseEventKind::ScrollDown => Mouse::WheelDown,
            MouseEventKind::Up(MouseButton::Left) => return vec![Event::ButtonReleased],
            _ => return vec![Event::Pointer(spot)],
        };
        spot.map_or(Vec::new(), |spot| Event::of_press(action, spot))
    }
}

fn colour(rgb: Rgb) -> Color {
    let [r, g, b] = rgb.channels();
    Color::Rgb { r, g, b }
}

fn key(press: event::KeyEvent) -> Option<Key> {
    let mut modifiers = Modifiers {
        shift: press.modifiers.contains(KeyModifiers::SHIFT),
        ctrl: press.modifiers.contains(KeyModifiers::CONTROL),
        alt: press.modifiers.contains(KeyModifiers::ALT),
    };
    let code = match press.code {
        _ if press.kind == KeyEventKind::Release => return None,
        KeyCode::Char(digit @ '0'..='9') if press.state.contains(KeyEventState::KEYPAD) => {
            Code::Keypad(digit as u8 - b'0')
        }
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::KeypadBegin => Code::Keypad(5),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PgUp,
        KeyCode::PageDown => Code::PgDn,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::BackTab => {
            modifiers.shift = true;
            Code::Tab
        }
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        _ => return None,
    };
    Some(Key::new(code, modifiers))
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        event::EnableMouseCapture
    )
}

/// Errors are ignored: they mean that the terminal is gone, and there is nothing left to restore.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            event::DisableMouseCapture,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.power.wait_for(restore).is_err() {
            // A stalled line takes no escape codes, but its modes can still be set.
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Host for Terminal {
    fn frame(&mut self, view: View) -> Result<Vec<Event>, PowerOff> {
        self.draw(view.picture).map_err(|_| PowerOff)?;
        self.pacer.sleep_until(view.now);
        let was_stopped = self.jobs.stop_if_asked(restore);
        self.power.check()?;
        // SIGHUP does not always come, but a terminal that has hung up stops being one.
        if !Self::is_available() {
            return Err(PowerOff);
        }
        if was_stopped {
            self.resume().map_err(|_| PowerOff)?;
        }
        let mut events = self.pads.poll();
        while let Ok(event) = self.events.try_recv() {
            events.extend(self.translate(event, view)?);
        }
        Ok(events)
    }

    fn sound(&mut self, samples: &[f32], sound_on: bool) {
        self.audio.push(samples, sound_on);
    }

    fn has_pad(&self) -> bool {
        self.pads.is_any_connected()
    }
}

impl Frontend for Terminal {
    fn finish(self: Box<Self>) -> anyhow::Result<()> {
        Ok(())
    }
}
