use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{compile, deal, parse_stored};
use crate::{
    base::{
        colour::Colour,
        dice::{Rng, Seed},
        tune::Tune,
    },
    dungeon::{
        generate,
        module::{
            Edition,
            source::{BUILT_IN, Source},
        },
        monkey,
    },
};

const TEMPLATE: &str = include_str!("../../../../roms-free-data/template/module.toml");
const EVERYTHING: &str = include_str!("../../../../tests/fixtures/everything.toml");
const TUTORIAL: &str = include_str!("../../../../roms-free-data/modules/tutorial/module.toml");

#[track_caller]
fn is_refused(old: &str, new: &str, saying: &str) {
    assert!(TEMPLATE.contains(old));
    let report = compile(Source::of_text(&TEMPLATE.replacen(old, new, 1)))
        .err()
        .expect("an error")
        .to_string();
    assert!(report.contains(saying) && report.contains("module.toml:"), "{report}");
}

#[track_caller]
fn is_warned_of(old: &str, new: &str, saying: &str) {
    assert!(TEMPLATE.contains(old));
    let compiled = compile(Source::of_text(&TEMPLATE.replacen(old, new, 1))).unwrap();
    assert!(compiled.warnings.to_string().contains(saying), "{}", compiled.warnings);
}

#[test]
fn two_dots_in_a_tune_are_basics_from_the_second_edition_on() {
    for (edition, milliseconds) in [(1, 875), (2, 1125)] {
        let source =
            format!("edition = {edition}\nid = 'a'\nextends = 'tutorial'\ntunes.title = 'ML C..'");
        let module = compile(Source::of_text(&source)).unwrap().module;
        assert_eq!(module.tunes.title.as_ref().unwrap().notes[0].length.as_millis(), milliseconds);
    }
}

/// The built-in ones are not checked as they start.
#[test]
fn our_own_modules_are_sound_and_give_no_warning() {
    let built_in = BUILT_IN.map(|name| Source::built_in(name).unwrap());
    for source in built_in.into_iter().chain([TEMPLATE, EVERYTHING].map(Source::of_text)) {
        let compiled = compile(source.clone()).unwrap_or_else(|report| panic!("{report}"));
        assert!(compiled.warnings.is_empty(), "{}", compiled.warnings);
        assert!(compiled.source == source, "a built-in module extends no other");
    }
}

#[test]
fn unknown_and_doubled_ids_are_found() {
    is_refused("r = \"rat\"", "r = \"rta\"", "did you mean `rat`?");
    is_refused("id = \"cook\"", "id = \"PIE\"", "duplicate id");
    is_refused("talk = \"errand\"", "talk = \"errands\"", "did you mean `errand`?");
}

#[test]
fn characters_outside_the_code_page_are_found() {
    is_refused("name = \"rat\"", "name = \"крыса\"", "code page 437");
    is_refused("glyph = \"r\"", "glyph = \"🐀\"", "code page 437");
}

#[test]
fn stairs_or_a_goal_that_cannot_be_reached_are_found() {
    is_warned_of("+___+", "+_#_+", "only by digging");
    is_refused("r.>", "r..", "no stairs down");
    is_refused("guaranteed = [\"ladle\"]", "", "the ending `found` cannot be reached");
}

#[test]
fn a_launcher_with_no_ammunition_is_found() {
    is_refused("class = \"weapon\"", "class = \"launcher\"\nammo = \"pie\"", "no ammunition");
    is_refused("class = \"weapon\"", "class = \"launcher\"\nammo = \"peas\"", "unknown object");
}

#[test]
fn talk_that_leads_nowhere_is_found() {
    is_refused("once = true", "goto = \"nowhere\"", "unknown talk");
    is_warned_of("talk = \"errand\"", "", "never reached");
}

#[test]
fn half_a_trader_is_found() {
    is_warned_of("hp = 30", "hp = 30\nstock = ['pie']", "cannot be bought");
    is_warned_of("once = true", "trade = true", "neither `stock`");
}

#[test]
fn common_slips_are_told_their_cure() {
    is_refused("[6, 0]", "'1d6'", "not dice");
    is_refused("hp = 40", "levels = 3", "before its first [table]");
    is_refused("heal =", "scorch =", "choose from: cure, ");
    is_refused("[[monster]]", "[monster]", "starts with [[monster]]");
}

#[test]
fn numbers_out_of_range_are_found() {
    for (old, new) in [
        ("hp = 8", "hp = 0"),
        ("hp = 8", "hp = 9999999999"),
        ("levels = 2", "levels = 100"),
        ("\"1d4\"", "\"99999d99999\""),
        ("[6, 0]", "[6, -1]"),
    ] {
        is_refused(old, new, new.rsplit(' ').next().unwrap());
    }
}

#[test]
fn an_edition_that_this_release_does_not_know_is_the_only_mistake_named() {
    is_refused("edition = 2", "edition = 0", "an edition is a number from 1 to 2");
    is_refused("edition = 2", "edition = 'two'", "number");
    let source = Source::of_text("edition = 3\nid = 'later'\n[[gadget]]\nid = 'lever'");
    let report = compile(source).err().unwrap().to_string();
    assert!(report.contains("needs a newer Morabis") && !report.contains("gadget"), "{report}");
}

#[test]
fn no_built_in_wall_or_pillar_has_the_colour_of_a_marked_square() {
    for name in BUILT_IN {
        let module = compile(Source::built_in(name).unwrap()).unwrap().module;
        for region in &module.regions {
            let marks = [Colour::Red, Colour::Magenta, Colour::Blue];
            assert!(!marks.contains(&region.wall_colour.dimmed()), "{}", region.name);
        }
    }
}

#[test]
fn a_module_extends_the_built_in_one_of_its_own_edition() {
    for name in BUILT_IN {
        for (key, edition) in [
            ("", Edition::First),
            ("edition = 1", Edition::First),
            ("edition = 2", Edition::Second),
        ] {
            let text = format!("{key}\nid = 'more'\nextends = '{name}'");
            let compiled = compile(Source::of_text(&text));
            let Some(base) = Source::built_in_edition(name, edition) else {
                assert!(compiled.err().unwrap().to_string().contains("put `edition = 2`"));
                continue;
            };
            let compiled = compiled.unwrap();
            assert_eq!(compiled.module.edition, edition);
            assert!(compiled.source.base.iter().eq(base.own_files()));
            assert_eq!(compile(base).unwrap().module.edition, edition);
        }
    }
}

/// Values that are valid somewhere, so that many damaged modules still compile and get played.
const VALUES: [&str; 40] = [
    "0",
    "1",
    "-1",
    "99",
    "9999",
    "10000",
    "9223372036854775807",
    "1.5",
    "true",
    "''",
    "'any'",
    "'rat'",
    "'99d99+99'",
    "[]",
    "[1, 99]",
    "{}",
    "['rat', 'rat']",
    "[{ summon = 'any' }, 'descend', 'swap', 'transform']",
    "[{ harm = 9999, on = 'around' }, { push = -20 }]",
    "['splits', 'revives', 'phases']",
    "[{ id = 'poker', count = 9999 }]",
    "'caves'",
    "'\u{1b}'",
    "[{ sleep = 9999 }, { gold = 9999 }]",
    "'cove'",
    "'hall'",
    "'lever'",
    "'outside'",
    "'start'",
    "{ enter = 'hall' }",
    "{ slay = 'rat' }",
    "[{ any = [] }]",
    "[{ terrain = 'water', at = 'hall' }, { summon = 'rat', at = 'hall' }]",
    "[{ terrain = 'bedrock', at = 'hall' }, { place = 'key', at = 'hall' }]",
    "[{ feature = 'lever', at = 'hall' }, { clear = true, on = 'around' }]",
    "[{ terrain = 'down-stairs' }, { feature = 'box', on = 'around' }]",
    "[{ send = 'shore', at = 'hall' }, { send = 'gate' }, 'descend']",
    "[{ start = 'tide' }, { start = 'tide' }, { add = 1000000, counter = 'pulls' }]",
    "[{ transform = 'wyrm', whom = 'rat' }, { leave = true, whom = 'crew' }]",
    "[{ summon = 'ogre', at = 'shore' }, { terrain = 'chasm', at = 'shore' }]",
];
const KEYS: [&str; 36] = [
    "effects",
    "on_hit",
    "on_death",
    "on_struck",
    "traits",
    "speed",
    "group",
    "method",
    "monsters",
    "objects",
    "drops",
    "stock",
    "count",
    "depths",
    "guardian",
    "light",
    "caches",
    "hp_per_rank",
    "experience",
    "weight",
    "on_use",
    "on_enter",
    "solid",
    "becomes",
    "once",
    "needs",
    "unless",
    "when",
    "after",
    "every",
    "repeats",
    "down",
    "branch",
    "dug",
    "diggable",
    "faction",
];

fn damaged(source: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    for _ in 0..rng.within(1..=3) {
        let (at, other) = (rng.within(0..=lines.len() - 1), rng.within(0..=lines.len() - 1));
        let (key, value) = (rng.pick(&KEYS).unwrap(), rng.pick(&VALUES).unwrap());
        let cut = lines[at].floor_char_boundary(rng.within(0..=lines[at].len()));
        match rng.within(0..=7) {
            0 => drop(lines.remove(at)),
            1 => lines.swap(at, other),
            2 => lines[at].truncate(cut),
            3 => lines[at].insert(
                cut,
                rng.pick(&['"', '[', '{', '#', '@', '>', 'é', '\\', '\n', '\'']).unwrap(),
            ),
            4 | 5 => lines.insert(at, format!("{key} = {value}")),
            _ => lines[at] = format!("{}= {value}", lines[at].split('=').next().unwrap()),
        }
    }
    lines.join("\n")
}

/// Returns whether it played.
fn is_refused_or_plays(text: &str, seed: Seed) -> Result<bool, TestCaseError> {
    let source = Source::of_text(text);
    let verdict = compile(source.clone());
    if let Err(report) = &verdict {
        prop_assert!(report.to_string().contains("module.toml:"), "{report}");
    }
    // A save's module is not checked, so whatever parses must be safe to dig and to play.
    let Ok(module) = parse_stored(&source).and_then(|module| deal(Arc::new(module), seed)) else {
        return Ok(false);
    };
    let mut game = generate::new_game(module.clone(), seed, |_| {}).unwrap();
    if verdict.is_ok() || game.validate().is_ok() {
        monkey::play(&mut game, 300, &mut Rng::new(seed, "monkey"));
        prop_assert_eq!(game.revive(module).err(), None, "{}", text);
    }
    Ok(true)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_source_is_refused_with_a_place_or_else_plays(seed: u64) {
        let mut rng = Rng::new(Seed(seed), "damage");
        let text = damaged(rng.pick(&[TEMPLATE, TUTORIAL]).unwrap(), &mut rng);
        is_refused_or_plays(&text, Seed(seed))?;
    }

    #[test]
    fn a_damaged_adventure_is_refused_with_a_place_or_else_plays(seed: u64) {
        let mut rng = Rng::new(Seed(seed), "damage");
        // Most damage is refused, and it is the rest that tries the rules.
        let mut refused = 0;
        while !is_refused_or_plays(&damaged(EVERYTHING, &mut rng), Seed(seed))? {
            refused += 1;
            prop_assert!(refused < 200);
        }
    }

    #[test]
    fn any_text_is_a_tune_of_audible_notes_or_an_error(text in "[A-GLMNOPSTa-g<>#+.0-9 é-]{0,24}|([A-GLNOPT<>][0-9]{0,2}[.#]?){0,9}") {
        if let Ok(tune) = text.parse::<Tune>() {
            prop_assert!(tune.notes.iter().filter_map(|note| note.pitch).all(|pitch| (19..20_000).contains(&pitch.0)));
        }
    }
}
