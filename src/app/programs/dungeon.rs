//! Starting Morabis: finding the game to resume, and going where its welcome screen leads.

use std::{path::PathBuf, thread};

use anyhow::{Context, anyhow, bail};

use super::launch::{Arguments, Launch, Program};
use crate::{
    app::{console, data::DataDir, modules::Origin, seeds::DungeonRequest, shelf},
    base::{dice::Seed, text::sentence},
    dungeon::{
        module::HeroId,
        save::{Adventure, Mortality, Run, Saves},
        screens::{self, Elsewhere, Leave, MenuRow, Session},
    },
    host::calendar,
    pc::{Pc, disk_drive::DiskWork},
    store::slot::Loaded,
    ui::{self, widgets::dialog},
};

/// A module's folder, held and read.
struct Opened {
    origin: Origin,
    adventure: Adventure,
    saves: Saves,
    loaded: Loaded<Run>,
    request: DungeonRequest,
    hero: HeroId,
    /// How the module's source differs from that of the game in progress.
    difference: Option<&'static str>,
}

/// Tells where the game is, after the message of a panic.
struct PanicNotice(PathBuf);

impl Drop for PanicNotice {
    fn drop(&mut self) {
        if thread::panicking() {
            console::complain(&format!(
                "morabis: this is a bug. Your game is safe in {}, and goes on at the next start.",
                self.0.display()
            ));
        }
    }
}

pub fn start(Launch { machine, arguments, launcher }: Launch) -> anyhow::Result<()> {
    let options = machine.options;
    let data = DataDir::of(options)?;
    let (first, hero) = match arguments.prompt {
        Some(prompt) => (prompt.module.clone(), None),
        None => (Origin::of(options), options.hero.as_deref()),
    };
    let request = if options.daily {
        DungeonRequest::default()
    } else {
        DungeonRequest { seed: arguments.seed, edition: arguments.edition }
    };
    let mut opened = open(&data, first.clone(), request, hero)?;
    let reopen = |origin| open(&data, origin, DungeonRequest::default(), None);
    let programs: Vec<MenuRow<&Program>> = (launcher.programs.iter())
        .filter_map(|program| Some(MenuRow::new(program.menu_key?, program.exe?.title(), program)))
        .collect();
    machine.try_run(|pc| {
        let mut skips_title = arguments.skips_title;
        // Where the tutorial leads back to.
        let mut main = None::<Origin>;
        loop {
            let origin = opened.origin.clone();
            let (other, label) = match &main {
                _ if origin == Origin::Daily => {
                    (main.clone().unwrap_or(Origin::MAIN), "To the main game")
                }
                _ if origin != Origin::TUTORIAL => {
                    main = Some(origin.clone());
                    (Origin::TUTORIAL, "Tutorial")
                }
                Some(main) => (main.clone(), "Back to the main game"),
                None => (Origin::MAIN, "On to the main game"),
            };
            let elsewhere = visit(pc, opened, skips_title, label, &programs)?;

            let next = match elsewhere {
                Elsewhere::System => return Ok(()),
                Elsewhere::Dos if arguments.prompt.is_some() => return Ok(()),
                Elsewhere::Dos => {
                    return ui::show(pc, &|_| {}).map_or(Ok(()), |()| {
                        launcher.start(launcher.shell, Arguments::default(), Some(pc))
                    });
                }
                Elsewhere::OtherModule => reopen(other).map(Some),
                Elsewhere::Daily => reopen(Origin::Daily).map(Some),
                Elsewhere::Shelf => {
                    let chosen = shelf::choose(pc, &data, &origin, &first);
                    chosen.ok().flatten().map(reopen).transpose()
                }
                Elsewhere::Program(program) => launcher
                    .start(
                        program,
                        Arguments { prompt: arguments.prompt, ..Arguments::default() },
                        Some(pc),
                    )
                    .map(|()| None),
            };
            if pc.is_off() {
                return next.map(drop);
            }
            if let Err(error) = &next {
                _ = dialog::notice(pc, &|_| {}, "Morabis", &sentence(error));
            }
            opened = next.ok().flatten().map_or_else(|| reopen(origin.clone()), Ok)?;
            skips_title = matches!(elsewhere, Elsewhere::OtherModule)
                && opened.origin == Origin::TUTORIAL
                && origin != Origin::TUTORIAL;
        }
    })
}

fn open(
    data: &DataDir,
    origin: Origin,
    request: DungeonRequest,
    hero: Option<&str>,
) -> anyhow::Result<Opened> {
    let request = origin.interpret(request);
    let (folder, at_hand) = match origin.compile() {
        Ok(adventure) => (origin.folder(data, &adventure), Ok(adventure)),
        Err(error) => match origin.last_played_in(data) {
            Some(folder) => (folder, Err(error)),
            None => return Err(error),
        },
    };
    let saves = Saves::open(&folder)?;
    let loaded = saves.load(at_hand.as_ref().ok())?;
    let (adventure, difference) = match (at_hand, &loaded.value) {
        (Ok(adventure), Some(run)) if adventure.differs_from(&run.adventure()) => (
            adventure,
            Some(
                "The module's source differs from this game's, which goes on as it was dug. \
                 morsetup digs anew.",
            ),
        ),
        (Ok(adventure), _) => (adventure, None),
        (Err(_), Some(run)) => (
            run.adventure(),
            Some("The module's source is gone or has errors. This game goes on as it was dug."),
        ),
        (Err(error), None) => return Err(error),
    };
    if let Some(saved) = loaded.value.as_ref().map(Run::seed)
        && let Some(asked) = request.at_odds_with(saved)
    {
        loaded.troubles.iter().for_each(|trouble| console::complain(trouble));
        // No advice is given that morsetup would refuse.
        adventure.in_edition(request.edition)?;
        let option = if request.seed.is_some() { "--seed" } else { "--edition" };
        bail!(
            "the game in progress has seed {saved}, of edition {}; leave out {option} to resume \
             it, or replace it with `morsetup {asked}`",
            saved.edition
        );
    }
    let playing = loaded.value.as_ref().map(|run| &run.game.view().hero_kind().id);
    let chosen = if hero.is_some() {
        adventure.in_edition(request.edition)?.hero(hero)?
    } else {
        HeroId::default()
    };
    if let Some((asked, playing)) =
        hero.zip(playing).filter(|(asked, playing)| !playing.eq_ignore_ascii_case(asked.trim()))
    {
        bail!(
            "the game in progress has the hero {playing}; leave out --hero to resume it, or \
             replace it with `morsetup --hero {asked}`"
        );
    }
    // An ended game does not go on, and its last messages are its story.
    let difference =
        difference.filter(|_| loaded.value.as_ref().is_some_and(|run| run.game.is_playing()));
    origin.note_in(data, &folder);
    Ok(Opened { origin, adventure, saves, loaded, request, hero: chosen, difference })
}

fn visit<'a>(
    pc: &mut Pc,
    opened: Opened,
    skips_title: bool,
    other_module: &str,
    programs: &[MenuRow<&'a Program>],
) -> anyhow::Result<Elsewhere<&'a Program>> {
    let Opened {
        origin,
        adventure,
        saves,
        loaded: Loaded { value, troubles },
        request,
        hero,
        difference,
    } = opened;
    let today = (origin == Origin::Daily).then(calendar::seed_of_the_day);
    let _panic_notice = PanicNotice(saves.folder().to_owned());
    pc.reset();
    pc.use_disk(DiskWork::Transfer);
    let mut session = match value {
        Some(_) if !troubles.is_empty() && screens::report_troubles(pc, &troubles).is_err() => {
            troubles.iter().for_each(|trouble| console::complain(trouble));
            return Ok(Elsewhere::System);
        }
        Some(run) => Session::resume(run, saves, adventure),
        None if saves.hold_only_wreckage()
            && screens::ask_to_start_over(pc, &troubles) != Ok(true) =>
        {
            let advice = format!(
                "no good copy of the saved game is left; the damaged files are kept in {}, and \
                 morsetup digs a new dungeon",
                saves.folder().display()
            );
            return Err(anyhow!("{}", [troubles, vec![advice]].concat().join("\n")));
        }
        None => {
            let run = match today {
                Some(seed) => Run::daily(&adventure, seed)?,
                None => Run::dig(
                    &adventure.in_edition(request.edition)?,
                    Seed::or_fresh(request.seed)?,
                    hero,
                    Mortality::MayRestore,
                    |_| {},
                )?,
            };
            Session::begin(run, saves, adventure)
        }
    };
    if let Some(seed) = today {
        session.take_up_daily(seed).context("today's dungeon cannot be begun")?;
    }
    if let Some(text) = difference {
        session.warn(text);
    }
    let mut play = || match skips_title && session.play(pc)? == Leave::ToSystem {
        true => Ok(Elsewhere::System),
        false => session.welcome(pc, other_module, programs),
    };
    let elsewhere = play().unwrap_or(Elsewhere::System);
    session.close().map(|()| elsewhere)
}
