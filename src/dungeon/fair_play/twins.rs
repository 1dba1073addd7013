//! Pairs of games that their hero could not tell apart.

use crate::{
    base::{
        dice::{Percent, Rng},
        direction::Direction,
        grid::Pos,
    },
    dungeon::{
        module::{
            Attitude, Behavior, Cache, Class, Condition, Id, MonsterId, MonsterKind, ObjectId,
            Power, Terrain, Trait, TrapId,
        },
        rules::{Awareness, FloorItem, Gait, Game, Item, Monster, Trap, spawn},
    },
};

pub fn of(game: &Game, rng: &mut Rng) -> [Game; 2] {
    let mut one = game.clone();
    // No probe may end the game, and a rest must be wanted.
    one.hero_mut().body.max_hp = 90_000;
    one.hero_mut().body.hp = 80_000;
    add_unknown_objects(&mut one, rng);
    add_occasions(&mut one, rng);
    let mut other = one.clone();
    pose_in_one_and_lay_in_the_other(&mut one, &mut other, rng);
    change_unseen_terrain(&mut other, rng);
    change_hidden_things(&mut other, rng);
    change_unseen_monsters(&mut other, rng);
    change_unknown_kinds(&mut other, rng);
    [one, other].map(|twin| twin.clone().revive(twin.module().clone()).unwrap())
}

fn squares(game: &Game, suits: impl Fn(Pos) -> bool) -> Vec<Pos> {
    game.level().terrain().positions().filter(|pos| suits(*pos)).collect()
}

fn is_empty(game: &Game, pos: Pos) -> bool {
    let is_remembered = game.level().monsters.iter().any(|monster| monster.last_seen == Some(pos));
    game.level().has_room_for_object(pos)
        && game.level().monster_at(pos).is_none()
        && pos != game.view().here()
        && !is_remembered
}

fn unknown_kinds(game: &Game, class: Class) -> Vec<ObjectId> {
    let is_unknown =
        |id: &ObjectId| game.module()[*id].class == class && !game.knowledge().knows(*id);
    ObjectId::all(game.module()).filter(is_unknown).collect()
}

/// The bot tries what it finds at once, and so carries little that is unknown.
fn add_unknown_objects(game: &mut Game, rng: &mut Rng) {
    for class in [Class::Potion, Class::Potion, Class::Scroll, Class::Wand, Class::Ring] {
        if let Some(kind) = rng.pick(&unknown_kinds(game, class)) {
            game.give_labelled(Item {
                charges: 3 * u8::from(class == Class::Wand),
                ..Item::plain(kind, 1)
            });
        }
    }
}

/// Chances to aim, to trade and to try the stairs, which a sample of turns would seldom hold.
fn add_occasions(game: &mut Game, rng: &mut Rng) {
    let (module, here) = (game.module().clone(), game.view().here());
    if let Some(sling) = ObjectId::all(&module).find(|id| module[*id].id == "sling") {
        game.arm_with(Item::plain(sling, 1));
    }
    let trader = MonsterId::all(&module).find(|id| module[*id].id == "pawnbroker");
    let east = here.step(Direction::East);
    if let Some(kind) = trader.filter(|_| is_empty(game, east) && rng.happens(Percent(30))) {
        let mut trader = spawn::monster(&module, kind, east, game.level().id, rng);
        trader.last_seen = Some(east);
        game.level_mut().monsters.push(trader);
    }
    if game.level().has_room_for_object(here) && rng.happens(Percent(30)) {
        game.level_mut().set_terrain(here, Terrain::DownStairs);
    }
}

fn pose_in_one_and_lay_in_the_other(one: &mut Game, other: &mut Game, rng: &mut Rng) {
    let posers = Vec::from_iter(
        MonsterId::all(one.module()).filter(|id| one.module()[*id].poses_as.is_some()),
    );
    let in_view = squares(one, |pos| one.view().can_see(pos) && is_empty(one, pos));
    let Some((kind, pos)) = rng.pick(&posers).zip(rng.pick(&in_view)) else { return };
    let mut poser = Monster::bare(one.module(), kind, pos);
    poser.last_seen = Some(pos);
    one.level_mut().monsters.push(poser);
    let item = one.view().object_at(pos).unwrap().item.into_item();
    other
        .level_mut()
        .objects
        .insert(0, FloorItem { known: true, ..FloorItem::new(pos, item, Cache::Open) });
}

/// Off every lit warning, and only so that the hero sees no more and no less.
fn change_unseen_terrain(game: &mut Game, rng: &mut Rng) {
    use Terrain::*;
    let in_sight = |game: &Game| squares(game, |pos| game.is_in_line_of_sight(pos));
    let is_in_shadow = |pos: Pos| {
        !pos.neighbours().iter().chain([&pos]).any(|near| game.is_in_line_of_sight(*near))
            && game.view().warned_attacks().next().is_none()
    };
    let mut changed = game.clone();
    for pos in squares(game, is_in_shadow) {
        changed
            .level_mut()
            .set_terrain(pos, rng.pick(&[Wall, Floor, Floor, Door, Water, Bars]).unwrap());
    }
    let changed = changed.revive(game.module().clone()).unwrap();
    if in_sight(&changed) == in_sight(game) {
        *game = changed;
    }
    for pos in squares(game, |pos| matches!(game.level().at(pos), Wall | HiddenDoor)) {
        game.level_mut().set_terrain(pos, rng.pick(&[Wall, HiddenDoor]).unwrap());
    }
}

fn change_hidden_things(game: &mut Game, rng: &mut Rng) {
    game.level_mut().traps.retain(|trap| trap.known);
    game.level_mut().objects.retain(|object| object.known);
    let traps = Vec::from_iter(TrapId::all(game.module()));
    for pos in squares(game, |pos| {
        game.level().has_room_for_object(pos) && game.view().here().distance(pos) < 4
    }) {
        match rng.pick(&[None, Some(Cache::Hidden), Some(Cache::Buried)]).unwrap() {
            Some(cache) => game.level_mut().objects.push(FloorItem::new(
                pos,
                Item::plain(ObjectId(0), 1),
                cache,
            )),
            None => game.level_mut().traps.extend(rng.pick(&traps).map(|kind| Trap {
                pos,
                kind,
                known: false,
            })),
        }
    }
}

fn change_unseen_monsters(game: &mut Game, rng: &mut Rng) {
    if game.view().hero().body.is(Condition::Telepathy) || game.view().stats().has(Power::Telepathy)
    {
        return;
    }
    let before = game.clone();
    // The loss of a witness is meant to be told.
    let is_a_witness = |kind: &MonsterKind| {
        kind.has(Trait::Spared)
            || (kind.attitude == Attitude::Peaceful && kind.behavior == Behavior::Still)
    };
    game.level_mut().monsters.retain(|it| {
        it.last_seen.is_some()
            || it.was_met
            || before.hero_sees(it)
            || is_a_witness(&before.module()[it.kind])
    });
    for index in 0..game.level().monsters.len() {
        let hiding_places = squares(game, |pos| !game.view().can_see(pos) && is_empty(game, pos));
        let monster = &mut game.level_mut().monsters[index];
        let is_on_show = before.hero_sees(monster)
            || (monster.awareness == Awareness::Posing && before.view().can_see(monster.pos()));
        if let Some(pos) = rng.pick(&hiding_places).filter(|_| !is_on_show) {
            monster.body.pos = pos;
            // A guardian's wounds set off events, which are meant to be told.
            let hp = rng.within(1..=monster.body.max_hp);
            if !before.module()[monster.kind].has(Trait::Guardian) {
                monster.body.hp = hp;
            }
        }
    }
    let mut kinds = Vec::from_iter(MonsterId::all(game.module()));
    rng.shuffle(&mut kinds);
    for kind in kinds {
        let is_invisible =
            game.module()[kind].has(Trait::Invisible) && game.module()[kind].poses_as.is_none();
        let hides = |pos: Pos| match is_invisible {
            true => game.view().here().distance(pos) == 2,
            false => !game.view().can_see(pos),
        };
        let fits = |pos: Pos| game.level().admits(Gait::Walks, pos) && is_empty(game, pos);
        let place = rng.pick(&squares(game, |pos| hides(pos) && fits(pos)));
        if let Some(pos) = place.filter(|_| is_invisible || rng.happens(Percent(50))) {
            let monster = Monster::bare(game.module(), kind, pos);
            game.level_mut().monsters.push(monster);
        }
    }
}

/// Each unknown kind changes places with another, and what cannot be seen of an object changes.
fn change_unknown_kinds(game: &mut Game, rng: &mut Rng) {
    for class in [Class::Potion, Class::Scroll, Class::Wand, Class::Ring] {
        let mut kinds = unknown_kinds(game, class);
        rng.shuffle(&mut kinds);
        for pair in kinds.chunks_exact(2) {
            game.exchange_kinds(pair[0], pair[1]);
        }
    }
    let knowledge = game.knowledge().clone();
    for item in game.items_mut() {
        if !knowledge.knows(item.kind) {
            item.charges = rng.within(0..=1);
        }
        if !item.curse_known {
            item.poisoned = !item.poisoned;
            item.cursed = !item.cursed;
        }
    }
}
