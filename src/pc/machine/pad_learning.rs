//! Learning which of a pad's buttons is which.

use anyhow::Context;

use super::{Pc, set_up::NOT_STORED};
use crate::pc::input::{
    pad::{Button, Control},
    pad_state::PadState,
};

impl Pc<'_> {
    /// While `listen` runs, a button is read as `Input::Unbound`, whatever it stands for.
    pub fn with_pad_unbound<T>(&mut self, listen: impl FnOnce(&mut Self) -> T) -> T {
        self.is_pad_unbound = true;
        let outcome = listen(self);
        self.is_pad_unbound = false;
        // A button that is down now may come up as another.
        self.pad = PadState::default();
        outcome
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn bind_buttons(&mut self, learned: &[(Control, Button)]) -> anyhow::Result<()> {
        let mut changes = learned.to_vec();
        changes.retain(|(pressed, button)| self.bindings.bind(*pressed, *button));
        if changes.is_empty() {
            return Ok(());
        }
        self.keeper.store_buttons(&changes).context(NOT_STORED)
    }
}
