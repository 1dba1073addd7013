//! Why a command cannot be done, and what to do instead.

use super::names::{a_thing, the_monster, the_thing, your};
use crate::{
    base::text::capitalised,
    dungeon::{
        module::{Edition, PACK_SIZE, Terrain},
        rules::{NoHealing, Obstacle, Refusal, View},
    },
};

pub fn refusal(view: View, refusal: &Refusal) -> String {
    let plain = match refusal {
        Refusal::Blocked(Terrain::DownStairs) => "These stairs end in rubble.",
        Refusal::Blocked(terrain) => {
            return format!("You cannot walk into {}.", terrain.name());
        }
        Refusal::InTheWay(kind) => {
            return format!(
                "{} stays put. Press t to transact.",
                capitalised(&the_monster(view, *kind))
            );
        }
        Refusal::NoAmmo(kind) => {
            return format!(
                "You need {} in use for that. Choose them in your pack.",
                view.kind(*kind).plural()
            );
        }
        Refusal::PackFull => return format!("Your pack holds no more than {PACK_SIZE} objects."),
        Refusal::TooHeavy => {
            return format!(
                "That is too heavy: you carry {} of {}.",
                view.stats().load(),
                view.stats().capacity()
            );
        }
        Refusal::NoRoomOn(terrain) => {
            return format!("You cannot drop anything on {}.", terrain.name());
        }
        Refusal::Cursed(letter) => {
            let name = view.carried(*letter).map_or("gear", |carried| carried.item.kind.name());
            return format!("{} is cursed, and will not come off.", capitalised(&your(name)));
        }
        Refusal::Sealed(kind) => {
            return format!(
                "The way down is shut while {} is against you.",
                the_monster(view, *kind)
            );
        }
        Refusal::OutOfEarshot(kind) => {
            return format!(
                "{} is out of earshot. Go nearer.",
                capitalised(&the_monster(view, *kind))
            );
        }
        Refusal::Lacks(kind) => return format!("That takes {}.", a_thing(view.kind(*kind).name())),
        Refusal::Locked(Some(key)) => {
            return format!("It is locked. It takes {}.", a_thing(view.kind(*key).name()));
        }
        Refusal::Locked(None) => "It is locked, and not with a key.",
        Refusal::Barred(words) => {
            words.as_deref().unwrap_or("Not yet: something else is wanted first.")
        }
        Refusal::Inert(kind) => {
            return format!(
                "There is nothing to be done with {}.",
                the_thing(view.feature_name(*kind))
            );
        }
        Refusal::TooHard(terrain) => return format!("You make no mark on {}.", terrain.name()),
        Refusal::Askew(kind) => {
            return format!(
                "{} rolls only north, south, east or west.",
                capitalised(&the_thing(view.feature_name(*kind)))
            );
        }
        Refusal::CashOnly => "A collector gives no credit.",
        Refusal::OverLimit(0) => "You cannot afford that, and your credit is used up.",
        Refusal::OverLimit(left) => {
            return format!(
                "You cannot afford that, even with the {left} of credit that you have left."
            );
        }
        Refusal::WornOut => "That has got round, and works no longer.",
        Refusal::RuledOut => "You know that to be the wrong thing to say.",
        Refusal::EnoughAllies => "You lead as many as you can. Send one home first.",
        Refusal::FullyImproved => "That can take no more improvement.",
        Refusal::GameOver => "This game is over.",
        Refusal::Diagonal => "Not on a diagonal: only north, south, east or west.",
        Refusal::NoLauncher => "You hold nothing to shoot with.",
        Refusal::NotReady if view.edition() > Edition::First => {
            "Too soon: you can shoot, zap or throw once in two rounds."
        }
        Refusal::NotReady => "Too soon: launchers and wands fire once in two rounds.",
        Refusal::OwnSquare => "Move the cross-hair off yourself first.",
        Refusal::NothingHere => "There is nothing here.",
        Refusal::SquareTaken => "There is already something here: one object to a square.",
        Refusal::NoSuchObject => "You carry no such thing.",
        Refusal::NotForThat => "It cannot be used that way.",
        Refusal::NeedsAHand => "A ring needs a hand: 1 for the right, 2 for the left.",
        Refusal::CannotSee => "You cannot read while you are blind.",
        Refusal::NoStairs => "There are no stairs here.",
        Refusal::NoWayUp => "You did not come this far to leave by the front door.",
        Refusal::Bedrock => "That is bedrock. Nothing digs it.",
        Refusal::NothingToDig => "There is no wall there. D and then 5 digs underfoot.",
        Refusal::NobodyThere => "There is nobody that way.",
        Refusal::NotOnOffer => "That is not on offer.",
        Refusal::CannotAfford => "You cannot afford that.",
        Refusal::PurseTooSmall => "The trader has not got that much.",
        Refusal::Worthless => "The trader does not want it.",
        Refusal::NothingToChoose => "You have nothing to choose until your next rank.",
    };
    plain.to_owned()
}

/// To follow "There is no way on but".
pub fn past(view: View, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Trap(kind) => format!("over {}", a_thing(&view[kind].name)),
        Obstacle::Feature(kind) => format!("over {}", the_thing(view.feature_name(kind))),
        Obstacle::Enemy(kind) | Obstacle::Bystander(kind) => {
            format!("past {}", the_monster(view, kind))
        }
        Obstacle::Warning(kind) => format!("where {} is about to strike", the_monster(view, kind)),
        Obstacle::Substance(kind) => format!("through {}", the_thing(&view[kind].name)),
        Obstacle::Reach(kind) => format!("within reach of {}", the_monster(view, kind)),
    }
}

pub fn no_healing(view: View, reason: NoHealing) -> String {
    match reason {
        NoHealing::Poison => "You cannot heal while you are poisoned.".to_owned(),
        NoHealing::Hunger => "You cannot heal while you are weak with hunger.".to_owned(),
        NoHealing::Enemy(kind) => {
            format!("You cannot heal with {} so near.", the_monster(view, kind))
        }
    }
}
