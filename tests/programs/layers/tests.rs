//! The checks fail on small bad sources, and pass their good twins.

use super::{LAYERS, MOST_ENTRIES, RESTRICTIONS, checks, imports, parse::Sources};

/// Declares each file in its parent, unless the parent does so itself.
fn sources(files: &[(&str, &str)]) -> Sources {
    let mut sources = Sources(files.iter().map(|file| (file.0.into(), file.1.into())).collect());
    for (file, _) in files {
        let module = std::path::Path::new(file.trim_end_matches("/mod.rs").trim_end_matches(".rs"));
        for (child, folder) in module.ancestors().zip(module.ancestors().skip(1)) {
            let parent = if folder.as_os_str().is_empty() { "lib.rs" } else { "mod.rs" };
            let text = sources.0.entry(folder.join(parent)).or_default();
            let declaration = format!("mod {};", child.file_name().unwrap().display());
            if !text.contains(&declaration) {
                text.push_str(&declaration);
            }
        }
    }
    sources
}

fn restricted(files: &[(&str, &str)]) -> Vec<String> {
    checks::restrictions(&imports::of(&sources(files)), RESTRICTIONS)
}

fn misplaced(files: &[(&str, &str)]) -> Vec<String> {
    checks::layers(&imports::of(&sources(files)), LAYERS)
}

fn circles(files: &[(&str, &str)]) -> Vec<String> {
    checks::circles(&imports::of(&sources(files)))
}

#[test]
fn the_wall_clock_is_found_however_it_is_written_and_is_allowed_in_the_host() {
    for code in [
        "fn f() { std::time::Instant::now(); }",
        "fn f() { ::std::time::Instant::now(); }",
        "fn f() { <std::time::Instant>::now(); }",
        "struct S(Vec<Option<std::time::Instant>>);",
        "use std::{fmt, time::{Duration, Instant as Moment}};",
        "use std::time::{self as t}; fn f() { t::Instant::now(); }",
        "use std::time::*;",
        "fn f() { use std::time; time::SystemTime::now(); }",
        "fn f() { println!(\"{:?}\", [(1, std::time::Instant::now())]); }",
        "fn f() { m!(S { at: ::std::time::Instant::now() }); }",
        "macro_rules! m { () => { use std::time::{Duration, Instant}; } }",
        "mod inner { impl S { fn f(_: std::time::Instant) {} } }",
        "#[cfg(not(test))] use std::time::Instant;",
    ] {
        for file in ["dungeon/rules/turn.rs", "ui/menu.rs"] {
            assert!(!restricted(&[(file, code)]).is_empty(), "{file}: {code}");
        }
        assert!(restricted(&[("host/pacer.rs", code)]).is_empty(), "{code}");
    }
}

#[test]
fn comments_strings_namesakes_and_tests_are_not_imports() {
    for code in [
        "/// std::time::Instant\nconst S: &str = \"std::time::Instant\";",
        "enum Speed { Instant } fn f() { Speed::Instant; }",
        "#[cfg(test)] mod tests { use std::time::Instant; }",
        "#[test] fn t() { std::time::Instant::now(); }",
        "impl S { #[cfg(test)] fn f(_: std::time::Instant) {} }",
    ] {
        assert_eq!(restricted(&[("dungeon/rules/turn.rs", code)]), [""; 0], "{code}");
    }
}

#[test]
fn a_re_export_does_not_hide_what_is_barred() {
    let base = ("base/mod.rs", "pub use std::collections::HashMap as Map;");
    for (code, fault) in [
        ("use crate::base::Map;", "dungeon/rules/turn names crate::base::Map"),
        ("use crate::base::*; struct S(Map);", "dungeon/rules/turn names Map"),
    ] {
        assert_eq!(restricted(&[base, ("dungeon/rules/turn.rs", code)]), [fault]);
    }
}

#[test]
fn the_rules_may_not_name_the_machine_though_the_screens_may() {
    let with_pc = |file| restricted(&[("pc/clock.rs", ""), (file, "use crate::pc::clock::Ticks;")]);
    assert_eq!(with_pc("dungeon/rules/turn.rs").len(), 1);
    assert_eq!(with_pc("dungeon/screens/map.rs").len(), 0);
}

#[test]
fn an_import_may_point_down_the_layers_but_not_up() {
    for (low, high) in [
        ("pc", "host"),
        ("dungeon/rules", "dungeon/words"),
        ("dungeon/rules/world", "dungeon/rules/ai"),
    ] {
        let import = |from, to: &str| {
            let code = format!("fn f() {{ crate::{}::g(); }}", to.replace('/', "::"));
            misplaced(&[(&format!("{from}.rs"), &code), (&format!("{to}.rs"), "pub fn g() {}")])
        };
        assert_eq!((import(low, high).len(), import(high, low).len()), (1, 0), "{low}");
    }
}

#[test]
fn a_higher_layer_may_not_be_named_even_for_what_it_re_exports() {
    let faults = misplaced(&[
        ("base.rs", "pub struct Pos;"),
        ("ui.rs", "pub use crate::base::Pos;"),
        ("pc.rs", "use super::ui::Pos;"),
    ]);
    assert_eq!(faults, ["pc may not import ui: pc names super::ui::Pos"]);
}

#[test]
fn a_new_folder_must_be_given_a_layer() {
    assert_eq!(misplaced(&[("chess/board.rs", "use std::fmt;")]), ["chess has no layer"]);
}

#[test]
fn a_circle_of_three_is_named_step_by_step_and_a_chain_is_none() {
    let [a, b] = [("ui/a.rs", "use super::b::B;"), ("ui/b.rs", "struct B(crate::ui::c::C);")];
    assert!(circles(&[a, b, ("ui/c.rs", "")]).is_empty());
    assert_eq!(
        circles(&[a, b, ("ui/c.rs", "fn f() { m!(super::a::A); }")]),
        ["a circle in src/ui: ui/a names super::b::B, and ui/b names crate::ui::c::C, \
          and ui/c names super::a::A"]
    );
}

#[test]
fn folders_make_a_circle_though_their_files_do_not() {
    let files = [("a/x.rs", "use crate::b::y::Y;"), ("b/z.rs", "use crate::a::w::W;")];
    assert_eq!(circles(&[files[0], files[1], ("a/w.rs", ""), ("b/y.rs", "")]).len(), 1);
}

#[test]
fn a_circle_is_followed_through_the_parents_re_exports() {
    let parent = ("ui/mod.rs", "pub use a::A; pub use b::*;");
    let a = ("ui/a.rs", "pub struct A(super::B);");
    assert_eq!(circles(&[parent, a, ("ui/b.rs", "pub struct B(super::A);")]).len(), 1);
    assert_eq!(circles(&[parent, a, ("ui/b.rs", "pub struct B;")]).len(), 0);
}

#[test]
fn a_child_that_uses_its_parent_makes_a_circle_only_if_the_parent_uses_it() {
    for (parent, count) in [
        ("struct P; fn f() { a::g(); }", 1),
        ("struct P; pub use a::g; fn f() { g(); }", 1),
        ("struct P; pub use a::g;", 0),
        ("struct P; fn f(a: u8) -> u8 { a }", 0),
        ("struct P; #[cfg(test)] mod a; #[cfg(test)] use a::g;", 0),
    ] {
        let child = ("ui/a.rs", "pub(super) fn g(_: super::P) {}");
        assert_eq!(circles(&[("ui/mod.rs", parent), child]).len(), count, "{parent}");
    }
}

#[test]
fn the_sixteenth_entry_of_a_folder_is_one_too_many() {
    let with_folders = |count| {
        let names = Vec::from_iter((0..count).map(|n| format!("ui/m{n}/inner.rs")));
        let files = Vec::from_iter(names.iter().map(|name| (name.as_str(), "")));
        checks::folder_sizes(&sources(&files), MOST_ENTRIES)
    };
    assert!(with_folders(14).is_empty());
    assert_eq!(with_folders(15), ["src/ui has 16 entries"]);
}
