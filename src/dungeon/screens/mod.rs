//! Morabis on the PC's screen.
//!
//! A key becomes an `Order`, whose arguments are gathered before a command goes to the
//! rules, so Esc never costs a turn. To add an order, give it a row in `order.rs` and an arm in
//! `input/dispatch.rs`.

mod dialogs;
mod input;
mod main_loop;
mod order;
mod play;
mod session;
mod title;
mod trial;

pub use dialogs::help::manual;
pub use session::{Leave, Reloaded, Session};
pub use title::{
    menu::MenuRow,
    morsetup,
    new_game::Wish,
    shelf::{ModuleSummary, ShelfScreen},
    welcome::{Elsewhere, ask_to_start_over, report_troubles},
};
