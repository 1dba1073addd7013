//! Reading effects, and orders for objects. This is the one place where an effect has its word.

use strum::VariantNames;

use super::{
    fields::spelling,
    node::{LONGEST_SPEECH, MOST, Node},
};
use crate::{
    base::dice::Percent,
    dungeon::module::{
        Action, Aim, Change, Condition, CounterId, Effect, FactionId, Gate, Loot, MonsterId, Pick,
        Scope, Selection, Spread, Terrain,
        compile::{
            problems::{Place, quoted},
            sort::Sort,
        },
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
    ("transform", Action::Transform(None)),
    ("clear", Action::Change(Change::Clear)),
    ("steal", Action::Steal),
    ("steal_gold", Action::StealGold),
    ("destroy_armor", Action::DestroyArmor),
    ("curse", Action::Curse),
    ("uncurse", Action::Uncurse),
    ("identify", Action::Identify),
    ("map", Action::Map),
    ("reveal", Action::Reveal),
    ("descend", Action::Descend),
    ("stagger", Action::Stagger),
    ("mop", Action::Mop),
    ("poise", Action::Poise),
    ("perk", Action::Perk),
    ("reclaim", Action::Reclaim),
    ("hand_over", Action::HandOver),
    ("repay", Action::Repay),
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
    ("say", |node| node.line(LONGEST_SPEECH).map(Action::Say)),
    ("win", |node| node.ending().map(Action::Win)),
    ("lose", |node| node.ending().map(Action::Lose)),
    ("forget", |node| node.secret().map(Action::Forget)),
    ("start", |node| node.event().map(Action::Start)),
    ("stop", |node| node.event().map(Action::Stop)),
    ("tune", |node| node.tune().map(Action::Play)),
    ("send", |node| node.tag().map(Action::Send)),
    ("transform", |node| node.or_any(Node::monster).map(Action::Transform)),
    ("take", |node| match node.loot()? {
        Loot { pick: Pick::Kind(kind), count, .. } => Some(Action::Take(kind, count.unwrap_or(1))),
        _ => node.reject("name the object that is taken by its id"),
    }),
    ("terrain", |node| match node.terrain()? {
        Terrain::UpStairs => node.reject("stairs up must be drawn"),
        terrain => Some(Action::Change(Change::Terrain(terrain))),
    }),
    ("feature", |node| node.feature().map(Change::Feature).map(Action::Change)),
    ("trap", |node| node.trap().map(Change::Trap).map(Action::Change)),
    ("place", |node| node.loot().map(Change::Object).map(Action::Change)),
    ("spill", |node| node.substance().map(|id| Action::Spill(id, Spread::OneSquare))),
    ("splash", |node| node.substance().map(|id| Action::Spill(id, Spread::Splash))),
    ("improve", |node| node.number(1..=99).map(Action::Improve)),
    ("order", |node| node.word().map(Action::Order)),
    ("respite", |node| node.number(0..=99).map(Action::Respite)),
    ("note", |node| node.message().map(Action::Note)),
    ("all", |node| node.group(Selection::All)),
    ("first", |node| node.group(Selection::First)),
    ("random", |node| node.group(Selection::Random)),
];

fn words() -> impl Iterator<Item = &'static str> {
    let (plain, valued) = (
        PLAIN.iter().map(|row| row.0),
        VALUED.iter().map(|row| row.0).chain(COUNTING.map(|row| row.0)),
    );
    plain.chain(valued).chain(Condition::VARIANTS.iter().copied())
}

type Counting = fn(CounterId, i32) -> Action;

/// Written as `{ word = number, counter = "id" }`.
const COUNTING: [(&str, Counting); 2] = [("add", Action::Add), ("set", Action::Set)];

/// What any effect may have beside its word.
const OPTIONS: [&str; 7] = ["silent", "on", "at", "whom", "chance", "needs", "unless"];

/// A group's members land where it would, unless they say otherwise.
fn hand_down(effect: &mut Effect) {
    if let Action::Group(_, members) = &mut effect.action {
        let (aim, scope) = (std::mem::take(&mut effect.aim), effect.scope.take());
        let is_silent = std::mem::take(&mut effect.is_silent);
        for member in members {
            if member.aim == Aim::default() && member.scope.is_none() {
                member.aim = aim;
                member.scope = scope;
            }
            member.is_silent |= is_silent;
            hand_down(member);
        }
    }
}

fn named<T: Clone>(table: &[(&str, T)], word: &str) -> Option<T> {
    let word = spelling(word);
    table
        .iter()
        .find(|row| word.starts_with(&row.0[..1]) && spelling(row.0) == word)
        .map(|row| row.1.clone())
}

impl Node<'_> {
    pub fn effect(self) -> Option<Effect> {
        let (mut aim, mut chance, mut scopes, mut gate) =
            (Aim::default(), Percent(100), Vec::new(), Gate::default());
        let (mut words, mut counter, mut is_silent) = (Vec::new(), None, false);
        if let Some(word) = self.as_str() {
            words.push((word, None));
        } else {
            for (key, place, value) in self.distinct_pairs(|key| spelling(key).into_owned())? {
                match spelling(key).as_ref() {
                    "on" => aim = value.word().unwrap_or(aim),
                    "at" => scopes.extend(value.tag().map(Scope::At)),
                    "whom" => scopes.extend(value.whom()),
                    "chance" => chance = value.chance().unwrap_or(chance),
                    "needs" => gate.needs = value.list(Node::test).unwrap_or_default(),
                    "unless" => gate.unless = value.list(Node::test).unwrap_or_default(),
                    "silent" => is_silent = value.flag().unwrap_or(false),
                    "counter" => counter = Some(value),
                    _ if self.cx.is_dealt_key(&place) => {}
                    _ => words.push((key, Some((place, value)))),
                }
            }
        }
        if scopes.len() + usize::from(aim != Aim::default()) > 1 {
            return self.reject("an effect has only one of `on`, `at` and `whom`");
        }
        let actions = Vec::from_iter(
            words.into_iter().map(|(word, value)| self.action(word, value, counter)),
        );
        let Ok([action]) =
            <[Action; 1]>::try_from(actions.into_iter().collect::<Option<Vec<_>>>()?)
        else {
            return self.reject(
                "an effect does exactly one thing; list several as [{ heal = 5 }, \"cure\"]",
            );
        };
        if let Some(counter) =
            counter.filter(|_| !matches!(action, Action::Add(..) | Action::Set(..)))
        {
            return counter
                .reject("`counter` goes with `add` or `set`; to ask about one, use `needs`");
        }
        let mut effect = Effect { action, aim, chance, scope: scopes.pop(), gate, is_silent };
        hand_down(&mut effect);
        Some(effect)
    }

    fn group(self, selection: Selection) -> Option<Action> {
        self.list(Node::effect).map(|members| Action::Group(selection, members))
    }

    fn whom(self) -> Option<Scope> {
        let (id, names) = (self.string()?, self.cx.names());
        let faction = names.find(Sort::Faction, id).map(|index| Scope::Faction(FactionId(index)));
        faction
            .or(names.find(Sort::Monster, id).map(|index| Scope::Kind(MonsterId(index))))
            .or_else(|| {
                let (message, known) = (
                    format!("unknown monster or faction {}", quoted(id)),
                    names.ids(Sort::Monster).chain(names.ids(Sort::Faction)),
                );
                self.cx.problems.add_unknown(&self.place(), message, id, known);
                None
            })
    }

    fn action(
        self,
        word: &str,
        value: Option<(Place, Node)>,
        counter: Option<Node>,
    ) -> Option<Action> {
        if let Some(make) = named(&COUNTING, word) {
            let Some(((_, value), counter)) = value.zip(counter) else {
                return self.reject(format!(
                    "this effect is written as {{ {word} = 1, counter = \"id\" }}"
                ));
            };
            let (counter, amount) = (counter.counter(), value.count());
            return Some(make(counter?, amount?));
        }
        let (reader, condition) = (named(VALUED, word), word.parse::<Condition>().ok());
        match (named(PLAIN, word), reader, condition, value) {
            (Some(action), .., None) => Some(action),
            (_, Some(read), _, Some((_, value))) if value.as_str().is_some() => read(value),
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
                let known = words().chain(OPTIONS);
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
            let is_rare = fields.flag("rare");
            Some(Loot { pick: pick?, count, extra, is_rare, in_use })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::module::{Behavior, Power, Trait, compile::parse_stored, source::Source};

    /// One of them suits each effect.
    const VALUES: [&str; 10] = [
        "true",
        "'hold'",
        "1",
        "'x'",
        "'door'",
        "'f'",
        "'t'",
        "'C'",
        "['cure']",
        "1, counter = 'x'",
    ];
    /// Something of every sort for `'x'` to name, but for the kinds that share the objects' ids.
    const NAMED: &str = "id = 'words'
        secret = [{ id = 'x', text = 'X.' }]
        ending = [{ id = 'x', title = 'X', text = 'X.' }]
        counter = [{ id = 'x' }]
        substance = [{ id = 'x' }]
        event = [{ id = 'x', effects = [] }]
        feature = [{ id = 'f', name = 'f' }]
        trap = [{ id = 't', name = 't' }]
        level = [{ depth = 1, map = '@a>', legend = { a = { tag = 'x' } } }]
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
    fn the_reference_explains_every_effect_trait_behavior_power_and_terrain() {
        let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/modules.md"));
        let terrains = Terrain::VARIANTS.iter().filter(|it| {
            it.parse::<Terrain>().unwrap().properties().can_be_drawn && !it.ends_with("stairs")
        });
        let others = [Trait::VARIANTS, Behavior::VARIANTS, Power::VARIANTS]
            .into_iter()
            .flatten()
            .chain(terrains);
        for word in words().chain(others.copied()) {
            let is_in_a_table =
                |row: &str| row.starts_with('|') && row.contains(&format!("`{word}`"));
            assert!(page.lines().any(is_in_a_table), "docs/modules.md has no row for `{word}`");
        }
    }

    #[test]
    fn every_action_has_a_word() {
        let written: Vec<&str> = words().map(|word| action_of(word).into()).collect();
        for action in Action::VARIANTS {
            assert!(written.contains(action), "Action::{action} needs a row in PLAIN or VALUED");
        }
    }
}
