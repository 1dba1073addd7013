//! What is said, owed and ordered.

pub mod account;
pub mod allies;
pub mod talk;
