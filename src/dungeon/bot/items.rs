//! What the bot carries, wears and uses up.

use super::memory::{Bot, Build};
use crate::dungeon::{
    module::{Action, Class, Condition, Effect, ObjectKind, Power},
    rules::{Command, Flaw, Hand, Hunger, KnownItem, Letter, PackEntry, SeenItem, Slot, View},
};

pub(super) fn of_class(view: View<'_>, class: Class) -> impl Iterator<Item = PackEntry<'_>> {
    view.pack().filter(move |carried| carried.item.kind.class() == class)
}

fn is_spent(item: KnownItem) -> bool {
    item.kind.class == Class::Wand && item.charges == 0
}

pub fn known_use(view: View, class: Class, does: impl Fn(&Effect) -> bool) -> Option<Letter> {
    let is_it = |item: KnownItem| !is_spent(item) && item.kind.effects.iter().any(&does);
    of_class(view, class).find(|it| it.item.known().is_some_and(is_it)).map(|it| it.letter)
}

pub fn unknown(view: View, class: Class) -> Option<Letter> {
    of_class(view, class).find(|carried| carried.item.known().is_none()).map(|it| it.letter)
}

pub fn best_blow(view: View) -> i32 {
    let weapons = of_class(view, Class::Weapon).filter_map(|carried| carried.item.known());
    weapons.map(|weapon| weapon.damage).max().unwrap_or(0)
}

/// The food that is least often bad comes first.
pub fn eat(view: View) -> Option<Command> {
    let foods = of_class(view, Class::Food).filter(|_| view.hero().hunger() > Hunger::Fed);
    foods
        .min_by_key(|carried| carried.item.kind.known().map_or(100, |kind| kind.poisoned.0))
        .map(|carried| Command::Eat(carried.letter))
}

pub fn heals_well(effect: &Effect) -> bool {
    matches!(effect.action, Action::Heal(dice) if dice.least() >= 20)
}

fn is_lasting_boon(effect: &Effect) -> bool {
    matches!(
        effect.action,
        Action::Strength(1..)
            | Action::Dexterity(1..)
            | Action::Experience(_)
            | Action::EnchantWeapon(1..)
            | Action::EnchantArmor(1..)
            | Action::Improve(_)
    )
}

fn ammo_for<'g>(view: View<'g>, launcher: &SeenItem<'g>) -> Option<PackEntry<'g>> {
    of_class(view, Class::Ammo).find(|carried| Some(carried.item.kind) == launcher.kind.ammo())
}

fn is_stuck_in(view: View, slot: Slot) -> bool {
    view.in_slot(slot).is_some_and(|carried| carried.is_stuck())
}

pub fn is_hunted(view: View) -> bool {
    view.threats().iter().any(|foe| foe.is_hunting())
}

fn is_cursed(view: View) -> bool {
    view.pack().any(|carried| carried.is_stuck())
}

/// How good a piece of gear is, in tenths of a point of damage. Zero is not worth using.
pub(super) fn merit(view: View, item: &SeenItem) -> i32 {
    let Some(KnownItem { kind, damage, property, .. }) = item.known() else { return 1 };
    let powers = kind.powers.iter().map(|(power, amount)| match power {
        Power::Strength | Power::Dexterity => 6 * amount,
        Power::Accuracy | Power::Evasion => 2 * amount,
        Power::Appetite => -amount / 4,
        Power::Flicker => -9 * amount,
        _ => 2 * amount.signum(),
    });
    let lacking = (kind.heft - view.stats().strength()).max(0);
    let plain = damage * (100 + kind.accuracy.0 - 14 * lacking) / 10;
    if item.flaw() == Some(Flaw::Cursed) {
        0
    } else {
        (plain + powers.sum::<i32>() + property.map_or(0, |_| plain / 10)).max(0)
    }
}

/// The one in use wins a tie.
pub(super) fn best<'g>(
    view: View<'g>,
    class: Class,
    suits: impl Fn(&SeenItem<'g>) -> bool,
) -> Option<PackEntry<'g>> {
    let usable = of_class(view, class).filter(|it| merit(view, &it.item) > 0 && suits(&it.item));
    usable.max_by_key(|carried| (merit(view, &carried.item), carried.slot.is_some()))
}

pub fn is_missile(effect: &Effect) -> bool {
    matches!(effect.action, Action::Spill(..)) || effect.action.is_unkind()
}

/// Of a brew, a scroll or a wand.
fn desire_to_use(view: View, item: &SeenItem, kind: &ObjectKind) -> i32 {
    use Condition::{Fear, Haste, Sleep, Slow};
    let does = |test: fn(&Action) -> bool| kind.effects.iter().any(|effect| test(&effect.action));
    let alike = || -> i32 {
        view.pack().filter(|it| it.item.kind == item.kind).map(|it| it.item.count()).sum()
    };
    match kind.class {
        Class::Scroll if does(|action| *action == Action::Uncurse) && is_cursed(view) => 88,
        Class::Potion if alike() > 5 => 15,
        _ if kind.effects.iter().any(is_lasting_boon) => 85,
        _ if does(|action| matches!(action, Action::Vigor(1..))) => 85,
        Class::Potion if kind.effects.iter().any(heals_well) => 84,
        Class::Potion if kind.thrown.iter().any(is_missile) => 34,
        Class::Potion => {
            35 * i32::from(does(|it| matches!(it, Action::Cure | Action::Inflict(Haste, _))))
        }
        _ => {
            45 * i32::from(does(|action| {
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

impl Bot {
    /// Treasure that may be a key or a goal. Only what lies about by chance and is worth more than
    /// the usual price can pass for mere goods, and only until there are errands.
    pub(super) fn is_keepsake(&self, item: &SeenItem) -> bool {
        const USUAL_PRICE: i32 = 20;
        let is_goods = |kind: &ObjectKind| kind.spawn.frequency > 0 && kind.price > USUAL_PRICE;
        item.kind.class() == Class::Treasure
            && !item.kind.is_money()
            && (self.is_on_errands || !item.kind.known().is_some_and(is_goods))
    }

    /// How much it wants to have an object, beside what it already carries. Zero is junk.
    /// `letter` is that of one in the pack.
    pub(super) fn desire(&self, view: View, item: &SeenItem, letter: Option<Letter>) -> i32 {
        let Some(known @ KnownItem { kind, .. }) = item.known() else {
            return 30 * i32::from(letter.is_none_or(|letter| !self.duds.contains(&letter)));
        };
        let is_among_best = |wanted: usize| {
            let rivals = of_class(view, kind.class).filter(|rival| Some(rival.letter) != letter);
            let to_beat = merit(view, item) + i32::from(letter.is_some());
            let betters = rivals.filter(|rival| merit(view, &rival.item) >= to_beat).count();
            i32::from(betters < wanted && merit(view, item) > 0)
        };
        let is_ranged = self.build == Build::Ranged;
        let has_launcher =
            || of_class(view, Class::Launcher).any(|it| it.item.kind.ammo() == Some(item.kind));
        let is_outclassed =
            || of_class(view, Class::Ammo).any(|it| merit(view, &it.item) > merit(view, item));
        let is_a_spare =
            || view.pack().any(|it| it.item.kind == item.kind && Some(it.letter) != letter);
        match kind.class {
            _ if kind.is_money => 99,
            _ if is_spent(known) || item.flaw() == Some(Flaw::Poisoned) => 0,
            // To be moved at the next shop.
            _ if known.improved > 0 || self.is_best_unimproved(view, item) => 80,
            Class::Weapon | Class::Armor => 90 * is_among_best(1),
            Class::Launcher => 70 * is_among_best(1 + usize::from(is_ranged)),
            Class::Ring => 60 * is_among_best(2),
            Class::Ammo if is_outclassed() => 40 * i32::from(has_launcher()),
            Class::Ammo if is_ranged => 75,
            Class::Ammo => 20,
            Class::Food => {
                (95 - kind.poisoned.0 - 5 * of_class(view, Class::Food).count() as i32).max(5)
            }
            Class::Treasure if self.is_keepsake(item) && is_a_spare() => 50,
            Class::Treasure if self.is_keepsake(item) => 96,
            Class::Treasure => 10,
            Class::Potion | Class::Scroll | Class::Wand => desire_to_use(view, item, kind),
        }
    }

    pub(super) fn least_wanted<'g>(&self, view: View<'g>) -> Option<(PackEntry<'g>, i32)> {
        let spare = view.pack().filter(|carried| carried.slot.is_none());
        let rated = spare.map(|it| (self.desire(view, &it.item, Some(it.letter)), it));
        rated.min_by_key(|(desire, _)| *desire).map(|(desire, carried)| (carried, desire))
    }

    /// The next step toward holding the best launcher with its ammunition, or else the best weapon.
    pub(super) fn wield(&self, view: View, wants_launcher: bool) -> Option<Command> {
        if is_stuck_in(view, Slot::Weapon) {
            return None;
        }
        let launcher = best(view, Class::Launcher, |launcher| ammo_for(view, launcher).is_some())
            .filter(|_| wants_launcher);
        let ready = view.in_slot(Slot::Quiver).map(|round| round.item.kind);
        let unloaded = launcher.as_ref().filter(|launcher| launcher.item.kind.ammo() != ready);
        let rounds = unloaded.and_then(|launcher| ammo_for(view, &launcher.item));
        let next = rounds.or(launcher).or_else(|| best(view, Class::Weapon, |_| true));
        next.filter(|carried| carried.slot.is_none()).map(|carried| Command::Toggle(carried.letter))
    }

    /// With no hunter about.
    pub(super) fn outfit(&self, view: View) -> Option<Command> {
        if !self.notes.route.is_empty() || is_hunted(view) {
            return eat(view).filter(|_| view.hero().hunger() >= Hunger::Weak);
        }
        let is_armor_stuck = is_stuck_in(view, Slot::Armor);
        let armor =
            best(view, Class::Armor, |_| !is_armor_stuck).filter(|armor| armor.slot.is_none());
        let is_alone = view.threats().is_empty() && self.notes.quarry.is_none();
        (eat(view).or(armor.map(|armor| Command::Toggle(armor.letter))))
            .or_else(|| is_alone.then(|| self.wield(view, self.build == Build::Ranged)).flatten())
            .or_else(|| change_rings(view))
            .or_else(|| is_alone.then(|| use_up(view)).flatten())
    }
}

fn change_rings(view: View) -> Option<Command> {
    let spare = of_class(view, Class::Ring)
        .filter(|ring| ring.slot.is_none())
        .max_by_key(|ring| (ring.item.known().is_none(), merit(view, &ring.item)))?;
    let free =
        [Hand::Right, Hand::Left].into_iter().filter(|it| !is_stuck_in(view, Slot::Ring(*it)));
    let worn = |hand| view.in_slot(Slot::Ring(hand)).map_or(0, |ring| merit(view, &ring.item));
    let (hand, worst) = free.map(|hand| (hand, worn(hand))).min_by_key(|(_, merit)| *merit)?;
    (merit(view, &spare.item) > worst || spare.item.known().is_none())
        .then_some(Command::ToggleRing(spare.letter, hand))
}

/// What does lasting good is used at once, and what is unknown is tried in good health.
fn use_up(view: View) -> Option<Command> {
    let body = &view.hero().body;
    let is_fit = body.hp * 10 >= body.max_hp * 8 && body.conditions.is_empty();
    let mysteries = view.pack().filter(|carried| carried.item.known().is_none()).count();
    let is_due = |effect: &Effect| match effect.action {
        Action::Uncurse => is_cursed(view),
        Action::Identify => mysteries >= 2,
        Action::Cure => body.is(Condition::Poison) && body.hp * 4 < body.max_hp,
        Action::Heal(_) => body.is(Condition::Poison) && body.hp * 8 < body.max_hp,
        Action::Vigor(points) => points >= 5,
        _ => is_lasting_boon(effect),
    };
    let next =
        |class| known_use(view, class, is_due).or_else(|| unknown(view, class).filter(|_| is_fit));
    let scroll = next(Class::Scroll).filter(|_| !body.is(Condition::Blindness));
    scroll.map(Command::Read).or_else(|| next(Class::Potion).map(Command::Quaff))
}
