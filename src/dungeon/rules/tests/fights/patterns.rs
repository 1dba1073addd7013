//! A search of every line of play in small arenas, for one that beats a plain chaser unhurt.

use std::collections::BTreeSet;

use strum::VariantNames;

use crate::dungeon::rules::tests::arena::plan;
use crate::{
    base::direction::Direction,
    dungeon::{
        module::Footwork,
        rules::{Command, Game},
    },
};

const ARENAS: [&str; 3] = [
    "######\n#@...#\n#....#\n#....#\n#...M#\n######",
    "#######\n#@....#\n#..&..#\n#....M#\n#######",
    "##########\n#...######\n#@......M#\n#...######\n##########",
];

/// Any line at all, and so any pattern, however long.
fn can_win_unhurt(start: Game) -> bool {
    let steps = Direction::ALL.map(Command::Step).into_iter();
    let commands = Vec::from_iter(
        steps.chain(Direction::STRAIGHT.map(Command::Attack)).chain([Command::Pass]),
    );
    let (mut open, mut seen) = (vec![start], BTreeSet::new());
    while let Some(game) = open.pop() {
        for command in &commands {
            let mut next = game.clone();
            if next.perform(command.clone()).is_err() || next.hero.body.is_hurt() {
                continue;
            }
            let Some(it) = next.level.monsters.first() else { return true };
            let state = (
                next.here(),
                next.hero.off_balance,
                it.pos(),
                it.body.hp,
                it.fruitless,
                format!("{:?}", it.intent),
            );
            if seen.insert(state) {
                open.push(next);
            }
        }
    }
    false
}

fn arena(map: &'static str, footwork: &str, hp: i32) -> Game {
    plan(map)
        .wielding(&format!("move = '{footwork}'"))
        .monster('M', &format!("hp = {hp}, patience = 9"))
        .begin()
        .game
}

#[test]
fn no_move_beats_a_chaser_of_three_blows_unhurt() {
    for (footwork, map) in Footwork::VARIANTS.iter().flat_map(|it| ARENAS.map(|map| (it, map))) {
        assert!(!can_win_unhurt(arena(map, footwork, 26)), "{footwork} in\n{map}");
    }
}

#[test]
fn every_move_that_takes_poise_beats_a_chaser_of_two_blows_unhurt() {
    for footwork in Footwork::VARIANTS {
        let takes_poise = footwork.parse::<Footwork>().unwrap().takes_poise();
        assert_eq!(can_win_unhurt(arena(ARENAS[0], footwork, 20)), takes_poise, "{footwork}");
    }
}
