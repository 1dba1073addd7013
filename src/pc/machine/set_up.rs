//! Changing how the machine is set up, while it runs.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::Context;

use super::Pc;
use crate::pc::{
    config::{Config, Setting},
    host::WindowChange,
    video::{
        adapter::{Adapter, Size},
        font::Typeface,
        monitor::Picture,
    },
};

pub(super) const NOT_STORED: &str = "Changed for now, but not stored";

impl Pc<'_> {
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn change_setting(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        self.config.set(setting, value)?;
        self.video.snow.clear();
        self.keeper.store_settings(&[setting], &self.config).context(NOT_STORED)
    }

    /// For this run only.
    pub fn switch_adapter(&mut self, adapter: Adapter) {
        self.config.adapter = adapter;
        self.video.snow.clear();
    }

    pub fn screen_size(&self) -> Option<Size> {
        self.host.screen_size()
    }

    /// `None` is our own.
    pub fn font(&self) -> Option<&Path> {
        self.typeface.file()
    }

    pub fn fonts(&self) -> anyhow::Result<Vec<PathBuf>> {
        self.keeper.fonts()
    }

    /// For this run only.
    pub fn switch_typeface(&mut self, typeface: Typeface) {
        self.typeface = Rc::new(typeface);
    }

    pub fn change_font(&mut self, file: Option<&Path>) -> anyhow::Result<()> {
        let typeface = file.map(|file| self.keeper.load_font(file)).transpose();
        self.switch_typeface(typeface.context("The font stays as it was")?.unwrap_or_default());
        self.keeper.store_font(file).context(NOT_STORED)
    }

    pub fn store_screenshot(&mut self) -> anyhow::Result<PathBuf> {
        let picture = Picture { video: &self.video, settings: self.config.video() };
        self.keeper.store_screenshot(picture, self.typeface.clone())
    }

    pub(super) fn follow_window(&mut self, change: WindowChange) {
        let placement = &mut self.config.placement;
        let setting = match change {
            WindowChange::Resized(size) => {
                placement.size = size;
                Setting::Window
            }
            WindowChange::Moved(position) => {
                placement.position = Some(position);
                Setting::Position
            }
        };
        self.store_at_exit(setting);
    }

    pub(super) fn toggle_fullscreen(&mut self) {
        self.config.placement.fullscreen ^= true;
        self.store_at_exit(Setting::Fullscreen);
    }

    fn store_at_exit(&mut self, setting: Setting) {
        if !self.unstored.contains(&setting) {
            self.unstored.push(setting);
        }
    }

    pub(super) fn store_window_changes(&mut self) {
        if !self.unstored.is_empty() {
            // Nobody asked for this, so a folder that cannot be written is worth no complaint.
            let _ = self.keeper.store_settings(&self.unstored, &self.config);
        }
    }
}
