//! How far a module's game has come.

use std::{fmt, path::Path};

use super::{Adventure, game_files::GameFiles};
use crate::dungeon::module::Depth;

#[derive(Clone, Copy)]
pub enum Progress {
    NotBegun,
    At(Depth),
    Won,
    Dead,
    Unreadable,
}

impl Progress {
    /// Neither holds nor changes the folder.
    pub fn in_folder(folder: &Path, at_hand: &Adventure) -> Self {
        let files = GameFiles::in_folder(folder);
        match files.peek(at_hand) {
            Ok((run, _)) if run.has_won() => Self::Won,
            Ok((run, _)) if !run.game.is_playing() => Self::Dead,
            Ok((run, _)) if run.game.turn() > 0 => Self::At(run.game.view().depth()),
            Err(_) if files.exist() => Self::Unreadable,
            Ok(_) | Err(_) => Self::NotBegun,
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotBegun => out.pad("not begun"),
            Self::At(depth) => out.pad(&format!("level {}", depth.0)),
            Self::Won => out.pad("won"),
            Self::Dead => out.pad("dead"),
            Self::Unreadable => out.pad("bad save"),
        }
    }
}
