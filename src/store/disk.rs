//! Replacing a file so that a crash or a full disk leaves the old one or the new one, never half.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::base::files;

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

/// For a file of our own, where a pipe or a device is refused.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, None, &|_| Ok(()))
}

pub fn write_keeping(path: &Path, bytes: &[u8], previous: &Path) -> io::Result<()> {
    replace(path, bytes, Some(previous), &|_| Ok(()))
}

/// For a path that the user named as output, which may be a pipe or a device.
pub fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let outcome = if is_standard_output(path) {
        // Even if that is a file: replacing it would lose whatever else is printed.
        io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
    } else if files::is_stream(path) {
        File::options().write(true).open(path)?.write_all(bytes)
    } else {
        write(path, bytes)
    };
    match outcome {
        // A reader that has had enough is no failure.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

#[cfg(unix)]
pub fn is_standard_output(path: &Path) -> bool {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};

    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let compare = || {
        let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        io::Result::Ok(identity(output.metadata()?) == identity(fs::metadata(path)?))
    };
    compare().unwrap_or(false)
}

#[cfg(not(unix))]
pub fn is_standard_output(_: &Path) -> bool {
    false
}

/// With `previous`, the file that was at `path` moves there, once the new one is safely on disk.
/// A link stays, and the file that it leads to is replaced.
pub fn replace(path: &Path, bytes: &[u8], previous: Option<&Path>, fault: Fault) -> io::Result<()> {
    fault(Step::Create)?;
    files::refuse_stream(path)?;
    fs::create_dir_all(folder_of(path))?;
    let target = follow_links(path)?;
    let folder = folder_of(&target);
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = fs::metadata(&target).ok().filter(|old| cfg!(unix) && old.is_file()) {
        // Some file systems, such as FAT, have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    fault(Step::Write)?;
    draft.as_file_mut().write_all(bytes)?;
    fault(Step::Sync)?;
    draft.as_file().sync_all()?;
    if let Some(previous) = previous.filter(|_| path.exists()) {
        fault(Step::Rename)?;
        keep_as_previous(path, previous)?;
    }
    fault(Step::Rename)?;
    let mut draft = draft.into_temp_path();
    rename(&draft, &target)?;
    draft.disable_cleanup(true);
    fault(Step::Sync)?;
    // The rename itself lasts only once the folder is synced. Windows cannot open a folder.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

fn keep_as_previous(path: &Path, previous: &Path) -> io::Result<()> {
    files::refuse_stream(previous)?;
    if path.is_symlink() || previous.is_symlink() {
        // Renaming would move the one link or replace the other.
        write(previous, &fs::read(path)?)
    } else {
        rename(path, previous)
    }
}

/// Windows refuses while a virus scanner or an indexer has a file open, which is never for long.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for pause in [5, 10, 20, 40, 80, 160, 320] {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

const DRAFT_PREFIX: &str = ".draft-";

/// Clears away what killed processes left. The caller must hold the folder's lock.
pub fn sweep_drafts(folder: &Path) {
    for path in paths_in(folder) {
        if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX)) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

/// In order. There are none in a folder that is missing or cannot be read.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

/// The first of `name(1)`, `name(2)` and so on that is not taken.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let is_free = |path: &PathBuf| !path.exists() && !path.is_symlink();
    (1..).map(name).find(is_free).expect("a folder holds fewer files than that")
}
