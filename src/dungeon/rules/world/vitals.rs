//! Changes to the hero's own figures.

use crate::{
    base::dice::Rng,
    dungeon::{
        module::{Id, Occasion, PerkId},
        rules::{
            event::HeroEvent,
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                hero::{FULL_STOMACH, Stat},
                scratch::Trigger,
            },
        },
    },
};

const TOP_RANK: i32 = 99;
pub const RANKS_TO_A_PERK: i32 = 3;
/// In a row, with no hunter about.
const TURNS_TO_REGAIN_POISE: u8 = 8;

pub fn gain_experience(game: &mut Game, points: i32) {
    game.hero.experience = game.hero.experience.saturating_add(points);
    while game.hero.rank < TOP_RANK && game.hero.experience >= game.hero.experience_for_next_rank()
    {
        game.hero.rank += 1;
        game.hero.growth += 1;
        game.hero.body.change_max_hp(game.module[game.hero.kind].hp_per_rank);
        game.tell(HeroEvent::Ranked(game.hero.rank));
        if game.hero.rank % RANKS_TO_A_PERK == 0 && !perks_on_offer(game).is_empty() {
            game.tell(HeroEvent::MayTakePerk);
        }
    }
}

/// A monster is worth its experience once, to a hero who kills it or wins it over.
pub fn overcome(game: &mut Game, index: MonsterIndex, credit: Option<Actor>) {
    if credit == Some(Actor::Hero) && std::mem::take(&mut game[index].has_bounty) {
        gain_experience(game, game.kind(index).experience);
    }
}

/// The same three for as long as the choice is open. None if no perk is due.
pub fn perks_on_offer(game: &Game) -> Vec<PerkId> {
    let taken = game.hero.perks.len();
    if taken >= (game.hero.rank / RANKS_TO_A_PERK) as usize + usize::from(game.hero.extra_perks) {
        return Vec::new();
    }
    let mut offer = Vec::from_iter(
        PerkId::all(&game.module).filter(|id| game.stats().perks().all(|held| held != *id)),
    );
    Rng::new(game.seed, &format!("perk {taken}")).shuffle(&mut offer);
    offer.truncate(3);
    offer
}

pub fn grant_perk(game: &mut Game) {
    game.hero.extra_perks = game.hero.extra_perks.saturating_add(1);
    game.tell(HeroEvent::MayTakePerk);
}

pub fn spend_poise(game: &mut Game) {
    game.hero.off_balance = TURNS_TO_REGAIN_POISE;
}

/// Once a round. One that is only out of sight still counts, or a pillar would be worth a blow.
pub fn settle_down(game: &mut Game) {
    if !game.hero.has_poise() {
        game.hero.off_balance =
            if is_pressed(game) { TURNS_TO_REGAIN_POISE } else { game.hero.off_balance - 1 };
    }
}

/// Whether a hunter that the hero has met is near, in view or round a corner.
pub fn is_pressed(game: &Game) -> bool {
    const NEAR: u16 = 8;
    (game.level.monsters.iter())
        .any(|it| it.is_hunting() && it.was_met && game.here().distance(it.pos()) <= NEAR)
}

pub fn regain_poise(game: &mut Game) {
    game.hero.off_balance = 0;
}

/// Leaves a [`Trigger`] for the caller to run, if a knack of the hero's answers to it.
pub fn note(game: &mut Game, occasion: Occasion, target: Actor) {
    if game.stats().answers(occasion) {
        game.scratch.triggers.push(Trigger::Occasion { occasion, target });
    }
}

pub fn change_stat(game: &mut Game, stat: Stat, points: i32) {
    let figure = match stat {
        Stat::Strength => &mut game.hero.strength,
        Stat::Dexterity => &mut game.hero.dexterity,
    };
    *figure = (*figure + points).clamp(1, 99);
    game.tell(HeroEvent::Changed(stat, points));
}

pub fn change_food(game: &mut Game, turns: i32) {
    let before = game.hero.hunger();
    game.hero.food = (game.hero.food + turns).clamp(0, FULL_STOMACH);
    if game.hero.hunger() > before {
        game.tell(HeroEvent::Hunger(game.hero.hunger()));
    }
}

/// Tells of as much as there was to lose.
pub fn change_gold(game: &mut Game, coins: i32) {
    game.tell(HeroEvent::Gold(coins.max(-game.hero.gold)));
    game.hero.change_gold(coins);
}
