//! Reading `needs` and `unless`. This is the one place where a test has its word.

use super::{
    fields::{Fields, spelling},
    node::{MOST, Node},
};
use crate::{
    base::dice::Percent,
    dungeon::module::{
        Barrier, FeatureId, Figure, Gate, LARGEST_COUNT, MonsterId, ObjectId, SubstanceId, Test,
        Thing,
        compile::{problems::quoted, sort::Sort},
    },
};

type Reader = fn(Node, &Fields) -> Option<Test>;

/// The first key of a test. Some go on to read others beside it.
const TESTS: [(&str, Reader); 25] = [
    ("knows", |node, _| node.secret().map(Test::Knows)),
    ("learn", |node, _| node.secret().map(Test::Knows)),
    ("has", |node, fields| {
        let count = fields.or("count", 1, |count| count.number(1..=MOST));
        Some(Test::Has(node.object()?, count))
    }),
    ("uses", |node, _| node.object().map(Test::Uses)),
    ("counter", counter),
    ("with", |node, _| node.monster().map(Test::With)),
    ("alive", |node, _| node.monster().map(Test::Alive)),
    ("hurt", |node, fields| {
        let share = fields.or("health", 99, |share| share.number(1..=99));
        Some(Test::Hurt(node.monster()?, Percent(share)))
    }),
    ("talks", |node, _| node.monster().map(Test::Talks)),
    ("sees", |node, _| node.monster().map(Test::Sees)),
    ("fighting", |node, _| node.monster().map(Test::Fighting)),
    ("hostile", |node, _| node.faction().map(Test::Hostile)),
    ("hero", |node, _| node.hero().map(Test::Hero)),
    ("strength", |node, _| figure(node, Figure::Strength)),
    ("dexterity", |node, _| figure(node, Figure::Dexterity)),
    ("rank", |node, _| figure(node, Figure::Rank)),
    ("gold", |node, _| figure(node, Figure::Gold)),
    ("depth", |node, _| figure(node, Figure::Depth)),
    ("down_to", |node, _| node.number(1..=99).map(|share| Test::DownTo(Percent(share)))),
    ("standing_in", |node, _| node.substance().map(Test::StandsIn)),
    ("under", |node, _| node.word().map(Test::Under)),
    ("in", |node, _| place(node)),
    ("enter", |node, _| place(node)),
    ("at", |node, fields| {
        let thing = fields.need("is", |node| Some(thing(node)));
        Some(Test::Holds(node.tag()?, thing?))
    }),
    ("any", |node, _| node.list(Node::test).map(Test::Any)),
];

fn figure(node: Node, figure: Figure) -> Option<Test> {
    node.amount().map(|least| Test::AtLeast(figure, least))
}

/// With no bounds, it holds from 1 up.
fn counter(node: Node, fields: &Fields) -> Option<Test> {
    let range = match ["least", "most", "is"].map(|key| fields.get(key, Node::count)) {
        [None, None, None] => 1..=i32::MAX,
        [None, None, Some(value)] => value..=value,
        [least, most, None] => least.unwrap_or(i32::MIN)..=most.unwrap_or(i32::MAX),
        _ => return node.reject("a counter's test has either `is`, or `least` and `most`"),
    };
    if range.is_empty() {
        return node.reject("this can never hold: `least` is more than `most`");
    }
    Some(Test::Counter(node.counter()?, range))
}

fn place(node: Node) -> Option<Test> {
    match (node.known_level(), node.as_str()) {
        (None, Some(_)) => node.tag().map(Test::StandsOn),
        _ => node.level().map(Test::OnLevel),
    }
}

fn thing(node: Node) -> Option<Thing> {
    let (id, names) = (node.string()?, node.cx.names());
    (names.find(Sort::Feature, id).map(|index| Thing::Feature(FeatureId(index))))
        .or(names.find(Sort::Object, id).map(|index| Thing::Object(ObjectId(index))))
        .or(names.find(Sort::Monster, id).map(|index| Thing::Monster(MonsterId(index))))
        .or(names.find(Sort::Substance, id).map(|index| Thing::Substance(SubstanceId(index))))
        .or_else(|| node.word().map(Thing::Terrain))
}

impl Node<'_> {
    pub fn count(self) -> Option<i32> {
        self.number(-LARGEST_COUNT..=LARGEST_COUNT)
    }

    /// A secret's id, or a table.
    pub fn test(self) -> Option<Test> {
        self.test_or(&[])
    }

    /// `others` are words that the caller has looked for, to be offered for a mistyped one.
    pub fn test_or(self, others: &[&str]) -> Option<Test> {
        if self.as_str().is_some() {
            return self.secret().map(Test::Knows);
        }
        let pairs = self.pairs()?;
        let keys = Vec::from_iter(pairs.iter().map(|it| spelling(it.0)));
        let mut named = TESTS.iter().filter(|(word, _)| keys.iter().any(|key| key == word));
        match (named.next(), named.next(), pairs.first()) {
            (Some((word, read)), None, _) => {
                self.table("this test", |fields| read(fields.node(word)?, fields))
            }
            (Some(_), Some(_), _) => self
                .reject("a test asks one thing; list several as [{ has = \"key\" }, { gold = 5 }]"),
            (None, _, Some((key, place, _))) => {
                let known = TESTS.iter().map(|row| row.0).chain(others.iter().copied());
                self.cx.problems.add_unknown(
                    place,
                    format!("unknown test {}", quoted(key)),
                    key,
                    known,
                );
                None
            }
            (None, _, None) => self.reject("this test is empty"),
        }
    }
}

impl Fields<'_> {
    pub fn gate(&self) -> Gate {
        Gate { needs: self.list("needs", Node::test), unless: self.list("unless", Node::test) }
    }

    pub fn barrier(&self) -> Barrier {
        Barrier { gate: self.gate(), refusal: self.get("refusal", Node::message) }
    }
}

#[test]
fn the_reference_explains_every_test() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/modules.md"));
    for (word, _) in TESTS {
        assert!(page.contains(&format!("`{{ {word} = ")), "docs/modules.md lacks `{word}`");
    }
}
