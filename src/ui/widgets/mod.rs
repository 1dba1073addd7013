//! Menus, dialogs and forms.

pub mod bar;
pub mod browser;
mod control;
pub mod dialog;
pub mod field;
pub mod form;
pub mod menu;
pub mod place;
pub mod text_box;
pub mod viewer;
