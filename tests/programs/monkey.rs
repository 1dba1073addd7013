//! Random input through the real screens. `MORABIS_MONKEY_KEYS` makes the run longer.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::rig::*;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 up down left right kp1 kp9 shift+left shift+down a a a b c d D e E g g G i l L m n q r R s S t t T o w \
                    x x x x > > < z y @ \\ ? . é enter enter esc esc space tab shift+tab backspace delete home end pgup pgdn f1 ctrl+a";
const BUTTONS: &str =
    "up down left right up+left south south east west north lb+up rb select start";

fn random_script(seed: u64, length: usize) -> String {
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (keys, buttons): (Vec<&str>, Vec<&str>) =
        (KEYS.split_whitespace().collect(), BUTTONS.split(' ').collect());
    let verb = |_| match luck.random_range(0..20) {
        0 => format!("click {} {}\nstate\n", luck.random_range(0..80), luck.random_range(0..25)),
        1..4 => format!("pad {}\n", buttons[luck.random_range(..buttons.len())]),
        _ => format!("key {}\n", keys[luck.random_range(..keys.len())]),
    };
    (0..length).map(verb).collect()
}

/// A menu's Quit ends a script early, so it is played in short stretches, each from the last save.
fn pound(home: &Home, arguments: &str, seed: u64) {
    const STRETCH: usize = 100;
    let keys = how_many("MORABIS_MONKEY_KEYS", 1500);
    let mut states = 0;
    for stretch in 0..keys / STRETCH as u64 {
        let ran = home.run_script(
            &format!("--speed max {arguments}"),
            &random_script(seed << 32 | stretch, STRETCH),
        );
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "stretch {stretch}");
        states += ran.out.lines().count();
    }
    assert!(states as u64 > keys / 50, "most of the input was never read");
    let files = files_in(&home.path("data"));
    assert!(!files.iter().any(|file| file.to_string_lossy().contains(".damaged")), "{files:?}");
}

#[test]
fn random_input_never_breaks_the_main_game_of_either_edition() {
    for seed in ["1", "B1"] {
        let home = Home::new();
        home.morsetup(&format!("--seed {seed}")).succeeded();
        pound(&home, "/t", 1);
    }
}

#[test]
fn random_input_never_breaks_a_game_with_a_full_pack_in_a_crowd() {
    let pack = packed(
        "sword bow 50arrow plate band hexring 3tonic venom 2blink ruin wand 2bread toadstool",
    );
    let map = "\n############\n#T..a.g..{.#\n#.@...=.W.B#\n#.x.b.#.A.>#\n############";
    let home = Home::with_module(&drawn(&format!("hp = 900\ngold = 300\n{pack}"), &[map]));
    home.morsetup("--seed 2").succeeded();
    pound(&home, "/t --mono", 2);
}
