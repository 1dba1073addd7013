use strum::VariantArray;

use super::*;
use crate::{
    base::{
        colour::Colour,
        cp437::Glyph,
        dice::{Rng, Seed},
    },
    pc::{
        config::Config,
        video::{
            Attribute, Cell, Video,
            adapter::{Adapter, Size},
            monitor::{Phosphor, Picture},
        },
    },
};

const WINDOWS: [Size; 3] = [Size::new(912, 684), Size::new(1280, 960), Size::new(1440, 1080)];

struct Monitor {
    config: Config,
    video: Video,
    raster: Raster,
    tube: Tube,
}

impl Monitor {
    fn of(config: Config, video: Video, window: Size) -> Self {
        let settings = config.video();
        let raster = Raster::of(Picture { video: &video, settings }, <_>::default());
        let tube = Tube::new(Shape { window, raster: raster.size(), look: settings.look }, &raster);
        Self { config, video, raster, tube }
    }

    fn next_frame(&mut self, cause: Cause) -> bool {
        let changed =
            self.raster.draw(Picture { video: &self.video, settings: self.config.video() });
        self.tube.refresh(&self.raster, &changed, cause)
    }

    fn afresh(&self) -> Self {
        Self::of(self.config, self.video.clone(), self.tube.shape.window)
    }

    fn pixel(&self, x: usize, y: usize) -> u32 {
        self.tube.pixels[y * self.tube.shape.window.width + x]
    }

    fn spot_at(&self, x: usize, y: usize) -> Option<Spot> {
        self.tube.spot_at(x, y, &self.raster)
    }

    /// In a screen's true curve, and not in the tube's stand-in for it.
    fn light(&self) -> f64 {
        let levels = Vec::from_iter((0..=255).map(linear));
        let of = |pixel: &u32| {
            pixel.to_be_bytes().map(|level| levels[usize::from(level)]).iter().sum::<f64>()
        };
        self.tube.pixels.iter().step_by(7).map(of).sum()
    }
}

fn linear(level: u8) -> f64 {
    let level = f64::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
}

fn cell(glyph: char, attribute: u8) -> Cell {
    Cell { glyph: Glyph::of(glyph).unwrap(), attribute: Attribute(attribute) }
}

fn filled(glyph: char, attribute: u8, border: Colour) -> Video {
    let mut video = Video::default();
    video.cells.fill(cell(glyph, attribute));
    video.registers.border = border;
    video
}

fn behind(crt: Crt, adapter: Adapter) -> Config {
    Config { crt, adapter, ..Config::default() }
}

fn with_lines(adapter: Adapter) -> [Config; 4] {
    [(Crt::Off, true), (Crt::Soft, false), (Crt::Tube, false), (Crt::Tube, true)]
        .map(|(crt, scanlines)| Config { scanlines, ..behind(crt, adapter) })
}

fn assert_lit_only_at(monitor: &Monitor, corner: (usize, usize), face: (usize, usize)) {
    let window = monitor.tube.shape.window;
    for (index, pixel) in monitor.tube.pixels().iter().enumerate() {
        let inside = (corner.0..corner.0 + face.0).contains(&(index % window.width))
            && (corner.1..corner.1 + face.1).contains(&(index / window.width));
        assert_eq!(*pixel, if inside { 0xFFFFFF } else { 0 }, "{window:?} at {index}");
    }
}

#[test]
fn the_picture_is_four_by_three_and_centred_in_any_window() {
    for (window, corner, face) in [
        ((1000, 700), (33, 0), (933, 700)),
        ((1366, 768), (171, 0), (1024, 768)),
        ((2560, 1440), (320, 0), (1920, 1440)),
        ((400, 900), (0, 300), (400, 300)),
    ] {
        let white = filled('█', 0x0F, Colour::White);
        let monitor = Monitor::of(Config::default(), white, Size::new(window.0, window.1));
        assert_lit_only_at(&monitor, corner, face);
    }
}

#[test]
fn integer_scaling_gives_each_line_whole_pixels_where_there_is_room() {
    let config = Config { integer_scaling: true, ..Config::default() };
    for (window, corner, face) in
        [((1366, 768), (203, 24), (960, 720)), ((912, 684), (0, 0), (912, 684))]
    {
        let white = filled('█', 0x0F, Colour::White);
        assert_lit_only_at(
            &Monitor::of(config, white, Size::new(window.0, window.1)),
            corner,
            face,
        );
    }
}

#[test]
fn no_adapters_first_row_touches_the_windows_edge() {
    for adapter in Adapter::VARIANTS {
        let monitor =
            Monitor::of(behind(Crt::Off, *adapter), filled('█', 0x0F, Colour::Black), WINDOWS[0]);
        assert!((0..8).all(|y| monitor.pixel(456, y) == 0), "{adapter}");
    }
}

#[test]
fn equal_strokes_get_equal_light_at_any_size() {
    for (width, height) in [(1000, 700), (1366, 768), (2560, 1440)] {
        let monitor = Monitor::of(
            Config::default(),
            filled('│', 0x0F, Colour::Black),
            Size::new(width, height),
        );
        let row = &monitor.tube.pixels()[height / 2 * width..][..width];
        let strokes: Vec<u32> = (row.split(|pixel| *pixel == 0).filter(|run| !run.is_empty()))
            .map(|run| run.iter().map(|pixel| pixel & 0xFF).sum())
            .collect();
        assert_eq!(strokes.len(), 80);
        assert!(strokes.iter().max().unwrap() - strokes.iter().min().unwrap() <= 2);
    }
}

#[test]
fn scanlines_darken_one_row_of_pixels_for_each_line() {
    let monitor =
        Monitor::of(with_lines(Adapter::Ega)[0], filled('█', 0x07, Colour::Gray), WINDOWS[2]);
    let gaps = (0..1080).filter(|y| monitor.pixel(700, *y) & 0xFF < 140);
    assert!(gaps.eq((2..1080).step_by(3)));
}

/// The contrast between lines and gaps, in each stretch of three lines down one column.
fn contrasts(monitor: &Monitor, x: usize) -> Vec<f64> {
    let height = monitor.tube.shape.window.height;
    let brightest = |y| linear(monitor.pixel(x, y).to_be_bytes().into_iter().max().unwrap());
    let column = Vec::from_iter((height / 12..height * 11 / 12).map(brightest));
    let contrast = |stretch: &[f64]| {
        let [least, most] =
            [f64::min, f64::max].map(|pick| stretch.iter().copied().reduce(pick).unwrap());
        (most - least) / (most + least)
    };
    column.chunks_exact(3 * height.div_ceil(monitor.raster.size().height)).map(contrast).collect()
}

#[test]
fn a_gray_or_blue_field_keeps_its_light_and_has_even_lines() {
    for (adapter, window) in
        Adapter::VARIANTS.iter().flat_map(|it| WINDOWS.map(|window| (*it, window)))
    {
        let fields = if adapter == Adapter::Mda { &[0x07][..] } else { &[0x07, 0x01] };
        for attribute in fields {
            let field = filled('█', *attribute, Colour::Black);
            let bare = Monitor::of(behind(Crt::Off, adapter), field.clone(), window).light();
            for config in with_lines(adapter) {
                let monitor = Monitor::of(config, field.clone(), window);
                let kept = monitor.light() / bare;
                let [least, most] = [f64::min, f64::max].map(|pick| {
                    [2, 8]
                        .iter()
                        .flat_map(|part| contrasts(&monitor, window.width / part))
                        .reduce(pick)
                        .unwrap()
                });
                let figures = format!(
                    "{adapter} {window:?} {attribute} {} {}: light {kept:.3}, contrast {least:.2} to {most:.2}",
                    config.crt, config.scanlines
                );
                println!("{figures}");
                assert!(
                    (0.9..1.05).contains(&kept) && least > 0.15 && least > 0.78 * most,
                    "{figures}"
                );
            }
        }
    }
}

#[test]
fn a_bright_letter_glows_more_than_a_dim_one_and_only_behind_glass() {
    let beside = |config, attribute| {
        let mut video = Video::default();
        video.cells[Spot::new(40, 12).unwrap().index()] = cell('█', attribute);
        Monitor::of(config, video, WINDOWS[2]).pixel(714, 540) & 0xFF
    };
    let [lines, soft, ..] = with_lines(Adapter::Ega);
    assert_eq!(beside(lines, 0x0F), 0);
    assert!(beside(soft, 0x0F) > 2 * beside(soft, 0x08) && beside(soft, 0x08) > 0);
}

#[test]
fn drawing_only_what_changed_gives_the_pixels_of_drawing_it_all() {
    let mut rng = Rng::new(Seed(1), "changes");
    for (adapter, window) in
        Adapter::VARIANTS.iter().zip([(500, 375), (1001, 700), (333, 900), (800, 600)])
    {
        for crt in Crt::VARIANTS {
            let config = Config { phosphor: Phosphor::Amber, ..behind(*crt, *adapter) };
            let mut monitor = Monitor::of(config, Video::default(), Size::new(window.0, window.1));
            for index in
                [0, 79, 1920, 1999].into_iter().chain((0..30).map(|_| rng.within(0..=1999)))
            {
                monitor.video.cells[index] = cell('█', monitor.video.cells[index].attribute.0 ^ 8);
                let before = monitor.tube.pixels.clone();
                let changed = monitor
                    .raster
                    .draw(Picture { video: &monitor.video, settings: config.video() });
                assert!(monitor.tube.refresh(&monitor.raster, &changed, Cause::Writing));
                let Patch { across, down } = monitor.tube.pixels_near(&changed[0]);
                let mut differing =
                    (0..before.len()).filter(|at| before[*at] != monitor.tube.pixels[*at]);
                assert!(
                    differing
                        .all(|at| across.contains(&(at % window.0))
                            && down.contains(&(at / window.0)))
                );
            }
            assert!(monitor.tube.pixels == monitor.afresh().tube.pixels, "{adapter} {crt}");
            assert!(!monitor.next_frame(Cause::Blinking));
        }
    }
}

/// The green at the middle of a screen that has just been cleared, frame by frame until it rests.
fn fading(config: Config, cause: Cause) -> Vec<u32> {
    let mut monitor = Monitor::of(config, filled('█', 0x0F, Colour::Black), Size::new(320, 240));
    monitor.video = Video::default();
    let mut causes = [cause].into_iter().chain(std::iter::repeat(Cause::Blinking));
    let frames = std::iter::from_fn(|| {
        monitor.next_frame(causes.next()?).then(|| monitor.pixel(160, 120) >> 8 & 0xFF)
    });
    let levels = frames.take(200).collect();
    assert!(monitor.tube.pixels == monitor.afresh().tube.pixels);
    levels
}

#[test]
fn green_fades_for_over_half_a_second_and_then_costs_nothing() {
    let levels = fading(behind(Crt::Soft, Adapter::Mda), Cause::Writing);
    assert!((25..50).contains(&levels.len()), "{levels:?}");
    assert!(
        levels.is_sorted_by(|earlier, later| earlier >= later) && (60..128).contains(&levels[0])
    );
}

#[test]
fn no_other_phosphor_lingers_and_nor_does_blinking() {
    let green = behind(Crt::Soft, Adapter::Mda);
    for config in [
        Config { phosphor: Phosphor::Amber, ..green },
        behind(Crt::Soft, Adapter::Ega),
        with_lines(Adapter::Mda)[0],
    ] {
        assert_eq!(fading(config, Cause::Writing), [0]);
    }
    assert_eq!(fading(green, Cause::Blinking), [0]);
}

#[test]
fn the_pointer_finds_its_cell_and_none_in_the_bars() {
    let monitor = Monitor::of(Config::default(), Video::default(), Size::new(1366, 768));
    assert_eq!(monitor.spot_at(688, 384), Spot::new(40, 12));
    assert_eq!([(100, 384), (1300, 384), (688, 2)].map(|(x, y)| monitor.spot_at(x, y)), [None; 3]);
}

#[test]
fn on_the_curved_tube_the_pointer_finds_the_cell_that_it_is_seen_on() {
    let mut video = Video::default();
    let is_lit = |spot: Spot| (spot.column + spot.row).is_multiple_of(2);
    for spot in Spot::all().filter(|spot| is_lit(*spot)) {
        video.cells[spot.index()] = cell('█', 0x0F);
    }
    let monitor = Monitor::of(behind(Crt::Tube, Adapter::Vga), video, Size::new(1366, 768));
    let mut found = std::collections::BTreeSet::new();
    for (x, y) in (2..1360).step_by(3).flat_map(|x| (2..760).step_by(5).map(move |y| (x, y))) {
        // A pixel on the border of two cells is part of both.
        let [spot, other] = [(x - 2, y - 2), (x + 2, y + 2)].map(|(x, y)| monitor.spot_at(x, y));
        if let Some(spot) = spot.filter(|_| spot == other) {
            assert_eq!(monitor.pixel(x, y) & 0xFF > 128, is_lit(spot), "at {x}, {y}");
            found.insert(spot.index());
        }
    }
    assert_eq!(found.len(), 2000);
}

#[test]
fn a_window_of_any_small_size_is_no_trouble() {
    for (width, height) in [(0, 0), (1, 1), (1, 500), (500, 1), (2, 2), (9, 7), (41, 30)] {
        for config in with_lines(Adapter::Cga).into_iter().chain([Config::default()]) {
            let monitor =
                Monitor::of(config, filled('█', 0x0F, Colour::White), Size::new(width, height));
            assert_eq!(monitor.tube.pixels().len(), width * height);
        }
    }
}
