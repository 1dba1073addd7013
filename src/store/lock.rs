//! One process at a time in a folder.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use anyhow::Context;

use super::disk;
use crate::base::files;

/// The system lets go of the lock however the process ends, so a crash leaves none behind.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub const FILE: &str = "lock";

    /// `None` if another process has the folder.
    pub fn try_take(folder: &Path) -> anyhow::Result<Option<Self>> {
        let open = || {
            fs::create_dir_all(folder)?;
            let path = folder.join(Self::FILE);
            files::refuse_stream(&path)?;
            // Windows cannot lock a file that is open only for appending.
            File::options().create(true).truncate(false).read(true).write(true).open(path)
        };
        let file = open().with_context(|| {
            format!("cannot write in {} (--data-dir chooses another folder)", folder.display())
        })?;
        match file.try_lock() {
            Ok(()) => {
                disk::sweep_drafts(folder);
                Ok(Some(Self { _file: file }))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => {
                Err(error).with_context(|| format!("cannot lock {}", folder.display()))
            }
        }
    }
}
