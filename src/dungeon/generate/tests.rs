use std::{collections::BTreeSet, sync::Arc};

use super::new_game;
use crate::{
    base::{dice::Seed, grid::Distances},
    dungeon::{
        module::{Behavior, Method, compile::compile, source::Source, *},
        rules::{Game, Level},
    },
};

/// `MORABIS_SEEDS` makes the run longer.
fn dungeons(source: Source, seeds: u64) -> impl Iterator<Item = Game> {
    let module = Arc::new(compile(source).unwrap().module);
    let seeds = std::env::var("MORABIS_SEEDS").map_or(seeds, |seeds| seeds.parse().unwrap());
    (1..=seeds).map(move |seed| new_game(module.clone(), Seed(seed), |_| {}).unwrap())
}

/// With no search or dig, over no trap or hazard, and past nobody who will not step aside.
fn plain_reach(game: &Game, level: &Level) -> Distances {
    let is_blocked = |pos| {
        level.trap_at(pos).is_some()
            || level.spills.at(pos).any(|it| game.module()[it.kind].is_hazard())
            || level
                .monster_at(pos)
                .is_some_and(|monster| !monster.is_hostile() && !monster.gives_way(game.module()))
    };
    level.terrain().flood([level.entrance], |pos| level.at(pos).is_walkable() && !is_blocked(pos))
}

fn assert_connected(game: &Game) {
    for level in game.all_levels() {
        let place = format!("seed {} level {}", game.seed(), game.module()[level.id].depth.0);
        assert_eq!(
            level.find(Terrain::UpStairs),
            Some(level.entrance).filter(|_| game.module()[level.id].depth > Depth(1)),
            "{place}"
        );
        if game.module()[level.id].depth < game.module().bottom {
            assert!(
                plain_reach(game, level).steps(level.find(Terrain::DownStairs).unwrap()).is_some(),
                "{place}"
            );
        }
        // Bars that an effect lifts are tagged for it.
        let marked = BTreeSet::from_iter(
            level
                .marks(game.module())
                .filter(|(_, it)| matches!(it, Mark::Tag(_)))
                .map(|(pos, _)| pos),
        );
        let is_a_way = |pos| {
            level.at(pos).is_a_way() || (level.at(pos) == Terrain::Bars && marked.contains(&pos))
        };
        let reach = level.terrain().flood([level.entrance], is_a_way);
        assert!(
            level.positions().all(|pos| !level.at(pos).is_walkable() || reach.steps(pos).is_some()),
            "{place}"
        );
    }
}

fn assert_each_region_has_food_and_gear(game: &Game) {
    for (number, region) in (0..).zip(&game.module().regions[..5]) {
        let mut items = Vec::new();
        for level in
            game.all_levels().filter(|level| region.depths.contains(&game.module()[level.id].depth))
        {
            let reach = plain_reach(game, level);
            let open = level
                .objects
                .iter()
                .filter(|object| object.cache == Cache::Open && reach.steps(object.pos).is_some());
            items.extend(
                open.map(|object| &object.item).filter(|item| !item.cursed && !item.poisoned),
            );
        }
        let of = |class| items.iter().filter(move |item| game.module()[item.kind].class == class);
        let best = |class| of(class).map(|item| item.damage(game.module())).max().unwrap_or(0);
        let food: i32 = of(Class::Food).map(|item| game.module()[item.kind].nutrition).sum();
        let found = [
            food,
            best(Class::Weapon),
            best(Class::Launcher),
            best(Class::Armor),
            of(Class::Ammo).map(|item| item.count).sum(),
        ];
        let floor = [1300, 10 + 4 * number, 9 + 4 * number, 3 + 2 * number, 30];
        assert!(
            found.iter().zip(floor).all(|(found, floor)| *found >= floor),
            "seed {} {}: {found:?}",
            game.seed(),
            region.name
        );
    }
}

#[test]
fn every_main_dungeon_is_connected_and_has_its_food_and_gear() {
    for game in dungeons(Source::built_in("mrbs1").unwrap(), 200) {
        assert_connected(&game);
        assert_each_region_has_food_and_gear(&game);
    }
}

#[test]
fn every_method_stays_connected_under_the_most_patches_and_traps() {
    for method in <Method as strum::VariantNames>::VARIANTS {
        let source = format!(
            "id = 'x'\nlevels = 3\n[[trap]]\nid = 't'\nname = 't'\n[[region]]\nid = 'r'\nmethod = '{method}'\ntraps = 20\n\
             patches = {{ water = 20, chasm = 20, pillar = 20 }}"
        );
        dungeons(Source::of_text(&source), 10).for_each(|game| assert_connected(&game));
    }
}

fn main_module() -> Module {
    compile(Source::built_in("mrbs1").unwrap()).unwrap().module
}

fn natives(module: &Module, depth: Depth) -> impl Iterator<Item = &MonsterKind> {
    module.monsters.iter().filter(move |kind| {
        kind.spawn.frequency_at(depth) > 0
            && kind.attitude == Attitude::Hostile
            && !kind.has(Trait::Guardian)
    })
}

#[test]
fn no_two_monsters_of_a_level_share_a_letter() {
    for game in dungeons(Source::built_in("mrbs1").unwrap(), 10) {
        for level in game.all_levels() {
            let present = level.monsters.iter().map(|monster| &game.module()[monster.kind]);
            let kinds: Vec<&MonsterKind> =
                natives(game.module(), game.module()[level.id].depth).chain(present).collect();
            for (one, other) in
                kinds.iter().flat_map(|one| kinds.iter().map(move |other| (one, other)))
            {
                assert!(
                    one.id == other.id || one.icon.glyph != other.icon.glyph,
                    "{} {}",
                    one.id,
                    other.id
                );
            }
        }
    }
}

#[test]
fn no_armor_to_be_had_at_a_depth_stops_its_monsters_and_no_hide_stops_its_weapons() {
    let module = main_module();
    for depth in module.depths() {
        let on_offer = |class| {
            module
                .objects
                .iter()
                .filter(move |kind| kind.class == class && kind.spawn.frequency_at(depth) > 0)
        };
        // With half the improvements so far.
        let armor = on_offer(Class::Armor).map(|kind| kind.plus + kind.extra.most()).max().unwrap()
            + 3 * i32::from(depth.0) / 10;
        let blows = |kind: &MonsterKind| {
            [Some(kind.damage), kind.shoots.as_ref().and_then(|shot| shot.damage)]
        };
        let hitters = natives(&module, depth)
            .filter(|kind| blows(kind).iter().flatten().any(|dice| dice.most() > armor))
            .count();
        assert!(hitters * 3 >= natives(&module, depth).count(), "level {}", depth.0);
        let weakest = on_offer(Class::Weapon).map(|kind| kind.make).min().unwrap();
        assert!(natives(&module, depth).all(|kind| kind.armor * 3 <= weakest), "level {}", depth.0);
    }
}

#[test]
fn every_monster_of_the_main_game_answers_or_ignores_you_in_its_own_way_and_has_its_own_trick() {
    let module = main_module();
    let manners: BTreeSet<_> =
        module.monsters.iter().map(|kind| (kind.talk, kind.ignores.as_deref())).collect();
    assert!(manners.len() == module.monsters.len() && !manners.contains(&(None, None)));
    assert!(module.monsters.iter().filter(|kind| kind.talk.is_some()).count() >= 20);
    let trick = |kind: &MonsterKind| {
        let effects =
            Vec::from_iter(kind.effects().map(|effect| std::mem::discriminant(&effect.action)));
        format!(
            "{:?} {:?} {effects:?} {:?} {} {:?}",
            kind.behavior,
            kind.traits,
            kind.shoots.as_ref().map(|shot| (shot.warns, shot.shape, shot.leaves)),
            kind.speed > 100,
            kind.trail
        )
    };
    let tricks = BTreeSet::from_iter(
        module.monsters.iter().filter(|kind| kind.attitude == Attitude::Hostile).map(trick),
    );
    assert!(tricks.len() >= 50, "{}", tricks.len());
}

/// A module of empty rooms that are `always` built: width, height and depths.
fn with_rooms(levels: u8, method: &str, rooms: &[(usize, usize, &str)]) -> Source {
    let piece = |(number, (width, height, depths)): (usize, &(usize, usize, &str))| {
        let (wall, inside) = ("#".repeat(width - 2), format!("#{}#\n", ".".repeat(width - 2)));
        let map = format!("#{wall}#\n{}#+{wall}", inside.repeat(height - 2));
        format!(
            "[[piece]]\nid = 'p{number}'\nalways = true\ndepths = {depths}\nmap = '''\n{map}'''\n"
        )
    };
    let pieces = String::from_iter(rooms.iter().enumerate().map(piece));
    Source::of_text(&format!(
        "id = 'x'\nlevels = {levels}\n[[region]]\nid = 'r'\nmethod = '{method}'\n{pieces}"
    ))
}

#[test]
fn pieces_that_can_fit_are_built_on_every_seed_and_each_seed_has_its_own_dungeon() {
    let cases: [&[_]; 4] = [
        &[(19, 10, "1"); 2],
        &[(30, 14, "1"), (22, 14, "1")],
        &[(12, 7, "1"); 8],
        &[(30, 14, "[1, 2]"), (24, 5, "[1, 2]"), (24, 5, "[1, 2]"), (24, 5, "[1, 2]")],
    ];
    for (rooms, method) in cases.into_iter().zip(["rooms", "caves", "crypts", "mines"]) {
        let mut entrances = BTreeSet::new();
        for game in dungeons(with_rooms(2, method, rooms), 12) {
            assert_connected(&game);
            for piece in &game.module().pieces {
                let drawn = &piece.drawing.terrain;
                let is_on = |level: &Level| {
                    level.positions().any(|corner| {
                        drawn
                            .positions()
                            .all(|pos| level.terrain().get(pos + corner) == Some(&drawn[pos]))
                    })
                };
                assert!(game.all_levels().any(is_on), "seed {} {}", game.seed(), piece.id);
            }
            entrances.insert(Vec::from_iter(game.all_levels().map(|level| level.entrance)));
        }
        assert!(entrances.len() >= 12, "{rooms:?}");
    }
}

#[test]
fn pieces_that_can_never_fit_are_named() {
    let module = compile(with_rooms(2, "rooms", &[(30, 14, "2"), (23, 14, "2")])).unwrap().module;
    let error = new_game(module.into(), Seed(1), |_| {}).err().unwrap().to_string();
    assert!(error.contains("level 2") && error.contains("p0, p1"), "{error}");
}

#[test]
fn the_main_game_has_its_stock_of_tactics() {
    let games = Vec::from_iter(dungeons(Source::built_in("mrbs1").unwrap(), 12));
    let module = games[0].module();
    let moves =
        BTreeSet::from_iter(module.objects.iter().filter_map(|it| Some(it.footwork?.to_string())));
    let reactions: usize = module.substances.iter().map(|it| it.reactions.len()).sum();
    let mut guardians = BTreeSet::new();
    for game in &games {
        let kinds =
            game.all_levels().flat_map(|level| &level.monsters).map(|it| &game.module()[it.kind]);
        let met =
            Vec::from_iter(kinds.filter(|kind| kind.has(Trait::Guardian)).map(|kind| &kind.id));
        assert_eq!(met.len(), 5);
        guardians.extend(met);
    }
    let stock = [
        (moves.len(), 5),
        (module.substances.len(), 8),
        (reactions, 10),
        (module.properties.len(), 15),
        (module.perks.len(), 18),
        (module.heroes.len(), 3),
        (guardians.len(), 9),
        (module.encounters.len() + module.pieces.len(), 80),
    ];
    assert!(stock.iter().all(|(count, least)| count >= least), "{stock:?}");
}

#[test]
fn each_region_has_a_chaser_that_takes_three_blows_of_any_of_its_weapons_improved_twice() {
    let module = main_module();
    for depth in module.depths() {
        let weapons = module
            .objects
            .iter()
            .filter(|it| it.class == Class::Weapon && it.spawn.frequency_at(depth) > 0);
        let blow = weapons.map(|it| it.make + 4).max().unwrap();
        let chasers = natives(&module, depth).filter(|it| it.behavior == Behavior::Hunter);
        assert!(chasers.map(|it| it.hp).max().unwrap() > 2 * blow, "level {}", depth.0);
    }
}

#[test]
fn nearly_every_level_has_two_encounters_or_more() {
    let mut counts = Vec::new();
    for game in dungeons(Source::built_in("mrbs1").unwrap(), 10) {
        for level in game.all_levels() {
            let bands = level
                .monsters
                .iter()
                .filter_map(|it| it.band)
                .filter(|band| band.0 >= super::encounters::FIRST_BAND);
            counts.push(BTreeSet::from_iter(bands.map(|band| band.0)).len());
        }
    }
    assert!(
        counts.iter().filter(|count| **count >= 2).count() * 10 >= counts.len() * 9,
        "{counts:?}"
    );
}
