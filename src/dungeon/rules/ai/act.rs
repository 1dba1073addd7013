//! Carrying out what a monster has decided.

use super::{
    action::{Mind, MonsterAction, Step},
    decide, notice,
    paths::Paths,
    thinker::{Thinker, pounce_square},
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::{
        module::{Behavior, Condition, Occasion, Shape},
        rules::{
            combat::{
                chance, reach,
                strike::{self, Blow},
            },
            effects::{apply, context::Context, ground, shove},
            event::{Event, Means, MonsterEvent},
            game::Game,
            state::{
                attack::{Attack, AttackKind},
                body::{Actor, MonsterIndex},
                monster::{Awareness, Gait, Intent},
                status::Cause,
            },
            world::{
                conditions, damage, movement,
                projectile::{self, Flight},
                sight, substances, vitals,
            },
        },
    },
};

pub fn take_action(game: &mut Game, index: MonsterIndex, paths: &mut Paths) {
    let (mind, mut rng) = (notice::take_stock(game, index), game.rng.clone());
    let (me, kind) = (&game[index], game.kind(index));
    let action = decide::decide(&mut Thinker { game, index, me, kind, rng: &mut rng, paths }, mind);
    game.rng = rng;
    let attacks_before = game.scratch.attacks_on_hero;
    carry_out(game, index, action);
    let was_shown = matches!(
        mind,
        Mind::Hunting(Some(intent)) if intent.lights_squares()
    );
    if was_shown && action.is_fighting() && game.scratch.attacks_on_hero == attacks_before {
        vitals::note(game, Occasion::Dodge, index.into());
    }
    if !game.is_first_edition() {
        apply::run_triggers(game);
    }
    if action.is_fighting() {
        game[index].fruitless = 0;
    }
}

fn carry_out(game: &mut Game, index: MonsterIndex, action: MonsterAction) {
    match action {
        MonsterAction::Move(step) | MonsterAction::Recoil(step) => take_step(game, index, step),
        MonsterAction::Wander(pos) => {
            let heading = game[index].pos().toward(pos).unwrap_or(Direction::East);
            game[index].awareness = Awareness::Wandering(heading);
            take_step(game, index, Step::To(pos));
        }
        MonsterAction::CloseIn(step) => {
            take_step(game, index, step);
            lose_patience(game, index);
        }
        MonsterAction::Lurk(step) => {
            take_step(game, index, step);
            warn(game, index, Intent::Pounce);
        }
        MonsterAction::Warn(intent) => warn(game, index, intent),
        MonsterAction::Strike(victim) => land_blow(game, index, victim, AttackKind::Blow),
        MonsterAction::Pounce(pos) => {
            take_step(game, index, Step::To(pos));
            land_blow(game, index, Actor::Hero, AttackKind::Blow);
        }
        MonsterAction::Slam(pos) => match game.actor_at(pos) {
            Some(victim) => land_blow(game, index, victim, AttackKind::Slam),
            None => game.tell_of_monster(index, MonsterEvent::SlamsTheFloor),
        },
        MonsterAction::Charge(way) => charge(game, index, way),
        MonsterAction::Shoot(way) => shoot(game, index, way),
        MonsterAction::Lob(pos) => volley(game, index, reach::of_burst(game, pos)),
        MonsterAction::GiveUp => {
            damage::remove(game, index, MonsterEvent::GivesUp);
            damage::part_with_purse(game, index, Some(Actor::Hero));
            vitals::overcome(game, index, Some(Actor::Hero));
        }
        MonsterAction::Smash(pos) => {
            if let Some(kind) = game.level.features.get(&pos).map(|it| it.kind) {
                game.level.remove_feature(pos);
                shove::break_open(game, pos, kind);
            }
        }
        MonsterAction::Cast(recipient) => cast(game, index, recipient),
        MonsterAction::Rise(turns) => rise(game, index, turns),
    }
}

fn take_step(game: &mut Game, index: MonsterIndex, step: Step) {
    let Step::To(pos) = step else { return };
    let left = game[index].pos();
    movement::move_to(game, index.into(), pos);
    if let Some(trail) = game.kind(index).trail.filter(|_| game[index].is_hunting()) {
        substances::lay(game, left, trail, 0);
    }
}

fn lose_patience(game: &mut Game, index: MonsterIndex) {
    let patience = match game.kind(index).behavior {
        Behavior::Still | Behavior::Sniper => return,
        Behavior::Lurker => 1,
        _ => game.kind(index).patience,
    };
    let monster = &game[index];
    let is_close = game.here().distance(monster.pos()) <= 2 && sight::sees_hero(game, monster);
    let could_pounce = is_close && pounce_square(game, monster).is_some();
    let monster = &mut game[index];
    monster.fruitless = if is_close { monster.fruitless.saturating_add(1) } else { 0 };
    if monster.fruitless >= patience && could_pounce {
        warn(game, index, Intent::Pounce);
    }
}

/// Every attack that is shown ahead is shown here, so none can land on the same key.
fn warn(game: &mut Game, index: MonsterIndex, intent: Intent) {
    let (shape, pause) =
        (game.kind(index).shoots.as_ref().map(|it| it.shape), game.kind(index).heavy_every);
    let event = match intent {
        Intent::Pounce => MonsterEvent::Crouches,
        Intent::Slam(_) => MonsterEvent::WindsUp,
        Intent::Charge(_) => MonsterEvent::Paws,
        Intent::Shoot(_) if shape == Some(Shape::Cross) => MonsterEvent::Whirls,
        Intent::Shoot(_) => MonsterEvent::TakesAim,
        Intent::Lob(_) => MonsterEvent::Lobs,
        Intent::Recoil | Intent::Rise(_) | Intent::Reel => return,
    };
    let monster = &mut game[index];
    if matches!(intent, Intent::Slam(_) | Intent::Charge(_)) {
        monster.attack_wait = pause;
    }
    monster.intent = Some(intent);
    monster.waits_for_key = true;
    game.tell_of_monster(index, event);
}

fn land_blow(game: &mut Game, index: MonsterIndex, on: Actor, which: AttackKind) {
    let module = game.module.clone();
    let kind = &module[game[index].kind];
    if matches!(kind.behavior, Behavior::Lurker | Behavior::Skirmisher) && game[index].is_hostile()
    {
        game[index].intent = Some(Intent::Recoil);
    }
    if let Some(attack) = Attack::all(kind).find(|attack| attack.kind == which) {
        deliver(game, index, on, attack);
    }
}

fn deliver(game: &mut Game, index: MonsterIndex, on: Actor, attack: Attack) {
    let (kind, monster) = (game.kind(index), &game[index]);
    let is_pincer =
        kind.behavior == Behavior::Flanker && reach::has_fellow_opposite(game, monster.pos());
    let chance = match (attack.kind, on) {
        _ if attack.warns => Percent(100),
        (AttackKind::Blow, Actor::Hero) if is_pincer => Percent(100),
        (AttackKind::Blow, Actor::Monster(_)) => kind.accuracy,
        _ => chance::to_be_hit(game, monster),
    };
    let blow = Blow {
        means: if attack.kind == AttackKind::Shot { Means::Shot } else { Means::Melee },
        cause: Cause::Monster(monster.kind),
        force: monster.extra_damage(&game.module) + attack.roll(&mut game.rng),
        chance,
        was_shown: attack.warns,
        effects: &[attack.effects],
    };
    let is_beside = on == Actor::Hero && game.here().distance(game[index].pos()) == 1;
    game.scratch.attacks_on_hero += u32::from(on == Actor::Hero);
    if strike::strike(game, index.into(), on, blow) && is_beside {
        vitals::note(game, Occasion::Struck, index.into());
    }
}

fn charge(game: &mut Game, index: MonsterIndex, way: Direction) {
    let (run, gait) = (reach::of_charge(game, &game[index], way), Gait::of(game.kind(index)));
    game.tell_of_monster(index, MonsterEvent::Charges);
    let mut squares_run = 0;
    for pos in run {
        if let Some(victim) = game.actor_at(pos) {
            return land_blow(game, index, victim, AttackKind::Charge);
        }
        if game.level.admits(gait, pos) {
            take_step(game, index, Step::To(pos));
            squares_run += 1;
        }
    }
    if squares_run <= Attack::charge(game.kind(index)).range {
        // It has run into something, and needs a moment.
        conditions::inflict(game, index.into(), Condition::Confusion, 3);
    }
}

/// It hits whoever is first on the line, friend or foe.
fn shoot(game: &mut Game, index: MonsterIndex, way: Direction) {
    let module = game.module.clone();
    let kind = &module[game[index].kind];
    let Some((shooting, shot)) = kind.shoots.as_ref().zip(Attack::shot(kind)) else { return };
    if shooting.shape != Shape::Line {
        return volley(game, index, reach::of_volley(game, &game[index], way));
    }
    game[index].attack_wait = shooting.every;
    let line = projectile::straight(game[index].pos(), way, shot.range);
    let landing = projectile::fly(game, shooting.missile, line, |_, _| Flight::Stops);
    match landing.stopped_by {
        Some(victim) => deliver(game, index, victim, shot),
        None => game.tell_of_monster(index, MonsterEvent::ShootsWide),
    }
    if let Some(kind) = shooting.leaves {
        ground::spill(game, landing.square, kind);
    }
}

/// A shot that falls on everyone on its squares.
fn volley(game: &mut Game, index: MonsterIndex, squares: Vec<Pos>) {
    let module = game.module.clone();
    let kind = &module[game[index].kind];
    let Some((shooting, shot)) = kind.shoots.as_ref().zip(Attack::shot(kind)) else { return };
    game[index].attack_wait = shooting.every;
    let path = Vec::from_iter(squares.iter().copied().filter(|pos| game.can_see(*pos)));
    game.tell(Event::Flight { path, missile: shooting.missile });
    // Farthest first, so that whoever is thrown back has room.
    let victims = Vec::from_iter(
        squares.iter().rev().filter_map(|pos| game.actor_at(*pos)).filter(|it| *it != index.into()),
    );
    if victims.is_empty() && shooting.leaves.is_none() {
        game.tell_of_monster(index, MonsterEvent::ShootsWide);
    }
    for victim in victims {
        deliver(game, index, victim, shot);
    }
    if let Some(kind) = shooting.leaves {
        ground::spill(game, squares, kind);
    }
}

fn cast(game: &mut Game, index: MonsterIndex, recipient: MonsterIndex) {
    let (module, kind) = (game.module.clone(), game[index].kind);
    let Some(casting) = &module[kind].casts else { return };
    game[index].spell_wait = casting.every;
    game.tell_of_monster(index, MonsterEvent::Casts);
    let context = Context::between(index.into(), recipient.into(), Cause::Monster(kind));
    apply::apply(game, &casting.effects, context);
}

fn rise(game: &mut Game, index: MonsterIndex, turns: u8) {
    let monster = &mut game[index];
    monster.intent = turns.checked_sub(1).map(Intent::Rise);
    if monster.intent.is_none() {
        monster.body.heal(monster.body.max_hp);
        game.tell_of_monster(index, MonsterEvent::Revives);
    }
}
