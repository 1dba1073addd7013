//! Reading what the characters of a map stand for.

use std::collections::BTreeMap;

use crate::{
    base::typing,
    dungeon::module::{
        Cache, Edition, FeatureId, FountainId, Lock, Mark, MonsterId, ObjectId, Pick, Placement,
        Stairs, Tag, Terrain, TrapId,
        compile::{
            parse::{
                fields::Fields,
                node::{LONGEST_SPEECH, Node},
                references::ANY,
            },
            problems::{Place, quoted},
            sort::Sort,
        },
    },
};

/// A legend may give any other character a new meaning.
const FIXED: &str = "#.+={@ ";

#[derive(Default)]
pub struct Meaning {
    /// Where its character stands in the legend.
    pub key: Place,
    pub terrain: Option<Terrain>,
    pub placements: Vec<Placement>,
    pub marks: Vec<Mark>,
    /// These two are for the whole room that the square is in.
    pub room_tags: Vec<Tag>,
    pub room_text: Option<String>,
}

pub fn read(node: Node) -> Option<BTreeMap<char, Meaning>> {
    let entry = |(key, place, value): (&str, Place, Node)| match key
        .parse::<char>()
        .or_else(|_| typing::composed(key).parse())
    {
        Ok(letter) if !FIXED.contains(letter) => {
            Some((letter, Meaning { key: place, ..meaning(letter, value).unwrap_or_default() }))
        }
        _ => {
            node.cx.problems.add(
                &place,
                format!("a legend's key is one character, and none of {}", FIXED.trim()),
            );
            None
        }
    };
    Some(node.pairs()?.into_iter().filter_map(entry).collect())
}

fn meaning(letter: char, node: Node) -> Option<Meaning> {
    let own_stairs =
        Terrain::of_letter(letter).filter(|it| it.is_stairs() && it.properties().can_be_drawn);
    let mut meaning = match node.as_str() {
        _ if !node.is_dealt() => {
            return Some(Meaning { terrain: own_stairs, ..Meaning::default() });
        }
        Some(id) => Meaning {
            terrain: own_stairs,
            placements: vec![by_id(node, id)?],
            ..Meaning::default()
        },
        None => node.table("a legend's entry", |fields| spelled_out(fields, own_stairs))?,
    };
    if meaning.placements.iter().any(|it| matches!(it, Placement::Fountain(_)))
        && !meaning.terrain.is_some_and(Terrain::is_stairs)
    {
        meaning.terrain = Some(Terrain::Fountain);
    }
    let terrain = meaning.terrain.unwrap_or(Terrain::Floor);
    let fits = |placement: &Placement| match placement {
        _ if terrain.is_stairs() => false,
        Placement::Object { cache: Cache::Buried, .. } => {
            terrain.holds_objects() || terrain.properties().can_be_dug
        }
        Placement::Object { .. }
        | Placement::Trap(_)
        | Placement::Sign(_)
        | Placement::Feature(_) => terrain.holds_objects(),
        Placement::Monster { .. } | Placement::Spill(_) => {
            terrain.is_walkable() || terrain.is_gap()
        }
        Placement::Fountain(_) => true,
    };
    if meaning.placements.iter().all(fits) {
        Some(meaning)
    } else {
        node.reject("this cannot be placed on that terrain")
    }
}

fn by_id(node: Node, id: &str) -> Option<Placement> {
    let names = node.cx.names();
    let found = |sort| names.find(sort, id);
    let object = |index| Placement::Object {
        loot: Pick::Kind(ObjectId(index)).into(),
        cache: Cache::Open,
        pick_one: false,
    };
    let placement = (found(Sort::Object).map(object))
        .or(found(Sort::Monster)
            .map(|index| Placement::Monster { kind: Some(MonsterId(index)), asleep: false }))
        .or(found(Sort::Trap).map(|index| Placement::Trap(Some(TrapId(index)))))
        .or(found(Sort::Fountain).map(|index| Placement::Fountain(FountainId(index))))
        .or(found(Sort::Feature).map(|index| Placement::Feature(FeatureId(index))));
    if placement.is_none() && id.eq_ignore_ascii_case(ANY) {
        return node.reject("say any what, as in { monster = \"any\" } or { object = \"any\" }");
    }
    if placement.is_none() {
        let message = format!(
            "unknown id {}: no object, monster, trap, fountain or feature has it",
            quoted(id)
        );
        node.cx.problems.add_unknown(
            &node.place(),
            message,
            id,
            Sort::KINDS.iter().flat_map(|sort| names.ids(*sort)),
        );
    }
    placement
}

/// `own_stairs` are those of a `<` or a `>`, to which a legend can add a gate or a tag.
fn spelled_out(fields: &Fields, own_stairs: Option<Terrain>) -> Option<Meaning> {
    let (tags, fills) = (fields.list("tag", Node::new_tag), fields.flag("fill"));
    let mut meaning = Meaning {
        terrain: fields.get("terrain", |node| {
            node.terrain().filter(|it| !it.is_stairs()).or_else(|| {
                node.reject("draw stairs as `<` or `>`, or name their level with `stairs`")
            })
        }),
        placements: placements(fields),
        room_text: fields.get("room", |node| node.line(LONGEST_SPEECH)),
        ..Meaning::default()
    };
    if fills {
        meaning.room_tags = tags;
    } else {
        meaning.marks.extend(tags.into_iter().map(Mark::Tag));
    }
    let (to, arrive) = (fields.get("stairs", Node::level), fields.get("arrive", Node::tag));
    let (key, spends_key, barrier) =
        (fields.get("key", Node::object), fields.flag("spends"), fields.barrier());
    let is_barred = key.is_some() || !barrier.gate.is_empty();
    match (own_stairs.or(to.map(|_| Terrain::SideStairs)), meaning.terrain) {
        (Some(stairs), None) if key.is_none() && (own_stairs.is_none() || to.is_none()) => {
            meaning.terrain = Some(stairs);
            meaning.marks.push(Mark::Stairs(Stairs { to, arrive, barrier }));
        }
        (Some(_), _) => fields.complain(
            "stairs take `needs` and `unless`, but no `key` or `terrain`; `<` and `>` lead where \
             their level's do",
        ),
        (None, None | Some(Terrain::Door))
            if is_barred && (key.is_some() || meaning.terrain.is_some()) =>
        {
            meaning.terrain = Some(Terrain::LockedDoor);
            meaning.marks.push(Mark::Lock(Lock { key, spends_key, barrier }));
        }
        (None, _) if is_barred && fields.node("stairs").is_none() => fields.complain(
            "only a door or stairs can be barred; add `terrain = \"door\"`, or use a feature",
        ),
        (None, _) => {}
    }
    Some(meaning)
}

fn placements(fields: &Fields) -> Vec<Placement> {
    let (asleep, pick_one) = (fields.flag("asleep"), fields.flag("pick_one"));
    let cache = match (fields.flag("buried"), fields.flag("hidden")) {
        (true, _) => Cache::Buried,
        (_, true) => Cache::Hidden,
        _ => Cache::Open,
    };
    let placements = [
        fields
            .get("monster", |node| node.or_any(Node::monster))
            .map(|kind| Placement::Monster { kind, asleep }),
        fields.get("object", Node::loot).map(|loot| Placement::Object { loot, cache, pick_one }),
        fields.get("trap", |node| node.or_any(Node::trap)).map(Placement::Trap),
        fields.get("fountain", Node::fountain).map(Placement::Fountain),
        fields.get("sign", Node::message).map(Placement::Sign),
        fields.get("feature", Node::feature).map(Placement::Feature),
        fields.get("spill", Node::substance).map(Placement::Spill),
    ];
    for (flag, subject) in [
        ("hidden", "object"),
        ("buried", "object"),
        ("pick_one", "object"),
        ("asleep", "monster"),
        ("fill", "tag"),
        ("spends", "key"),
    ] {
        if let Some(node) =
            fields.node(flag).filter(|_| fields.flag(flag) && fields.node(subject).is_none())
        {
            fields.cx.problems.add_since(
                Edition::Second,
                &node.place(),
                format!("`{flag}` does nothing here: it is said of an entry's `{subject}`"),
            );
        }
    }
    placements.into_iter().flatten().collect()
}
