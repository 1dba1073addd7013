//! Asking before a command that the player may regret.

use crate::{
    dungeon::{
        module::Condition,
        rules::{Command, Consent, View},
        screens::session::Session,
        words,
    },
    pc::{Pc, PowerOff},
    ui::widgets::dialog,
};

/// With its title.
fn question(view: View, consent: Consent) -> (&'static str, String) {
    match consent {
        Consent::FatalStep(cause) => {
            let is_confused = view.hero().body.is(Condition::Confusion);
            let astray = if is_confused { "you may stumble any way, and " } else { "" };
            let danger = words::danger(view, cause);
            ("Danger", format!("That step may be your last: {astray}{danger}. Take it?"))
        }
        Consent::BadGround(substance) => {
            ("Bad ground", format!("Step into the {}?", view[substance].name))
        }
        Consent::HittingAFriend(kind) => {
            let name = words::the_monster(view, kind);
            ("A friend", format!("That would hit {name}, who is no enemy. Go ahead?"))
        }
        Consent::FatalStay(cause) => {
            let danger = words::danger(view, cause);
            ("Danger", format!("Staying here may be the end of you: {danger}. Stay?"))
        }
        Consent::Loan(sum) => {
            let terms = view.account().map(|account| {
                let owed = account.owed + sum;
                let interest = account.next_interest(owed);
                let interest = interest.map(|it| format!(", and the next level would add {it}"));
                let outlook = words::outlook(view, account, owed);
                format!("You would owe {owed}{}. {outlook}", interest.unwrap_or_default())
            });
            ("On account", format!("Put {sum} on account? {}", terms.unwrap_or_default()))
        }
    }
}

impl Session {
    /// True at once for a command that needs no consent.
    pub fn agrees_to(&self, pc: &mut Pc, command: &Command) -> Result<bool, PowerOff> {
        let Some(consent) = self.view().consent_for(command) else { return Ok(true) };
        // Keys that were typed ahead in a fight are no answer.
        if !matches!(consent, Consent::Loan(_)) {
            pc.drop_input();
        }
        let (title, question) = question(self.view(), consent);
        dialog::confirm(pc, &self.scene(), title, &question)
    }
}
