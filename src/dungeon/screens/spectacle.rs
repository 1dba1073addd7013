//! A turn as the player witnesses it: its sound, its missiles, and the time that it takes.

use super::stage::Stage;
use crate::{
    base::tune::Tune,
    dungeon::{
        module::Attitude,
        rules::{Deed, Event, Game, Handling, Happening, Means, Outcome, Who},
    },
    pc::{
        Pc, PowerOff,
        clock::{Ticks, XtCycles},
        sounds::Sound,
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

pub fn show(pc: &mut Pc, before: &Game, after: Stage, events: &[Event]) -> Result<(), PowerOff> {
    let game = after.game;
    play_sounds(pc, game, events);
    let flights = events.iter().filter_map(|event| match event {
        Event::Flight { path, missile } => Some((path, missile)),
        _ => None,
    });
    for (number, (path, missile)) in flights.enumerate().take(MOST_FLIGHTS) {
        // The hero's own shot flies at a target that has not yet been hit.
        let is_the_heros = number == 0 && before.hero.ready_at != game.hero.ready_at;
        let game = if is_the_heros { before } else { game };
        for pos in path.iter().filter(|pos| game.can_see(**pos)) {
            ui::show(pc, &|canvas| {
                Stage { game, missile: Some((*pos, *missile)), ..after }.draw(canvas)
            })?;
            pc.delay(FLIGHT_PER_SQUARE)?;
        }
    }
    if game.turn > before.turn {
        let in_sight = game.level.terrain.positions().filter(|pos| game.can_see(*pos)).count();
        let hunters = game.threats().iter().filter(|monster| monster.is_hunting()).count();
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
        Event::Monster(_, deed) => {
            deed.is_a_warning()
                || matches!(deed, Deed::ComesIntoView | Deed::Appears | Deed::Unmasked)
        }
        Event::Harmed(Who::Hero, _)
        | Event::Hero(Happening::BadFood | Happening::SprangTrap(_)) => true,
        _ => false,
    }
}

fn play_sounds(pc: &mut Pc, game: &Game, events: &[Event]) {
    let mut tunes: Vec<Tune> = Vec::new();
    for tune in events.iter().filter_map(|event| tune(game, event)) {
        if !tunes.contains(&tune) && tunes.len() < MOST_SOUNDS {
            tunes.push(tune);
        }
    }
    if let Some((first, rest)) = tunes.split_first() {
        pc.play(first);
        rest.iter().for_each(|tune| pc.play_next(tune));
    }
}

fn tune(game: &Game, event: &Event) -> Option<Tune> {
    let sound = match event {
        Event::Blow { outcome: Outcome::Missed, .. } => Sound::Miss,
        Event::Blow { outcome: Outcome::Hit { force, turned }, on, .. } if force > turned => {
            if *on == Who::Hero { Sound::Wound } else { Sound::Hit }
        }
        Event::Blow { means: Means::Shot, .. } => return None,
        Event::Blow { .. } => Sound::Clang,
        Event::Flight { .. } => Sound::Shot,
        Event::Harmed(Who::Hero, _) => Sound::Wound,
        Event::Harmed(..) => Sound::Hit,
        Event::Healed(Who::Hero, _) => Sound::Boon,
        Event::Afflicted(Who::Hero, condition) if condition.is_ailment() => Sound::Bane,
        Event::Afflicted(Who::Hero, _) => Sound::Boon,
        Event::Teleported(_) => Sound::Teleport,
        Event::Conversation(_) => Sound::Talk,
        Event::Monster(kind, Deed::ComesIntoView)
            if game.module[*kind].attitude != Attitude::Hostile =>
        {
            return None;
        }
        Event::Monster(_, deed) => sound_of_deed(*deed)?,
        Event::Object(_, handling) => sound_of_handling(*handling)?,
        Event::Hero(Happening::Arrived { from, is_new_region }) => {
            let region = game.module.region(game.level.depth);
            match region.tune.as_ref().filter(|_| *is_new_region) {
                Some(tune) => return Some(tune.clone()),
                None if *from < game.level.depth => Sound::StairsDown,
                None => Sound::StairsUp,
            }
        }
        Event::Hero(happening) => sound_of_happening(*happening)?,
        _ => return None,
    };
    Some(sound.tune())
}

fn sound_of_deed(deed: Deed) -> Option<Sound> {
    Some(match deed {
        Deed::ComesIntoView | Deed::Appears | Deed::Unmasked | Deed::Revives => Sound::Sighting,
        Deed::Crouches | Deed::WindsUp | Deed::Paws | Deed::TakesAim | Deed::Angered => {
            Sound::Warning
        }
        Deed::Dies | Deed::Falls | Deed::Collapses => Sound::Kill,
        Deed::SlamsTheFloor => Sound::Dig,
        Deed::Casts | Deed::Transforms => Sound::Zap,
        Deed::Calmed | Deed::Charmed => Sound::Boon,
        Deed::StealsGold(_) => Sound::Theft,
        Deed::Ignores | Deed::HoldsAGrudge => Sound::Talk,
        _ => return None,
    })
}

fn sound_of_handling(handling: Handling) -> Option<Sound> {
    Some(match handling {
        Handling::Taken(_) | Handling::Received => Sound::Get,
        Handling::Dropped | Handling::HandedOver => Sound::Drop,
        Handling::PutOn(_) | Handling::TakenOff => Sound::Equip,
        Handling::CurseFelt => Sound::Curse,
        Handling::Eaten => Sound::Eat,
        Handling::Quaffed => Sound::Quaff,
        Handling::Read | Handling::Called => Sound::Read,
        Handling::Zapped => Sound::Zap,
        Handling::Spent => Sound::Refusal,
        Handling::Found | Handling::DugUp | Handling::Identified => Sound::Found,
        Handling::Stolen => Sound::Theft,
        Handling::Enchanted | Handling::Uncursed | Handling::Recharged => Sound::Boon,
        Handling::Worsened | Handling::Destroyed => Sound::Bane,
        Handling::Bought(_) | Handling::Sold(_) => Sound::Coins,
        Handling::Underfoot | Handling::Flickered | Handling::Unharmed | Handling::FellShort => {
            return None;
        }
    })
}

fn sound_of_happening(happening: Happening) -> Option<Sound> {
    Some(match happening {
        Happening::OpenedDoor => Sound::Door,
        Happening::SwungAtAir => Sound::Miss,
        Happening::FoundNothing => Sound::Search,
        Happening::SprangTrap(_) => Sound::Trap,
        Happening::FoundTrap(_)
        | Happening::FoundDoor
        | Happening::Learnt(_)
        | Happening::WayOpened => Sound::Found,
        Happening::Digging | Happening::DugThrough | Happening::DugInVain => Sound::Dig,
        Happening::Drank(_) | Happening::DrankWater => Sound::Quaff,
        Happening::Hunger(_) => Sound::Hunger,
        Happening::Changed(_, ..0) | Happening::Vigor(..0) | Happening::BadFood => Sound::Bane,
        Happening::Changed(..) | Happening::Vigor(_) | Happening::Mapped | Happening::Revealed => {
            Sound::Boon
        }
        Happening::Gold(_) => Sound::Coins,
        Happening::Ranked(_) => Sound::Rank,
        Happening::WayShut | Happening::FoundWayShut => Sound::Door,
        Happening::Alarm => Sound::Alarm,
        _ => return None,
    })
}
