//! Names of eight letters and three.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

pub const STEM: usize = 8;
pub const EXTENSION: usize = 3;

/// In capitals, as in `MORABIS.DOC`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

fn is_allowed(character: char) -> bool {
    character.is_ascii_alphanumeric() || "!#$&'()-@^_`{}~".contains(character)
}

impl Name {
    fn of(stem: &str, extension: &str) -> Self {
        let dot = if extension.is_empty() { "" } else { "." };
        Self(format!("{stem}{dot}{extension}").to_ascii_uppercase())
    }

    /// If it is a short name as it stands.
    pub fn exact(text: &str) -> Option<Self> {
        let (stem, extension) = text.split_once('.').unwrap_or((text, ""));
        let fits = (1..=STEM).contains(&stem.len()) && extension.len() <= EXTENSION;
        (fits && stem.chars().chain(extension.chars()).all(is_allowed))
            .then(|| Self::of(stem, extension))
    }

    /// A different name for each, as in `LONGNA~1.TXT`. Those that fit are served first.
    pub fn for_each_of(long_names: &[&str]) -> Vec<Self> {
        let (mut taken, mut last_numbers) = (HashSet::new(), HashMap::new());
        let exact = |long: &&str| Self::exact(long).filter(|name| taken.insert(name.clone()));
        let fitting = Vec::from_iter(long_names.iter().map(exact));
        let mut shorten = |long: &str| {
            let (stem, extension) = long.rsplit_once('.').unwrap_or((long, ""));
            let (extension, mut digits) = (tamed(extension, EXTENSION), 1);
            // Counting by what is left of the stem keeps 50,000 like names from taking 50,000 tries each.
            loop {
                let stem = tamed(stem, STEM - 1 - digits as usize);
                let key = (stem.clone(), digits, extension.clone());
                let number = last_numbers.entry(key).or_insert(10_u64.pow(digits - 1) - 1);
                if *number + 1 == 10_u64.pow(digits) {
                    digits += 1;
                    continue;
                }
                *number += 1;
                let name = Self::of(&format!("{stem}~{number}"), &extension);
                if taken.insert(name.clone()) {
                    return name;
                }
            }
        };
        let names = fitting.into_iter().zip(long_names);
        names.map(|(name, long)| name.unwrap_or_else(|| shorten(long))).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn stem(&self) -> &str {
        self.0.split_once('.').map_or(&self.0, |(stem, _)| stem)
    }

    pub fn extension(&self) -> &str {
        self.0.split_once('.').map_or("", |(_, extension)| extension)
    }
}

fn tamed(text: &str, room: usize) -> String {
    let kept = text.chars().filter(|character| !matches!(character, ' ' | '.')).take(room);
    kept.map(|it| if is_allowed(it) { it.to_ascii_uppercase() } else { '_' }).collect()
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(long_names: &[&str]) -> String {
        Vec::from_iter(Name::for_each_of(long_names).into_iter().map(|name| name.0)).join(" ")
    }

    #[test]
    fn a_name_that_fits_is_kept_and_a_long_one_is_numbered_around_it() {
        assert_eq!(
            shortened(&["long name.text", "longna~1.tex", "a.b.c", "Ab", "aB", "é\x1b\\*.%"]),
            "LONGNA~2.TEX LONGNA~1.TEX AB~1.C AB AB~1 ____~1._"
        );
    }

    #[test]
    fn thousands_of_like_names_all_differ_and_all_fit() {
        let long = Vec::from_iter((0..12_000).map(|n| format!("pic{:03} of {n}.bmp", n % 300)));
        let names = Name::for_each_of(&Vec::from_iter(long.iter().map(String::as_str)));
        assert!(names.iter().all(|name| Name::exact(name.as_str()).is_some()));
        assert_eq!(HashSet::<Name>::from_iter(names).len(), long.len());
    }
}
