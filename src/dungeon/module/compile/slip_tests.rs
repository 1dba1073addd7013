//! Source as people type it, and what they are told about it.

use super::{Compiled, compile, parse_stored};
use crate::{
    base::colour::Colour,
    dungeon::module::source::{BUILT_IN, File, Source},
};

const SMALL: &str = r#"id = "small"
title = "Small"
[hero]
gold = 1
[[monster]]
id = "rat"
name = "rat"
hp = 5
[[level]]
depth = 1
map = """
#######
#@.r.>#
#######
"""
legend = { r = "rat" }
"#;

#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(SMALL.contains(old));
    SMALL.replacen(old, new, 1)
}

#[track_caller]
fn compiled(text: &str) -> Compiled {
    compile(Source::of_text(text)).unwrap_or_else(|report| panic!("{report}"))
}

#[track_caller]
fn has_one_error(text: &str, place: &str, saying: &str) {
    let report = compile(Source::of_text(text)).err().expect("an error").to_string();
    let is_placed = report.contains(&format!("module.toml:{place}"));
    assert!(report.contains("has 1 error") && is_placed && report.contains(saying), "{report}");
}

#[test]
fn typographers_text_reads_as_its_plain_form() {
    let title = |typed| compiled(&edited("Small", typed)).module.title;
    assert_eq!(title("Cafe\u{301}"), "Café");
    assert_eq!(title("Hale’s “ring” — gone…"), "Hale's \"ring\" -- gone...");
    assert_eq!(title("«½\u{a0}ⁿ² µ»"), "«½\u{a0}ⁿ² µ»");
    let text = edited("hp = 5", "hp = 5\ndescription = 'It’s wet.'\ndamage = '1d4–1'");
    let rat = &compiled(&text).module.monsters[0];
    assert_eq!((rat.description.as_str(), rat.damage.most()), ("It's wet.", 3));
}

#[test]
fn a_letter_and_its_accent_take_one_square_of_a_map() {
    for (in_map, in_legend) in [("e\u{301}", "e\u{301}"), ("e\u{301}", "é"), ("é", "e\u{301}")] {
        let text =
            edited(".r.", &format!(".{in_map}.")).replace("{ r", &format!("{{ '{in_legend}'"));
        let module = compiled(&text).module;
        let drawing = module.levels[0].drawing.as_ref().unwrap();
        assert_eq!((drawing.terrain.width(), drawing.placements.len()), (7, 1));
    }
}

#[test]
fn a_character_that_is_not_what_it_seems_is_the_one_error_and_is_told_its_cure() {
    for (old, new, place, saying) in [
        ("name = \"rat\"", "name = “rat”", "7:8", "curly quote"),
        ("name = \"rat\"", "name = ‘old rat’", "7:8", "curly quote"),
        ("name = \"rat\"", "name = \"rat”", "7:12", "curly quote"),
        ("hp = 5", "hp\u{a0}= 5", "8:3", "no-break space"),
        ("hp = 5", "hp =\u{a0}5", "8:5", "no-break space"),
        ("hp = 5", "\u{a0}\u{a0}hp = 5", "8:1", "no-break space"),
        ("hp = 5", "\u{200b}hp = 5", "8:1", "invisible"),
        ("hp = 5", "hp = 5\naccuracy = −5", "9:12", "type -"),
        (".r.", "\u{a0}r.", "13:3", "no-break space"),
        (".r.", "\tr.", "13:3", "a tab"),
        (".r.", "…r", "13:3", "type ..."),
        (".r.", "\u{fffd}r.", "13:3", "save the file as UTF-8"),
        ("Small", "Caf\u{fffd}", "2:9", "save the file as UTF-8"),
    ] {
        has_one_error(&edited(old, new), place, saying);
    }
}

#[test]
fn a_curly_quote_inside_a_text_is_not_blamed_for_another_mistake_on_its_line() {
    let text = edited("\"Small\"", "\"Hale’s “ring”\" x");
    let report = compile(Source::of_text(&text)).err().unwrap().to_string();
    assert!(!report.contains("curly"), "{report}");
}

#[test]
fn a_legends_key_that_needs_quotes_is_shown_with_them() {
    for key in ["$", "é", "%"] {
        let text = edited(".r.", &format!(".r{key}")).replace(" }", &format!(", {key} = 'rat' }}"));
        has_one_error(&text, "16:23", &format!("\"{key}\" = "));
    }
}

#[test]
fn light_grey_is_gray_and_an_unknown_colour_is_shown_them_all() {
    let painted = |colour| edited("hp = 5", &format!("hp = 5\ncolour = '{colour}'"));
    for colour in ["light grey", "Light_Gray", "GREY"] {
        assert_eq!(compiled(&painted(colour)).module.monsters[0].icon.colour, Colour::Gray);
    }
    has_one_error(&painted("dark red"), "9:10", "cyan, red, magenta");
}

#[test]
fn a_key_that_is_set_twice_is_a_warning_in_the_first_edition_and_then_an_error() {
    for (again, place) in [
        ("HP = 50", "9:1"),
        ("color = 'red'\ncolour = 'blue'", "10:1"),
        ("on_hit = { harm = 1, chance = 5, Chance = 9 }", "9:34"),
        ("[[region]]\nid = 'r'\npatches = { water = 1, Water = 2 }", "11:24"),
        ("[[region]]\nid = 'r'\nmonster_table = { rat = 1, RAT = 2 }", "11:28"),
    ] {
        let text = edited("hp = 5", &format!("hp = 5\n{again}"));
        let Compiled { module, warnings, .. } = compiled(&text);
        let warnings = warnings.to_string();
        assert!(
            warnings.starts_with("warning: duplicate key") && warnings.contains(place),
            "{warnings}"
        );
        assert_eq!(module.monsters[0].hp, 5);
        assert!(parse_stored(&Source::of_text(&text)).is_ok());
        has_one_error(&text.replace("title = \"Small\"", "edition = 2"), place, "duplicate key");
    }
}

#[test]
fn two_files_may_share_the_hero_but_not_one_of_its_keys() {
    let warnings = |text: &str| {
        let mut source = Source::of_text(SMALL);
        source.files.push(File { name: "more.toml".to_owned(), text: text.to_owned() });
        compile(source).unwrap().warnings.to_string()
    };
    assert_eq!(warnings("[hero]\nhp = 9"), "");
    assert!(warnings("[hero]\ngold = 9").contains("more.toml:2:1"));
}

#[test]
fn overruling_a_family_or_the_base_module_is_no_repeat() {
    let family = "hp = 5\nfamily = 'f'\n[[family]]\nid = 'f'\nhp = 1";
    assert_eq!(compiled(&edited("hp = 5", family)).warnings.to_string(), "");
    for (base, edition) in
        BUILT_IN.map(|base| (base, 2)).into_iter().chain([("mrbs1", 1), ("tutorial", 1)])
    {
        let text = format!("edition = {edition}\nid = 'x'\nextends = '{base}'\n[hero]\nhp = 9");
        assert_eq!(compiled(&text).warnings.to_string(), "");
    }
}

#[test]
fn what_breaks_in_the_base_module_is_one_error_in_the_authors_file() {
    let extension = |rest| format!("id = 'x'\nextends = 'mrbs1'\n{rest}");
    has_one_error(&extension("levels = 5"), "3:10", "has 25 levels");
    let rival = "[[object]]\nid = 'cell-rat'\nname = 'rat'\nclass = 'food'";
    has_one_error(&extension(rival), "2:11", "duplicate id: `cell-rat`");
}

#[test]
fn a_warning_about_the_base_module_is_not_passed_on() {
    let mut source = Source::of_text("id = 'x'\nextends = 'tutorial'");
    source.base = Source::of_text(&edited("hp = 5", "hp = 5\nHP = 6")).files;
    assert_eq!(compile(source).unwrap().warnings.to_string(), "");
}

#[test]
fn needless_quotes_a_fence_and_old_line_ends_are_told_their_cure() {
    has_one_error(&edited("hp = 5", "hp = '5'"), "8:6", "without quotes");
    has_one_error(&edited("depth = 1", "depth = 1\nspawns = 'true'"), "11:10", "without quotes");
    has_one_error(&format!("{SMALL}```"), "17:1", "Markdown");
    has_one_error("id = 'x'\rtitle = 'X'\r", "1:9", "LF or CRLF");
}

#[test]
fn a_table_with_a_bad_id_is_not_offered_as_a_choice() {
    let source = Source::of_text(&edited("id = \"rat\"", "id = \"rat.\""));
    let report = compile(source).err().unwrap().to_string();
    assert!(report.contains("unknown id") && !report.contains("choose from"), "{report}");
}
