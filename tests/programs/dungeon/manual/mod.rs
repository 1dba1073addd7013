//! Each rule of the 1991 manual, played by key on a small drawn map.

mod exploring;
mod fighting;
mod objects;
mod shooting;
mod starting;
