//! Reading levels: first which there are, since anything may name one, and then each in full.

use std::collections::BTreeMap;

use super::drawing;
use crate::dungeon::module::{
    Depth, Exit, LEVEL_HEIGHT, LEVEL_WIDTH, LevelId, LevelPlan, Mark,
    compile::{
        parse::{
            fields::Fields,
            node::{LONGEST_SPEECH, Node},
        },
        problems::quoted,
        sort::Sort,
    },
};

pub const MOST_LEVELS: u8 = 99;

/// The table of each level, in the order of their ids.
pub struct Roster<'a> {
    pub bottom: Depth,
    pub tables: Vec<Option<Node<'a>>>,
}

fn id_of(table: Node) -> Option<String> {
    Fields::over(&[table]).get("id", Node::id)
}

impl<'a> Roster<'a> {
    /// A module's own level replaces its base's: on the main way by depth, and off it by id.
    pub fn of(tables: Vec<Node<'a>>, asked: Option<Depth>) -> Self {
        let (mut main, mut branches) = (BTreeMap::<Depth, Node>::new(), Vec::<Node>::new());
        for table in tables.into_iter().filter(|table| table.pairs().is_some()) {
            let fields = Fields::over(&[table]);
            if fields.flag("branch") {
                let id = fields.need("id", Node::id);
                branches.retain(|earlier| {
                    !table.overrides(*earlier) || id_of(*earlier).as_ref() != Some(&id)
                });
                if branches.len() < MOST_LEVELS.into() {
                    branches.push(table);
                }
                continue;
            }
            let deepest =
                asked.filter(|_| !table.cx.is_base(table.file)).map_or(MOST_LEVELS, |it| it.0);
            let depth = fields.need("depth", |node| node.number(1..=deepest).map(Depth));
            match main.get(&depth) {
                _ if depth == Depth::default() || asked.is_some_and(|bottom| depth > bottom) => {}
                Some(earlier) if !table.overrides(*earlier) => {
                    table.reject::<()>(format!(
                        "duplicate level: depth {} is drawn twice; if this one is off the main \
                         way, give it an `id` and `branch = true`",
                        depth.0
                    ));
                }
                _ => drop(main.insert(depth, table)),
            }
        }
        let bottom = asked.or(main.keys().last().copied()).unwrap_or(Depth(1));
        let room = usize::from(MOST_LEVELS - bottom.0);
        if let Some(surplus) = branches.get(room) {
            surplus.reject::<()>(format!("this branch is past the limit of {MOST_LEVELS} levels"));
        }
        let on_main_way = (1..=bottom.0).map(|depth| main.get(&Depth(depth)).copied());
        Self {
            bottom,
            tables: on_main_way.chain(branches.into_iter().take(room).map(Some)).collect(),
        }
    }

    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = Vec::new();
        for (number, table) in (1..).zip(&self.tables) {
            let (own, usual) = (table.and_then(id_of), u8::to_string(&number));
            let clash = own
                .as_ref()
                .filter(|id| ids.contains(id) || (id.parse::<u8>().is_ok() && **id != usual));
            if let Some((table, id)) = table.zip(clash) {
                table.reject::<()>(format!(
                    "duplicate id: {} is another level's id or depth",
                    quoted(id)
                ));
            }
            ids.push(own.unwrap_or(usual));
        }
        ids
    }
}

/// `usual` is what the level would be with no table.
pub fn read(fields: &Fields, usual: LevelPlan) -> LevelPlan {
    let (is_branch, is_dug) = (fields.flag("branch"), fields.flag("dug"));
    fields.node("id");
    let depth = fields.or("depth", Depth(1), |node| {
        is_branch.then(|| node.number(1..=MOST_LEVELS).map(Depth))?
    });
    let down = |node: Node| match node.as_str() {
        Some(word) if word.eq_ignore_ascii_case("outside") => Some(Exit::Outside),
        _ => node.level().map(Exit::To),
    };
    LevelPlan {
        name: fields.get("name", Node::name),
        arrival: fields.get("arrival", |node| node.line(LONGEST_SPEECH)),
        depth: if is_branch { depth } else { usual.depth },
        region: fields.get("region", |node| node.reference(Sort::Region)).map(usize::from),
        is_branch,
        down: fields.or("down", if is_branch { Exit::Nowhere } else { usual.down }, down),
        drawing: (!is_dug).then(|| drawing::read(fields, (LEVEL_WIDTH, LEVEL_HEIGHT))),
        spawns: fields.or("spawns", is_dug, Node::flag),
        is_diggable: fields.or("diggable", true, Node::flag),
        ..usual
    }
}

/// A branch's `<` leads to the first level that has a way to it, or else to the top.
pub fn join_branches(plans: &mut [LevelPlan]) {
    for (number, index) in (1..).zip(0..plans.len()) {
        if !plans[index].is_branch {
            continue;
        }
        let branch = LevelId(number);
        let leads_there = |plan: &LevelPlan| {
            let is_way = |mark: &Mark| matches!(mark, Mark::Stairs(it) if it.to == Some(branch));
            plan.down == Exit::To(branch)
                || plan.drawing.as_ref().is_some_and(|it| it.marked(is_way).next().is_some())
        };
        let parent =
            (1..).map(LevelId).zip(&*plans).find(|(id, plan)| *id != branch && leads_there(plan));
        plans[index].up = Some(parent.map_or(LevelId::FIRST, |(id, _)| id));
    }
}
