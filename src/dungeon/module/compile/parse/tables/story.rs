//! Reading counters, events, factions, endings and tunes.

use crate::dungeon::module::{
    Barrier, Counter, Ending, EventKind, Faction, Goal, LARGEST_COUNT, Tunes, When,
    compile::parse::{
        fields::Fields,
        header,
        node::{LONGEST_SPEECH, MOST, Node},
    },
};

/// What fits on one screen beside everything else that the screen has to show.
pub const LONGEST_PAGE: usize = 700;

/// Far more than fills the corner that an ending shows.
const LARGEST_SMALL_PICTURE: usize = 32 << 10;

pub fn counter(id: &str, fields: &Fields) -> Counter {
    let range = fields.or("least", -LARGEST_COUNT, Node::count)
        ..=fields.or("most", LARGEST_COUNT, Node::count);
    let start = fields.or("start", 0, Node::count);
    if !range.contains(&start) {
        fields.complain("a counter must `start` between its `least` and its `most`");
    }
    Counter { id: id.to_owned(), name: fields.get("name", Node::name), start, range }
}

pub fn event(id: &str, fields: &Fields) -> EventKind {
    EventKind {
        id: id.to_owned(),
        name: fields.get("name", Node::name),
        when: fields.or("when", When::Started, when),
        gate: fields.gate(),
        after: fields.or("after", 0, |node| node.number(0..=MOST as u16)),
        every: fields.get("every", |node| node.number(1..=MOST as u16)),
        repeats: fields.flag("repeats"),
        lapses: fields.flag("lapses"),
        is_silent: fields.flag("silent"),
        effects: fields.need("effects", |node| node.list(Node::effect)),
    }
}

/// `"start"`, a deed, or tests.
fn when(node: Node) -> Option<When> {
    type Reader = fn(Node) -> Option<When>;
    const DEEDS: [(&str, Reader); 3] = [
        ("take", |node| node.object().map(When::Take)),
        ("use", |node| node.object().map(When::Use)),
        ("slay", |node| node.monster().map(When::Slay)),
    ];
    if node.as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("start")) {
        return Some(When::Comes(Vec::new()));
    }
    let keys = node.value.get_ref().as_table().into_iter().flat_map(|table| table.keys());
    let mut deeds =
        keys.filter_map(|key| DEEDS.iter().find(|it| key.get_ref().eq_ignore_ascii_case(it.0)));
    match deeds.next() {
        Some((word, read)) => node.table("`when`", |fields| fields.get(word, read)),
        None => node.list(|test| test.test_or(&DEEDS.map(|deed| deed.0))).map(When::Comes),
    }
}

pub fn faction(id: &str, fields: &Fields) -> Faction {
    Faction {
        id: id.to_owned(),
        name: fields.need("name", Node::name),
        enemies: fields.list("enemies", Node::faction),
    }
}

pub fn ending(_: &str, fields: &Fields) -> Ending {
    let goals = [
        fields.get("slay", Node::monster).map(Goal::Slay),
        fields.get("take", Node::object).map(Goal::Take),
        fields.flag("escape").then_some(Goal::Escape),
        fields.flag("home").then_some(Goal::Home),
    ];
    let mut goals = goals.into_iter().flatten();
    let goal = goals.next().unwrap_or(Goal::Effect);
    if goals.next().is_some() {
        fields.complain("an ending has only one of `slay`, `take`, `escape` and `home`");
    }
    Ending {
        title: fields.or("title", "Victory".to_owned(), Node::name),
        text: fields.need("text", |node| node.prose(LONGEST_PAGE)),
        goal,
        barrier: fields.barrier(),
        epilogue: fields.list("epilogue", |node| {
            node.table("an epilogue", |fields| {
                Some((fields.gate(), fields.need("text", |node| node.prose(LONGEST_SPEECH))))
            })
        }),
        picture: fields.get("picture", |node| {
            (!node.cx.is_base(node.file))
                .then(|| header::read_picture(node, LARGEST_SMALL_PICTURE))?
        }),
    }
}

/// For a module that has none.
pub fn default_ending() -> Ending {
    let text = "The last stairs lead out into daylight.".to_owned();
    Ending {
        title: "Victory".to_owned(),
        text,
        goal: Goal::Escape,
        barrier: Barrier::default(),
        picture: None,
        epilogue: Vec::new(),
    }
}

pub fn tunes(fields: &Fields) -> Tunes {
    Tunes {
        title: fields.get("title", Node::tune),
        death: fields.get("death", Node::tune),
        victory: fields.get("victory", Node::tune),
    }
}
