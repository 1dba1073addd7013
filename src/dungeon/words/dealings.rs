//! Debt, motives and orders, in words.

use super::{names::the_monster, tone::Tone};
use crate::{
    base::text::{capitalised, counted},
    dungeon::{
        module::{Depth, Motive, Stance},
        rules::{AccountEvent, Dossier, SeenAccount, View},
    },
};

pub fn account_event(view: View, event: AccountEvent) -> (String, Tone) {
    let (owed, name) = (view.account().map_or(0, |it| it.owed), |kind| the_monster(view, kind));
    match event {
        AccountEvent::Borrowed(sum) => {
            (format!("{sum} goes on your account. You owe {owed}."), Tone::Warning)
        }
        AccountEvent::Repaid(sum) if owed == 0 => {
            (format!("{sum} goes from your purse to your account, and it is clear."), Tone::Good)
        }
        AccountEvent::Repaid(sum) => {
            (format!("{sum} goes from your purse to your account. You owe {owed}."), Tone::Plain)
        }
        AccountEvent::Interest(sum) => (format!("Interest: {sum}. You owe {owed}."), Tone::Plain),
        AccountEvent::Called(kind, turns) => (
            format!(
                "{} is coming about your account, and is {} behind you.",
                name(kind),
                counted(turns, "turn")
            ),
            Tone::Danger,
        ),
        AccountEvent::Nears(kind, turns) => {
            (format!("{} is on the stairs: {}.", name(kind), counted(turns, "turn")), Tone::Warning)
        }
        AccountEvent::Came(kind) => {
            (format!("{} is on this level, and knows where you are.", name(kind)), Tone::Danger)
        }
        AccountEvent::CalledOff(kind) => (format!("{} is called off.", name(kind)), Tone::Good),
    }
}

/// Who would come about this debt in the next few levels.
pub fn outlook(view: View, account: SeenAccount, owed: i32) -> String {
    const FORESIGHT: u8 = 5;
    let levels = FORESIGHT.min(account.levels_left);
    match account.forecast(owed, view.deepest(), levels) {
        Some((collector, Depth(depth))) => format!(
            "Left unpaid, it brings {} on level {depth}.",
            the_monster(view, collector.monster)
        ),
        None if levels == 0 => String::new(),
        None => format!("It brings no collector in the next {}.", counted(levels, "level")),
    }
}

/// As in "wants a drink".
pub fn motive(motive: &Motive) -> String {
    format!("{} {}", motive.urge, motive.object)
}

pub fn about_dossier(dossier: &Dossier) -> String {
    if let Some(known) = dossier.known {
        let wear = match dossier.uses_left {
            Some(0) => ", but has heard it too often".to_owned(),
            Some(uses) => format!(" (good for {uses} more)"),
            None => String::new(),
        };
        return capitalised(&format!("{}{wear}.", motive(known)));
    }
    let ruled_out = dossier.ruled_out.iter().map(|it| format!("Ruled out: {}.", it.object));
    Vec::from_iter(dossier.tell.map(str::to_owned).into_iter().chain(ruled_out)).join(" ")
}

pub fn stance(stance: Stance) -> &'static str {
    match stance {
        Stance::Follow => "your ally",
        Stance::Hold => "holding",
        Stance::KeepBack => "keeps back",
    }
}
