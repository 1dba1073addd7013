//! A turn as the player witnesses it: its sound, its missiles, and the time that it takes.

use super::screen::PlayScreen;
use crate::{
    base::tune::Tune,
    dungeon::{
        module::Attitude,
        rules::{
            AccountEvent, Event, HeroEvent, ItemEvent, Means, MonsterEvent, Outcome, View, Who,
        },
        sounds::Sound,
    },
    pc::{
        Pc, PowerOff,
        clock::{Ticks, XtCycles},
    },
    ui,
};

// Our estimates. A usual turn comes to about 150 ms on the XT.
const PER_TURN: XtCycles = XtCycles(520_000);
const PER_SQUARE_IN_SIGHT: XtCycles = XtCycles(1_200);
const PER_HUNTER: XtCycles = XtCycles(30_000);
const PER_EVENT: XtCycles = XtCycles(20_000);

const FLIGHT_PER_SQUARE: Ticks = Ticks::from_millis(20);
const MOST_SOUNDS: usize = 3;
const MOST_FLIGHTS: usize = 6;

pub fn show(
    pc: &mut Pc,
    before: View,
    after: PlayScreen,
    events: &[Event],
) -> Result<(), PowerOff> {
    let view = after.view;
    play_sounds(pc, view, events);
    let flights = events.iter().filter_map(|event| match event {
        Event::Flight { path, missile } => Some((path, missile)),
        _ => None,
    });
    for (number, (path, missile)) in flights.enumerate().take(MOST_FLIGHTS) {
        // The hero's own shot flies at a target that has not yet been hit.
        let has_shoved = events.iter().any(|it| matches!(it, Event::Hero(HeroEvent::Shoved(_))));
        let is_the_heros =
            number == 0 && (has_shoved || before.hero().ready_at != view.hero().ready_at);
        let view = if is_the_heros { before } else { view };
        for pos in path {
            ui::show(pc, &|canvas| {
                PlayScreen { view, missile: Some((*pos, *missile)), ..after }.draw(canvas)
            })?;
            pc.delay(FLIGHT_PER_SQUARE)?;
        }
    }
    if view.turn() > before.turn() {
        let in_sight = view.map().positions().filter(|pos| view.can_see(*pos)).count();
        let hunters = view.threats().iter().filter(|monster| monster.is_hunting()).count();
        for cost in [
            PER_TURN,
            PER_SQUARE_IN_SIGHT * in_sight,
            PER_HUNTER * hunters,
            PER_EVENT * events.len(),
        ] {
            pc.work(cost)?;
        }
    }
    after.set_palette(pc);
    Ok(())
}

/// A new monster, a warning or a wound, after which keys that were typed ahead no longer count.
pub fn is_alarming(event: &Event) -> bool {
    match event {
        Event::Blow { on: Who::Hero, outcome: Outcome::Hit { force, turned }, .. } => {
            force > turned
        }
        Event::Monster(_, event) => {
            event.is_a_warning()
                || matches!(
                    event,
                    MonsterEvent::ComesIntoView | MonsterEvent::Appears | MonsterEvent::Unmasked
                )
        }
        Event::Suffered(Who::Hero, ..)
        | Event::Reaction(..)
        | Event::Account(AccountEvent::Came(_))
        | Event::Harmed(Who::Hero, _)
        | Event::Hero(HeroEvent::BadFood | HeroEvent::SprangTrap(_) | HeroEvent::ThrownClear) => {
            true
        }
        _ => false,
    }
}

fn play_sounds(pc: &mut Pc, view: View, events: &[Event]) {
    let mut tunes: Vec<Tune> = Vec::new();
    // A module's own tune is never crowded out.
    let (own, usual): (Vec<_>, Vec<_>) = events.iter().partition(|it| matches!(it, Event::Tune(_)));
    for tune in own.into_iter().chain(usual).filter_map(|event| tune(view, event)) {
        if !tunes.contains(&tune) && tunes.len() < MOST_SOUNDS {
            tunes.push(tune);
        }
    }
    if let Some((first, rest)) = tunes.split_first() {
        pc.play(first);
        rest.iter().for_each(|tune| pc.play_next(tune));
    }
}

fn tune(view: View, event: &Event) -> Option<Tune> {
    let sound = match event {
        Event::Blow { outcome: Outcome::Missed, .. } => Sound::Miss,
        Event::Blow { outcome: Outcome::Hit { force, turned }, on, .. } if force > turned => {
            if *on == Who::Hero { Sound::Wound } else { Sound::Hit }
        }
        Event::Blow { means: Means::Shot, .. } => return None,
        Event::Blow { .. } => Sound::Clang,
        Event::Flight { .. } => Sound::Shot,
        Event::Harmed(Who::Hero, _) | Event::Suffered(Who::Hero, ..) => Sound::Wound,
        Event::Footwork(_) => Sound::Footwork,
        Event::Crashed(..) => Sound::Crash,
        Event::Spilled(_) => Sound::Splash,
        Event::Reaction(kind, number) if view[*kind].reactions[*number].harm.0 > 0 => Sound::Blast,
        Event::Reaction(..) => Sound::Hiss,
        Event::Harmed(..) | Event::Suffered(..) => Sound::Hit,
        Event::Healed(Who::Hero, _) => Sound::Boon,
        Event::Afflicted(Who::Hero, condition) if condition.is_ailment() => Sound::Bane,
        Event::Afflicted(Who::Hero, _) => Sound::Boon,
        Event::Teleported(_) => Sound::Teleport,
        Event::Conversation(_) => Sound::Talk,
        Event::Account(AccountEvent::Called(..) | AccountEvent::Came(_)) => Sound::Alarm,
        Event::Account(AccountEvent::Borrowed(_) | AccountEvent::Repaid(_)) => Sound::Coins,
        Event::Monster(_, MonsterEvent::Wavers(_)) => Sound::Talk,
        Event::Monster(_, MonsterEvent::Unmoved | MonsterEvent::DiesAsAnAlly) => Sound::Bane,
        Event::Tune(tune) => return Some(tune.clone()),
        Event::Monster(kind, MonsterEvent::ComesIntoView)
            if view[*kind].attitude != Attitude::Hostile =>
        {
            return None;
        }
        Event::Monster(_, event) => sound_of_monster(*event)?,
        Event::Item(_, event) => sound_of_item(*event)?,
        Event::Hero(HeroEvent::Arrived { from, is_new_region, .. }) => {
            let region = view.region();
            match region.tune.as_ref().filter(|_| *is_new_region) {
                Some(tune) => return Some(tune.clone()),
                None if *from < view.depth() => Sound::StairsDown,
                None => Sound::StairsUp,
            }
        }
        Event::Hero(event) => sound_of_hero(*event)?,
        _ => return None,
    };
    Some(sound.tune())
}

fn sound_of_monster(event: MonsterEvent) -> Option<Sound> {
    Some(match event {
        MonsterEvent::ComesIntoView
        | MonsterEvent::Appears
        | MonsterEvent::Unmasked
        | MonsterEvent::Revives => Sound::Sighting,
        MonsterEvent::Crouches
        | MonsterEvent::WindsUp
        | MonsterEvent::Paws
        | MonsterEvent::TakesAim
        | MonsterEvent::Lobs
        | MonsterEvent::Whirls
        | MonsterEvent::Angered => Sound::Warning,
        MonsterEvent::Dies | MonsterEvent::Falls | MonsterEvent::Collapses => Sound::Kill,
        MonsterEvent::SlamsTheFloor => Sound::Dig,
        MonsterEvent::HoldsFirm => Sound::Clang,
        MonsterEvent::Casts | MonsterEvent::Transforms => Sound::Zap,
        MonsterEvent::Calmed | MonsterEvent::Charmed | MonsterEvent::GivesUp => Sound::Boon,
        MonsterEvent::StealsGold(_) => Sound::Theft,
        MonsterEvent::Ignores | MonsterEvent::HoldsAGrudge => Sound::Talk,
        _ => return None,
    })
}

fn sound_of_item(event: ItemEvent) -> Option<Sound> {
    Some(match event {
        ItemEvent::Taken(_) | ItemEvent::Received | ItemEvent::Gathered => Sound::Get,
        ItemEvent::Unlocked { .. } => Sound::Lock,
        ItemEvent::Dropped | ItemEvent::HandedOver | ItemEvent::TakenAway => Sound::Drop,
        ItemEvent::PutOn(_) | ItemEvent::TakenOff => Sound::Equip,
        ItemEvent::CurseFelt => Sound::Curse,
        ItemEvent::Eaten => Sound::Eat,
        ItemEvent::Quaffed => Sound::Quaff,
        ItemEvent::Read | ItemEvent::Called => Sound::Read,
        ItemEvent::Zapped => Sound::Zap,
        ItemEvent::Spent => Sound::Refusal,
        ItemEvent::Found | ItemEvent::DugUp | ItemEvent::Identified | ItemEvent::Recognised => {
            Sound::Found
        }
        ItemEvent::Stolen => Sound::Theft,
        ItemEvent::Enchanted | ItemEvent::Uncursed | ItemEvent::Recharged => Sound::Boon,
        ItemEvent::Worsened | ItemEvent::Destroyed => Sound::Bane,
        ItemEvent::Bought(_) | ItemEvent::Sold(_) => Sound::Coins,
        ItemEvent::Underfoot
        | ItemEvent::Flickered
        | ItemEvent::Unharmed
        | ItemEvent::FellShort
        | ItemEvent::Thrown
        | ItemEvent::Reclaimed => {
            return None;
        }
    })
}

fn sound_of_hero(event: HeroEvent) -> Option<Sound> {
    Some(match event {
        HeroEvent::OpenedDoor => Sound::Door,
        HeroEvent::SwungAtAir => Sound::Miss,
        HeroEvent::FoundNothing => Sound::Search,
        HeroEvent::SprangTrap(_) => Sound::Trap,
        HeroEvent::FoundTrap(_)
        | HeroEvent::FoundDoor
        | HeroEvent::Learnt(_)
        | HeroEvent::WayOpened => Sound::Found,
        HeroEvent::Digging | HeroEvent::DugThrough | HeroEvent::DugInVain => Sound::Dig,
        HeroEvent::Drank(_) | HeroEvent::DrankWater => Sound::Quaff,
        HeroEvent::Hunger(_) => Sound::Hunger,
        HeroEvent::Changed(_, ..0) | HeroEvent::Vigor(..0) | HeroEvent::BadFood => Sound::Bane,
        HeroEvent::Changed(..) | HeroEvent::Vigor(_) | HeroEvent::Mapped | HeroEvent::Revealed => {
            Sound::Boon
        }
        HeroEvent::Gold(_) => Sound::Coins,
        HeroEvent::Ranked(_) => Sound::Rank,
        HeroEvent::WayShut | HeroEvent::FoundWayShut => Sound::Door,
        HeroEvent::Alarm => Sound::Alarm,
        HeroEvent::Used(_) => Sound::Lever,
        HeroEvent::Shoved(_) => Sound::Roll,
        HeroEvent::SawBreak(_) => Sound::Crash,
        HeroEvent::LostPoise => Sound::Bane,
        HeroEvent::TookPerk(_) => Sound::Rank,
        HeroEvent::WrongAnswer => Sound::Refusal,
        HeroEvent::TimeRunsOut(..) | HeroEvent::FactionAngered(_) | HeroEvent::ThrownClear => {
            Sound::Warning
        }
        _ => return None,
    })
}
