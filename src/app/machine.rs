//! Putting a PC together and switching it on.

use anyhow::{Context, anyhow, ensure};

pub use super::keeper::DataAccess;
use super::{
    cli::Options,
    console,
    data::DataDir,
    keeper::Files,
    settings::{ABOUT_BACKSLASHES, Settings},
};
use crate::{
    dos,
    host::{
        Frontend,
        script::Script,
        signals::PowerSwitch,
        terminal::Terminal,
        window::{Opened, Window},
    },
    pc::{
        Pc, PowerOff,
        host::{Keeper, ProgramName},
        input::{Input, key::Code},
        placement::WindowSize,
        video::font::Typeface,
    },
};

/// What comes between the power and the program.
#[derive(Clone, Copy, PartialEq)]
pub enum PowerOn {
    Straight,
    WithSelfTest,
    /// With the self-test too. What is typed meanwhile is kept for the prompt.
    ToDos,
}

/// The PC that a program is about to run on.
pub struct Machine<'a, 'host> {
    pub options: &'a Options,
    pub program: ProgramName,
    pub access: DataAccess,
    pub power_on: PowerOn,
    /// `None` until the PC is switched on, which is left to the last moment so that a program
    /// can still refuse on the console.
    pub pc: Option<&'a mut Pc<'host>>,
}

impl Machine<'_, '_> {
    /// The power going off is one more way for a program to end, and no failure.
    pub fn run(self, program: impl FnOnce(&mut Pc) -> Result<(), PowerOff>) -> anyhow::Result<()> {
        self.try_run(|pc| program(pc).or(Ok(())))
    }

    pub fn try_run(
        self,
        program: impl FnOnce(&mut Pc) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match self.pc {
            Some(pc) => pc.run(self.program, program),
            None => switch_on(self.options, self.access, self.power_on, |pc| {
                pc.run(self.program, program)
            }),
        }
    }
}

fn switch_on(
    options: &Options,
    access: DataAccess,
    power_on: PowerOn,
    program: impl FnOnce(&mut Pc) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let data = DataDir::of(options)?;
    let mut settings = Settings::load(&data.settings())?;
    options.override_settings(&mut settings.config)?;
    // A script's clock and its recording begin with its program, unless that is DOS.
    let is_bare = options.script.is_some() && power_on != PowerOn::ToDos;
    let tests_itself = settings.config.self_test && power_on != PowerOn::Straight && !is_bare;
    let mut files = Files { data, access };
    let typeface = typeface(options, &settings, &files)?;
    let mut frontend = open_frontend(options, settings.config.placement.size)?;
    let mut pc = Pc::new(&mut *frontend, &mut files, settings.config, settings.bindings);
    pc.switch_typeface(typeface);
    if options.mute {
        pc.toggle_sound();
    }
    if is_bare {
        pc.muffle_disk();
    }
    let tested = if tests_itself { dos::self_test(&mut pc) } else { Ok(()) };
    let asks_for_set_up = pc.peek() == Some(Input::Key(Code::Function(2).into()));
    if power_on != PowerOn::ToDos && !asks_for_set_up {
        pc.drop_input();
    }
    let outcome = tested.map_or(Ok(()), |()| program(&mut pc));
    pc.shut_down();
    outcome.and(frontend.finish())
}

fn typeface(options: &Options, settings: &Settings, files: &Files) -> anyhow::Result<Typeface> {
    match (&options.font, &settings.font) {
        (Some(font), _) => files.load_font(font),
        (None, Some(font)) => files.load_font(font).map_err(|error| {
            let file = files.data.settings();
            if font.to_string_lossy().contains(char::is_control) {
                return anyhow!("cannot use the font in {}: {ABOUT_BACKSLASHES}", file.display());
            }
            anyhow!("{error:#}. Take the font's line out of {}", file.display())
        }),
        (None, None) => Ok(Typeface::default()),
    }
}

fn open_frontend(options: &Options, size: WindowSize) -> anyhow::Result<Box<dyn Frontend>> {
    let power = PowerSwitch::install().context("cannot listen for signals")?;
    if let Some(script) = &options.script {
        return Ok(Box::new(Script::open(script, options.wav.as_deref(), power)?));
    }
    #[cfg(windows)]
    match options.tty {
        true => crate::host::windows_console::open(),
        false => crate::host::windows_console::close(),
    }
    if !options.tty {
        let why_not = match Opened::new(size) {
            Ok(opened) => return Ok(Box::new(Window::new(opened, power)?)),
            Err(why_not) => why_not,
        };
        ensure!(
            Terminal::is_available(),
            "{why_not}, and there is no terminal to play in; use --script to play from a file or \
             a pipe"
        );
        console::complain(&format!("morabis: {why_not}, so playing in this terminal"));
    }
    Ok(Box::new(Terminal::open(power)?))
}
