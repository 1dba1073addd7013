//! What the console asks of the machine.

use crate::pc::video::{CELLS, COLUMNS, Cell, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Put(Spot, Cell),
    /// From this spot to the end of its row.
    FillRow(Spot, Cell),
    FillScreen(Cell),
    /// Every row moves up by one, and the last is filled with this.
    Scroll(Cell),
    Bell,
}

impl Change {
    pub fn apply_to(self, cells: &mut [Cell; CELLS]) {
        const ROW: usize = COLUMNS as usize;
        match self {
            Self::Put(spot, cell) => cells[spot.index()] = cell,
            Self::FillRow(from, cell) => {
                cells[from.index()..usize::from(from.row + 1) * ROW].fill(cell);
            }
            Self::FillScreen(cell) => cells.fill(cell),
            Self::Scroll(cell) => {
                cells.copy_within(ROW.., 0);
                cells[CELLS - ROW..].fill(cell);
            }
            Self::Bell => {}
        }
    }
}
