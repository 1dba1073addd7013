//! The machine's own files: settings, screenshots and fonts.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, ensure};

use super::{data::DataDir, settings};
use crate::{
    base::files,
    host::png,
    pc::{
        config::{Config, Setting},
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

impl Files {
    fn change_settings(
        &self,
        change: impl FnOnce(&Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match self.access {
            DataAccess::ReadAndWrite => change(&self.data.settings()),
            DataAccess::ReadOnly => Ok(()),
        }
    }
}

impl Keeper for Files {
    fn store_settings(&mut self, changed: &[Setting], config: &Config) -> anyhow::Result<()> {
        self.change_settings(|path| settings::store(path, changed, config))
    }

    fn store_buttons(&mut self, buttons: &[(Control, Button)]) -> anyhow::Result<()> {
        self.change_settings(|path| settings::store_buttons(path, buttons))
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
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let mut fonts = disk::paths_in(&self.data.fonts());
        fonts.retain(|path| path.is_file() && !is_hidden(path));
        fonts.sort_by_cached_key(|font| font.as_os_str().to_ascii_lowercase());
        ensure!(!fonts.is_empty(), "There is no file in {}", self.data.fonts().display());
        Ok(fonts)
    }

    fn store_font(&mut self, file: Option<&Path>) -> anyhow::Result<()> {
        self.change_settings(|path| settings::store_font(path, file))
    }

    fn load_font(&self, file: &Path) -> anyhow::Result<Typeface> {
        let read = || Typeface::of_file(file, &files::read_input(file, Typeface::LARGEST_FILE)?);
        read().with_context(|| format!("cannot use the font {}", file.display()))
    }
}
