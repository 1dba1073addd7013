//! The eight ways to step, and the four of them that blows follow.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    North,
    South,
    West,
    East,
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

use Direction::*;

impl Direction {
    /// Straight ones first, so that a search that keeps its first best walks naturally.
    pub const ALL: [Self; 8] =
        [North, South, West, East, NorthWest, NorthEast, SouthWest, SouthEast];
    pub const STRAIGHT: [Self; 4] = [North, South, West, East];

    /// As (x, y), with y growing southward.
    pub fn offset(self) -> (i16, i16) {
        match self {
            North => (0, -1),
            South => (0, 1),
            West => (-1, 0),
            East => (1, 0),
            NorthWest => (-1, -1),
            NorthEast => (1, -1),
            SouthWest => (-1, 1),
            SouthEast => (1, 1),
        }
    }

    /// Goes by the signs alone.
    pub fn of_offset(x: i16, y: i16) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.offset() == (x.signum(), y.signum()))
    }

    /// The direction printed on a key of the numeric keypad.
    pub fn of_keypad(digit: u8) -> Option<Self> {
        let index = i16::from(digit.checked_sub(1).filter(|index| *index < 9)?);
        Self::of_offset(index % 3 - 1, 1 - index / 3)
    }

    pub fn opposite(self) -> Self {
        let (x, y) = self.offset();
        Self::of_offset(-x, -y).unwrap_or(self)
    }

    pub fn is_diagonal(self) -> bool {
        !Self::STRAIGHT.contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_is_a_compass_around_five() {
        let ways = [7, 8, 9, 4, 6, 1, 2, 3].map(|digit| Direction::of_keypad(digit).unwrap());
        assert_eq!(ways, [NorthWest, North, NorthEast, West, East, SouthWest, South, SouthEast]);
        assert_eq!([0, 5, 10].map(Direction::of_keypad), [None; 3]);
    }
}
