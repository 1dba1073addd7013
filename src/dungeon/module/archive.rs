//! Finding the module in a zip. It is unpacked in memory alone, so its paths are never more than
//! names.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use anyhow::{Context, bail, ensure};
use zip::ZipArchive;

use crate::base::files::MIB;

const MOST_ENTRIES: usize = 5000;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK")
}

/// What editors, archivers and desktops leave about.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Every file but litter. The sizes that a zip declares may be false, so the bytes are counted.
pub fn unpack(file: &[u8], limit: u64) -> anyhow::Result<Files> {
    let mut zip = ZipArchive::new(Cursor::new(file)).context("it is not a whole zip")?;
    ensure!(zip.len() <= MOST_ENTRIES, "it holds more than the limit of {MOST_ENTRIES} entries");
    // Entries that share their bytes could make a small file take hours.
    ensure!(!zip.has_overlapping_entries()?, "it is damaged (its entries overlap)");
    let (mut files, mut room) = (Files::new(), limit);
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).transpose()?.unwrap_or_default().replace('\\', "/");
        let parts = Vec::from_iter(name.split('/').filter(|part| !matches!(*part, "" | ".")));
        if name.ends_with('/') || parts.iter().any(|part| is_litter(part)) {
            continue;
        }
        let mut bytes = Vec::new();
        let mut read = || anyhow::Ok(zip.by_index(index)?.take(room + 1).read_to_end(&mut bytes)?);
        let size = read().with_context(|| format!("{name} cannot be unpacked"))?;
        room = room
            .checked_sub(size as u64)
            .with_context(|| format!("it unpacks to more than the limit of {} MiB", limit / MIB))?;
        files.insert(parts.join("/"), bytes);
    }
    Ok(files)
}

/// The path of the topmost file that is wanted, by its own name and its contents.
pub fn topmost(
    files: &Files,
    is_wanted: impl Fn(&str, &[u8]) -> bool,
) -> anyhow::Result<Option<&str>> {
    let wanted = files.iter().filter(|(path, bytes)| is_wanted(split(path).1, bytes));
    let mut found = Vec::from_iter(wanted.map(|(path, _)| (path.matches('/').count(), path)));
    found.sort();
    match found[..] {
        [(depth, one), (next_depth, other), ..] if depth == next_depth => {
            bail!("it holds several modules, such as {one} and {other}; unpack it first")
        }
        _ => Ok(found.first().map(|(_, path)| path.as_str())),
    }
}

/// The files of the folder that holds `path`, by their names.
pub fn beside<'a>(files: &'a Files, path: &str) -> BTreeMap<String, &'a [u8]> {
    let neighbours = files.iter().filter(|(other, _)| split(other).0 == split(path).0);
    neighbours.map(|(other, bytes)| (split(other).1.to_owned(), &bytes[..])).collect()
}

/// The folder with its last `/`, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
