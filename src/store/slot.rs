//! A stored file together with its previous good copy.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::Context;

use super::{
    disk::{self, Fault},
    envelope::{self, Sealer, Stored, Unreadable},
};
use crate::base::files;

#[derive(Clone)]
pub struct Slot {
    path: PathBuf,
    sealer: Arc<Mutex<Sealer>>,
}

/// The newest good copy, and a sentence about each damaged one that was set aside on the way.
pub struct Loaded<T> {
    pub value: Option<T>,
    pub troubles: Vec<String>,
}

impl Slot {
    pub fn new(path: PathBuf) -> Self {
        Self { path, sealer: Arc::default() }
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(format!(".{suffix}"));
        name.into()
    }

    /// Newest first.
    fn copies(&self) -> [PathBuf; 2] {
        [self.path.clone(), self.beside("previous")]
    }

    pub fn exists(&self) -> bool {
        self.copies().iter().any(|copy| copy.exists())
    }

    /// Whether there is anything for `copy_to` to copy.
    pub fn has_file(&self) -> bool {
        self.copies().iter().any(|copy| copy.is_file())
    }

    /// Fails now if a write would be refused, before anything is moved to make way for it.
    pub fn refuse_stream(&self) -> io::Result<()> {
        files::refuse_stream(&self.path)
    }

    /// Load first: that is what moves a damaged file out of harm's way.
    pub fn save<T: Stored>(&self, value: &T) -> io::Result<()> {
        self.save_despite(value, &|_| Ok(()))
    }

    fn save_despite<T: Stored>(&self, value: &T, fault: Fault) -> io::Result<()> {
        self.write_despite(&self.seal(value)?, fault)
    }

    fn sealer(&self) -> MutexGuard<'_, Sealer> {
        self.sealer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn prepare(&self, value: &impl Stored) {
        self.sealer().prepare(value);
    }

    /// The file that `save` would write. An impossible value is refused as `InvalidData`.
    pub fn seal(&self, value: &impl Stored) -> io::Result<Vec<u8>> {
        value.check().map_err(|reason| io::Error::new(io::ErrorKind::InvalidData, reason))?;
        self.sealer().seal(value)
    }

    /// `file` comes from `seal` or `peek`.
    pub fn write(&self, file: &[u8]) -> io::Result<()> {
        self.write_despite(file, &|_| Ok(()))
    }

    fn write_despite(&self, file: &[u8], fault: Fault) -> io::Result<()> {
        let [newest, previous] = self.copies();
        disk::replace(&newest, file, Some(&previous), fault)
    }

    /// The bytes of the copies that can be read, newest first.
    pub fn files(&self) -> impl Iterator<Item = Vec<u8>> {
        let copies = self.copies().into_iter().filter(|copy| copy.is_file());
        copies.filter_map(|copy| files::read_limited(&copy, envelope::LARGEST).ok())
    }

    /// Whether the newest file of `other` is here too, byte for byte.
    pub fn has_copy_of(&self, other: &Self) -> bool {
        other.files().next().is_some_and(|theirs| self.files().any(|ours| ours == theirs))
    }

    /// The newest good copy and its file. Unlike `load` it moves nothing, so it needs no lock.
    pub fn peek<S: Stored, T>(
        &self,
        check: impl Fn(S) -> Result<T, Unreadable>,
    ) -> Result<Option<(T, Vec<u8>)>, Unreadable> {
        let mut outcome = Ok(None);
        for file in self.files() {
            match envelope::open(&file).and_then(&check) {
                Ok(value) => return Ok(Some((value, file))),
                Err(damage @ Unreadable::Damaged(_)) => outcome = Err(damage),
                Err(other) => return Err(other),
            }
        }
        outcome
    }

    /// `check` turns what was stored into what is used, or says why it is impossible. A file that
    /// is not understood, or that the system will not let us read, is an error and stays put.
    pub fn load<S: Stored, T>(
        &self,
        check: impl Fn(S) -> Result<T, Unreadable>,
    ) -> anyhow::Result<Loaded<T>> {
        let mut troubles = Vec::new();
        for copy in self.copies() {
            let cannot_read = || format!("cannot open {}", copy.display());
            let opened = match files::read_limited(&copy, envelope::LARGEST) {
                Ok(file) => envelope::open(&file).and_then(&check),
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                    Err(Unreadable::damaged(error))
                }
                Err(error) => return Err(error).with_context(cannot_read),
            };
            match opened {
                Ok(value) => return Ok(Loaded { value: Some(value), troubles }),
                Err(damage @ Unreadable::Damaged(_)) => {
                    let aside =
                        disk::unused_path(|number| self.beside(&format!("damaged-{number}")));
                    disk::rename(&copy, &aside)
                        .with_context(|| format!("{}: {damage}", cannot_read()))?;
                    let name =
                        |path: &Path| path.file_name().unwrap_or_default().display().to_string();
                    troubles.push(format!(
                        "{} cannot be used: {damage}. It is set aside as {}.",
                        name(&copy),
                        name(&aside)
                    ));
                }
                Err(other) => return Err(other).with_context(cannot_read),
            }
        }
        Ok(Loaded { value: None, troubles })
    }

    pub fn has_wreckage(&self) -> bool {
        self.beside("damaged-1").exists()
    }

    /// Copies both files into another folder, whatever is in them.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for copy in self.copies().iter().filter(|copy| copy.is_file()) {
            fs::create_dir_all(folder)?;
            let twin = folder.join(copy.file_name().unwrap_or_default());
            fs::copy(copy, &twin)?;
            fs::File::options().append(true).open(twin)?.sync_all()?;
        }
        Ok(())
    }

    /// For when the previous copy must not come back: it is another game's, or a dead ironman's.
    pub fn forget_previous(&self) -> io::Result<()> {
        let [_, previous] = self.copies();
        if previous.exists() { fs::remove_file(previous) } else { Ok(()) }
    }

    pub fn remove(&self) -> io::Result<()> {
        self.forget_previous()?;
        if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::store::disk::Step;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Number(u32);

    impl Stored for Number {
        const KIND: [u8; 4] = *b"TEST";
        const VERSION: u32 = 1;
    }

    #[test]
    fn a_failure_at_each_step_of_a_write_is_reported_and_leaves_a_good_copy() {
        let steps = [Step::Create, Step::Write, Step::Sync, Step::Rename, Step::Rename, Step::Sync];
        for (failing, step) in steps.into_iter().enumerate() {
            let folder = tempfile::tempdir().unwrap();
            let (slot, taken) = (Slot::new(folder.path().join("number")), Cell::new(0));
            (1..=2).for_each(|number| slot.save(&Number(number)).unwrap());
            let fault = |now| {
                if taken.replace(taken.get() + 1) == failing {
                    Err(io::Error::other(format!("{now:?}")))
                } else {
                    Ok(())
                }
            };
            assert_eq!(
                slot.save_despite(&Number(3), &fault).unwrap_err().to_string(),
                format!("{step:?}")
            );
            let loaded = slot.load(|number: Number| Ok(number)).unwrap();
            assert_eq!(
                (loaded.value, loaded.troubles.len()),
                (Some(Number(if failing == 5 { 3 } else { 2 })), 0)
            );
            assert!(fs::read_dir(folder.path()).unwrap().count() <= 2, "a draft was left");
            slot.save(&Number(4)).unwrap();
            assert_eq!(slot.load(|number: Number| Ok(number)).unwrap().value, Some(Number(4)));
        }
    }
}
