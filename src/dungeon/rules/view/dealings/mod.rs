//! Talk, debt and motives, as far as the hero knows them.

pub mod account;
pub mod motives;
pub mod talk;
