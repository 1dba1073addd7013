//! MORSETUP on the PC's screen: a choice of dungeon, and then a shaft sunk level by level.
//!
//! It shows how much each level holds and never its plan, which is the player's to find out.

use anyhow::Context;
use ratatui::layout::Rect;

use super::new_game::{Row, Wish};
use crate::{
    base::{colour::Colour, text::counted},
    dungeon::{
        module::Module,
        save::{Adventure, Census, Progress, Run, Saves},
    },
    pc::{Pc, PowerOff, clock::XtCycles, disk_drive::DiskWork},
    ui::{self, Canvas, Hint, Role, SCREEN, Surface, widgets::dialog},
};

const ROCK: Rect = Rect::new(0, 3, SCREEN.width, 21);
const SHAFT: u16 = 12;
const LONGEST_GALLERY: usize = 38;
/// Our estimate, for a cell of a gallery.
const EACH_STROKE: XtCycles = XtCycles(130_000);

/// What came of it, in words for the prompt.
pub fn run(
    pc: &mut Pc,
    saves: &Saves,
    newest: &Adventure,
    mut wish: Wish,
) -> anyhow::Result<String> {
    let Ok(true) = agree_on(pc, saves, newest, &mut wish) else {
        return Ok("Nothing was dug.".to_owned());
    };
    let run = wish.dig()?;
    let switched = saves.replace_with(&run).context("the new dungeon could not be saved")?;
    // It is stored by now, so the power may go off.
    _ = show_digging(pc, &run);
    let module = run.game.module();
    let mut lines = switched.warnings;
    lines.push(format!(
        "{}, seed {}: {} dug and stocked.",
        module.title,
        run.seed(),
        counted(module.levels.len(), "level")
    ));
    lines.extend(switched.aside.map(|_| {
        "The game before it is kept aside, and the welcome screen can bring it back.".to_owned()
    }));
    lines.push("Type MORABIS to play.".to_owned());
    Ok(lines.join("\n"))
}

fn agree_on(
    pc: &mut Pc,
    saves: &Saves,
    newest: &Adventure,
    wish: &mut Wish,
) -> Result<bool, PowerOff> {
    let backdrop = backdrop(newest.module());
    let question = match Progress::in_folder(saves.folder(), newest) {
        Progress::NotBegun => None,
        progress => Some(format!(
            "This module has a saved game ({progress}). Replace it? It is kept aside, and the \
             welcome screen can bring it back."
        )),
    };
    while wish.choose(pc, &backdrop, newest, Row::Dig)? {
        if question
            .as_ref()
            .map_or(Ok(true), |question| dialog::confirm(pc, &backdrop, "New dungeon", question))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The ground, before it is broken.
pub(super) fn backdrop(module: &Module) -> impl Fn(&mut Canvas) + use<> {
    let title = format!("MORSETUP  ─  {}", module.title);
    move |canvas| {
        canvas.fill(Rect { y: ROCK.y - 1, height: 1, ..ROCK }, '▄', Role::Tint(Colour::Green));
        canvas.fill(ROCK, '░', Role::Quiet(Colour::Brown));
        canvas.text(SHAFT - 2, 1, "┌─Θ─┐", Role::Text);
        canvas.text(SHAFT - 2, 2, "█ │ █", Role::Text);
        for y in [0, SCREEN.height - 1] {
            canvas.lay(Rect { y, height: 1, ..SCREEN }, Surface::Bar);
        }
        canvas.centred(SCREEN, 0, &title, Role::Text);
        canvas.lay(Rect::ZERO, Surface::Screen);
    }
}

/// At the machine's speed. Any input cuts it short.
pub(super) fn show_digging(pc: &mut Pc, run: &Run) -> Result<(), PowerOff> {
    let (module, levels) = (run.game.module(), run.census());
    let backdrop = backdrop(module);
    let largest = levels.iter().map(|level| level.squares).max().unwrap_or(0).max(1);
    let length = |level: &Census| (level.squares * LONGEST_GALLERY).div_ceil(largest) as u16;
    pc.stop_repeating();
    for (done, level) in levels.iter().enumerate() {
        pc.use_disk(DiskWork::Seek);
        for dug in 0..=length(level) {
            ui::show(pc, &|canvas| {
                backdrop(canvas);
                let first = (done + 1).saturating_sub(ROCK.height.into());
                for (y, index) in (ROCK.y..).zip(first..=done) {
                    let level = &levels[index];
                    let face = Some(dug).filter(|_| index == done && dug < length(level));
                    draw_gallery(
                        canvas,
                        y,
                        module,
                        level,
                        face.unwrap_or(length(level)),
                        face.is_none(),
                    );
                }
                let y = SCREEN.height - 1;
                canvas.lay(Rect { y, height: 1, ..SCREEN }, Surface::Bar);
                canvas.text(
                    1,
                    y,
                    &format!(
                        "Digging and stocking {} of {}, seed {}",
                        done + 1,
                        levels.len(),
                        run.seed()
                    ),
                    Role::Text,
                );
                canvas.hints(SCREEN.width - 12, y, &[Hint::cancel("Skip")]);
            })?;
            pc.work(EACH_STROKE)?;
            if pc.peek().is_some() {
                pc.drop_input();
                return Ok(());
            }
        }
    }
    pc.use_disk(DiskWork::Transfer);
    pc.work(EACH_STROKE * (2 * LONGEST_GALLERY))
}

fn draw_gallery(
    canvas: &mut Canvas,
    y: u16,
    module: &Module,
    level: &Census,
    length: u16,
    is_stocked: bool,
) {
    let region = module.region_of(level.id);
    let name = if module[level.id].is_branch {
        "Branch".to_owned()
    } else {
        format!("Level {:2}", level.depth.0)
    };
    canvas.fill(Rect { y, height: 1, ..ROCK }, '░', Role::Quiet(region.wall_colour));
    canvas.text(0, y, &format!(" {name:9} ╫ "), Role::Text);
    canvas.fill(Rect::new(SHAFT + 2, y, length, 1), '·', Role::Tint(region.floor_colour));
    if is_stocked {
        let stock = format!(
            " {:>12}, {:>11} ",
            counted(level.monsters, "monster"),
            counted(level.objects, "object")
        );
        canvas.right_aligned(SCREEN.width, y, &stock, Role::Text);
    } else {
        canvas.put(SHAFT + 2 + length, y, '☻', Role::Strong);
    }
}
