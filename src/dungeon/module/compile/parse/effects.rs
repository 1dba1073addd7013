//! Reading effects, and orders for objects. This is the one place where an effect has its word.

use strum::VariantNames;

use super::{
    fields::spelling,
    node::{MOST, Node},
};
use crate::{
    base::dice::Percent,
    dungeon::module::{
        Action, Aim, Condition, Effect, Loot, Pick,
        compile::problems::{Place, quoted},
    },
};

/// Written as a bare word, or as `{ word = true }`.
const PLAIN: &[(&str, Action)] = &[
    ("cure", Action::Cure),
    ("teleport", Action::Teleport),
    ("swap", Action::Swap),
    ("alarm", Action::Alarm),
    ("calm", Action::Calm),
    ("charm", Action::Charm),
    ("anger", Action::Anger),
    ("leave", Action::Leave),
    ("transform", Action::Transform),
    ("steal", Action::Steal),
    ("steal_gold", Action::StealGold),
    ("destroy_armor", Action::DestroyArmor),
    ("curse", Action::Curse),
    ("uncurse", Action::Uncurse),
    ("identify", Action::Identify),
    ("map", Action::Map),
    ("reveal", Action::Reveal),
    ("descend", Action::Descend),
];

type Reader = fn(Node) -> Option<Action>;

/// Written as `{ word = value }`, as the conditions are.
const VALUED: &[(&str, Reader)] = &[
    ("heal", |node| node.dice().map(Action::Heal)),
    ("harm", |node| node.dice().map(Action::Harm)),
    ("push", |node| node.number(-20..=20).map(Action::Push)),
    ("summon", |node| node.or_any(Node::monster).map(Action::Summon)),
    ("tunnel", |node| node.number(1..=58).map(Action::Tunnel)),
    ("feed", |node| node.signed().map(Action::Feed)),
    ("strength", |node| node.number(-99..=99).map(Action::Strength)),
    ("dexterity", |node| node.number(-99..=99).map(Action::Dexterity)),
    ("vigor", |node| node.signed().map(Action::Vigor)),
    ("experience", |node| node.amount().map(Action::Experience)),
    ("gold", |node| node.signed().map(Action::Gold)),
    ("give", |node| node.loot().map(Action::Give)),
    ("enchant_weapon", |node| node.signed().map(Action::EnchantWeapon)),
    ("enchant_armor", |node| node.signed().map(Action::EnchantArmor)),
    ("recharge", |node| node.number(1..=99).map(Action::Recharge)),
    ("rumour", |node| node.word().map(Action::Rumour)),
    ("learn", |node| node.secret().map(Action::Learn)),
    ("say", |node| node.message().map(Action::Say)),
    ("win", |node| node.ending().map(Action::Win)),
];

fn words() -> impl Iterator<Item = &'static str> {
    let (plain, valued) = (PLAIN.iter().map(|row| row.0), VALUED.iter().map(|row| row.0));
    plain.chain(valued).chain(Condition::VARIANTS.iter().copied())
}

fn named<T: Clone>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|row| spelling(row.0) == spelling(word)).map(|row| row.1.clone())
}

impl Node<'_> {
    pub fn effect(self) -> Option<Effect> {
        let (mut actions, mut aim, mut chance) = (Vec::new(), Aim::default(), Percent(100));
        if let Some(word) = self.as_str() {
            actions.push(self.action(word, None));
        } else {
            for (key, place, value) in self.distinct_pairs(spelling)? {
                match spelling(key).as_str() {
                    "on" => aim = value.word().unwrap_or(aim),
                    "chance" => chance = value.chance().unwrap_or(chance),
                    _ => actions.push(self.action(key, Some((place, value)))),
                }
            }
        }
        match actions.into_iter().collect::<Option<Vec<_>>>()?.as_slice() {
            [action] => Some(Effect { action: action.clone(), aim, chance }),
            _ => self.reject(
                "an effect does exactly one thing; list several as [{ heal = 5 }, \"cure\"]",
            ),
        }
    }

    fn action(self, word: &str, value: Option<(Place, Node)>) -> Option<Action> {
        let (reader, condition) = (named(VALUED, word), word.parse::<Condition>().ok());
        match (named(PLAIN, word), reader, condition, value) {
            (Some(action), .., None) => Some(action),
            (Some(action), .., Some((_, value))) => match value.flag()? {
                true => Some(action),
                false => value
                    .reject("only `true` makes sense here; to do without the effect, take it out"),
            },
            (_, Some(read), _, Some((_, value))) => read(value),
            (_, _, Some(condition), Some((_, value))) => {
                value.dice().map(|turns| Action::Inflict(condition, turns))
            }
            (_, None, None, value) => {
                let known = words().chain(["on", "chance"]);
                let place = value.map_or(self.place(), |(place, _)| place);
                self.cx.problems.add_unknown(
                    &place,
                    format!("unknown effect {}", quoted(word)),
                    word,
                    known,
                );
                None
            }
            (.., None) => {
                self.reject(format!("this effect needs a value, as in {{ {word} = ... }}"))
            }
        }
    }

    /// An id, `"any"`, or a table with `id` or `class`.
    pub fn loot(self) -> Option<Loot> {
        let pick = |node: Node| Some(node.or_any(Node::object)?.map_or(Pick::Any, Pick::Kind));
        if self.as_str().is_some() {
            return pick(self).map(Loot::from);
        }
        self.table("an order for an object", |fields| {
            let pick = match (fields.node("id"), fields.node("class")) {
                (Some(id), None) => pick(id),
                (None, Some(class)) => class.word().map(Pick::OfClass),
                _ => self.reject("give either `id` or `class` here"),
            };
            let count = fields.get("count", |node| node.number(1..=MOST));
            let (extra, in_use) = (fields.or("extra", 0, Node::amount), fields.flag("in_use"));
            Some(Loot { pick: pick?, count, extra, in_use })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::module::{compile::parse_stored, source::Source};

    /// One of them suits each effect.
    const VALUES: [&str; 4] = ["true", "1", "'x'", "'door'"];
    /// Something of every sort for `'x'` to name, but for monsters, which share the objects' ids.
    const NAMED: &str = "id = 'words'
        secret = [{ id = 'x', text = 'X.' }]
        ending = [{ id = 'x', title = 'X', text = 'X.' }]
        monster = [{ id = 'door', name = 'door', hp = 1 }]";

    fn action_of(word: &str) -> Action {
        let module = VALUES.iter().find_map(|value| {
            let brew = format!(
                "{{ id = 'x', name = 'x', class = 'potion', effects = [{{ {word} = {value} }}] }}"
            );
            parse_stored(&Source::of_text(&format!("{NAMED}\nobject = [{brew}]"))).ok()
        });
        let module = module.unwrap_or_else(|| panic!("add a value that suits `{word}` to VALUES"));
        module.objects[0].effects[0].action.clone()
    }

    #[test]
    fn every_action_has_a_word() {
        let written: Vec<&str> = words().map(|word| action_of(word).into()).collect();
        for action in Action::VARIANTS {
            assert!(written.contains(action), "Action::{action} needs a row in PLAIN or VALUED");
        }
    }
}
