//! What the hero knows. The screens, the words and the bot have nothing else to go by: a game's
//! fields are private to the rules, and nothing here hands out a level, a monster or an item.
//!
//! What is added here must not depend on anything hidden. The tests in `dungeon/fair_play` change
//! the hidden parts of a game, and compare the screens.

mod aim;
pub mod census;
pub mod consent;
pub mod danger;
pub mod dealings;
pub mod features;
pub mod game_view;
pub mod ground;
mod growth;
pub mod items;
pub mod map;
pub mod monsters;
pub mod odds;
pub mod routes;
