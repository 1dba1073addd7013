//! From text memory to the dots that the adapter sends to the monitor.

use std::{ops::Range, rc::Rc};

use super::{
    adapter::{Adapter, Size},
    font::{Bitmap, Typeface},
    loaded_glyphs::LINE_DRAWING_CODES,
    memory::{Attribute, CELLS, SnowDot, Spot},
    monitor::{CellColours, Picture, Rgb},
};
use crate::base::cp437::Glyph;

const UNDERLINE: usize = 12;

/// All that decides a cell's dots.
#[derive(Clone, Copy, PartialEq)]
struct CellAppearance {
    glyph: Glyph,
    loaded: Option<Bitmap>,
    colours: CellColours,
    cursor: bool,
}

/// A rectangle of the raster's dots and lines, or of a window's pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub across: Range<usize>,
    pub down: Range<usize>,
}

impl Patch {
    pub fn all_of(Size { width, height }: Size) -> Self {
        Self { across: 0..width, down: 0..height }
    }
}

/// The picture with its border. It is kept between frames, and only what changed is drawn again.
pub struct Raster {
    typeface: Rc<Typeface>,
    adapter: Adapter,
    bitmaps: Vec<Bitmap>,
    border: Rgb,
    drawn: Vec<Option<CellAppearance>>,
    dots: Vec<Rgb>,
}

impl Raster {
    pub fn new(typeface: Rc<Typeface>, adapter: Adapter) -> Self {
        let size = adapter.with_border();
        Self {
            bitmaps: typeface.bitmaps(adapter.cell().height),
            typeface,
            adapter,
            border: Rgb::BLACK,
            drawn: vec![None; CELLS],
            dots: vec![Rgb::BLACK; size.width * size.height],
        }
    }

    pub fn of(picture: Picture, typeface: Rc<Typeface>) -> Self {
        let mut raster = Self::new(typeface, picture.settings.adapter);
        raster.draw(picture);
        raster
    }

    pub fn size(&self) -> Size {
        self.adapter.with_border()
    }

    pub fn line(&self, line: usize) -> &[Rgb] {
        &self.dots[line * self.size().width..][..self.size().width]
    }

    /// The lines of the active picture, without the border.
    pub fn active_lines(&self) -> impl Iterator<Item = &[Rgb]> {
        let (active, border) = (self.adapter.active(), self.adapter.border());
        (0..active.height)
            .map(move |line| &self.line(border.height + line)[border.width..][..active.width])
    }

    /// The cell under a dot, which is counted from the border's corner.
    pub fn spot_at(&self, dot: usize, line: usize) -> Option<Spot> {
        let (cell, border) = (self.adapter.cell(), self.adapter.border());
        let column = dot.checked_sub(border.width)? / cell.width;
        let row = line.checked_sub(border.height)? / cell.height;
        Spot::new(column.try_into().ok()?, row.try_into().ok()?)
    }

    /// Returns what changed.
    pub fn draw(&mut self, picture: Picture) -> Vec<Patch> {
        let is_all_new =
            picture.settings.adapter != self.adapter || picture.border() != self.border;
        if is_all_new {
            *self = Self::new(self.typeface.clone(), picture.settings.adapter);
            self.border = picture.border();
            self.dots.fill(self.border);
        }
        let video = picture.video;
        let mut by_attribute: [Option<CellColours>; 256] = [None; 256];
        let mut changed: Vec<Patch> = Vec::new();
        for snow in &video.snow {
            self.forget_cell_under(snow);
        }
        for (spot, cell) in picture.cells() {
            let colours = &mut by_attribute[usize::from(cell.attribute.0)];
            let loaded = video.loaded_glyph_at(spot);
            let appearance = CellAppearance {
                glyph: loaded.map_or(cell.glyph, |(code, _)| code),
                loaded: loaded.map(|(_, glyph)| glyph.dots),
                colours: *colours.get_or_insert_with(|| picture.cell_colours(cell.attribute)),
                cursor: video.registers.cursor == Some(spot) && video.cursor_is_lit(),
            };
            if self.drawn[spot.index()].replace(appearance) != Some(appearance) {
                let cell = self.draw_cell(spot, appearance);
                match changed.last_mut() {
                    Some(run) if run.down == cell.down && run.across.end == cell.across.start => {
                        run.across.end = cell.across.end
                    }
                    _ => changed.push(cell),
                }
            }
        }
        for snow in &video.snow {
            self.draw_snow_dot(snow, picture);
            self.forget_cell_under(snow);
        }
        if is_all_new { vec![Patch::all_of(self.size())] } else { changed }
    }

    fn draw_cell(&mut self, spot: Spot, appearance: CellAppearance) -> Patch {
        let cell = self.adapter.cell();
        let top = usize::from(spot.row) * cell.height;
        let bitmap = appearance.loaded.unwrap_or(self.bitmaps[usize::from(appearance.glyph.0)]);
        for (line, eight) in bitmap.into_iter().take(cell.height).enumerate() {
            let ninth =
                if LINE_DRAWING_CODES.contains(&appearance.glyph.0) { eight & 1 } else { 0 };
            let nine = match line {
                _ if appearance.cursor && self.adapter.cursor_lines().contains(&line) => u16::MAX,
                _ if appearance.colours.hidden => 0,
                UNDERLINE if appearance.colours.underlined => u16::MAX,
                _ => u16::from(eight) << 1 | u16::from(ninth),
            };
            self.paint(spot.column.into(), top + line, nine, appearance.colours);
        }
        let border = self.adapter.border();
        let (left, top) =
            (border.width + usize::from(spot.column) * cell.width, border.height + top);
        Patch { across: left..left + cell.width, down: top..top + cell.height }
    }

    /// The CGA takes the stray byte for both the character and its attribute.
    fn draw_snow_dot(&mut self, snow: &SnowDot, picture: Picture) {
        let cell = self.adapter.cell();
        let eight = self.bitmaps[usize::from(snow.byte)][snow.beam.line % cell.height];
        let colours = picture.cell_colours(Attribute(snow.byte));
        self.paint(snow.beam.dot / cell.width, snow.beam.line, u16::from(eight) << 1, colours);
    }

    fn forget_cell_under(&mut self, SnowDot { beam, .. }: &SnowDot) {
        let border = self.adapter.border();
        if let Some(spot) = self.spot_at(border.width + beam.dot, border.height + beam.line) {
            self.drawn[spot.index()] = None;
        }
    }

    /// One line of one cell, from nine bits with the leftmost dot in bit 8.
    fn paint(&mut self, column: usize, line: usize, bits: u16, colours: CellColours) {
        let (width, border) = (self.adapter.cell().width, self.adapter.border());
        let start = (border.height + line) * self.size().width + border.width + column * width;
        for (index, dot) in self.dots[start..start + width].iter_mut().enumerate() {
            *dot = if bits & 0x100 >> index == 0 { colours.background } else { colours.foreground };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::colour::Colour,
        pc::{
            config::Config,
            video::{Video, adapter::Beam},
        },
    };

    fn draw(raster: &mut Raster, video: &Video, adapter: Adapter) -> Vec<Patch> {
        raster.draw(Picture { video, settings: Config { adapter, ..Config::default() }.video() })
    }

    #[test]
    fn the_border_takes_its_colour_except_on_the_mda() {
        let mut video = Video::default();
        video.registers.border = Colour::Blue;
        let mut raster = Raster::new(Rc::default(), Adapter::Ega);
        for (adapter, colour) in
            [(Adapter::Cga, 0xAA), (Adapter::Ega, 0xAA), (Adapter::Vga, 0xAA), (Adapter::Mda, 0)]
        {
            draw(&mut raster, &video, adapter);
            assert_eq!(raster.line(0)[0], Rgb(colour));
            assert!(raster.active_lines().flatten().all(|dot| *dot == Rgb::BLACK));
        }
    }

    #[test]
    fn a_speck_is_eight_dots_under_the_beam_for_one_frame() {
        let mut video = Video::default();
        let mut raster = Raster::new(Rc::default(), Adapter::Cga);
        draw(&mut raster, &video, Adapter::Cga);
        let lit = |raster: &Raster| {
            let dots = raster.active_lines().flatten().enumerate();
            dots.filter(|(_, dot)| **dot != Rgb::BLACK).map(|(n, _)| n).collect::<Vec<_>>()
        };
        video.snow.push(SnowDot { beam: Beam { dot: 83, line: 21 }, byte: 0x20 });
        assert_eq!(
            draw(&mut raster, &video, Adapter::Cga),
            [Patch { across: 112..120, down: 28..36 }]
        );
        assert_eq!(lit(&raster), Vec::from_iter(21 * 640 + 80..21 * 640 + 88));
        video.snow.clear();
        assert_eq!(
            draw(&mut raster, &video, Adapter::Cga),
            [Patch { across: 112..120, down: 28..36 }]
        );
        assert!(lit(&raster).is_empty());
        assert!(draw(&mut raster, &video, Adapter::Cga).is_empty());
    }
}
