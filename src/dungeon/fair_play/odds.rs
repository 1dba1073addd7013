//! A warning is a promise, and a figure is true.

use super::{main_module, menagerie, play, seeds};
use crate::dungeon::{
    module::{Condition, MonsterId, Shape},
    rules::{Command, Event, Game, Hunger, Means, Outcome, Who},
};

/// Over whole games of MRBS1, and fights in arenas of every speed. Returns how often `check` said
/// that it had something to check, in the one and in the other.
fn over_many_games(check: impl Fn(&Game, &Command, &[Event]) -> usize) -> [usize; 2] {
    let (mut counts, module) = ([0, 0], main_module());
    for seed in seeds(4) {
        play(module.clone(), seed, usize::MAX, |game, command, events| {
            counts[0] += check(game, command, events);
        });
    }
    for seed in seeds(150) {
        play(menagerie::module(seed), seed, 150, |game, command, events| {
            counts[1] += check(game, command, events);
        });
    }
    counts
}

fn striker(event: &Event) -> Option<MonsterId> {
    match event {
        Event::Blow { by: Who::Monster(kind), .. } => Some(*kind),
        _ => None,
    }
}

/// One that can only have been warned of: too heavy for a plain blow, or from a shooter that aims.
fn is_warned_blow(game: &Game, event: &Event) -> bool {
    let Event::Blow { by: Who::Monster(kind), means, outcome: Outcome::Hit { force, .. }, .. } =
        event
    else {
        return false;
    };
    match (means, &game.module()[*kind].shoots) {
        (Means::Shot, Some(shooting)) => shooting.warns,
        _ => *force > game.module()[*kind].damage.most(),
    }
}

#[test]
fn a_blow_that_warns_never_lands_before_the_player_has_had_a_key() {
    let counts = over_many_games(|before, command, events| {
        let context = || format!("seed {}, turn {}: {events:?}", before.seed(), before.turn());
        let landed = events.iter().filter(|event| is_warned_blow(before, event));
        let mut shown: Vec<MonsterId> =
            before.view().warned_attacks().map(|warned| warned.monster.id()).collect();
        for kind in landed.filter_map(striker) {
            let warning = shown.iter().position(|shown| *shown == kind);
            let warning = warning.unwrap_or_else(|| panic!("unwarned: {}", context()));
            // Only a line stops at its first victim.
            if before.module()[kind].shoots.as_ref().is_none_or(|it| it.shape == Shape::Line) {
                shown.remove(warning);
            }
        }
        assert!(
            before
                .view()
                .warned_attacks()
                .all(|warned| before.view().monster_at(warned.monster.pos()).is_some()),
            "{}",
            context()
        );
        let mut warnings = 0;
        for (index, event) in events.iter().enumerate() {
            let Event::Monster(kind, what) = event else { continue };
            let is_alone =
                before.level().monsters.iter().filter(|it| it.kind == *kind).count() == 1;
            if what.is_a_warning() && is_alone && *command != Command::TakeStairs {
                assert!(
                    !events[index..].iter().any(|it| striker(it) == Some(*kind)),
                    "{}",
                    context()
                );
                warnings += 1;
            }
        }
        warnings
    });
    assert!(counts.iter().all(|warnings| *warnings > 100), "{counts:?}");
}

/// What a key costs with only the monsters in view about, and the most that it was shown to.
fn cost_and_worst(before: &Game, command: Command) -> (i64, i64) {
    let mut game = before.clone();
    game.level_mut().monsters.retain(|monster| before.hero_sees(monster));
    game.level_mut().traps.clear();
    game.level_mut().spawns = false;
    drop(game.perform(command));
    let body = &before.view().hero().body;
    let poison = if body.is(Condition::Poison) { body.per_cent(2) } else { 0 };
    let hunger = if game.view().hero().hunger() == Hunger::Starving { body.per_cent(1) } else { 0 };
    let ailing = i64::from(poison + hunger) * i64::from(game.turn() - before.turn());
    let ground = before.view().here().neighbours().into_iter().chain([before.view().here()]);
    let ground = ground.map(|pos| before.view().cost_of_ground(pos)).max().unwrap_or(0);
    let shown: i64 = before.view().monsters().iter().map(|it| it.worst_turn()).sum();
    ((body.hp - game.view().hero().body.hp).into(), shown + ailing + ground)
}

#[test]
fn no_key_costs_more_than_the_monsters_in_view_were_shown_able_to_take() {
    let counts = over_many_games(|before, command, _| {
        if before.view().monsters().is_empty() {
            return 0;
        }
        // What the hero drinks, reads or takes off is the hero's own doing.
        let is_plain = matches!(command, Command::Step(_) | Command::Attack(_) | Command::Fire(_));
        let commands = [Command::Pass].into_iter().chain(is_plain.then(|| command.clone()));
        let is_near_the_worst = |command: &Command| {
            let (cost, worst) = cost_and_worst(before, command.clone());
            let (seed, turn) = (before.seed(), before.turn());
            assert!(cost <= worst, "seed {seed}, turn {turn}, {command:?}: {cost} > {worst}");
            cost > 0 && cost * 2 > worst
        };
        commands.filter(is_near_the_worst).count()
    });
    // A figure that is never come near would be true, and useless.
    assert!(counts.iter().all(|close_calls| *close_calls > 100), "{counts:?}");
}
