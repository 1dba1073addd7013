//! A table of the best games, for any game that keeps one.

use std::{iter, ops::Deref};

use serde::{Deserialize, Serialize};

/// An entry of such a table.
pub trait Ranked: PartialEq + Sized + 'static {
    /// How many entries the table holds.
    const KEPT: usize;
    /// All but the last are aligned on the right. One that is blank in every entry is left out.
    const COLUMNS: &[Column<Self>];

    fn points(&self) -> u32;
}

pub struct Column<T> {
    pub heading: &'static str,
    /// A longer cell widens the column.
    pub width: usize,
    pub cell: fn(&T) -> String,
}

/// Best first, and among equals the earliest.
#[derive(Serialize, Deserialize)]
pub struct ScoreTable<T>(Vec<T>);

impl<T> Default for ScoreTable<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for ScoreTable<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Ranked> ScoreTable<T> {
    /// Returns false, and changes nothing, if this very score is there already.
    pub fn enter(&mut self, score: T) -> bool {
        let is_new = !self.contains(&score);
        if is_new {
            let place = self.partition_point(|other| other.points() >= score.points());
            self.0.insert(place, score);
            self.0.truncate(T::KEPT);
        }
        is_new
    }

    /// For a change that leaves the points as they are.
    pub fn amend(&mut self, old: &T, new: T) {
        if let Some(entry) = self.0.iter_mut().find(|entry| *entry == old) {
            *entry = new;
        }
    }

    /// Counted from 1.
    pub fn place_of(&self, score: &T) -> Option<usize> {
        self.iter().position(|other| other == score).map(|index| index + 1)
    }

    /// A heading, and then a line for each entry.
    pub fn lines(&self) -> Vec<String> {
        let places = (1..=self.len()).map(|place| format!("{place:>2}"));
        let mut lines = Vec::from_iter(iter::once("  ".to_owned()).chain(places));
        let is_used = |column: &&Column<T>| {
            self.is_empty() || self.iter().any(|score| !(column.cell)(score).is_empty())
        };
        let columns = Vec::from_iter(T::COLUMNS.iter().filter(is_used));
        for (number, column) in (1..).zip(&columns) {
            let mut cells = vec![column.heading.to_owned()];
            cells.extend(self.iter().map(column.cell));
            let width = cells.iter().map(String::len).fold(column.width, usize::max);
            for (line, cell) in lines.iter_mut().zip(cells) {
                let is_last = number == columns.len();
                *line += &if is_last { format!("  {cell}") } else { format!(" {cell:>width$}") };
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Ranked for (u32, char) {
        const KEPT: usize = 3;
        const COLUMNS: &[Column<Self>] = &[
            Column { heading: "Score", width: 6, cell: |score| score.0.to_string() },
            Column { heading: "Who", width: 0, cell: |score| score.1.to_string() },
        ];

        fn points(&self) -> u32 {
            self.0
        }
    }

    #[test]
    fn the_best_are_kept_once_each_with_the_earliest_of_equals_first() {
        let mut table = ScoreTable::default();
        let scores = [(5, 'a'), (1, 'b'), (5, 'c'), (5, 'a'), (1_234_567, 'd')];
        assert_eq!(scores.map(|score| table.enter(score)), [true, true, true, false, true]);
        assert_eq!(
            scores.map(|score| table.place_of(&score)),
            [Some(2), None, Some(3), Some(2), Some(1)]
        );
        assert_eq!(
            table.lines(),
            ["     Score  Who", " 1 1234567  d", " 2       5  a", " 3       5  c"]
        );
    }
}
