//! What the bot says, buys and owes.

mod favours;
mod finale;
mod pleading;
mod shopping;
pub mod talking;
