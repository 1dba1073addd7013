//! Conditions and texts, made short enough for a legend.

use crate::dungeon::module::{Gate, Module, Test, Thing};

const MOST_WORDS: usize = 7;

pub fn opening_words(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    let more = if words.len() > MOST_WORDS { "..." } else { "" };
    format!("{}{more}", words[..words.len().min(MOST_WORDS)].join(" "))
}

/// `None` for one that is always open.
pub fn gate(module: &Module, gate: &Gate) -> Option<String> {
    let lists = [("needs", &gate.needs, " and "), ("unless", &gate.unless, " or ")];
    let said = (lists.into_iter().filter(|(_, list, _)| !list.is_empty()))
        .map(|(key, list, joint)| format!("{key}: {}", tests(module, list, joint)));
    (!gate.is_empty()).then(|| Vec::from_iter(said).join(", "))
}

fn tests(module: &Module, list: &[Test], joint: &str) -> String {
    Vec::from_iter(list.iter().map(|it| test(module, it))).join(joint)
}

fn test(module: &Module, test: &Test) -> String {
    match *test {
        Test::Knows(id) => format!("knows {}", module[id].id),
        Test::Has(id, 1) => format!("has {}", module[id].id),
        Test::Has(id, count) => format!("has {count} {}", module[id].id),
        Test::Uses(id) => format!("uses {}", module[id].id),
        Test::Counter(id, ref range) => {
            let (counter, least, most) = (&module[id], range.start(), range.end());
            match (least > counter.range.start(), most < counter.range.end()) {
                _ if least == most => format!("{} is {least}", counter.id),
                (_, false) => format!("{} at least {least}", counter.id),
                (false, true) => format!("{} at most {most}", counter.id),
                (true, true) => format!("{} from {least} to {most}", counter.id),
            }
        }
        Test::With(id) => format!("with {}", module[id].id),
        Test::Alive(id) => format!("alive {}", module[id].id),
        Test::Talks(id) => format!("talks {}", module[id].id),
        Test::DownTo(share) => format!("down to {}%", share.0),
        Test::StandsIn(id) => format!("standing in {}", module[id].id),
        Test::Hurt(id, share) => format!("hurt {} to {}%", module[id].id, share.0),
        Test::Sees(id) => format!("sees {}", module[id].id),
        Test::Fighting(id) => format!("fighting {}", module[id].id),
        Test::Hostile(id) => format!("hostile {}", module[id].id),
        Test::Hero(id) => format!("hero {}", module[id].id),
        Test::AtLeast(figure, least) => format!("{figure:?} {least}").to_lowercase(),
        Test::Under(condition) => format!("under {condition:?}").to_lowercase(),
        Test::OnLevel(id) => format!("in {}", module[id].id),
        Test::StandsOn(tag) => format!("in {}", module.tags[tag.0]),
        Test::Holds(tag, thing) => {
            let thing = match thing {
                Thing::Terrain(terrain) => terrain.word(),
                Thing::Feature(id) => &module[id].id,
                Thing::Object(id) => &module[id].id,
                Thing::Monster(id) => &module[id].id,
                Thing::Substance(id) => &module[id].id,
            };
            format!("{} is {thing}", module.tags[tag.0])
        }
        Test::Any(ref list) => format!("({})", tests(module, list, " or ")),
    }
}
