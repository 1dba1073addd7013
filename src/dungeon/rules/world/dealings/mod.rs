//! Talk and what it costs, and the debt that comes of it.

pub mod account;
pub mod collectors;
pub mod conversation;
pub mod motives;
pub mod terms;
