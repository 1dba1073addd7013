//! Reading talk, secrets, the account and allies.

use super::kinds;
use crate::{
    base::dice::Percent,
    dungeon::module::{
        Account, Allies, Choice, Collector, Motive, Riddle, Secret, Talk, Urge,
        compile::parse::{
            fields::Fields,
            node::{LONGEST_SPEECH, MOST, Node},
        },
    },
};

/// Of a fear, unless it says otherwise.
const USES_OF_A_FEAR: u8 = 3;

pub fn talk(_: &str, fields: &Fields) -> Talk {
    Talk {
        text: fields.need("text", |node| node.prose(LONGEST_SPEECH)),
        choices: fields.list("choices", |node| node.table("a choice", choice)),
        wrong: wrong(fields).unwrap_or_default(),
        is_shuffled: fields.flag("shuffled"),
    }
}

fn wrong(fields: &Fields) -> Option<Choice> {
    fields.get("wrong", |node| node.table("`wrong`", |fields| Some(outcome(fields))))
}

fn motive(fields: &Fields) -> Option<Motive> {
    let tell = fields.get("tell", Node::message);
    let (urge, object) = match (fields.get("wants", Node::name), fields.get("fears", Node::name)) {
        (Some(object), None) => (Urge::Wants, object),
        (None, Some(object)) => (Urge::Fears, object),
        (None, None) if tell.is_none() => return None,
        (None, None) => {
            fields.complain("`tell` goes with `wants` or `fears`");
            return None;
        }
        (Some(_), Some(_)) => {
            fields.complain("a choice has only one of `wants` and `fears`");
            return None;
        }
    };
    Some(Motive { urge, object, tell })
}

fn choice(fields: &Fields) -> Option<Choice> {
    let plain = |node: Node| {
        Some(Riddle::plain(&node.name()?))
            .filter(|it| !it.is_empty())
            .or_else(|| node.reject("an answer needs a letter or a digit"))
    };
    let answers = fields.list("answers", plain);
    let (wrong, motive) = (wrong(fields), motive(fields));
    let is_a_fear = motive.as_ref().is_some_and(|it| it.urge == Urge::Fears);
    if wrong.is_some() && fields.node("answers").is_none() {
        fields.complain("`wrong` goes with `answers`");
    }
    let riddle = Some(Riddle { answers, wrong: wrong.unwrap_or_default() })
        .filter(|it| !it.answers.is_empty());
    Some(Choice {
        text: fields.need("text", Node::name),
        gate: fields.gate(),
        pay: fields.or("pay", 0, Node::amount),
        takes: fields.get("takes", Node::object),
        trade: fields.flag("trade"),
        riddle: riddle.map(Box::new),
        refusal: fields.get("refusal", Node::message),
        uses: fields
            .get("uses", |node| node.number(1..=99))
            .or(is_a_fear.then_some(USES_OF_A_FEAR)),
        motive: motive.map(Box::new),
        ..outcome(fields)
    })
}

fn outcome(fields: &Fields) -> Choice {
    Choice {
        once: fields.flag("once"),
        reply: fields.get("reply", Node::message),
        effects: fields.list("effects", Node::effect),
        goto: fields.get("goto", Node::talk),
        then: fields.get("then", Node::talk),
        ..Choice::default()
    }
}

pub fn secret(id: &str, fields: &Fields) -> Secret {
    Secret {
        id: id.to_owned(),
        text: fields.get("text", Node::message),
        heading: fields.get("heading", Node::name),
        until: fields.list("until", Node::test),
    }
}

pub fn account(fields: &Fields) -> Account {
    Account {
        counter: fields.need("counter", Node::counter),
        limit: fields.need("limit", Node::amount),
        limit_per_level: fields.or("limit_per_level", 0, Node::amount),
        interest: Percent(fields.or("interest", 0, |node| node.number(0..=100))),
        collectors: fields.list("collectors", |node| node.table("a collector", collector)),
    }
}

fn collector(fields: &Fields) -> Option<Collector> {
    Some(Collector {
        monster: fields.need("monster", Node::monster),
        depths: kinds::depths(fields),
        sum: fields.need("sum", |node| node.number(1..=MOST)),
        after: fields.or("after", 100, |node| node.number(1..=MOST as u16)),
    })
}

pub fn allies(fields: &Fields) -> Allies {
    Allies {
        talk: fields.get("talk", Node::talk),
        most: fields.get("most", |node| node.number(1..=99)),
        hp_per_level: fields.or("hp_per_level", 0, |node| node.number(0..=100)),
        damage_per_level: fields.or("damage_per_level", 0, |node| node.number(0..=100)),
        share_experience: fields.flag("share_experience"),
    }
}
