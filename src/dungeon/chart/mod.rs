//! Levels as text for their author: all that was dug, with a legend in the module's own ids.

mod legend;
mod squares;
mod wording;

use std::collections::BTreeMap;

use legend::Legend;

use super::{
    module::{LevelId, Mark, Module, Terrain},
    rules::{Game, Level, inspect},
};
use crate::base::grid::Pos;

const WIDTH: usize = 79;
const MOST_SQUARES_LISTED: usize = 6;

pub fn of(game: &Game, levels: &[LevelId]) -> String {
    let module = game.module();
    let title = format!("{}, seed {}", module.title, module.dungeon_seed(game.seed()));
    let charts = levels.iter().map(|id| chart(game, inspect::level(game, *id)));
    Vec::from_iter([wrapped("", &title)].into_iter().chain(charts)).join("\n\n")
}

fn chart(game: &Game, level: &Level) -> String {
    let module = game.module();
    let start = (level.id == game.view().level_id()).then(|| game.view().here());
    let mut legend = Legend::default();
    let mut map = level.terrain().like(' ');
    for pos in level.positions() {
        map[pos] = match squares::remarkable(module, level, pos, start) {
            Some(square) => legend.enter(square, pos),
            None => legend.enter_terrain(level.at(pos)),
        };
    }
    let mut lines = vec![heading(module, level.id), ruler(map.width())];
    lines.extend((0..map.height()).map(|y| {
        format!("{y:>2} {}", String::from_iter((0..map.width()).map(|x| map[Pos::new(x, y)])))
    }));
    lines.push(String::new());
    let terrain = |it: &Terrain| format!("{}\u{a0}{}", it.letter(), it.word());
    lines.push(wrapped("", &Vec::from_iter(legend.terrains.iter().map(terrain)).join("   ")));
    lines.extend(legend.rows.iter().map(|row| {
        wrapped(
            &format!("{} ", row.character),
            &format!("{} {}", row.meaning, places(&row.squares)),
        )
    }));
    lines.extend(tags(module, level));
    lines.join("\n")
}

fn heading(module: &Module, id: LevelId) -> String {
    let plan = &module[id];
    let facts = [
        Some(format!("depth {}", plan.depth.0)),
        plan.is_branch.then(|| "a branch".to_owned()),
        Some(if plan.drawing.is_some() { "drawn" } else { "dug" }.to_owned()),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
    wrapped("", &format!("Level {}: {} ({facts})", plan.id, module.level_name(id)))
}

fn ruler(width: i16) -> String {
    let numbers = String::from_iter((0..width).step_by(5).map(|x| format!("{x:<5}")));
    format!("   {}", numbers.trim_end())
}

fn tags(module: &Module, level: &Level) -> Vec<String> {
    let mut squares = BTreeMap::<&str, Vec<Pos>>::new();
    for (pos, mark) in level.marks(module) {
        if let Mark::Tag(tag) = mark {
            squares.entry(&module.tags[tag.0]).or_default().push(pos);
        }
    }
    let row =
        |(tag, squares): (&str, Vec<Pos>)| wrapped("tag ", &format!("{tag} {}", places(&squares)));
    squares.into_iter().map(row).collect()
}

fn places(squares: &[Pos]) -> String {
    if squares.len() <= MOST_SQUARES_LISTED {
        let each = squares.iter().map(|pos| format!("{},{}", pos.x, pos.y));
        return format!("at {}", Vec::from_iter(each).join(" "));
    }
    let corner = |pick: fn(i16, i16) -> i16| {
        let along = |axis: fn(&Pos) -> i16| squares.iter().map(axis).reduce(pick).unwrap_or(0);
        format!("{},{}", along(|pos| pos.x), along(|pos| pos.y))
    };
    format!("on {} squares from {} to {}", squares.len(), corner(i16::min), corner(i16::max))
}

/// No line is broken at a no-break space, which then becomes a plain one.
fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(lead)
        .subsequent_indent(&indent);
    textwrap::fill(text, options).replace('\u{a0}', " ")
}
