//! Wildcards, as DOS has them.

use super::name::{EXTENSION, STEM};

/// `*` fills the rest of the stem or of the extension with `?`, which also matches nothing.
pub struct Pattern {
    stem: String,
    extension: String,
}

impl Pattern {
    /// With no dot it takes any extension, and with nothing before the dot any stem.
    pub fn new(typed: &str) -> Self {
        let (stem, extension) = typed.split_once('.').unwrap_or((typed, "*"));
        let filled = |part: &str, width: usize| match part.split_once('*') {
            Some((start, _)) => format!("{start:?<width$}"),
            None => format!("{part:width$}"),
        };
        let stem = if stem.is_empty() { "*" } else { stem };
        Self { stem: filled(stem, STEM), extension: filled(extension, EXTENSION) }
    }

    pub fn is_wild(typed: &str) -> bool {
        typed.contains(['*', '?'])
    }

    pub fn matches(&self, stem: &str, extension: &str) -> bool {
        let fits = |pattern: &str, part: &str| {
            let padded = part.chars().chain(std::iter::repeat(' '));
            (pattern.chars().zip(padded))
                .all(|(wanted, found)| wanted == '?' || wanted.eq_ignore_ascii_case(&found))
        };
        fits(&self.stem, stem) && fits(&self.extension, extension)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drives::name::Name;

    #[test]
    fn wildcards_match_as_they_did_in_dos() {
        let names = ["A", "A.TXT", "AB.TXT", "BA.T"].map(|name| Name::exact(name).unwrap());
        for (pattern, matched) in [
            ("*", "A A.TXT AB.TXT BA.T"),
            ("*.", "A"),
            ("a", "A A.TXT"),
            ("a?.txt", "A.TXT AB.TXT"),
            (".txt", "A.TXT AB.TXT"),
            ("*b.t", "BA.T"),
            ("b*.t??", "BA.T"),
        ] {
            let found = names
                .iter()
                .filter(|name| Pattern::new(pattern).matches(name.stem(), name.extension()));
            assert_eq!(Vec::from_iter(found.map(Name::as_str)).join(" "), matched, "{pattern}");
        }
    }
}
