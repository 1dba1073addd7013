//! Launchers and wands.

use super::ROUNDS_PER_SHOT;
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::{
        module::{Class, Icon, Occasion, Power, When},
        rules::{
            combat::{
                chance, reach,
                strike::{self, Blow},
            },
            command::{Attempt, Refusal, Took},
            effects::{
                apply,
                context::{Context, Place},
            },
            event::{HeroEvent, ItemEvent, Means},
            game::Game,
            state::{body::Actor, item::Item, pack::Letter, status::Cause},
            stats::Loaded,
            world::{
                inventory,
                projectile::{self, Flight},
                story::timetable,
                vitals,
            },
        },
    },
};

const ROUND_SURVIVES: Percent = Percent(65);

pub fn fire(game: &mut Game, target: Pos) -> Attempt {
    let (module, stats) = (game.module.clone(), game.stats());
    let Loaded { launcher, round } = stats.loaded()?;
    stats.ready_to_shoot()?;
    if target == game.here() || !game.level.terrain().contains(target) {
        return Err(Refusal::OwnSquare);
    }
    let (launcher, letter) = (launcher.clone(), round.map(|round| round.letter));
    let missile = round.map_or(launcher.kind, |round| round.item.kind);
    let glyph = if letter.is_some() { streak(game.here(), target) } else { '∙' };
    let of_launcher = if letter.is_some() { &module[launcher.kind].effects[..] } else { &[] };
    let (effects, force) = (&[&module[missile].effects, of_launcher], stats.shot_damage());
    game.hero.ready_at = game.turn + ROUNDS_PER_SHOT;
    game.hero.last_target = Some(target);
    let (line, mut met_someone) = (reach::of_shot(game, target), false);
    let pierces = game.stats().has(Power::Pierce);
    let icon = Icon { glyph, colour: module[missile].icon.colour };
    let landing = projectile::fly(game, icon, line, |game, actor| {
        // A shot passes a friend, unless it is aimed at one.
        let monster = actor.monster().map(|index| &game[index]);
        let Some(monster) = monster.filter(|it| it.pos() == target || it.is_hostile()) else {
            return Flight::GoesOn;
        };
        met_someone = true;
        let (chance, cause) = (chance::of_shot(game, monster), Cause::Object(missile));
        let blow = Blow {
            means: Means::Missile(missile),
            force,
            chance,
            cause,
            was_shown: false,
            effects,
        };
        if !strike::strike(game, Actor::Hero, actor, blow) {
            return Flight::GoesOn;
        }
        if game.hero.has_poise()
            && game.body(actor).is_alive()
            && game.stats().answers(Occasion::Shot)
        {
            vitals::spend_poise(game);
            vitals::note(game, Occasion::Shot, actor);
        }
        if pierces { Flight::GoesOn } else { Flight::Stops }
    });
    let is_short = usize::from(game.here().distance(target)) > game.stats().shot_range();
    match (met_someone, is_short) {
        (false, true) => game.tell_of_item(launcher, ItemEvent::FellShort),
        (false, false) => game.tell(HeroEvent::ShotAtAir),
        (true, _) => {}
    }
    let square = landing.square.unwrap_or(game.here());
    if let Some(round) = letter.and_then(|letter| game.hero.pack.remove_one(letter))
        && !game.level.at(square).is_gap()
        && game.rng.happens(ROUND_SURVIVES)
    {
        if game.is_first_edition() {
            game.level.scatter(round, square, &module);
        } else {
            keep_for_later(game, round);
        }
    }
    Ok(Took::Turn)
}

fn keep_for_later(game: &mut Game, round: Item) {
    let rounds = &mut game.hero.spent_rounds;
    match rounds.iter_mut().find(|it| it.stacks_with(&round, &game.module)) {
        Some(stack) => stack.count += round.count,
        None => rounds.push(round),
    }
}

pub fn zap(game: &mut Game, letter: Letter, way: Direction) -> Attempt {
    let (module, mut wand) =
        (game.module.clone(), inventory::carried_of(game, letter, Class::Wand)?.clone());
    if way.is_diagonal() {
        return Err(Refusal::Diagonal);
    }
    game.stats().ready_to_shoot()?;
    if wand.charges == 0 {
        // Only a known wand shows its charges.
        let took = if game.knowledge.knows(wand.kind) { Took::NoTime } else { Took::Turn };
        game.tell_of_item(wand, ItemEvent::Spent);
        return Ok(took);
    }
    wand.charges -= 1;
    if let Some(carried) = game.hero.pack.get_mut(letter) {
        carried.item.charges = wand.charges;
    }
    game.hero.ready_at = game.turn + ROUNDS_PER_SHOT;
    let id = wand.kind;
    game.tell_of_item(wand, ItemEvent::Zapped);
    timetable::cue(game, When::Use(id), None);
    let colour =
        game.knowledge.disguise(id, &module).map_or(module[id].icon.colour, |it| it.colour);
    let line = projectile::straight(game.here(), way, module[id].range);
    let landing = projectile::fly(game, Icon { glyph: '*', colour }, line, |_, _| Flight::Stops);
    let square = Place::Square(landing.square.unwrap_or(game.here().step(way)));
    let context = Context {
        target: landing.stopped_by.map_or(square, Place::Creature),
        way: Some(way),
        ..Context::on_hero(Cause::Object(id))
    };
    if apply::apply_or_shrug(game, &module[id].effects, context) {
        game.knowledge.learn(id);
    }
    Ok(Took::Turn)
}

/// An arrow in flight.
fn streak(from: Pos, to: Pos) -> char {
    let (x, y) = (to.x - from.x, to.y - from.y);
    match () {
        () if x.abs() > 2 * y.abs() => '-',
        () if y.abs() > 2 * x.abs() => '|',
        () if (x > 0) == (y > 0) => '\\',
        () => '/',
    }
}
