//! The machine's own files: settings, screenshots and fonts.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, ensure};

use super::{data::DataDir, settings};
use crate::{
    base::text,
    host::png,
    pc::{
        config::Setting,
        host::Keeper,
        input::pad::{Button, Control},
        video::{font::Typeface, monitor::Picture},
    },
    store::disk,
};

/// Whether changed settings and screenshots go to the data folder.
#[derive(Clone, Copy, PartialEq)]
pub enum DataAccess {
    ReadAndWrite,
    ReadOnly,
}

pub struct Files {
    pub data: DataDir,
    pub access: DataAccess,
}

impl Keeper for Files {
    fn store_setting(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        match self.access {
            DataAccess::ReadAndWrite => settings::store(&self.data.settings(), setting, value),
            DataAccess::ReadOnly => Ok(()),
        }
    }

    fn store_buttons(&mut self, buttons: &[(Control, Button)]) -> anyhow::Result<()> {
        match self.access {
            DataAccess::ReadAndWrite => settings::store_buttons(&self.data.settings(), buttons),
            DataAccess::ReadOnly => Ok(()),
        }
    }

    fn store_screenshot(
        &mut self,
        picture: Picture,
        typeface: Rc<Typeface>,
    ) -> anyhow::Result<PathBuf> {
        ensure!(self.access == DataAccess::ReadAndWrite, "mc try stores nothing");
        let path = disk::unused_path(|number| {
            self.data.screenshots().join(format!("morabis-{number}.png"))
        });
        disk::write(&path, &png::of_tube(picture, typeface)?)?;
        Ok(path)
    }

    fn fonts(&self) -> anyhow::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(self.data.fonts()).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut fonts = Vec::from_iter(shown.map(|entry| entry.path()).filter(|it| it.is_file()));
        fonts.sort_by_cached_key(|font| font.as_os_str().to_ascii_lowercase());
        ensure!(!fonts.is_empty(), "There is no file in {}", self.data.fonts().display());
        Ok(fonts)
    }

    fn store_font(&mut self, file: Option<&Path>) -> anyhow::Result<()> {
        match self.access {
            DataAccess::ReadAndWrite => settings::store_font(&self.data.settings(), file),
            DataAccess::ReadOnly => Ok(()),
        }
    }

    fn load_font(&self, file: &Path) -> anyhow::Result<Typeface> {
        let read = || Typeface::of_file(file, &text::read_input(file, Typeface::LARGEST_FILE)?);
        read().with_context(|| format!("cannot use the font {}", file.display()))
    }
}
