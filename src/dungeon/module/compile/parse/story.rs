//! Reading talk, secrets, endings and tunes.

use super::{fields::Fields, node::Node};
use crate::dungeon::module::{Choice, Ending, Goal, Secret, Talk, Tunes};

/// What fits on one screen beside everything else that the screen has to show.
pub const LONGEST_PAGE: usize = 700;
const LONGEST_SPEECH: usize = 500;

pub fn talk(_: &str, fields: &Fields) -> Talk {
    Talk {
        text: fields.need("text", |node| node.prose(LONGEST_SPEECH)),
        choices: fields.list("choices", |node| node.table("a choice", choice)),
    }
}

fn choice(fields: &Fields) -> Option<Choice> {
    Some(Choice {
        text: fields.need("text", Node::name),
        needs: fields.list("needs", Node::secret),
        unless: fields.get("unless", Node::secret),
        once: fields.flag("once"),
        pay: fields.or("pay", 0, Node::amount),
        takes: fields.get("takes", Node::object),
        reply: fields.get("reply", Node::message),
        effects: fields.list("effects", Node::effect),
        trade: fields.flag("trade"),
        goto: fields.get("goto", Node::talk),
        then: fields.get("then", Node::talk),
    })
}

pub fn secret(_: &str, fields: &Fields) -> Secret {
    Secret { text: fields.need("text", Node::message) }
}

pub fn ending(_: &str, fields: &Fields) -> Ending {
    let goals = [
        fields.get("slay", Node::monster).map(Goal::Slay),
        fields.get("take", Node::object).map(Goal::Take),
        fields.flag("escape").then_some(Goal::Escape),
    ];
    let mut goals = goals.into_iter().flatten();
    let goal = goals.next().unwrap_or(Goal::Effect);
    if goals.next().is_some() {
        fields.complain("an ending has only one of `slay`, `take` and `escape`");
    }
    Ending {
        title: fields.or("title", "Victory".to_owned(), Node::name),
        text: fields.need("text", |node| node.prose(LONGEST_PAGE)),
        goal,
    }
}

/// For a module that has none.
pub fn default_ending() -> Ending {
    let text = "The last stairs lead out into daylight.".to_owned();
    Ending { title: "Victory".to_owned(), text, goal: Goal::Escape }
}

pub fn tunes(fields: &Fields) -> Tunes {
    Tunes {
        title: fields.get("title", Node::tune),
        death: fields.get("death", Node::tune),
        victory: fields.get("victory", Node::tune),
    }
}
