//! Tunes in the notation of BASIC's `PLAY` statement.

use std::{iter::Peekable, ops::RangeInclusive, str::FromStr, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hertz(pub u16);

/// A stretch of one pitch, or of silence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub pitch: Option<Hertz>,
    pub length: Duration,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tune {
    pub notes: Vec<Note>,
}

/// What the dots after a note add to it. They differ from the second dot on.
#[derive(Clone, Copy, PartialEq)]
pub enum Dots {
    /// Each adds half of the length so far, so two make 9/4.
    Basic,
    /// Each adds half as much as the one before, so two make 7/4.
    SheetMusic,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadTune {
    #[error("{0:?} is not a command of a tune (A to G, N, P, O, <, >, L, T, MN, ML, MS)")]
    Unknown(char),
    #[error("{command} takes a number from {} to {}", .range.start(), .range.end())]
    OutOfRange { command: char, range: RangeInclusive<u32> },
    #[error("a tune may last {} seconds at most", LONGEST.as_secs())]
    TooLong,
}

const LONGEST: Duration = Duration::from_secs(60);
const LENGTHS: RangeInclusive<u32> = 1..=64;
const TOP_OCTAVE: u32 = 6;

impl Tune {
    pub fn beep(pitch: Hertz, length: Duration) -> Self {
        Self { notes: vec![Note { pitch: Some(pitch), length }] }
    }

    /// As in BASIC, an apostrophe starts a remark that runs to the end of the line.
    pub fn parse(text: &str, dots: Dots) -> Result<Self, BadTune> {
        let commands = text
            .lines()
            .flat_map(|line| line.chars().take_while(|character| *character != '\''))
            .filter(|character| !character.is_whitespace() && *character != ';')
            .map(|character| character.to_ascii_uppercase());
        let mut parser = Parser {
            commands: commands.peekable(),
            dots,
            octave: 4,
            length: 4,
            tempo: 120,
            eighths_sounded: 7,
            elapsed: Duration::ZERO,
            tune: Self::default(),
        };
        while let Some(command) = parser.commands.next() {
            parser.apply(command)?;
        }
        Ok(parser.tune)
    }
}

impl FromStr for Tune {
    type Err = BadTune;

    fn from_str(text: &str) -> Result<Self, BadTune> {
        Self::parse(text, Dots::Basic)
    }
}

struct Parser<Commands: Iterator> {
    commands: Peekable<Commands>,
    dots: Dots,
    octave: u32,
    /// As a divisor of the whole note.
    length: u32,
    /// Quarter notes a minute.
    tempo: u32,
    eighths_sounded: u32,
    elapsed: Duration,
    tune: Tune,
}

impl<Commands: Iterator<Item = char>> Parser<Commands> {
    fn apply(&mut self, command: char) -> Result<(), BadTune> {
        match command {
            'A'..='G' => {
                let natural = [9, 11, 0, 2, 4, 5, 7][command as usize - 'A' as usize];
                let accidental = match self.commands.next_if(|sign| "#+-".contains(*sign)) {
                    Some('-') => -1,
                    Some(_) => 1,
                    None => 0,
                };
                let length = self.own_length(command)?.filter(|length| *length > 0);
                let length = length.unwrap_or(self.length);
                self.sound(Some(self.octave as i32 * 12 + natural + accidental), length)?;
            }
            'N' => {
                let semitone = self.number(command, 0..=84)?.checked_sub(1);
                self.sound(semitone.map(|semitone| semitone as i32), self.length)?;
            }
            'P' => match self.own_length(command)? {
                // No pause at all, however it is dotted.
                Some(0) => while self.commands.next_if_eq(&'.').is_some() {},
                length => self.sound(None, length.unwrap_or(self.length))?,
            },
            'O' => self.octave = self.number(command, 0..=TOP_OCTAVE)?,
            '<' => self.octave = self.octave.saturating_sub(1),
            '>' => self.octave = (self.octave + 1).min(TOP_OCTAVE),
            'L' => self.length = self.number(command, LENGTHS)?,
            'T' => self.tempo = self.number(command, 32..=255)?,
            'M' => match self.commands.next() {
                Some('L') => self.eighths_sounded = 8,
                Some('N') => self.eighths_sounded = 7,
                Some('S') => self.eighths_sounded = 6,
                // Every tune plays in the background.
                Some('B' | 'F') => {}
                _ => return Err(BadTune::Unknown(command)),
            },
            _ => return Err(BadTune::Unknown(command)),
        }
        Ok(())
    }

    fn number(&mut self, command: char, range: RangeInclusive<u32>) -> Result<u32, BadTune> {
        let digits: String =
            std::iter::from_fn(|| self.commands.next_if(char::is_ascii_digit)).collect();
        let number = digits.parse().ok().filter(|number| range.contains(number));
        number.ok_or(BadTune::OutOfRange { command, range })
    }

    fn own_length(&mut self, command: char) -> Result<Option<u32>, BadTune> {
        let is_given = self.commands.peek().is_some_and(char::is_ascii_digit);
        is_given.then(|| self.number(command, 0..=*LENGTHS.end())).transpose()
    }

    /// Semitones count from the C of octave 0. Octave 3 starts at middle C.
    fn sound(&mut self, semitone: Option<i32>, divisor: u32) -> Result<(), BadTune> {
        const CONCERT_A: i32 = 3 * 12 + 9;
        let mut length = Duration::from_secs(4 * 60) / (self.tempo * divisor);
        let mut dot = length;
        while length <= LONGEST && self.commands.next_if_eq(&'.').is_some() {
            dot = if self.dots == Dots::Basic { length / 2 } else { dot / 2 };
            length += dot;
        }
        self.elapsed += length;
        if self.elapsed > LONGEST {
            return Err(BadTune::TooLong);
        }
        let pitch = semitone.map(|semitone| {
            Hertz((440.0 * (f64::from(semitone - CONCERT_A) / 12.0).exp2()).round() as u16)
        });
        let sounded = length * self.eighths_sounded / 8;
        self.tune.notes.push(Note { pitch, length: sounded });
        if sounded < length {
            self.tune.notes.push(Note { pitch: None, length: length - sounded });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(text: &str) -> Vec<(u16, u128)> {
        let notes = text.parse::<Tune>().unwrap().notes;
        notes.iter().map(|n| (n.pitch.map_or(0, |hz| hz.0), n.length.as_millis())).collect()
    }

    #[test]
    fn notes_have_their_pitch_and_length() {
        assert_eq!(
            heard("ml t120 o3 a c8 > c#2. ' a remark\n p4 < b- n46"),
            [(440, 500), (262, 250), (554, 1500), (0, 500), (466, 500), (440, 500)]
        );
    }

    #[test]
    fn staccato_leaves_a_quarter_of_each_note_silent() {
        assert_eq!(heard("MS O3 A"), [(440, 375), (0, 125)]);
    }

    #[test]
    fn each_dot_makes_a_note_half_as_long_again() {
        assert_eq!(heard("ML O3 A. A.."), [(440, 750), (440, 1125)]);
        assert_eq!(format!("A{}", ".".repeat(500)).parse::<Tune>(), Err(BadTune::TooLong));
    }

    #[test]
    fn a_length_of_nought_is_the_usual_one_for_a_note_and_none_for_a_pause() {
        assert_eq!(heard("ML O3 L8 A0 P0 P0. A0."), [(440, 250), (440, 375)]);
    }

    #[test]
    fn mistakes_are_named() {
        let error = |text: &str| text.parse::<Tune>().unwrap_err().to_string();
        assert_eq!(error("L0"), "L takes a number from 1 to 64");
        assert_eq!(error("O99999999999"), "O takes a number from 0 to 6");
        assert!(error("C H").starts_with("'H' is not a command"));
        assert_eq!(error(&"C1".repeat(31)), "a tune may last 60 seconds at most");
    }
}
