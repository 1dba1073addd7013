//! How large the squares of a maze are drawn.

use ratatui::layout::Rect;

pub const AREA: Rect = Rect::new(0, 0, 61, 25);

/// The cells from one wall to the next.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub columns: i16,
    pub rows: i16,
}

impl Pitch {
    /// The largest that fits, while a square stays nearly square.
    pub fn of(width: i16, height: i16) -> Self {
        let columns = (AREA.width as i16 - 1) / width;
        let tallest = match columns {
            8.. => 4,
            5.. => 3,
            _ => 2,
        };
        let rows = ((AREA.height as i16 - 1) / height).clamp(1, tallest);
        Self { columns: columns.min(2 * rows + 1).min(8), rows }
    }
}
