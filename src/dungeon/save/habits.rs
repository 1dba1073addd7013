//! How the player likes this game to be shown and walked. No rule reads them.

use serde::{Deserialize, Serialize};

use crate::dungeon::module::Class;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub hides_reach: bool,
    /// The classes for which the player has turned the usual choice round.
    unusual_wants: Vec<Class>,
}

impl Habits {
    /// Whether exploring picks it up unasked. Heavy gear is usually a decision.
    pub fn wants(&self, class: Class) -> bool {
        let is_usual = !matches!(class, Class::Weapon | Class::Launcher | Class::Armor);
        is_usual != self.unusual_wants.contains(&class)
    }

    pub fn toggle_want(&mut self, class: Class) {
        if self.unusual_wants.extract_if(.., |it| *it == class).count() == 0 {
            self.unusual_wants.push(class);
        }
    }
}
