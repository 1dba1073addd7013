//! Putting a PC together and switching it on.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, bail, ensure};

use super::{
    cli::Options,
    console,
    data::DataDir,
    settings::{self, Settings},
};
use crate::{
    base::text::{self, MIB},
    dos,
    host::{
        Frontend, png,
        script::Script,
        signals::PowerSwitch,
        terminal::Terminal,
        window::{FIRST_SIZE, Opened, Window},
    },
    pc::{
        Pc, PowerOff,
        config::Setting,
        host::{Keeper, ProgramName},
        input::{Input, key::Code},
        video::{font::Typeface, monitor::Picture},
    },
    store::disk,
};

const LARGEST_FONT: u64 = 32 * MIB;

struct Files {
    data: DataDir,
    typeface: Rc<Typeface>,
}

impl Keeper for Files {
    fn store_setting(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        settings::store(&self.data.settings(), setting, value)
    }

    fn store_screenshot(&mut self, picture: Picture) -> anyhow::Result<PathBuf> {
        let path = disk::unused_path(|number| {
            self.data.screenshots().join(format!("morabis-{number}.png"))
        });
        disk::write(&path, &png::of_tube(picture, self.typeface.clone())?)?;
        Ok(path)
    }
}

struct NoFiles;

impl Keeper for NoFiles {
    fn store_setting(&mut self, _: Setting, _: &str) -> anyhow::Result<()> {
        Ok(())
    }

    fn store_screenshot(&mut self, _: Picture) -> anyhow::Result<PathBuf> {
        bail!("mc try stores nothing")
    }
}

/// Whether changed settings and screenshots go to the data folder.
#[derive(Clone, Copy)]
pub enum DataAccess {
    ReadAndWrite,
    ReadOnly,
}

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
    let typeface = Rc::new(
        options
            .font
            .as_deref()
            .or(settings.font.as_deref())
            .map_or(Ok(Typeface::default()), typeface)?,
    );
    let mut frontend = open_frontend(options, &settings, typeface.clone())?;
    let keeper: &mut dyn Keeper = match access {
        DataAccess::ReadAndWrite => &mut Files { data, typeface },
        DataAccess::ReadOnly => &mut NoFiles,
    };
    let mut pc = Pc::new(&mut *frontend, keeper, settings.config, settings.bindings);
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

fn typeface(font: &Path) -> anyhow::Result<Typeface> {
    let read = || Typeface::with_players_font(&text::read_input(font, LARGEST_FONT)?);
    read().with_context(|| format!("cannot use the font {}", font.display()))
}

fn open_frontend(
    options: &Options,
    settings: &Settings,
    typeface: Rc<Typeface>,
) -> anyhow::Result<Box<dyn Frontend>> {
    let power = PowerSwitch::install().context("cannot listen for signals")?;
    if let Some(script) = &options.script {
        return Ok(Box::new(Script::open(script, options.wav.as_deref(), typeface, power)?));
    }
    if !options.tty {
        let size = options.window.or(settings.window).map_or(FIRST_SIZE, |size| size.0);
        let why_not = match Opened::new(size) {
            Ok(opened) => {
                let fullscreen = options.fullscreen || settings.fullscreen;
                let adapter = settings.config.adapter;
                return Ok(Box::new(Window::new(opened, fullscreen, adapter, typeface, power)?));
            }
            Err(why_not) => why_not,
        };
        ensure!(
            Terminal::is_available(),
            "{why_not}, and there is no terminal to play in; use --script to play from a file or a pipe"
        );
        console::complain(&format!("morabis: {why_not}, so playing in this terminal"));
    }
    Ok(Box::new(Terminal::open(power)?))
}
