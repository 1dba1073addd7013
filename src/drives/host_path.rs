//! A file or a folder of the host's, under a root that it cannot leave.

use std::{
    fs::{self, File, FileType, Metadata},
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

/// Who wrote the texts under a root, which decides how they are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Morabis,
    Anyone,
}

#[derive(Clone)]
pub struct HostPath {
    /// With no link in it, like `root`.
    real: PathBuf,
    root: Rc<Path>,
    is_folder: bool,
    pub(super) author: Author,
}

/// Opening a pipe or a device may wait for ever.
fn is_plain(kind: FileType) -> bool {
    kind.is_file() || kind.is_dir()
}

fn real_under(root: &Path, path: &Path) -> io::Result<(PathBuf, FileType)> {
    let real = path.canonicalize()?;
    let kind = fs::metadata(&real)?.file_type();
    match (real.starts_with(root), is_plain(kind)) {
        (true, true) => Ok((real, kind)),
        (false, _) => Err(io::Error::other("it is a link that leads off the drive")),
        (_, false) => Err(io::Error::other("it is a pipe or a device")),
    }
}

impl HostPath {
    pub fn root(path: &Path, author: Author) -> io::Result<Self> {
        let root = path.canonicalize()?;
        let (real, kind) = real_under(&root, &root)?;
        Ok(Self { real, root: root.into(), is_folder: kind.is_dir(), author })
    }

    pub fn is_folder(&self) -> bool {
        self.is_folder
    }

    /// It is checked again, since a link may have taken its place.
    pub fn real(&self) -> io::Result<PathBuf> {
        Ok(dunce::simplified(&real_under(&self.root, &self.real)?.0).to_owned())
    }

    pub fn open(&self) -> io::Result<File> {
        File::open(self.real()?)
    }

    pub fn metadata(&self) -> io::Result<Metadata> {
        fs::symlink_metadata(&self.real)
    }

    /// By name. Hidden files, pipes, devices, and links that lead out are not among them.
    pub fn children(&self) -> io::Result<Vec<(String, Self)>> {
        let child = |entry: fs::DirEntry| {
            let name = entry.file_name().display().to_string();
            let (real, kind) = match entry.file_type().ok().filter(|_| !name.starts_with('.'))? {
                kind if is_plain(kind) => (entry.path(), kind),
                _ => real_under(&self.root, &entry.path()).ok()?,
            };
            let (root, author) = (self.root.clone(), self.author);
            Some((name, Self { real, root, is_folder: kind.is_dir(), author }))
        };
        let mut children = Vec::from_iter(fs::read_dir(self.real()?)?.flatten().filter_map(child));
        children.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(children)
    }

    /// The name of a file in this folder, or beside this file, that is a link to somewhere off the drive. A program that
    /// reads the folder for itself would follow it.
    pub fn file_that_leads_out(&self) -> io::Result<Option<String>> {
        let leads_out = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_symlink())
                && entry.path().is_file()
                && real_under(&self.root, &entry.path()).is_err()
        };
        let real = self.real()?;
        let folder = real.parent().filter(|_| !self.is_folder).unwrap_or(&real);
        let link = fs::read_dir(folder)?.flatten().find(leads_out);
        Ok(link.map(|entry| entry.file_name().display().to_string()))
    }
}
