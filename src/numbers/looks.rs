//! The background and the colours that the player has chosen.

use serde::{Deserialize, Serialize};

use super::{
    backgrounds::{BuiltIn, Dots},
    guess_box::GuessBox,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// The last one that was shown.
    pub built_in: BuiltIn,
    /// Shown in its place. The dots are kept, and not the path, since a file or a drive may go.
    pub loaded: Option<Dots>,
    pub guess_box: GuessBox,
}
