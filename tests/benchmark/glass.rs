//! The time that the tube takes over a frame, from text memory to finished pixels.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    base::cp437::Glyph,
    pc::{
        config::Config,
        video::{
            Attribute, Cell, Spot, Video,
            adapter::{Adapter, Size},
            monitor::{Crt, Picture},
            raster::Raster,
            tube::{Cause, Shape, Tube},
        },
    },
    process::{morabis, percentile},
};

const WINDOW: Size = Size::new(1440, 1080);
const KEYS: usize = 400;
/// Ten steps a second, on the MDA.
const FRAMES_BETWEEN_STEPS: usize = 4;

/// What a script printed and shot, as text memory again. Each cell is lit in its brightest colour.
fn screen(rows: &[&str], shot: &Path, config: Config) -> Video {
    let (shot, cell) = (image::open(shot).unwrap().into_rgb8(), config.adapter.cell());
    let mut video = Video::default();
    let picture = Picture { video: &Video::default(), settings: config.video() };
    for (spot, character) in Spot::all().zip(rows.concat().chars()) {
        let (left, top) =
            (usize::from(spot.column) * cell.width, usize::from(spot.row) * cell.height);
        let dots =
            (left..left + cell.width).flat_map(|x| (top..top + cell.height).map(move |y| (x, y)));
        let brightest = dots.map(|(x, y)| shot[(x as u32, y as u32)].0).max().unwrap();
        let shows_so =
            |it: &Attribute| picture.cell_colours(*it).foreground.channels() == brightest;
        let attribute = (0..16).rev().map(Attribute).find(shows_so).unwrap_or(Attribute::NORMAL);
        video.cells[spot.index()] = Cell { glyph: Glyph::or_question_mark(character), attribute };
    }
    video
}

/// The screen after each of the first keys of a bot's game.
fn game(home: &Path, config: Config) -> Vec<Video> {
    assert!(morabis(home, "bot --seeds B1 --emit-script keys").output().unwrap().status.success());
    let script = fs::read_to_string(home.join("keys")).unwrap();
    let keys =
        script.lines().filter_map(|line| line.strip_prefix("key ")).flat_map(str::split_whitespace);
    let shots =
        keys.take(KEYS).enumerate().map(|(n, key)| format!("key {key}\nscreen\nshot {n}.png\n"));
    fs::write(home.join("shots"), String::from_iter(shots)).unwrap();
    let arguments = format!(
        "/t --seed B1 --speed max --adapter {0} --data-dir {0} --script shots",
        config.adapter
    );
    let printed = String::from_utf8(morabis(home, &arguments).output().unwrap().stdout).unwrap();
    let rows = Vec::from_iter(printed.lines());
    assert_eq!(rows.len(), KEYS * 25);
    rows.chunks(25)
        .enumerate()
        .map(|(n, rows)| screen(rows, &home.join(format!("{n}.png")), config))
        .collect()
}

fn frame_times(screens: &[Video], config: Config) -> Vec<Duration> {
    let settings = config.video();
    let mut raster = Raster::of(Picture { video: &screens[0], settings }, <_>::default());
    let mut tube =
        Tube::new(Shape { window: WINDOW, raster: raster.size(), look: settings.look }, &raster);
    let time = |video: &Video| {
        let start = Instant::now();
        let changed = raster.draw(Picture { video, settings });
        tube.refresh(&raster, &changed, Cause::Writing);
        let time = start.elapsed();
        for _ in 0..FRAMES_BETWEEN_STEPS {
            tube.refresh(&raster, &[], Cause::Blinking);
        }
        std::hint::black_box(tube.pixels());
        time
    };
    screens[1..].iter().map(time).collect()
}

pub fn measure(home: &Path) {
    for adapter in [Adapter::Ega, Adapter::Vga, Adapter::Mda] {
        let config = Config { adapter, crt: Crt::Tube, ..Config::default() };
        let letters = |attribute| {
            let mut video = Video::default();
            video.cells.fill(Cell { glyph: Glyph(b'M'), attribute });
            video
        };
        let opposites = [Attribute::NORMAL, Attribute::REVERSE].repeat(30).into_iter().map(letters);
        let whole = percentile(frame_times(&Vec::from_iter(opposites), config), 50);
        let steps = frame_times(&game(home, config), config);
        let [usual, slow] = [50, 95].map(|percent| percentile(steps.clone(), percent));
        println!("| A whole 1440×1080 frame of `tube`, {adapter} | {whole:.1} ms | |");
        println!("| A step's frame, {adapter} | {usual:.1} ms | 95th percentile {slow:.1} |");
    }
}
