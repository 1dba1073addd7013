//! What a module shows of itself before it is played. No rule reads it.

#[derive(Debug, Default)]
pub struct Cover {
    pub author: Option<String>,
    pub version: Option<String>,
    /// An ANSI file.
    pub picture: Option<Vec<u8>>,
}

impl Cover {
    /// As in `by Ann Onymous, version 1.2`.
    pub fn byline(&self) -> Option<String> {
        let author = self.author.iter().map(|author| format!("by {author}"));
        let version = self.version.iter().map(|version| format!("version {version}"));
        author.chain(version).reduce(|author, version| format!("{author}, {version}"))
    }
}
