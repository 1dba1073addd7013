//! Events as sentences.

use super::{
    dealings, item_events,
    names::{a_monster, a_thing, adjective, an_item, countdown, the_monster, the_thing, your},
    tone::Tone::{self, *},
};
use crate::{
    base::text::{capitalised, counted},
    dungeon::{
        module::{Class, Condition, Edition, MonsterId, Stance, Terrain},
        rules::{
            Event, HeroEvent, Hunger, ItemEvent, Means, MonsterEvent, Outcome, Stat, View, Who,
        },
    },
};

type Line = (String, Tone);

/// `None` for what is only seen or heard.
pub fn narrate(view: View, event: &Event) -> Option<Line> {
    let subject = |who: &Who, hero: &str, other: &str| match who {
        Who::Hero => format!("you {hero}"),
        _ => format!("{} {other}", called(view, *who)),
    };
    let by_side = |who: &Who, on_hero: Tone| if *who == Who::Hero { on_hero } else { Plain };
    let (text, tone) = match event {
        Event::Blow { by, on, means, outcome } => blow(view, *by, *on, *means, *outcome),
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
        // The map shows it, and which way.
        Event::Pushed(who) if *who != Who::Hero && view.edition() > Edition::First => return None,
        Event::Pushed(who) => {
            (subject(who, "are thrown off your square.", "is thrown back."), by_side(who, Warning))
        }
        Event::Footwork(footwork) => (format!("You {footwork}."), Plain),
        Event::Crashed(who, points) => {
            (format!("{} {points} HP in the crash.", subject(who, "lose", "loses")), Plain)
        }
        Event::Suffered(who, kind, points) => (
            format!(
                "{} {points} HP to {}.",
                subject(who, "lose", "loses"),
                the_thing(&view[*kind].name)
            ),
            by_side(who, Danger),
        ),
        Event::Reaction(kind, number) => (view[*kind].reactions[*number].text.clone()?, Warning),
        Event::Monster(kind, event) => monster(view, *kind, *event)?,
        Event::Item(item, ItemEvent::Underfoot)
            if view.edition() > Edition::First && !view.item(item).fits_in_pack() =>
        {
            (
                format!(
                    "You see {} here, and have no room. Press g to swap.",
                    an_item(&view.item(item))
                ),
                Warning,
            )
        }
        Event::Item(item, event) => item_events::narrate(view, &view.item(item), *event),
        Event::Hero(event) => hero(view, *event)?,
        Event::Account(event) => dealings::account_event(view, *event),
        Event::Told(text) => return Some((text.clone(), Story)),
        Event::Noted(_)
        | Event::Flight { .. }
        | Event::Spilled(_)
        | Event::Tune(_)
        | Event::Conversation(_)
        | Event::Trade(_) => {
            return None;
        }
    };
    Some((capitalised(&text), tone))
}

fn called(view: View, who: Who) -> String {
    match who {
        Who::Hero => "you".to_owned(),
        Who::Monster(kind) => the_monster(view, kind),
        Who::Ally(kind) => your(&view[kind].name),
        Who::Unseen => "something".to_owned(),
    }
}

fn blow(view: View, by: Who, on: Who, means: Means, outcome: Outcome) -> Line {
    let (hits, misses) = match (by, means) {
        (Who::Hero, Means::Missile(kind))
            if matches!(view.kind(kind).class(), Class::Ammo | Class::Weapon) =>
        {
            (
                format!("{} hits", your(view.kind(kind).name())),
                format!("{} misses", your(view.kind(kind).name())),
            )
        }
        (Who::Hero, Means::Missile(_)) => {
            ("your stone hits".to_owned(), "your stone misses".to_owned())
        }
        (Who::Hero, _) if view.stats().holds_launcher() => {
            ("with no hand weapon, you punch".to_owned(), "you miss".to_owned())
        }
        (Who::Hero, _) => ("you hit".to_owned(), "you miss".to_owned()),
        (Who::Monster(kind) | Who::Ally(kind), _) => {
            let shooting = view[kind].shoots.as_ref().filter(|_| means == Means::Shot);
            let verb = shooting.map_or(&view[kind].verb, |shooting| &shooting.verb);
            (format!("{} {verb}", called(view, by)), format!("{} misses", called(view, by)))
        }
        (Who::Unseen, _) => ("something hits".to_owned(), "something misses".to_owned()),
    };
    let (victim, whose) = (called(view, on), if on == Who::Hero { "your armor" } else { "armor" });
    let text = match outcome {
        Outcome::Missed => format!("{misses} {victim}."),
        Outcome::Deflected => format!("The shot glances off {victim}."),
        Outcome::Hit { force: 0, .. } => format!("{hits} {victim}."),
        Outcome::Hit { force, turned: 0 } => format!("{hits} {victim} for {force}."),
        // A crowd's blows must fit in three rows.
        Outcome::Hit { force, turned } if view.edition() > Edition::First => {
            format!("{hits} {victim} for {} ({force}-{turned}).", force - turned)
        }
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

fn monster(view: View, id: MonsterId, event: MonsterEvent) -> Option<Line> {
    let (kind, it) = (&view[id], the_monster(view, id));
    let is_brief = view.edition() > Edition::First;
    let (does, tone) = match event {
        MonsterEvent::SlamsTheFloor | MonsterEvent::ShootsWide | MonsterEvent::Charges
            if is_brief =>
        {
            return None;
        }
        MonsterEvent::WindsUp if is_brief => ("winds up.", Warning),
        MonsterEvent::Paws if is_brief => ("will charge.", Warning),
        MonsterEvent::TakesAim if is_brief => ("takes aim.", Warning),
        MonsterEvent::ComesIntoView => return None,
        MonsterEvent::Appears => {
            return Some((format!("{} appears.", a_monster(view, id)), Warning));
        }
        MonsterEvent::Unmasked => {
            return Some((format!("That is {}!", a_monster(view, id)), Warning));
        }
        MonsterEvent::StealsGold(coins) => {
            return Some((format!("{it} steals {coins} gold!"), Danger));
        }
        MonsterEvent::Ignores => {
            return Some((kind.ignores.clone().unwrap_or(format!("{it} ignores you.")), Story));
        }
        MonsterEvent::Casts => {
            return Some((format!("{it} {}.", kind.casts.as_ref()?.verb), Warning));
        }
        MonsterEvent::Wavers(left) => {
            (&*format!("wavers. Press t to go on: {} more.", counted(left, "sentence")), Good)
        }
        MonsterEvent::Unmoved => ("will hear no more: you guessed wrong.", Danger),
        MonsterEvent::Ordered(Stance::Follow) => ("falls in beside you.", Plain),
        MonsterEvent::Ordered(Stance::Hold) => {
            ("will hold that square, and will not take the stairs.", Plain)
        }
        MonsterEvent::Ordered(Stance::KeepBack) => ("will keep out of it.", Plain),
        MonsterEvent::DiesAsAnAlly => ("dies on your side.", Danger),
        MonsterEvent::Wakes => ("wakes.", Plain),
        MonsterEvent::Crouches => ("crouches.", Warning),
        MonsterEvent::WindsUp => ("winds up to crush the square you stand on.", Warning),
        MonsterEvent::SlamsTheFloor => ("smashes the empty floor.", Good),
        MonsterEvent::Paws => ("is about to charge down your line.", Warning),
        MonsterEvent::Charges => ("charges!", Warning),
        MonsterEvent::TakesAim => ("takes aim down your line.", Warning),
        MonsterEvent::Lobs => ("takes aim.", Warning),
        MonsterEvent::GivesUp => ("looks round for the others, gives up, and slinks off.", Good),
        MonsterEvent::Whirls => ("winds up.", Warning),
        MonsterEvent::Reels => ("reels.", Good),
        MonsterEvent::HoldsFirm => ("cannot be staggered.", Plain),
        MonsterEvent::ShootsWide => ("hits nothing.", Good),
        MonsterEvent::Splits => ("splits in two.", Warning),
        MonsterEvent::Collapses => ("collapses, but still twitches.", Warning),
        MonsterEvent::Revives => ("gets up again.", Warning),
        MonsterEvent::Dies => ("dies.", Good),
        MonsterEvent::Falls => ("goes over the edge.", Good),
        MonsterEvent::Follows => ("follows you.", Plain),
        MonsterEvent::StaysBehind => ("is left behind.", Warning),
        MonsterEvent::Calmed => ("lets you be.", Good),
        MonsterEvent::Charmed => ("takes your side.", Good),
        MonsterEvent::Angered => ("turns on you.", Danger),
        MonsterEvent::Leaves => ("is gone.", Plain),
        MonsterEvent::Transforms => ("becomes something else.", Warning),
        MonsterEvent::Resists => ("shrugs it off.", Plain),
        MonsterEvent::Sleeps => ("is asleep.", Plain),
        MonsterEvent::HoldsAGrudge => ("saw what you did, and has nothing to say.", Story),
    };
    Some((format!("{it} {does}"), tone))
}

fn hero(view: View, event: HeroEvent) -> Option<Line> {
    let (text, tone): (&str, Tone) = match event {
        HeroEvent::OpenedDoor | HeroEvent::Won | HeroEvent::Lost | HeroEvent::Used(_) => {
            return None;
        }
        HeroEvent::SwungAtAir => ("You strike at empty air.", Plain),
        HeroEvent::ShotAtAir => ("The shot hits nothing.", Plain),
        HeroEvent::Struggled => ("You are held fast. Resting will wait it out.", Warning),
        HeroEvent::Arrived { is_new_region, is_new_level, .. } => {
            let (region, depth) = (view.region(), view.depth().0);
            match view
                .level_arrival()
                .filter(|_| is_new_level)
                .or(region.arrival.as_deref().filter(|_| is_new_region))
            {
                Some(arrival) => (arrival, Story),
                None => (&format!("{}, level {depth}.", view.level_name()), Plain),
            }
        }
        HeroEvent::CouldNotFall => ("The way down is shut, and you stay where you are.", Plain),
        HeroEvent::Fell => ("The floor lets you through.", Warning),
        HeroEvent::SprangTrap(kind) => (&view[kind].text, Danger),
        HeroEvent::FoundTrap(kind) => {
            (&format!("You spot {}.", a_thing(&view[kind].name)), Warning)
        }
        HeroEvent::FoundDoor => ("You find a hidden door!", Good),
        HeroEvent::FoundNothing => ("You search, and find nothing.", Plain),
        HeroEvent::StandsOn(Terrain::SideStairs) => {
            (&format!("Press e for {}.", view.destination(view.here())?.1), Plain)
        }
        HeroEvent::StandsOnFeature(kind) => {
            let can_be_used = view.feature_at(view.here()).is_some_and(|it| it.can_be_used);
            let advice = if can_be_used { " Press g to use it." } else { "" };
            (&format!("There is {} here.{advice}", a_thing(view.feature_name(kind))), Plain)
        }
        HeroEvent::SawFeature(kind) => {
            (&format!("You see {}.", a_thing(view.feature_name(kind))), Plain)
        }
        HeroEvent::WrongAnswer => ("That is not the answer.", Warning),
        HeroEvent::Counted(counter, value) => {
            (&format!("{}: {value}.", view.counter_name(counter)?), Plain)
        }
        HeroEvent::TimeRunsOut(event, turns) => {
            (&format!("{}: {}.", countdown(view, event), counted(turns, "turn")), Warning)
        }
        HeroEvent::FactionAngered(faction) => {
            (&format!("Word of this will reach {}.", view[faction].name), Danger)
        }
        HeroEvent::Shoved(kind) => {
            (&format!("You shove {}.", the_thing(view.feature_name(kind))), Plain)
        }
        HeroEvent::SawBreak(kind) => {
            (&format!("{} goes to pieces.", the_thing(view.feature_name(kind))), Plain)
        }
        HeroEvent::LostPoise => ("You are knocked off balance.", Warning),
        HeroEvent::MayTakePerk => ("You may also choose a perk, with @.", Good),
        HeroEvent::TookPerk(perk) => {
            (&format!("{}: {}", view[perk].name, view[perk].description), Good)
        }
        HeroEvent::MayImprove => ("You may improve a weapon or armor.", Good),
        HeroEvent::ThrownClear => ("You scramble clear.", Warning),
        HeroEvent::StandsOn(terrain) => (terrain.properties().remark?, Story),
        HeroEvent::Digging => ("You hack at the wall.", Plain),
        HeroEvent::DugThrough => ("The rock gives way.", Plain),
        HeroEvent::DugInVain => ("You dig, and find only more floor.", Plain),
        HeroEvent::Drank(kind) => (&view[kind].text, Story),
        HeroEvent::DrankWater => ("You drink from the fountain. It is water.", Plain),
        HeroEvent::FountainDried => ("The fountain runs dry.", Plain),
        HeroEvent::BadFood => ("It was poisoned!", Danger),
        HeroEvent::Hunger(Hunger::Fed) => return None,
        HeroEvent::Hunger(Hunger::Hungry) => ("You are hungry. Press E to eat.", Warning),
        HeroEvent::Hunger(Hunger::Weak) => {
            ("You are weak with hunger, and no longer heal.", Danger)
        }
        HeroEvent::Hunger(Hunger::Starving) => ("You are starving to death!", Danger),
        HeroEvent::Fed(turns @ ..0) => {
            (&format!("You are {} hungrier.", counted(-turns, "turn")), Warning)
        }
        HeroEvent::Fed(_) => ("That was filling.", Good),
        HeroEvent::Recovered(Condition::Haste | Condition::Mending)
            if view.edition() > Edition::First =>
        {
            return None;
        }
        HeroEvent::Recovered(Condition::Sleep) => ("You wake.", Plain),
        HeroEvent::Recovered(condition) => {
            (&format!("You are no longer {}.", adjective(condition)), Plain)
        }
        HeroEvent::Changed(Stat::Strength, ..0) => ("You feel weaker.", Danger),
        HeroEvent::Changed(Stat::Strength, _) => ("You feel stronger.", Good),
        HeroEvent::Changed(Stat::Dexterity, ..0) => ("You feel clumsier.", Danger),
        HeroEvent::Changed(Stat::Dexterity, _) => ("You feel defter.", Good),
        HeroEvent::Vigor(..0) => ("You feel frailer.", Danger),
        HeroEvent::Vigor(_) => ("You feel hardier.", Good),
        HeroEvent::Gold(0) => return None,
        HeroEvent::Gold(coins @ ..0) => (&format!("You part with {} gold.", -coins), Plain),
        HeroEvent::Gold(coins) => (&format!("You pocket {coins} gold."), Plain),
        HeroEvent::Ranked(rank) => {
            (&format!("You reach rank {rank}! Press @ to choose strength or dexterity."), Good)
        }
        HeroEvent::Wiser => ("You feel the wiser for it.", Good),
        HeroEvent::Mapped => ("The plan of this level comes to you.", Good),
        HeroEvent::Revealed => ("Nothing on this level is hidden from you now.", Good),
        HeroEvent::HeardOfMotive(kind) => (
            &format!(
                "You hear that {} {}.",
                the_monster(view, kind),
                dealings::motive(view.dossier(kind)?.known?)
            ),
            Good,
        ),
        HeroEvent::BrokeTruce(_) => (
            "That was a truce. Word gets round, and every enemy will be harder to talk to.",
            Danger,
        ),
        HeroEvent::HeardOfDoor => ("You mark a hidden door on your map.", Good),
        HeroEvent::HeardOfHoard => ("You mark something buried on your map, with an x.", Good),
        HeroEvent::HeardOfBrew { looks, is } => (
            &format!(
                "You learn that the {} is {}.",
                view.disguise_of(looks)?,
                a_thing(view.kind(is).name())
            ),
            Good,
        ),
        HeroEvent::Learnt(secret) => (
            &format!(
                "{}: {}",
                view[secret].heading.as_deref().unwrap_or("You learn"),
                view[secret].text.as_ref()?
            ),
            Story,
        ),
        HeroEvent::Alarm => ("The noise carries through the whole level.", Warning),
        HeroEvent::OneOfSeveral => ("Take it, and the others here are gone.", Warning),
        HeroEvent::OthersVanished => ("The others are gone.", Warning),
        HeroEvent::WayShut => ("The way down is shut.", Warning),
        HeroEvent::FoundWayShut => {
            ("The way down is shut. Whoever keeps it is on this level.", Warning)
        }
        HeroEvent::Uneasy => ("Something near you will not let your wounds close.", Warning),
        HeroEvent::WayOpened => ("The way down is open.", Good),
        HeroEvent::NothingHappened => ("Nothing seems to happen.", Plain),
        HeroEvent::Died => ("You die.", Danger),
    };
    Some((text.to_owned(), tone))
}
