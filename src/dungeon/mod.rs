pub mod module;
pub mod rules;
