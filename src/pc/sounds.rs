//! The files of `sounds/`, compiled in. To add one, write its file and name it here.

use crate::base::tune::Tune;

macro_rules! sounds {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
        pub enum Sound {
            $($name,)*
        }

        impl Sound {
            fn notation(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../sounds/", $file, ".play")),)*
                }
            }
        }
    };
}

sounds! {
    VolumeOn = "volume-on",
    Refusal = "refusal",
    Ignored = "ignored",
    Hit = "hit",
    Miss = "miss",
    Wound = "wound",
    Clang = "clang",
    Kill = "kill",
    Shot = "shot",
    Zap = "zap",
    Warning = "warning",
    Alarm = "alarm",
    Sighting = "sighting",
    Get = "get",
    Drop = "drop",
    Coins = "coins",
    Equip = "equip",
    Eat = "eat",
    Quaff = "quaff",
    Read = "read",
    Boon = "boon",
    Bane = "bane",
    Curse = "curse",
    Teleport = "teleport",
    Trap = "trap",
    Door = "door",
    Dig = "dig",
    Search = "search",
    Found = "found",
    Talk = "talk",
    Theft = "theft",
    Hunger = "hunger",
    StairsDown = "stairs-down",
    StairsUp = "stairs-up",
    Rank = "rank",
    Saved = "saved",
    Thud = "thud",
    Fanfare = "fanfare",
    Maze = "maze",
    Newsreel = "newsreel",
    Title = "title",
    Death = "death",
    Victory = "victory",
}

impl Sound {
    pub fn tune(self) -> Tune {
        self.notation().parse().expect("a test reads every sound")
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_sound_can_be_heard_and_differs_from_the_others() {
        let tunes: Vec<Tune> = Sound::VARIANTS.iter().map(|sound| sound.tune()).collect();
        for (index, tune) in tunes.iter().enumerate() {
            assert!(tune.notes.iter().any(|note| note.pitch.is_some()));
            assert!(!tunes[..index].contains(tune), "{:?}", Sound::VARIANTS[index]);
        }
    }
}
