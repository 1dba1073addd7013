//! Imports point down the layers and never run in a circle, and only the host knows the real
//! machine. Test-only code is exempt. A method call has no path, so it is not seen.

mod checks;
mod imports;
mod parse;
mod tests;

use std::sync::LazyLock;

use checks::{Layers, Restriction};
use imports::Import;
use parse::Sources;

use crate::rig::in_project;

const MOST_ENTRIES: usize = 15;

const LAYERS: &[Layers] = &[
    Layers {
        folder: "",
        may_import: &[
            (
                "app",
                &[
                    "host", "dos", "drives", "dungeon", "maze", "numbers", "ui", "store", "pc",
                    "base",
                ],
            ),
            ("host", &["pc", "base"]),
            ("dungeon", &["ui", "store", "pc", "base"]),
            ("maze", &["ui", "store", "pc", "base"]),
            ("dos", &["ui", "drives", "pc", "base"]),
            ("numbers", &["ui", "drives", "store", "pc", "base"]),
            ("ui", &["drives", "pc", "base"]),
            ("drives", &["base"]),
            ("store", &["base"]),
            ("pc", &["base"]),
            ("base", &[]),
        ],
        beside: &[],
    },
    Layers {
        folder: "dungeon",
        may_import: &[
            (
                "screens",
                &["bot", "save", "generate", "probe", "words", "rules", "module", "sounds"],
            ),
            ("bot", &["words", "rules", "module"]),
            ("save", &["generate", "words", "rules", "module"]),
            ("generate", &["rules", "module"]),
            ("chart", &["rules", "module"]),
            ("probe", &["words", "rules", "module"]),
            ("words", &["rules", "module"]),
            ("rules", &["module"]),
            ("module", &[]),
            ("sounds", &[]),
        ],
        beside: &[],
    },
    Layers {
        folder: "dungeon/rules",
        may_import: &[
            ("turn", &["actions", "ai", "view", "combat", "effects", "world", "state"]),
            ("actions", &["combat", "effects", "world", "state"]),
            ("ai", &["combat", "effects", "world", "state"]),
            ("view", &["combat", "effects", "world", "state"]),
            ("combat", &["effects", "world", "state"]),
            ("effects", &["world", "state"]),
            ("world", &["state"]),
            ("state", &[]),
        ],
        beside: &["command", "event", "game", "stats", "inspect"],
    },
];

const RESTRICTIONS: &[Restriction] = &[
    Restriction::OnlyIn("host", &["minifb", "rodio", "gilrs", "crossterm"]),
    Restriction::OnlyIn("host", &["std::time::Instant", "std::time::SystemTime", "jiff"]),
    Restriction::OnlyIn("store", &["bincode"]),
    Restriction::NeverIn("dungeon/bot", WHOLE_TRUTH),
    Restriction::NeverIn("dungeon/screens", WHOLE_TRUTH),
    Restriction::NeverIn("dungeon/words", WHOLE_TRUTH),
    Restriction::NeverIn("dungeon/rules", IMPURE),
    Restriction::NeverIn("dungeon/generate", IMPURE),
];

/// The one door past the hero's view.
const WHOLE_TRUTH: &[&str] = &["crate::dungeon::rules::inspect"];

/// What could make one seed and one list of commands give two games.
const IMPURE: &[&str] = &[
    "crate::pc",
    "crate::store",
    "crate::ui",
    "f32",
    "f64",
    "std::collections::HashMap",
    "std::collections::HashSet",
    "std::collections::hash_map",
    "std::collections::hash_set",
    "std::env",
    "std::fs",
    "std::io",
    "std::thread",
    "std::time",
];

fn sources() -> Sources {
    Sources::read(&in_project("src"))
}

static IMPORTS: LazyLock<Vec<Import>> = LazyLock::new(|| imports::of(&sources()));

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn each_layer_imports_only_those_below_it() {
    assert_none(checks::layers(&IMPORTS, LAYERS));
}

#[test]
fn devices_clocks_and_bincode_stay_in_their_layers_and_the_rules_are_pure() {
    assert_none(checks::restrictions(&IMPORTS, RESTRICTIONS));
}

#[test]
fn no_imports_run_in_a_circle() {
    assert_none(checks::circles(&IMPORTS));
}

#[test]
fn no_folder_is_a_long_flat_list() {
    assert_none(checks::folder_sizes(&sources(), MOST_ENTRIES));
}
