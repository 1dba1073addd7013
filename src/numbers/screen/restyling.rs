//! Changing the background and the guess box's colours.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::NumbersScreen;
use crate::{
    base::text::sentence,
    numbers::{
        backgrounds::{self, BuiltIn},
        guess_box::Part,
        looks::Looks,
    },
    pc::{Pc, PowerOff, clock::Ticks, disk_drive::DiskWork, video::adapter::Adapter},
    ui::{
        self, Canvas, Nav, Role, SCREEN, Surface,
        photo::Photo,
        widgets::{browser, place::Place},
    },
};

const EACH_BACKGROUND: Ticks = Ticks::from_millis(2500);

impl NumbersScreen<'_> {
    fn keep(&mut self, change: impl FnOnce(&mut Looks)) {
        self.troubles.extend(self.scorekeeper.change_looks(change).err().as_ref().map(sentence));
    }

    pub(super) fn next_colour(&mut self, pc: &Pc, part: Part) {
        self.keep(|looks| looks.guess_box.step(part, pc.config().adapter == Adapter::Mda));
        self.shows_sample = true;
    }

    pub(super) fn next_background(&mut self) {
        let next = self.scorekeeper.record.looks.built_in.next();
        self.background = self.built_in_background(next);
        self.keep(|looks| {
            looks.built_in = next;
            looks.loaded = None;
        });
    }

    fn built_in_background(&mut self, which: BuiltIn) -> Photo {
        let (dots, trouble) = which.load(self.data);
        self.troubles.extend(trouble.as_ref().map(sentence));
        dots.photo()
    }

    pub(super) fn load_background(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let mut browsed = self.browsed.clone();
        let mut open = |pc: &mut Pc, file: &Place| {
            browsed = file.parent(self.drives).unwrap_or_else(Place::on_host);
            pc.use_disk(DiskWork::Transfer);
            match file {
                Place::OnDrive(found) => backgrounds::load_from_drive(found),
                Place::Host(path) => backgrounds::load(path),
            }
        };
        let loaded = browser::open_file(
            pc,
            &|canvas| self.draw_backdrop(canvas),
            "Load a Background",
            self.drives,
            &self.browsed,
            "bmp",
            &mut open,
        )?;
        self.browsed = browsed;
        if let Some(dots) = loaded {
            self.background = dots.photo();
            self.keep(|looks| looks.loaded = Some(dots));
        }
        Ok(())
    }

    pub(super) fn show_all_backgrounds(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        for (number, which) in (1..).zip(BuiltIn::VARIANTS) {
            let photo = self.built_in_background(*which);
            let scene = |canvas: &mut Canvas| {
                photo.draw(canvas);
                canvas.lay(Rect { height: 1, ..SCREEN }, Surface::Bar);
                canvas.text(
                    2,
                    0,
                    &format!("{}, {number} of {}", which.file_name(), BuiltIn::VARIANTS.len()),
                    Role::Text,
                );
                canvas.hints(54, 0, &[ui::Hint::accept("Next"), ui::Hint::cancel("Stop")]);
            };
            if ui::ask_until(pc, &scene, pc.now() + EACH_BACKGROUND)?
                .is_some_and(|response| response.nav() == Some(Nav::Cancel))
            {
                break;
            }
        }
        Ok(())
    }
}
