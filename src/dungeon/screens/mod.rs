//! Morabis on the PC's screen.
//!
//! A key becomes an [`order::Order`], whose arguments are gathered before a command goes to the
//! rules, so Esc never costs a turn. To add an order, give it a row in `order.rs` and an arm in
//! `obeying.rs`.

mod aiming;
mod attract;
mod ending;
mod map;
mod menus;
mod messages;
mod obeying;
mod order;
mod pack;
mod panel;
mod replacing;
mod session;
mod sheets;
mod shelf;
mod spectacle;
mod stage;
mod talk;
mod travel;
mod welcome;

pub use session::{Leave, Session};
pub use welcome::{Elsewhere, ask_to_start_over, report_troubles};
