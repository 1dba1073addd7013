//! Why a command cannot be done, and what to do instead.

use super::{
    describing::about_terrain,
    naming::{a_thing, kind_name, the_monster},
};
use crate::{
    base::text::capitalised,
    dungeon::{
        module::{PACK_SIZE, Terrain},
        rules::{Game, Refusal},
    },
};

pub fn refusal(game: &Game, refusal: &Refusal) -> String {
    let plain = match refusal {
        Refusal::Blocked(Terrain::DownStairs) => "These stairs end in rubble.",
        Refusal::Blocked(terrain) => {
            return format!("You cannot walk into {}.", about_terrain(*terrain));
        }
        Refusal::InTheWay(kind) => {
            return format!(
                "{} stays put. Press t to transact.",
                capitalised(&the_monster(game, *kind))
            );
        }
        Refusal::NoAmmo(kind) => {
            return format!(
                "You need {} in use for that. Choose them in your pack.",
                game.module[*kind].plural
            );
        }
        Refusal::PackFull => return format!("Your pack holds no more than {PACK_SIZE} objects."),
        Refusal::TooHeavy => {
            return format!("That is too heavy: you carry {} of {}.", game.load(), game.capacity());
        }
        Refusal::NoRoomOn(terrain) => {
            return format!("You cannot drop anything on {}.", about_terrain(*terrain));
        }
        Refusal::Cursed(letter) => {
            let name = game
                .hero
                .pack
                .get(*letter)
                .map_or("gear", |carried| kind_name(game, carried.item.kind));
            return format!("Your {name} is cursed, and will not come off.");
        }
        Refusal::Sealed(kind) => {
            return format!(
                "The way down is shut while {} is against you.",
                the_monster(game, *kind)
            );
        }
        Refusal::Lacks(kind) => return format!("That takes {}.", a_thing(kind_name(game, *kind))),
        Refusal::GameOver => "This game is over.",
        Refusal::Diagonal => "Not on a diagonal: only north, south, east or west.",
        Refusal::NoLauncher => "You hold nothing to shoot with.",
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
        Refusal::NothingToDig => "There is no wall there. Dig with 5 to go down.",
        Refusal::NobodyThere => "There is nobody that way.",
        Refusal::NotOnOffer => "That is not on offer.",
        Refusal::CannotAfford => "You cannot afford that.",
        Refusal::PurseTooSmall => "The trader has not got that much.",
        Refusal::Worthless => "The trader does not want it.",
        Refusal::NothingToChoose => "You have nothing to choose until your next rank.",
    };
    plain.to_owned()
}
