//! The files of `sounds/`, compiled in. To add one, write `sounds/OWNER/NAME.play` and name it in
//! the owner's `sounds.rs`.

/// Defines `Sound`, with a variant for each file of one folder, and a test of that folder.
macro_rules! sounds {
    (in $folder:literal; $($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($name,)*
        }

        impl Sound {
            pub fn tune(self) -> $crate::base::tune::Tune {
                let notation = match self {
                    $(Self::$name => include_str!(concat!(
                        env!("CARGO_MANIFEST_DIR"), "/sounds/", $folder, "/", $file, ".play"
                    )),)*
                };
                notation.parse().expect("a test reads every sound")
            }
        }

        #[test]
        fn every_file_is_named_and_can_be_heard_and_differs_from_the_others() {
            $crate::base::sounds::check($folder, &[$(($file, Sound::$name.tune()),)*]);
        }
    };
}

pub(crate) use sounds;

#[cfg(test)]
pub fn check(folder: &str, sounds: &[(&str, super::tune::Tune)]) {
    use std::{collections::BTreeSet, path::Path};

    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("sounds").join(folder).read_dir();
    let found = files.unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let named = sounds.iter().map(|(name, _)| format!("{name}.play"));
    assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(named));
    for (index, (name, tune)) in sounds.iter().enumerate() {
        assert!(tune.notes.iter().any(|note| note.pitch.is_some()), "{name} is silent");
        assert!(sounds[..index].iter().all(|other| other.1 != *tune), "{name} repeats another");
    }
}
