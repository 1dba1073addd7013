//! Starting DOS, and what it starts in turn.

use anyhow::{Context, bail, ensure};

use super::launch::{Arguments, Launch, Launcher, Prompt};
use crate::{
    app::{
        checking,
        cli::Cli,
        data::DataDir,
        drives::{self, Exe},
        modules::Origin,
    },
    dos::{self, Call, Setup},
    drives::{Drive, Drives, Found, Node},
    dungeon::{
        module::source::Source,
        save::{Mortality, Saves},
        screens::{Wish, morsetup},
    },
    host::calendar,
    pc::{Pc, host::ProgramName},
    ui,
};

struct Programs<'a> {
    launcher: Launcher<'a>,
    data: &'a DataDir,
    drives: &'a Drives,
}

pub fn start(Launch { machine, launcher, .. }: Launch) -> anyhow::Result<()> {
    let data = DataDir::of(machine.options)?;
    let drives = drives::mount(&data, launcher.drive_d.cloned());
    let programs = Programs { launcher, data: &data, drives: &drives };
    let run = |pc: &mut Pc, call: Call| programs.run(pc, &call);
    machine
        .try_run(|pc| dos::run(pc, Setup { drives: &drives, calendar: calendar::LOCAL, run: &run }))
}

fn usage(exe: Exe) -> &'static str {
    match exe {
        Exe::Morabis => {
            " [/t] [/v]\n\n  /t  Straight to the map\n  /v  The version, and no game\n\nIt plays the module of the current directory, and elsewhere the main game."
        }
        Exe::Morsetup => {
            "\n\nIt digs the module of the current directory, and elsewhere the main game."
        }
        Exe::Mc => {
            " [directory or file]\n\nIt shows every mistake in a module. To make or build one, use `morabis mc` outside this PC, since these drives can only be read."
        }
        Exe::Invmaze | Exe::Winnum | Exe::Setup | Exe::Testcard => "",
    }
}

impl Programs<'_> {
    fn run(&self, pc: &mut Pc, call: &Call) -> anyhow::Result<String> {
        let exe: Exe = call.file.stem().parse()?;
        let words = Vec::from_iter(call.words.iter().map(String::as_str));
        match (exe, &words[..]) {
            _ if words.contains(&"/?") => {
                return Ok(format!("{}.\n\n{exe}{}", exe.title(), usage(exe)));
            }
            (Exe::Mc, []) => return self.check(&self.drives.find("", call.folders)?),
            (Exe::Mc, [path]) => return self.check(&self.drives.find(path, call.folders)?),
            (Exe::Mc, [_, extra, ..]) => bail!("one word too many: {extra}. MC /? tells more."),
            (Exe::Morabis, _) => match words.iter().find(|word| !matches!(**word, "/t" | "/v")) {
                Some(switch @ (&"/T" | &"/V")) => {
                    bail!("switches are lower case: use {}", switch.to_lowercase())
                }
                Some(word) => bail!("MORABIS takes only /t and /v, and not {word}"),
                None if words.contains(&"/v") => return Ok(Cli::VERSION.to_owned()),
                None => {}
            },
            (_, [word, ..]) => bail!("{exe} takes nothing after its name, and not {word}"),
            (Exe::Morsetup, []) => {
                return self.dig(pc, &self.module_at(&self.drives.find("", call.folders)?)?);
            }
            (Exe::Setup, []) => {
                _ = ui::machine_settings::run(pc);
                return Ok(String::new());
            }
            (Exe::Invmaze | Exe::Winnum | Exe::Testcard, []) => {}
        }
        let program = self
            .launcher
            .programs
            .iter()
            .find(|it| it.exe == Some(exe))
            .context("the program is missing")?;
        let folder = self.drives.find("", call.folders)?;
        let is_morabis = exe == Exe::Morabis;
        let module = if is_morabis { self.module_at(&folder)? } else { Origin::MAIN };
        let prompt = Prompt { drives: self.drives, folder, module };
        // A dungeon's seed is for MORSETUP, since a game in progress may have another.
        let seed = self.launcher.options.request().seed.filter(|_| !is_morabis);
        let arguments = Arguments {
            seed,
            skips_title: words.contains(&"/t"),
            prompt: Some(&prompt),
            ..Arguments::default()
        };
        self.launcher.start(program, arguments, Some(pc)).map(|()| String::new())
    }

    /// `None` if it is not a module's.
    fn own_module_at(&self, place: &Found) -> anyhow::Result<Option<Origin>> {
        let (Drive::D, Node::Host(host)) = (place.path.drive, &place.node) else {
            return Ok(drives::module_on_c(self.data, &place.path));
        };
        let path = host.real()?;
        // A module.toml stands for the folder that it is in.
        let Some(folder) = Source::folder_of(&path) else { return Ok(Some(Origin::Named(path))) };
        let origin = Origin::in_folder(&folder).map(|origin| match origin {
            Origin::Found(path) => Origin::Named(path),
            other => other,
        });
        if origin.is_some()
            && let Some(link) = host.file_that_leads_out()?
        {
            bail!("{link} is a link that leads off the drive, so this module is not read");
        }
        ensure!(
            !matches!(origin, Some(Origin::Several(_))),
            "{} holds several compiled modules; give each a directory of its own",
            place.path
        );
        Ok(origin)
    }

    fn module_at(&self, place: &Found) -> anyhow::Result<Origin> {
        Ok(self.own_module_at(place)?.unwrap_or_else(|| Origin::of(self.launcher.options)))
    }

    fn dig(&self, pc: &mut Pc, origin: &Origin) -> anyhow::Result<String> {
        ensure!(
            *origin != Origin::Daily,
            "today's dungeon is the same for everyone, and needs no setting up. Type MORABIS."
        );
        let (options, newest) = (self.launcher.options, origin.compile()?);
        let request = origin.interpret(options.request());
        // What the command line asked for may not suit this module, and can be changed on the screen.
        let adventure = newest.in_edition(request.edition).unwrap_or_else(|_| newest.clone());
        let hero = adventure.hero(options.hero.as_deref()).unwrap_or_default();
        let saves = Saves::open(&origin.folder(self.data, &newest))?;
        origin.note_in(self.data, saves.folder());
        let wish = Wish { adventure, seed: request.seed, hero, mortality: Mortality::MayRestore };
        pc.run(ProgramName("morsetup"), |pc| morsetup::run(pc, &saves, &newest, wish))
    }

    fn check(&self, place: &Found) -> anyhow::Result<String> {
        let origin = self
            .own_module_at(place)?
            .with_context(|| format!("{} holds no module. MC /? tells more.", place.path))?;
        let source = match origin.path() {
            Some(path) => Source::read(path)?,
            None => Source::clone(&origin.compile()?.source),
        };
        let mut report = String::new();
        let verdict =
            checking::verdict(source, origin.path(), |warning| report += &format!("{warning}\n"));
        Ok(report + &verdict.unwrap_or_else(|error| format!("{error:#}")))
    }
}
