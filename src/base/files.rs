//! Reading people's files, which may be too large, or no files at all.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

pub const KIB: u64 = 1 << 10;
pub const MIB: u64 = 1 << 20;

/// Whether a pipe, a device or a socket is at `path`, or at the end of a link there.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// For before a file of ours is opened, since opening a pipe may wait for ever.
pub fn refuse_stream(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        let name = path.file_name().unwrap_or_default().display();
        return Err(io::Error::other(format!("{name} is a pipe or a device, and must be a file")));
    }
    Ok(())
}

/// Reads a whole file, and refuses one past `limit` bytes without reading the rest.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // A link to the null device is a common way to blank a file, and never waits.
    if is_stream(path) && fs::canonicalize(path).is_ok_and(|real| real == Path::new("/dev/null")) {
        return Ok(Vec::new());
    }
    refuse_stream(path)?;
    read_input(path, limit)
}

/// As [`read_limited`], for a path from the command line, which may well be a pipe.
pub fn read_input(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let reason = format!("it is larger than the limit of {} MiB", limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(bytes)
}
