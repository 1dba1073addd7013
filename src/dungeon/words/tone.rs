//! How a message is meant, which decides its colour.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Danger,
    /// The module's own voice.
    Story,
}
