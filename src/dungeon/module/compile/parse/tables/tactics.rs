//! Reading substances, perks, properties and encounters.

use strum::VariantArray;

use super::kinds;
use crate::{
    base::colour::Colour,
    dungeon::module::{
        Class, Encounter, Knack, Layer, Occasion, Property, Reaction, Reagent, Substance, Terrain,
        compile::{
            parse::{fields::Fields, node::Node},
            sort::Sort,
        },
    },
};

const MOST_MEMBERS: usize = 12;

pub fn substance(id: &str, fields: &Fields) -> Substance {
    let layer = if fields.flag("gas") { Layer::Air } else { Layer::Floor };
    Substance {
        id: id.to_owned(),
        name: fields.or("name", id.replace(['-', '_'], " "), Node::name),
        description: kinds::description(fields),
        icon: kinds::icon(fields, if layer == Layer::Air { '░' } else { '▬' }, Colour::Gray),
        layer,
        lasts: fields.get("lasts", |node| node.number(1..=250)),
        spreads: fields.or("spreads", 0, |node| node.number(0..=250)),
        is_opaque: fields.flag("opaque"),
        is_slippery: fields.flag("slippery"),
        once: fields.flag("once"),
        harm: kinds::harm(fields),
        effects: fields.list("effects", Node::effect),
        reactions: fields.list("reacts", |node| node.table("a reaction", reaction)),
    }
}

fn reaction(fields: &Fields) -> Option<Reaction> {
    let with = fields.need("with", |node| {
        let is_terrain = node.string()?.parse::<Terrain>().is_ok()
            && node.cx.names().find(Sort::Substance, node.string()?).is_none();
        Some(if is_terrain {
            node.terrain().map(Reagent::Terrain)
        } else {
            node.substance().map(Reagent::Substance)
        })
    });
    let (becomes, text) =
        (fields.get("becomes", Node::substance), fields.get("text", Node::message));
    let (runs, harm) = (fields.flag("runs"), kinds::harm(fields));
    Some(Reaction { with: with?, becomes, runs, harm, text })
}

pub fn knack(id: &str, fields: &Fields) -> Knack {
    let lists = Occasion::VARIANTS.iter().map(|it| (*it, fields.list(it.key(), Node::effect)));
    Knack {
        id: id.to_owned(),
        name: fields.need("name", Node::name),
        description: fields.need("description", Node::message),
        powers: kinds::powers(fields),
        immune: fields.list("immune", Node::substance),
        triggers: lists.filter(|(_, effects)| !effects.is_empty()).collect(),
    }
}

pub fn property(id: &str, fields: &Fields) -> Property {
    let gear = |node: Node| {
        node.word().and_then(|class: Class| match class.is_gear() {
            true => Some(class),
            false => node.reject("only a weapon, a launcher, armor or a ring has a property"),
        })
    };
    Property {
        knack: knack(id, fields),
        classes: fields.need("class", |node| node.list(gear)),
        spawn: kinds::spawn(fields),
    }
}

pub fn encounter(_: &str, fields: &Fields) -> Encounter {
    let members = fields.need("members", |node| match node.items().count() {
        1..=MOST_MEMBERS => node.list(|member| member.list(Node::monster)),
        _ => node.reject(format!("an encounter has 1 to {MOST_MEMBERS} members")),
    });
    Encounter {
        members,
        spills: fields.list("spills", Node::substance),
        features: fields.list("features", Node::feature),
        near: fields.get("near", Node::terrain),
        spawn: kinds::spawn(fields),
    }
}
