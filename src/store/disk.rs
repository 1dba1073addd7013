//! Replacing a file so that a crash or a full disk leaves the old one or the new one, never half.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The steps of a write that can fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Create,
    Write,
    Sync,
    Rename,
}

/// Is asked before each step. Only tests ever say no.
pub type Fault<'a> = &'a dyn Fn(Step) -> io::Result<()>;

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, None, &|_| Ok(()))
}

pub fn write_keeping(path: &Path, bytes: &[u8], previous: &Path) -> io::Result<()> {
    replace(path, bytes, Some(previous), &|_| Ok(()))
}

/// With `previous`, the file that was at `path` moves there, once the new one is safely on disk.
pub fn replace(path: &Path, bytes: &[u8], previous: Option<&Path>, fault: Fault) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    fault(Step::Create)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    fault(Step::Write)?;
    draft.as_file_mut().write_all(bytes)?;
    fault(Step::Sync)?;
    draft.as_file().sync_all()?;
    if let Some(previous) = previous.filter(|_| path.exists()) {
        fault(Step::Rename)?;
        fs::rename(path, previous)?;
    }
    fault(Step::Rename)?;
    draft.persist(path)?;
    fault(Step::Sync)?;
    // The rename itself lasts only once the folder is synced. Windows cannot open a folder.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

const DRAFT_PREFIX: &str = ".draft-";

/// Clears away what killed processes left. The caller must hold the folder's lock.
pub fn sweep_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
    {
        // One that stays does no harm.
        let _ = fs::remove_file(draft.path());
    }
}

/// The first of `name(1)`, `name(2)` and so on that is not taken.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).expect("a folder holds fewer files than that")
}
