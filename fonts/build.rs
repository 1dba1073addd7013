//! Turns the text art beside this file into TrueType fonts, stamps the build date, and gives a
//! Windows program its manifest and icon.
//!
//! fontdue reads outlines only, so each horizontal run of lit pixels becomes one rectangle.
//! With a whole number of units to the pixel, the glyphs rasterise back exactly.

use std::{env, error::Error, fs, path::PathBuf};

use kurbo::BezPath;
use write_fonts::{
    FontBuilder,
    tables::{
        cmap::Cmap,
        glyf::{GlyfLocaBuilder, SimpleGlyph},
        head::Head,
        hhea::Hhea,
        hmtx::{Hmtx, LongMetric},
        maxp::Maxp,
    },
    types::GlyphId,
};

#[path = "../src/base/cp437/table.rs"]
mod table;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// One glyph's rows of `#` and `.`, top first.
type Art<'a> = Vec<&'a str>;

const UNITS_PER_PIXEL: u16 = 64;
const WIDTH: u16 = 8;
const GLYPHS_PER_BAND: usize = 8;

fn main() -> Outcome<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for height in [8, 14, 16] {
        let path = format!("fonts/8x{height}.txt");
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let glyphs = read_art(&text, height).map_err(|error| format!("{path}: {error}"))?;
        fs::write(out.join(format!("8x{height}.ttf")), truetype(&glyphs, height)?)?;
    }
    println!("cargo::rustc-env=MORABIS_BUILD_DATE={}", jiff::Timestamp::now().strftime("%F"));
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        link_windows_resources()?;
    }
    for watched in ["fonts", "src", "sounds", "roms-free-data"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    Ok(())
}

fn link_windows_resources() -> Outcome<()> {
    const ICON: &str = "roms-free-data/icon/morabis.ico";
    let mut resources = winresource::WindowsResource::new();
    resources.set_manifest_file("src/bin/windows.manifest");
    resources.set("ProductName", "Morabis").set("FileDescription", "Morabis");
    if fs::exists(ICON)? {
        resources.set_icon(ICON);
    }
    Ok(resources.compile().map_err(|error| format!("cannot compile the resources: {error}"))?)
}

fn read_art(text: &str, height: u16) -> Outcome<Vec<Art<'_>>> {
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() || line.starts_with(';') {
            continue;
        }
        let groups: Vec<&str> = line.split_whitespace().collect();
        let is_row = |group: &&str| {
            group.len() == usize::from(WIDTH) && group.chars().all(|dot| "#.".contains(dot))
        };
        if groups.len() != GLYPHS_PER_BAND || !groups.iter().all(is_row) {
            return Err(format!("line {number} is not eight groups of eight # or .").into());
        }
        rows.push(groups);
    }
    let expected = table::CHARACTERS.len() / GLYPHS_PER_BAND * usize::from(height);
    if rows.len() != expected {
        return Err(format!("{} rows of art, where {expected} are needed", rows.len()).into());
    }
    let bands = rows.chunks(height.into());
    Ok(bands
        .flat_map(|band| (0..GLYPHS_PER_BAND).map(|n| band.iter().map(|row| row[n]).collect()))
        .collect())
}

/// The baseline is the cell's bottom edge, so the ascent is the whole cell.
fn outline(art: &Art) -> BezPath {
    let units = |pixels: usize| pixels as f64 * f64::from(UNITS_PER_PIXEL);
    let mut path = BezPath::new();
    for (bottom, row) in art.iter().rev().enumerate() {
        let mut left = 0;
        for run in row.as_bytes().chunk_by(|a, b| a == b) {
            let right = left + run.len();
            if run[0] == b'#' {
                path.move_to((units(left), units(bottom)));
                path.line_to((units(left), units(bottom + 1)));
                path.line_to((units(right), units(bottom + 1)));
                path.line_to((units(right), units(bottom)));
                path.close_path();
            }
            left = right;
        }
    }
    path
}

fn truetype(glyphs: &[Art], height: u16) -> Outcome<Vec<u8>> {
    let (advance, em) = (WIDTH * UNITS_PER_PIXEL, height * UNITS_PER_PIXEL);
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for art in glyphs {
        let glyph = SimpleGlyph::from_bezpath(&outline(art)).map_err(|bad| format!("{bad:?}"))?;
        metrics.push(LongMetric::new(advance, glyph.bbox.x_min));
        outlines.add_glyph(&glyph)?;
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = u16::try_from(glyphs.len())?;
    let head = Head {
        units_per_em: em,
        x_max: advance.try_into()?,
        y_max: em.try_into()?,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: i16::try_from(em)?.into(),
        advance_width_max: advance.into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    // Glyph 0 is TrueType's "missing", and blank like code 00.
    let codes = table::CHARACTERS.into_iter().zip((0..).map(GlyphId::new)).skip(1);
    Ok(FontBuilder::new()
        .add_table(&Cmap::from_mappings(codes)?)?
        .add_table(&glyf)?
        .add_table(&head)?
        .add_table(&hhea)?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&loca)?
        .add_table(&Maxp::new(count))?
        .build())
}
