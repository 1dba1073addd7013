//! Imports point down the layers, and only the host knows the real machine.

use std::{fs, path::Path};

/// Each folder of `src`, and the others that it may name.
const LAYERS: [(&str, &str); 9] = [
    ("app", "host dungeon maze numbers ui store pc base"),
    ("host", "pc base"),
    ("dungeon", "ui store pc base"),
    ("maze", "ui store pc base"),
    ("numbers", "ui store pc base"),
    ("ui", "pc base"),
    ("store", "base"),
    ("pc", "base"),
    ("base", ""),
];

/// Each file's path, and the words that stand before a `::` in it.
fn paths_named_in(folder: &Path) -> Vec<(String, Vec<String>)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        if path.is_dir() {
            return paths_named_in(&path);
        }
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let words = code.flat_map(|line| line.split([' ', '{', '(', '<', '&', '[', '!']));
        let heads = words.filter_map(|word| {
            Some(word.trim_start_matches("crate::").split_once("::")?.0.to_owned())
        });
        vec![(path.display().to_string(), heads.collect())]
    };
    entries.flat_map(read).collect()
}

#[track_caller]
fn forbid(folder: &str, names: &[&str]) {
    let files = paths_named_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    assert!(files.iter().any(|(_, named)| !named.is_empty()));
    for (file, named) in files {
        assert_eq!(named.iter().find(|name| names.contains(&name.as_str())), None, "in {file}");
    }
}

#[test]
fn each_layer_names_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        // `host` is also the PC's own word for its Host trait, and `app` has a file for each game.
        let is_barred =
            |other: &&str| *other != layer && !allowed.contains(*other) && *other != "host";
        forbid(layer, &Vec::from_iter(LAYERS.iter().map(|other| other.0).filter(is_barred)));
    }
}

#[test]
fn only_the_host_names_devices_or_the_wall_clock_and_only_the_store_names_bincode() {
    for (layer, _) in LAYERS {
        if layer != "host" {
            forbid(layer, &["minifb", "rodio", "gilrs", "crossterm", "Instant"]);
        }
        if !matches!(layer, "host" | "app") {
            forbid(layer, &["window", "terminal", "script", "signals", "png"]);
        }
        if layer != "store" {
            forbid(layer, &["bincode"]);
        }
    }
}

#[test]
fn the_rules_know_no_screen_store_or_hash_order() {
    forbid(
        "dungeon/rules",
        &["pc", "ui", "store", "screens", "words", "save", "setup", "HashMap", "HashSet"],
    );
}
