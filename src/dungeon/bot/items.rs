//! What the bot carries, wears and uses up.

use super::{Bot, Build};
use crate::dungeon::{
    module::{Action, Class, Condition, Effect, Power},
    rules::{Carried, Command, Game, Hand, Hunger, Item, Letter, Slot, Stat},
};

fn of_class(game: &Game, class: Class) -> impl Iterator<Item = &Carried> {
    game.hero.pack.iter().filter(move |carried| game.module[carried.item.kind].class == class)
}

fn is_spent(game: &Game, item: &Item) -> bool {
    game.module[item.kind].class == Class::Wand
        && game.knowledge.knows(item.kind)
        && item.charges == 0
}

pub fn known_use(game: &Game, class: Class, does: impl Fn(&Effect) -> bool) -> Option<Letter> {
    let is_it = |carried: &&Carried| {
        game.knowledge.knows(carried.item.kind)
            && !is_spent(game, &carried.item)
            && game.module[carried.item.kind].effects.iter().any(&does)
    };
    of_class(game, class).find(is_it).map(|carried| carried.letter)
}

pub fn unknown(game: &Game, class: Class) -> Option<Letter> {
    of_class(game, class)
        .find(|carried| !game.knowledge.knows(carried.item.kind))
        .map(|carried| carried.letter)
}

pub fn best_blow(game: &Game) -> i32 {
    of_class(game, Class::Weapon)
        .map(|carried| carried.item.damage(&game.module))
        .max()
        .unwrap_or(0)
}

/// The food that is least often bad comes first.
pub fn eat(game: &Game) -> Option<Command> {
    let foods = of_class(game, Class::Food).filter(|_| game.hero.hunger() > Hunger::Fed);
    foods
        .min_by_key(|carried| game.module[carried.item.kind].poisoned.0)
        .map(|carried| Command::Eat(carried.letter))
}

fn is_lasting_boon(effect: &Effect) -> bool {
    matches!(
        effect.action,
        Action::Strength(1..)
            | Action::Dexterity(1..)
            | Action::Experience(_)
            | Action::EnchantWeapon(1..)
            | Action::EnchantArmor(1..)
    )
}

fn ammo_for<'a>(game: &'a Game, launcher: &Item) -> Option<&'a Carried> {
    of_class(game, Class::Ammo)
        .find(|carried| Some(carried.item.kind) == game.module[launcher.kind].ammo)
}

/// How good a piece of gear is, in tenths of a point of damage. Zero is not worth using.
fn merit(game: &Game, item: &Item) -> i32 {
    let kind = &game.module[item.kind];
    if !game.knowledge.knows(item.kind) {
        return 1;
    }
    let powers = kind.powers.iter().map(|(power, amount)| match power {
        Power::Strength | Power::Dexterity => 6 * amount,
        Power::Accuracy | Power::Evasion => 2 * amount,
        Power::Appetite => -amount / 4,
        Power::Flicker => -9 * amount,
        _ => 2 * amount.signum(),
    });
    let lacking = (kind.heft - game.strength()).max(0);
    let plain = item.damage(&game.module) * (100 + kind.accuracy.0 - 14 * lacking) / 10;
    let is_shunned = item.cursed && item.curse_known;
    if is_shunned { 0 } else { (plain + powers.sum::<i32>()).max(0) }
}

/// The one in use wins a tie.
fn best(game: &Game, class: Class, suits: impl Fn(&Item) -> bool) -> Option<&Carried> {
    let usable = of_class(game, class)
        .filter(|carried| merit(game, &carried.item) > 0 && suits(&carried.item));
    usable.max_by_key(|carried| (merit(game, &carried.item), carried.slot.is_some()))
}

impl Bot {
    /// How much it wants to have an object, beside what it already carries. Zero is junk.
    pub(super) fn desire(&self, game: &Game, item: &Item) -> i32 {
        let kind = &game.module[item.kind];
        let rivals =
            of_class(game, kind.class).filter(|carried| !std::ptr::eq(&carried.item, item));
        let is_carried = game.hero.pack.iter().any(|carried| std::ptr::eq(&carried.item, item));
        let betters = rivals
            .filter(|rival| merit(game, &rival.item) >= merit(game, item) + i32::from(is_carried))
            .count();
        let does =
            |test: fn(&Action) -> bool| kind.effects.iter().any(|effect| test(&effect.action));
        match kind.class {
            _ if kind.is_money => 99,
            _ if !game.knowledge.knows(item.kind) => 30,
            _ if is_spent(game, item) || (item.poisoned && item.curse_known) => 0,
            Class::Weapon | Class::Armor => 90 * i32::from(betters == 0 && merit(game, item) > 0),
            Class::Launcher => {
                70 * i32::from(
                    betters <= usize::from(self.build == Build::Ranged) && merit(game, item) > 0,
                )
            }
            Class::Ring => 60 * i32::from(betters < 2 && merit(game, item) > 0),
            Class::Ammo if *kind.spawn.depths.end() < game.level.depth => {
                40 * i32::from(
                    of_class(game, Class::Launcher)
                        .any(|launcher| game.module[launcher.item.kind].ammo == Some(item.kind)),
                )
            }
            Class::Ammo => {
                if self.build == Build::Ranged {
                    75
                } else {
                    20
                }
            }
            Class::Food => {
                (95 - kind.poisoned.0 - 5 * of_class(game, Class::Food).count() as i32).max(5)
            }
            Class::Treasure => 10,
            Class::Scroll
                if does(|action| *action == Action::Uncurse)
                    && game.hero.pack.iter().any(Carried::is_stuck) =>
            {
                88
            }
            Class::Potion
                if game
                    .hero
                    .pack
                    .iter()
                    .filter(|carried| carried.item.kind == item.kind)
                    .count()
                    > 5 =>
            {
                15
            }
            _ if kind.effects.iter().any(is_lasting_boon)
                || does(|action| matches!(action, Action::Vigor(1..))) =>
            {
                85
            }
            Class::Potion
                if does(|action| matches!(action, Action::Heal(dice) if dice.least() >= 20)) =>
            {
                84
            }
            Class::Potion => {
                35 * i32::from(does(|action| {
                    matches!(action, Action::Cure | Action::Inflict(Condition::Haste, _))
                }))
            }
            _ => {
                45 * i32::from(does(|action| {
                    use Condition::{Fear, Sleep, Slow};
                    matches!(
                        action,
                        Action::Harm(_)
                            | Action::Teleport
                            | Action::Charm
                            | Action::Calm
                            | Action::Uncurse
                            | Action::Identify
                            | Action::Inflict(Sleep | Fear | Slow, _)
                    )
                }))
            }
        }
    }

    pub(super) fn least_wanted<'a>(&self, game: &'a Game) -> Option<(&'a Carried, i32)> {
        let spare = game.hero.pack.iter().filter(|carried| carried.slot.is_none());
        spare
            .map(|carried| (carried, self.desire(game, &carried.item)))
            .min_by_key(|(_, desire)| *desire)
    }

    pub(super) fn grow(&self, game: &Game) -> Option<Command> {
        let wanted = if self.build == Build::Ranged { 12 } else { 11 + game.hero.rank / 3 };
        (game.hero.growth > 0).then_some(Command::Grow(if game.hero.strength < wanted {
            Stat::Strength
        } else {
            Stat::Dexterity
        }))
    }

    /// The next step toward holding the best launcher with its ammunition, or else the best weapon.
    pub(super) fn wield(&self, game: &Game, wants_launcher: bool) -> Option<Command> {
        if game.hero.pack.in_slot(Slot::Weapon).is_some_and(Carried::is_stuck) {
            return None;
        }
        let launcher = best(game, Class::Launcher, |launcher| ammo_for(game, launcher).is_some())
            .filter(|_| wants_launcher);
        let has_rounds = launcher.is_some_and(|launcher| {
            game.hero
                .pack
                .in_slot(Slot::Quiver)
                .is_some_and(|round| game.module[launcher.item.kind].ammo == Some(round.item.kind))
        });
        let rounds =
            launcher.filter(|_| !has_rounds).and_then(|launcher| ammo_for(game, &launcher.item));
        let next = rounds.or(launcher).or_else(|| best(game, Class::Weapon, |_| true));
        next.filter(|carried| carried.slot.is_none()).map(|carried| Command::Toggle(carried.letter))
    }

    /// With no hunter about.
    pub(super) fn outfit(&self, game: &Game) -> Option<Command> {
        let is_hunted = game.threats().iter().any(|foe| foe.is_hunting());
        if is_hunted || !self.notes.route.is_empty() {
            return eat(game).filter(|_| game.hero.hunger() >= Hunger::Weak);
        }
        let is_armor_stuck = game.hero.pack.in_slot(Slot::Armor).is_some_and(Carried::is_stuck);
        let armor =
            best(game, Class::Armor, |_| !is_armor_stuck).filter(|armor| armor.slot.is_none());
        let is_alone = game.threats().is_empty() && self.notes.quarry.is_none();
        (eat(game).or(armor.map(|armor| Command::Toggle(armor.letter))))
            .or_else(|| is_alone.then(|| self.wield(game, self.build == Build::Ranged)).flatten())
            .or_else(|| change_rings(game))
            .or_else(|| is_alone.then(|| use_up(game)).flatten())
    }
}

fn change_rings(game: &Game) -> Option<Command> {
    let spare = of_class(game, Class::Ring)
        .filter(|ring| ring.slot.is_none())
        .max_by_key(|ring| (!game.knowledge.knows(ring.item.kind), merit(game, &ring.item)))?;
    let hands =
        [Hand::Right, Hand::Left].map(|hand| (hand, game.hero.pack.in_slot(Slot::Ring(hand))));
    let free = hands.into_iter().filter(|(_, worn)| !worn.is_some_and(Carried::is_stuck));
    let (hand, worst) = free
        .map(|(hand, worn)| (hand, worn.map_or(0, |ring| merit(game, &ring.item))))
        .min_by_key(|(_, merit)| *merit)?;
    (merit(game, &spare.item) > worst || !game.knowledge.knows(spare.item.kind))
        .then_some(Command::ToggleRing(spare.letter, hand))
}

/// What does lasting good is used at once, and what is unknown is tried in good health.
fn use_up(game: &Game) -> Option<Command> {
    let body = &game.hero.body;
    let is_fit = body.hp * 10 >= body.max_hp * 8 && body.conditions.is_empty();
    let is_cursed = game.hero.pack.iter().any(Carried::is_stuck);
    let mysteries =
        game.hero.pack.iter().filter(|carried| !game.knowledge.knows(carried.item.kind)).count();
    let is_due = |effect: &Effect| match effect.action {
        Action::Uncurse => is_cursed,
        Action::Identify => mysteries >= 2,
        Action::Cure => body.is(Condition::Poison) && body.hp * 4 < body.max_hp,
        Action::Heal(_) => body.is(Condition::Poison) && body.hp * 8 < body.max_hp,
        Action::Vigor(points) => points >= 5,
        _ => is_lasting_boon(effect),
    };
    let next =
        |class| known_use(game, class, is_due).or_else(|| unknown(game, class).filter(|_| is_fit));
    let scroll = next(Class::Scroll).filter(|_| !body.is(Condition::Blindness));
    scroll.map(Command::Read).or_else(|| next(Class::Potion).map(Command::Quaff))
}
