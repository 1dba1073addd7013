//! A true-colour picture of 80×50 dots, as the nearest half blocks and shades that the monitor has.

use std::cell::RefCell;

use super::{Canvas, SCREEN};
use crate::pc::{
    config::Config,
    video::{Attribute, Registers, TopBit, Video, adapter::Adapter, monitor::Picture},
};

pub const WIDTH: u32 = SCREEN.width as u32;
pub const HEIGHT: u32 = 2 * SCREEN.height as u32;

type Rgb = [i32; 3];
type Cell = (char, Attribute);

/// Needs the adapter set to bright backgrounds.
pub struct Photo {
    dots: Vec<Rgb>,
    /// For the machine as it was last set up.
    cells: RefCell<Option<(Config, Vec<Cell>)>>,
}

/// One way to fill a cell, and how its two halves then look.
struct Candidate {
    cell: Cell,
    halves: [Rgb; 2],
    /// A shade of two far-apart colours has the right average, and looks like neither.
    graininess: i32,
}

fn distance(one: Rgb, other: Rgb) -> i32 {
    [3, 4, 2]
        .into_iter()
        .zip(one)
        .zip(other)
        .map(|((weight, one), other)| weight * (one - other).pow(2))
        .sum()
}

fn gray([red, green, blue]: Rgb) -> Rgb {
    [(3 * red + 6 * green + blue) / 10; 3]
}

fn candidates(config: &Config) -> Vec<Candidate> {
    let registers = Registers { top_bit: TopBit::BrightBackground, ..Registers::default() };
    // A program cannot know how the monitor's knobs stand.
    let settings = Config { knobs: <_>::default(), ..*config }.video();
    let picture = Picture { video: &Video { registers, ..Video::default() }, settings };
    let is_mono = config.adapter == Adapter::Mda;
    let attributes = if is_mono { vec![0x07, 0x0F] } else { Vec::from_iter(0..=u8::MAX) };
    let mut candidates = Vec::new();
    for attribute in attributes.into_iter().map(Attribute) {
        let colours = picture.cell_colours(attribute);
        let [fore, back] = match attribute {
            Attribute(0x07) if is_mono => [[170; 3], [0; 3]],
            _ if is_mono => [[255; 3], [0; 3]],
            _ => [colours.foreground, colours.background]
                .map(|colour| colour.channels().map(i32::from)),
        };
        let mix = |quarters: i32| {
            [0, 1, 2].map(|channel| (fore[channel] * quarters + back[channel] * (4 - quarters)) / 4)
        };
        let grain = if is_mono { 0 } else { distance(fore, back) / 24 };
        let shapes = [
            (' ', 0, 0, 0),
            ('█', 4, 4, 0),
            ('▀', 4, 0, 0),
            ('▄', 0, 4, 0),
            ('░', 1, 1, grain),
            ('▒', 2, 2, grain),
            ('▓', 3, 3, grain),
        ];
        candidates.extend(shapes.map(|(glyph, upper, lower, graininess)| Candidate {
            cell: (glyph, attribute),
            halves: [mix(upper), mix(lower)],
            graininess,
        }));
    }
    candidates
}

impl Photo {
    pub fn new(dot: impl Fn(u32, u32) -> [u8; 3]) -> Self {
        let dots = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        Self {
            dots: dots.map(|(x, y)| dot(x, y).map(i32::from)).collect(),
            cells: RefCell::new(None),
        }
    }

    fn fit(&self, config: &Config) -> Vec<Cell> {
        let candidates = candidates(config);
        let nearest = |at: ratatui::layout::Position| {
            let dot = |half: usize| {
                self.dots[(2 * usize::from(at.y) + half) * WIDTH as usize + usize::from(at.x)]
            };
            let [upper, lower] = [dot(0), dot(1)]
                .map(|dot| if config.adapter == Adapter::Mda { gray(dot) } else { dot });
            let error = |candidate: &&Candidate| {
                distance(upper, candidate.halves[0])
                    + distance(lower, candidate.halves[1])
                    + candidate.graininess
            };
            candidates.iter().min_by_key(error).expect("every adapter has a space").cell
        };
        SCREEN.positions().map(nearest).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (mut cells, config) = (self.cells.borrow_mut(), *canvas.config());
        cells.take_if(|(fitted_to, _)| *fitted_to != config);
        let (_, cells) = cells.get_or_insert_with(|| (config, self.fit(&config)));
        for (at, (glyph, attribute)) in SCREEN.positions().zip(cells) {
            canvas.put_raw(at.x, at.y, *glyph, *attribute);
        }
    }
}
