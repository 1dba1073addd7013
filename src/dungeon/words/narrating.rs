//! Events as sentences.

use super::{
    Tone::{self, *},
    naming::{
        a_monster, a_thing, an_item, kind_name, level_name, the_kind, the_monster, title, your,
    },
};
use crate::{
    base::text::{capitalised, counted},
    dungeon::{
        module::{Class, Condition, MonsterId},
        rules::{
            Deed, Event, Game, Hand, Handling, Happening, Hunger, Item, Means, Outcome, Slot,
            Talent, Who,
        },
    },
};

type Line = (String, Tone);

/// `None` for what is only seen or heard.
pub fn narrate(game: &Game, event: &Event) -> Option<Line> {
    let subject = |who: &Who, hero: &str, other: &str| match who {
        Who::Hero => format!("you {hero}"),
        _ => format!("{} {other}", called(game, *who)),
    };
    let by_side = |who: &Who, on_hero: Tone| if *who == Who::Hero { on_hero } else { Plain };
    let (text, tone) = match event {
        Event::Blow { by, on, means, outcome } => blow(game, *by, *on, *means, *outcome),
        Event::Harmed(who, points) => {
            (format!("{} {points} HP.", subject(who, "lose", "loses")), by_side(who, Danger))
        }
        Event::Healed(Who::Hero, 0) => ("You have no wounds to heal.".to_owned(), Plain),
        Event::Healed(_, 0) => return None,
        Event::Healed(who, points) => {
            (format!("{} {points} HP.", subject(who, "regain", "regains")), by_side(who, Good))
        }
        Event::Afflicted(who, condition) => {
            let tone = by_side(who, if condition.is_ailment() { Danger } else { Good });
            (format!("{} {}.", subject(who, "are", "is"), adjective(*condition)), tone)
        }
        Event::Teleported(who) => (
            subject(who, "are suddenly elsewhere.", "is suddenly elsewhere."),
            by_side(who, Warning),
        ),
        Event::Pushed(who) => {
            (subject(who, "are thrown off your square.", "is thrown back."), by_side(who, Warning))
        }
        Event::Monster(kind, deed) => monster(game, *kind, *deed)?,
        Event::Object(item, handling) => object(game, item, *handling),
        Event::Hero(happening) => hero(game, *happening)?,
        Event::Told(text) => return Some((text.clone(), Story)),
        Event::Flight { .. } | Event::Conversation(_) | Event::Trade(_) => return None,
    };
    Some((capitalised(&text), tone))
}

pub fn adjective(condition: Condition) -> &'static str {
    match condition {
        Condition::Haste => "hasted",
        Condition::Slow => "slowed",
        Condition::Poison => "poisoned",
        Condition::Confusion => "confused",
        Condition::Blindness => "blind",
        Condition::Sleep => "asleep",
        Condition::Fear => "afraid",
        Condition::Hold => "held fast",
        Condition::Invisibility => "invisible",
        Condition::Telepathy => "telepathic",
        Condition::Mending => "mending",
    }
}

fn called(game: &Game, who: Who) -> String {
    match who {
        Who::Hero => "you".to_owned(),
        Who::Monster(kind) => the_monster(game, kind),
        Who::Ally(kind) => your(&game.module[kind].name),
        Who::Unseen => "something".to_owned(),
    }
}

fn blow(game: &Game, by: Who, on: Who, means: Means, outcome: Outcome) -> Line {
    let (hits, misses) = match (by, means) {
        (Who::Hero, Means::Missile(kind)) if game.module[kind].class == Class::Ammo => (
            format!("{} hits", your(kind_name(game, kind))),
            format!("{} misses", your(kind_name(game, kind))),
        ),
        (Who::Hero, Means::Missile(_)) => {
            ("your stone hits".to_owned(), "your stone misses".to_owned())
        }
        (Who::Hero, _) if game.launcher().is_some() => {
            ("with no hand weapon, you punch".to_owned(), "you miss".to_owned())
        }
        (Who::Hero, _) => ("you hit".to_owned(), "you miss".to_owned()),
        (Who::Monster(kind) | Who::Ally(kind), _) => {
            let shooting = game.module[kind].shoots.as_ref().filter(|_| means == Means::Shot);
            let verb = shooting.map_or(&game.module[kind].verb, |shooting| &shooting.verb);
            (format!("{} {verb}", called(game, by)), format!("{} misses", called(game, by)))
        }
        (Who::Unseen, _) => ("something hits".to_owned(), "something misses".to_owned()),
    };
    let (victim, whose) = (called(game, on), if on == Who::Hero { "your armor" } else { "armor" });
    let text = match outcome {
        Outcome::Missed => format!("{misses} {victim}."),
        Outcome::Deflected => format!("The shot glances off {victim}."),
        Outcome::Hit { force: 0, .. } => format!("{hits} {victim}."),
        Outcome::Hit { force, turned: 0 } => format!("{hits} {victim} for {force}."),
        Outcome::Hit { force, turned } if turned == force => {
            format!("{hits} {victim} for {force}; {whose} turns it all.")
        }
        Outcome::Hit { force, turned } => {
            let rest = if on == Who::Hero { "and you lose" } else { "leaving" };
            format!(
                "{hits} {victim} for {force}; {whose} turns {turned}, {rest} {}.",
                force - turned
            )
        }
    };
    let hurts =
        on == Who::Hero && matches!(outcome, Outcome::Hit { force, turned } if force > turned);
    (text, if hurts { Danger } else { Plain })
}

fn monster(game: &Game, id: MonsterId, deed: Deed) -> Option<Line> {
    let (kind, it) = (&game.module[id], the_monster(game, id));
    let (does, tone) = match deed {
        Deed::ComesIntoView => return None,
        Deed::Appears => return Some((format!("{} appears.", a_monster(game, id)), Warning)),
        Deed::Unmasked => return Some((format!("That is {}!", a_monster(game, id)), Warning)),
        Deed::StealsGold(coins) => return Some((format!("{it} steals {coins} gold!"), Danger)),
        Deed::Ignores => {
            return Some((kind.ignores.clone().unwrap_or(format!("{it} ignores you.")), Story));
        }
        Deed::Casts => return Some((format!("{it} {}.", kind.casts.as_ref()?.verb), Warning)),
        Deed::Wakes => ("wakes.", Plain),
        Deed::Crouches => ("crouches.", Warning),
        Deed::WindsUp => ("winds up to crush the square you stand on.", Warning),
        Deed::SlamsTheFloor => ("smashes the empty floor.", Good),
        Deed::Paws => ("is about to charge down your line.", Warning),
        Deed::Charges => ("charges!", Warning),
        Deed::TakesAim => ("takes aim down your line.", Warning),
        Deed::ShootsWide => ("hits nothing.", Good),
        Deed::Splits => ("splits in two.", Warning),
        Deed::Collapses => ("collapses, but still twitches.", Warning),
        Deed::Revives => ("gets up again.", Warning),
        Deed::Dies => ("dies.", Good),
        Deed::Falls => ("goes over the edge.", Good),
        Deed::Follows => ("follows you.", Plain),
        Deed::Calmed => ("lets you be.", Good),
        Deed::Charmed => ("takes your side.", Good),
        Deed::Angered => ("turns on you.", Danger),
        Deed::Leaves => ("is gone.", Plain),
        Deed::Transforms => ("becomes something else.", Warning),
        Deed::Resists => ("shrugs it off.", Plain),
        Deed::Sleeps => ("is asleep.", Plain),
        Deed::HoldsAGrudge => ("saw what you did, and has nothing to say.", Story),
    };
    Some((format!("{it} {does}"), tone))
}

fn object(game: &Game, item: &Item, handling: Handling) -> Line {
    let (one, the, yours) =
        (an_item(game, item), the_kind(game, item.kind), your(kind_name(game, item.kind)));
    match handling {
        Handling::Underfoot => (format!("You see {one} here."), Plain),
        Handling::Taken(letter) => (format!("You take {one} ({letter})."), Plain),
        Handling::Dropped => (format!("You drop {one}."), Plain),
        Handling::PutOn(Slot::Weapon) => (format!("You take up {one}."), Plain),
        Handling::PutOn(Slot::Quiver) => (format!("You make ready {one}."), Plain),
        Handling::PutOn(Slot::Armor) => (format!("You put on {one}."), Plain),
        Handling::PutOn(Slot::Ring(Hand::Right)) => {
            (format!("You put {one} on your right hand."), Plain)
        }
        Handling::PutOn(Slot::Ring(Hand::Left)) => {
            (format!("You put {one} on your left hand."), Plain)
        }
        Handling::TakenOff => (format!("You put away {one}."), Plain),
        Handling::CurseFelt => (format!("{the} is cursed! It will not come off."), Danger),
        Handling::Eaten => (format!("You eat {the}."), Plain),
        Handling::Quaffed => (format!("You quaff {the}."), Plain),
        Handling::Read => (format!("You read {the}."), Plain),
        Handling::Zapped => (format!("You zap {the}."), Plain),
        Handling::Spent => (format!("{the} is spent."), Plain),
        Handling::Called => (format!("It is now {one}."), Plain),
        Handling::Found => (format!("You find {one}!"), Good),
        Handling::DugUp => (format!("You dig up {one}!"), Good),
        Handling::Identified => (format!("You carry {one}."), Good),
        Handling::Stolen => (
            format!(
                "{} {} stolen!",
                your(&title(game, item)),
                if item.count == 1 { "is" } else { "are" }
            ),
            Danger,
        ),
        Handling::Enchanted => (format!("{yours} gleams: {}.", title(game, item)), Good),
        Handling::Worsened => (format!("{yours} is eaten away: {}.", title(game, item)), Danger),
        Handling::Unharmed => (format!("{yours} comes to no harm."), Plain),
        Handling::Destroyed => (format!("{yours} falls to dust!"), Danger),
        Handling::Uncursed => (format!("The curse leaves {yours}."), Good),
        Handling::Flickered => (format!("{yours} gives a tug."), Warning),
        Handling::Recharged => (format!("{yours} hums."), Good),
        Handling::Received => (format!("You are given {one}."), Good),
        Handling::HandedOver => (format!("You hand over {one}."), Plain),
        Handling::Bought(price) => (format!("You buy {one} for {price} gold."), Plain),
        Handling::Sold(price) => (format!("You sell {one} for {price} gold."), Plain),
        Handling::FellShort => (
            format!("The shot falls short: your arm sends it {} squares.", game.shot_range()),
            Plain,
        ),
    }
}

fn hero(game: &Game, happening: Happening) -> Option<Line> {
    let module = &game.module;
    let (text, tone): (&str, Tone) = match happening {
        Happening::OpenedDoor | Happening::Won => return None,
        Happening::SwungAtAir => ("You strike at empty air.", Plain),
        Happening::ShotAtAir => ("The shot hits nothing.", Plain),
        Happening::Struggled => ("You are held fast. Resting will wait it out.", Warning),
        Happening::Arrived { is_new_region, .. } => {
            let (region, depth) = (module.region(game.level.depth), game.level.depth.0);
            match region.arrival.as_ref().filter(|_| is_new_region) {
                Some(arrival) => (arrival, Story),
                None => (&format!("{}, level {depth}.", level_name(game)), Plain),
            }
        }
        Happening::CouldNotFall => ("The way down is shut, and you stay where you are.", Plain),
        Happening::Fell => ("The floor lets you through.", Warning),
        Happening::SprangTrap(kind) => (&module[kind].text, Danger),
        Happening::FoundTrap(kind) => {
            (&format!("You spot {}.", a_thing(&module[kind].name)), Warning)
        }
        Happening::FoundDoor => ("You find a hidden door!", Good),
        Happening::FoundNothing => ("You search, and find nothing.", Plain),
        Happening::OnScrapes => ("The floor is scraped here. A search might pay.", Story),
        Happening::OnLooseEarth => ("The earth is loose here. Someone has been digging.", Story),
        Happening::Digging => ("You hack at the wall.", Plain),
        Happening::DugThrough => ("The rock gives way.", Plain),
        Happening::DugInVain => ("You dig, and find only more floor.", Plain),
        Happening::Drank(kind) => (&module[kind].text, Story),
        Happening::DrankWater => ("You drink from the fountain. It is water.", Plain),
        Happening::FountainDried => ("The fountain runs dry.", Plain),
        Happening::BadFood => ("It was poisoned!", Danger),
        Happening::Hunger(Hunger::Fed) => return None,
        Happening::Hunger(Hunger::Hungry) => ("You are hungry. Press E to eat.", Warning),
        Happening::Hunger(Hunger::Weak) => {
            ("You are weak with hunger, and no longer heal.", Danger)
        }
        Happening::Hunger(Hunger::Starving) => ("You are starving to death!", Danger),
        Happening::Fed(turns @ ..0) => {
            (&format!("You are {} hungrier.", counted(-turns, "turn")), Warning)
        }
        Happening::Fed(_) => ("That was filling.", Good),
        Happening::Recovered(Condition::Sleep) => ("You wake.", Plain),
        Happening::Recovered(condition) => {
            (&format!("You are no longer {}.", adjective(condition)), Plain)
        }
        Happening::Changed(Talent::Strength, ..0) => ("You feel weaker.", Danger),
        Happening::Changed(Talent::Strength, _) => ("You feel stronger.", Good),
        Happening::Changed(Talent::Dexterity, ..0) => ("You feel clumsier.", Danger),
        Happening::Changed(Talent::Dexterity, _) => ("You feel defter.", Good),
        Happening::Vigor(..0) => ("You feel frailer.", Danger),
        Happening::Vigor(_) => ("You feel hardier.", Good),
        Happening::Gold(0) => return None,
        Happening::Gold(coins @ ..0) => (&format!("You part with {} gold.", -coins), Plain),
        Happening::Gold(coins) => (&format!("You pocket {coins} gold."), Plain),
        Happening::Ranked(rank) => {
            (&format!("You reach rank {rank}! Press @ to choose strength or dexterity."), Good)
        }
        Happening::Wiser => ("You feel the wiser for it.", Good),
        Happening::Mapped => ("The plan of this level comes to you.", Good),
        Happening::Revealed => ("Nothing on this level is hidden from you now.", Good),
        Happening::HeardOfDoor => ("You mark a hidden door on your map.", Good),
        Happening::HeardOfHoard => ("You mark something buried on your map, with an x.", Good),
        Happening::HeardOfBrew { looks, is } => (
            &format!(
                "You learn that the {} is {}.",
                module[looks].disguise.as_ref()?.name,
                a_thing(&module[is].name)
            ),
            Good,
        ),
        Happening::Learnt(secret) => (&format!("You learn: {}", module[secret].text), Story),
        Happening::Alarm => ("The noise carries through the whole level.", Warning),
        Happening::OneOfSeveral => ("Take it, and the others here are gone.", Warning),
        Happening::OthersVanished => ("The others are gone.", Warning),
        Happening::WayShut => ("The way down is shut.", Warning),
        Happening::FoundWayShut => {
            ("The way down is shut. Whoever keeps it is on this level.", Warning)
        }
        Happening::Uneasy => ("Something near you will not let your wounds close.", Warning),
        Happening::WayOpened => ("The way down is open.", Good),
        Happening::NothingHappened => ("Nothing seems to happen.", Plain),
        Happening::Died => ("You die.", Danger),
    };
    Some((text.to_owned(), tone))
}
