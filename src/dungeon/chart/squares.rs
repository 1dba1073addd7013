//! What there is to say of one square.

use super::wording;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, Cache, Exit, Goal, LevelId, Module, Terrain},
        rules::{Awareness, Level},
    },
};

pub struct Square {
    pub meaning: String,
    /// Those that would suit it, the best first.
    pub characters: Vec<char>,
}

impl Square {
    /// It goes by its glyph or its initial, unless that would pass for terrain or for the start.
    fn of_kind(glyph: Option<char>, id: &str, meaning: String) -> Self {
        let initials = id.chars().take(1).flat_map(|it| [it, it.to_ascii_uppercase()]);
        let is_plain =
            |it: &char| it.is_ascii_graphic() && *it != '@' && Terrain::of_letter(*it).is_none();
        Self { meaning, characters: glyph.into_iter().chain(initials).filter(is_plain).collect() }
    }

    fn shown_as(character: char, meaning: String) -> Self {
        Self { meaning, characters: vec![character] }
    }
}

/// `None` if its terrain says it all.
pub fn remarkable(module: &Module, level: &Level, pos: Pos, start: Option<Pos>) -> Option<Square> {
    let start = (start == Some(pos)).then(|| Square::shown_as('@', "the start".to_owned()));
    let terrain = level.at(pos);
    let mut parts = Vec::from_iter(start);
    parts.extend(monster(module, level, pos));
    parts.extend(objects(module, level, pos));
    parts.extend(fittings(module, level, pos));
    match built_in(module, level, pos) {
        Some(meaning) => parts.push(Square::shown_as(terrain.letter(), meaning)),
        None if parts.is_empty() => return None,
        None if terrain == Terrain::Floor || terrain.is_fixture() => {}
        None => parts.push(Square { meaning: terrain.word().to_owned(), characters: Vec::new() }),
    }
    let meaning = Vec::from_iter(parts.iter().map(|part| part.meaning.as_str())).join("; ");
    Some(Square { meaning, characters: parts.swap_remove(0).characters })
}

fn with_notes(what: String, notes: impl IntoIterator<Item = Option<String>>) -> String {
    let notes = Vec::from_iter(notes.into_iter().flatten());
    if notes.is_empty() { what } else { format!("{what} ({})", notes.join(", ")) }
}

fn note(is_so: bool, words: &str) -> Option<String> {
    is_so.then(|| words.to_owned())
}

fn monster(module: &Module, level: &Level, pos: Pos) -> Option<Square> {
    let monster = level.monster_at(pos)?;
    let kind = &module[monster.kind];
    let notes = [
        note(monster.attitude == Attitude::Peaceful, "peaceful"),
        note(monster.attitude == Attitude::Ally, "an ally"),
        note(monster.awareness == Awareness::Asleep, "asleep"),
        note(monster.dialogue.opening.is_some(), "talks"),
    ];
    let drops = monster.carried.iter().map(|item| Some(format!("drops {}", module[item.kind].id)));
    let meaning = with_notes(format!("monster {}", kind.id), notes.into_iter().chain(drops));
    Some(Square::of_kind(Some(kind.icon.glyph), &kind.id, meaning))
}

fn objects(module: &Module, level: &Level, pos: Pos) -> impl Iterator<Item = Square> {
    level.objects.iter().filter(move |object| object.pos == pos).map(|object| {
        let kind = &module[object.item.kind];
        let notes = [
            (object.item.count > 1).then(|| object.item.count.to_string()),
            note(object.cache == Cache::Hidden, "hidden"),
            note(object.cache == Cache::Buried, "buried"),
            note(object.pick_one.is_some(), "pick one"),
        ];
        let meaning = with_notes(format!("object {}", kind.id), notes);
        Square::of_kind(Some(kind.icon.glyph), &kind.id, meaning)
    })
}

fn fittings(module: &Module, level: &Level, pos: Pos) -> impl Iterator<Item = Square> {
    let feature = level.features.get(&pos).map(|feature| {
        let kind = &module[feature.kind];
        let notes = [
            note(kind.is_solid, "solid"),
            note(kind.icon.is_none(), "unseen"),
            wording::gate(module, &kind.barrier.gate),
        ];
        let meaning = with_notes(format!("feature {}", kind.id), notes);
        Square::of_kind(kind.icon.map(|icon| icon.glyph), &kind.id, meaning)
    });
    let trap = level.trap_at(pos).map(|trap| {
        let id = &module[trap.kind].id;
        Square::of_kind(None, id, format!("trap {id}"))
    });
    let sign = level.sign_at(pos).map(|sign| {
        Square::of_kind(None, "", format!("sign \"{}\"", wording::opening_words(&sign.text)))
    });
    let substances = Vec::from_iter(level.spills.at(pos).map(|patch| {
        let substance = &module[patch.kind];
        Square::of_kind(
            Some(substance.icon.glyph),
            &substance.id,
            format!("substance {}", substance.id),
        )
    }));
    [feature, trap, sign].into_iter().flatten().chain(substances)
}

/// Terrain that differs from square to square.
fn built_in(module: &Module, level: &Level, pos: Pos) -> Option<String> {
    let (plan, stairs) = (&module[level.id], level.stairs_at(pos, module));
    let to = |id: LevelId| format!("to level {}", module[id].id);
    let way = match level.at(pos) {
        Terrain::LockedDoor => return Some(lock(module, level, pos)),
        Terrain::Fountain => {
            let fountain = level.fountains.iter().find(|fountain| fountain.pos == pos);
            return Some(format!(
                "fountain {}",
                fountain.map_or("of water", |it| &module[it.kind].id)
            ));
        }
        Terrain::SideStairs => format!("side stairs {}", stairs?.to.map(to)?),
        Terrain::UpStairs => match plan.up {
            Some(above) => format!("stairs up {}", to(above)),
            None if module.ending_for(Goal::Home).is_some() => "stairs up, home".to_owned(),
            None => "stairs up, to nowhere".to_owned(),
        },
        Terrain::DownStairs => match plan.down {
            Exit::To(below) => format!("stairs down {}", to(below)),
            Exit::Outside if module.ending_for(Goal::Escape).is_some() => {
                "stairs down, to the outside".to_owned()
            }
            Exit::Outside | Exit::Nowhere => "stairs down, to nowhere".to_owned(),
        },
        _ => return None,
    };
    let arrival =
        stairs.and_then(|it| it.arrive).map(|tag| format!("arrive at {}", module.tags[tag.0]));
    Some(with_notes(way, [arrival, stairs.and_then(|it| wording::gate(module, &it.barrier.gate))]))
}

fn lock(module: &Module, level: &Level, pos: Pos) -> String {
    let notes = level.lock_at(pos, module).into_iter().flat_map(|lock| {
        [
            lock.key.map(|key| format!("key: {}", module[key].id)),
            note(lock.spends_key, "spends it"),
            wording::gate(module, &lock.barrier.gate),
        ]
    });
    with_notes("locked door".to_owned(), notes)
}
