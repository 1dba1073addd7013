//! Reading the hero, objects, monsters, traps, fountains and features.

use std::ops::RangeInclusive;

use crate::{
    base::{
        colour::Colour,
        dice::{Dice, Percent},
    },
    dungeon::module::{
        Attitude, Behavior, Casting, Class, DeepHarm, Depth, Disguise, Edition, FeatureKind,
        FountainKind, HeroKind, Icon, MonsterKind, ObjectKind, Power, Recipient, Shape, Shooting,
        Spawn, Sweep, TrapKind,
        compile::parse::{
            fields::Fields,
            node::{MOST, Node},
        },
    },
};

const LONGEST_DESCRIPTION: usize = 300;
const ONE: Dice = Dice::exactly(1);

pub fn hero(fields: &Fields) -> HeroKind {
    let hp = fields.or("hp", 60, |node| node.number(1..=MOST));
    HeroKind {
        id: fields.or("id", "hero".to_owned(), Node::id),
        description: description(fields),
        name: fields.or("name", "Adventurer".to_owned(), Node::name),
        hp,
        hp_per_rank: fields.or("hp_per_rank", (hp / 8).max(1), Node::amount),
        strength: fields.or("strength", 10, |node| node.number(1..=99)),
        dexterity: fields.or("dexterity", 10, |node| node.number(1..=99)),
        weight: fields.or("weight", 10, |node| node.number(1..=MOST)),
        gold: fields.or("gold", 0, Node::amount),
        pack: fields.list("pack", Node::loot),
        powers: powers(fields),
        perks: fields.list("perks", Node::perk),
    }
}

pub fn depths(fields: &Fields) -> RangeInclusive<Depth> {
    fields.or("depths", Depth(1)..=Depth(99), Node::depths)
}

pub fn spawn(fields: &Fields) -> Spawn {
    Spawn {
        depths: depths(fields),
        frequency: fields.or("frequency", 10, |node| node.number(0..=1000)),
    }
}

pub fn icon(fields: &Fields, glyph: char, colour: Colour) -> Icon {
    Icon {
        glyph: fields.or("glyph", glyph, Node::glyph),
        colour: fields.or("colour", colour, Node::word),
    }
}

pub fn description(fields: &Fields) -> String {
    fields.or("description", String::new(), |node| node.prose(LONGEST_DESCRIPTION))
}

pub fn harm(fields: &Fields) -> DeepHarm {
    DeepHarm(fields.or("harm", 0, |node| node.number(0..=1000)))
}

pub fn powers(fields: &Fields) -> Vec<(Power, i32)> {
    fields.or("powers", Vec::new(), |node| node.by_word(|amount| amount.number(-500..=500)))
}

fn points(node: Node) -> Option<Percent> {
    node.number(-100..=100).map(Percent)
}

pub fn object(id: &str, fields: &Fields) -> ObjectKind {
    let class = fields.need("class", |node| node.word().map(Some)).unwrap_or_else(|| {
        fields.excuse_unknown_keys();
        Class::default()
    });
    let (glyph, colour, weight) = match class {
        Class::Weapon => (')', Colour::LightCyan, 5),
        Class::Launcher => ('}', Colour::Brown, 4),
        Class::Ammo => ('↑', Colour::Brown, 0),
        Class::Armor => ('[', Colour::LightCyan, 15),
        Class::Ring => ('○', Colour::Yellow, 0),
        Class::Food => ('%', Colour::LightRed, 2),
        Class::Potion => ('!', Colour::LightMagenta, 1),
        Class::Scroll => ('?', Colour::White, 0),
        Class::Wand => ('/', Colour::LightGreen, 1),
        Class::Treasure => ('$', Colour::Yellow, 0),
    };
    let (name, icon) = (fields.need("name", Node::name), icon(fields, glyph, colour));
    let mut kind = ObjectKind {
        id: id.to_owned(),
        plural: fields.or("plural", format!("{name}s"), Node::name),
        name,
        description: description(fields),
        icon,
        class,
        weight: fields.or("weight", weight, Node::amount),
        price: fields.or("price", if class == Class::Ammo { 1 } else { 20 }, Node::amount),
        disguise: fields
            .get("disguise", Node::name)
            .map(|name| Disguise { name, colour: icon.colour }),
        spawn: spawn(fields),
        count: ONE,
        effects: Vec::new(),
        cursed: Percent(0),
        poisoned: Percent(0),
        make: 0,
        plus: 0,
        extra: Dice::default(),
        accuracy: Percent(0),
        heft: 0,
        sweep: Sweep::Single,
        ammo: None,
        range: 0,
        charges: Dice::default(),
        nutrition: 0,
        powers: Vec::new(),
        is_money: false,
        is_reusable: false,
        footwork: None,
        thrown: Vec::new(),
        rare: Percent(0),
        stacks_when_alike: fields.cx.problems.edition() > Edition::First
            && matches!(class, Class::Food | Class::Potion | Class::Scroll | Class::Treasure),
    };
    read_class_keys(&mut kind, fields);
    kind
}

/// Only the keys of its class are asked for, so any other is reported as unknown.
fn read_class_keys(kind: &mut ObjectKind, fields: &Fields) {
    let class = kind.class;
    if class.does_damage() {
        (kind.make, kind.plus) = fields.or("damage", (0, 0), weapon_damage);
        kind.accuracy = fields.or("accuracy", Percent(0), points);
    }
    if class.is_gear() {
        kind.cursed = fields.or("cursed", Percent(0), Node::chance);
        kind.powers = powers(fields);
        kind.rare = fields.or("rare", Percent(0), Node::chance);
    }
    if class.is_gear() && class != Class::Ring {
        kind.extra = fields.or("extra", Dice::default(), Node::dice);
        kind.heft = fields.or("strength", 0, |node| node.number(0..=99));
    }
    if !matches!(class, Class::Armor | Class::Ring | Class::Treasure) {
        kind.effects = fields.list("effects", Node::effect);
    }
    let range = |default| fields.or("range", default, |node| node.number(1..=58));
    match class {
        Class::Weapon => {
            kind.sweep = fields.or("sweep", Sweep::Single, Node::word);
            kind.footwork = fields.get("move", Node::word);
        }
        Class::Launcher => {
            kind.ammo = fields.get("ammo", Node::object);
            kind.range = range(7);
        }
        Class::Armor => kind.plus = fields.or("protection", 0, Node::amount),
        Class::Wand => {
            kind.charges = fields.or("charges", Dice::exactly(5), |node| node.dice_up_to(99));
            kind.range = range(8);
        }
        Class::Food => {
            kind.nutrition = fields.or("nutrition", 800, Node::amount);
            kind.poisoned = fields.or("poisoned", Percent(0), Node::chance);
        }
        Class::Treasure => kind.is_money = fields.flag("money"),
        Class::Potion | Class::Scroll => kind.is_reusable = fields.flag("reusable"),
        Class::Ammo | Class::Ring => {}
    }
    if class == Class::Potion {
        kind.thrown = fields.list("thrown", Node::effect);
    }
    if kind.comes_in_heaps() {
        kind.count = fields.or("count", Dice::exactly(10), Node::dice);
    }
}

fn weapon_damage(node: Node) -> Option<(i32, i32)> {
    match node.items().map(Node::amount).collect::<Option<Vec<_>>>()?[..] {
        [make] => Some((make, 0)),
        [make, plus] => Some((make, plus)),
        _ => node.reject("a weapon's damage is two numbers, as in [15, 15]"),
    }
}

pub fn monster(id: &str, fields: &Fields) -> MonsterKind {
    let name = fields.need("name", Node::name);
    let hp = fields.need("hp", |node| node.number(1..=MOST));
    let damage = fields.or("damage", Dice::default(), Node::dice);
    let noun = name.strip_prefix("the ").filter(|_| fields.cx.problems.edition() > Edition::First);
    let initial = noun.unwrap_or(&name).chars().next().unwrap_or('m');
    MonsterKind {
        id: id.to_owned(),
        description: description(fields),
        icon: icon(fields, initial, Colour::White),
        name,
        hp,
        damage,
        verb: fields.or("verb", "hits".to_owned(), Node::name),
        armor: fields.or("armor", 0, Node::amount),
        accuracy: fields.or("accuracy", Percent(80), Node::chance),
        evasion: fields.or("evasion", Percent(0), points),
        speed: fields.or("speed", 100, |node| node.number(25..=300)),
        experience: fields.or(
            "experience",
            (hp + damage.least() + damage.most()) / 5 + 1,
            Node::amount,
        ),
        behavior: fields.or("behavior", Behavior::Hunter, Node::word),
        traits: fields.list("traits", Node::word),
        attitude: fields.or("attitude", Attitude::Hostile, Node::word),
        spawn: spawn(fields),
        group: fields.or("group", ONE, |node| node.dice_up_to(12)),
        shoots: fields.get("shoots", |node| node.table("`shoots`", shooting)),
        casts: fields.get("casts", |node| node.table("`casts`", casting)),
        on_hit: fields.list("on_hit", Node::effect),
        on_struck: fields.list("on_struck", Node::effect),
        on_death: fields.list("on_death", Node::effect),
        poses_as: fields.get("poses_as", Node::object),
        talk: fields.get("talk", Node::talk),
        resolve: fields.get("resolve", |node| node.number(1..=20)),
        ignores: fields.get("ignores", Node::message),
        stock: fields.list("stock", Node::loot),
        purse: fields.or("purse", Dice::default(), Node::dice),
        drops: fields.list("drops", Node::loot),
        faction: fields.get("faction", Node::faction),
        heavy_every: fields.or("heavy_every", 5, |node| node.number(1..=99)),
        patience: fields.or("patience", 3, |node| node.number(1..=99)),
        trail: fields.get("trail", Node::substance),
        immune: fields.list("immune", Node::substance),
    }
}

fn shooting(fields: &Fields) -> Option<Shooting> {
    let shape = fields.or("shape", Shape::Line, Node::word);
    Some(Shooting {
        verb: fields.or("verb", "shoots".to_owned(), Node::name),
        damage: fields.get("damage", Node::dice),
        effects: fields.list("effects", Node::effect),
        range: fields.or("range", 6, |node| node.number(1..=58)),
        every: fields.or("every", 2, |node| node.number(1..=99)),
        warns: fields.flag("warns") || shape != Shape::Line,
        shape,
        leaves: fields.get("leaves", Node::substance),
        missile: icon(fields, '∙', Colour::White),
    })
}

fn casting(fields: &Fields) -> Option<Casting> {
    Some(Casting {
        verb: fields.or("verb", "mutters".to_owned(), Node::name),
        on: fields.or("on", Recipient::Itself, Node::word),
        effects: fields.need("effects", |node| node.list(Node::effect)),
        every: fields.or("every", 8, |node| node.number(1..=99)),
    })
}

pub fn trap(id: &str, fields: &Fields) -> TrapKind {
    let name = fields.need("name", Node::name);
    TrapKind {
        id: id.to_owned(),
        icon: icon(fields, '^', Colour::LightRed),
        text: fields.or("text", format!("You set off the {name}."), Node::message),
        name,
        effects: fields.list("effects", Node::effect),
        once: fields.flag("once"),
        spawn: spawn(fields),
    }
}

pub fn fountain(id: &str, fields: &Fields) -> FountainKind {
    FountainKind {
        id: id.to_owned(),
        text: fields.or("text", "You drink from the fountain.".to_owned(), Node::message),
        effects: fields.list("effects", Node::effect),
        drinks: fields.or("drinks", ONE, |node| node.dice_up_to(99)),
        spawn: spawn(fields),
    }
}

/// A flat one with no glyph is not seen, and needs no name.
pub fn feature(id: &str, fields: &Fields) -> FeatureKind {
    let is_opaque = fields.flag("opaque");
    let rolls = fields.get("rolls", |node| node.number(1..=58));
    let is_solid = fields.flag("solid") || is_opaque || rolls.is_some();
    let icon = Some(icon(fields, '■', Colour::White))
        .filter(|_| is_solid || fields.node("glyph").is_some());
    FeatureKind {
        id: id.to_owned(),
        name: fields.or("name", id.replace(['-', '_'], " "), Node::name),
        description: description(fields),
        icon,
        is_solid,
        is_opaque,
        on_use: fields.list("on_use", Node::effect),
        on_enter: fields.list("on_enter", Node::effect),
        talk: fields.get("talk", Node::talk),
        barrier: fields.barrier(),
        once: fields.flag("once"),
        becomes: fields.get("becomes", Node::feature),
        rolls,
        harm: harm(fields),
    }
}
