//! INVMAZE.INI. It holds the seed and not the walls, so no edit can make a maze with no route.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use anyhow::{Context, anyhow, ensure};
use ini::{Ini, Properties};

use super::rules::{Maze, Sides, Size, Status, Tally, Walk};
use crate::base::{dice::Seed, grid::Pos};

const VERSION: u32 = 1;
const EAST: u32 = 1;
const SOUTH: u32 = 2;
const VISITED: u32 = 4;

pub fn write(walk: &Walk) -> String {
    let Walk { size, seed, walker, tally, needless_bumps, hints, .. } = walk;
    let row = |y: i16| {
        let digit = |pos: Pos| {
            u32::from(walk.seen.0[pos].east) * EAST
                + u32::from(walk.seen.0[pos].south) * SOUTH
                + u32::from(walk.trail[pos]) * VISITED
        };
        format!(
            "Row{}={}\r\n",
            y + 1,
            String::from_iter((0..size.width.into()).map(|x| digit(Pos::new(x, y)).to_string()))
        )
    };
    format!(
        "; Invisible Maze: a game in progress.\r\n[Maze]\r\nVersion={VERSION}\r\nWidth={}\r\nHeight={}\r\nSeed={seed}\r\n\
         WalkerX={}\r\nWalkerY={}\r\nSteps={}\r\nBumps={}\r\nNeedlessBumps={needless_bumps}\r\nHints={hints}\r\nRestarted={}\r\n\
         ; A digit for each square: 1 for a wall met to its east, 2 to its south, 4 if visited.\r\n{}",
        size.width,
        size.height,
        walker.x,
        walker.y,
        tally.steps,
        tally.bumps,
        u8::from(walk.was_restarted),
        String::from_iter((0..size.height.into()).map(row)),
    )
}

fn text<'a>(section: &'a Properties, key: &str) -> anyhow::Result<&'a str> {
    section.get(key).with_context(|| format!("{key} is missing"))
}

fn number<T: FromStr + PartialOrd + Display>(
    section: &Properties,
    key: &str,
    range: RangeInclusive<T>,
) -> anyhow::Result<T> {
    let text = text(section, key)?;
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!(
            "{key} is \"{text:.20}\", and must be a number from {} to {}",
            range.start(),
            range.end()
        )
    })
}

/// The parser knows no line end of CR alone.
fn parse(file: &str) -> Result<Ini, ini::ParseError> {
    Ini::load_from_str_noescape(&file.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read(file: &str) -> anyhow::Result<Maze> {
    let ini = parse(file)?;
    let section = ini.section(Some("Maze")).context("it has no [Maze] section")?;
    let count = |key| number(section, key, 0..=u32::MAX);
    ensure!(count("Version")? <= VERSION, "its Version is that of a newer release of Morabis");
    let size = Size {
        width: number(section, "Width", Size::WIDTHS)?,
        height: number(section, "Height", Size::HEIGHTS)?,
    };
    let mut walk = Walk {
        walker: Pos::new(
            number(section, "WalkerX", 0..=i16::from(size.width) - 1)?,
            number(section, "WalkerY", 0..=i16::from(size.height) - 1)?,
        ),
        tally: Tally { steps: count("Steps")?, bumps: count("Bumps")? },
        needless_bumps: count("NeedlessBumps")?,
        hints: count("Hints")?,
        was_restarted: number(section, "Restarted", 0..=1)? == 1,
        status: Status::Playing,
        ..Walk::new(size, Seed(number(section, "Seed", 0..=u64::MAX)?))
    };
    for y in 0..size.height.into() {
        let key = format!("Row{}", y + 1);
        let digits: Option<Vec<u32>> =
            text(section, &key)?.chars().map(|digit| digit.to_digit(8)).collect();
        let digits =
            digits.filter(|digits| digits.len() == usize::from(size.width)).with_context(|| {
                format!("{key} must be {} digits from 0 to 7, as Width says", size.width)
            })?;
        for (pos, digit) in (0..).map(|x| Pos::new(x, y)).zip(digits) {
            walk.seen.0[pos] = Sides { east: digit & EAST != 0, south: digit & SOUTH != 0 };
            walk.trail[pos] = digit & VISITED != 0;
        }
    }
    Maze::resume(walk).map_err(|why| anyhow!("{why}; look at Seed, WalkerX, WalkerY and the rows"))
}

/// So that a newer release's file is not saved over.
pub fn is_newer(file: &str) -> bool {
    let version =
        parse(file).ok().and_then(|ini| ini.get_from(Some("Maze"), "Version")?.parse::<u32>().ok());
    version > Some(VERSION)
}
