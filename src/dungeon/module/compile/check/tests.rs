use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    base::dice::{Rng, Seed},
    dungeon::{
        generate,
        module::{
            compile::{Outlook, compile, parse_stored},
            source::{LARGEST, Source},
        },
        monkey,
        rules::Status,
    },
};

const KEY: &str = "object = [{ id = 'key', name = 'key', class = 'treasure' }]";
const DOOR: &str = "D = { terrain = 'door', key = 'key' }";
const WON: &str = "ending = [{ id = 'e', text = 'E.' }]";
const BELOW: &str = "[[level]]\ndepth = 2\nmap = '<>'";

/// Its first level is one row, on line 5, that cannot be dug. `tables` are inline, and `more` follows it.
fn module(row: &str, legend: &str, tables: &str, more: &str) -> String {
    let own = tables.replace('\n', "\n\n");
    let level = format!(
        "{{ depth = 1, diggable = false, map = '''\n\n{row}''', legend = {{ {legend} }} }}"
    );
    let others = more
        .split("[[level]]\n")
        .skip(1)
        .map(|keys| format!(", {{ {} }}", keys.trim().replace('\n', ", ")));
    format!("edition = 2\nid = 't'\nlevel = [{level}{}]\n{own}", String::from_iter(others))
}

fn first_edition(text: &str) -> String {
    text.replace("edition = 2", "edition = 1")
}

/// One whose talk has these choices.
fn speaker(choices: &str) -> String {
    format!(
        "monster = [{{ id = 'm', name = 'm', hp = 5, attitude = 'peaceful', talk = 'k' }}]\n\
         talk = [{{ id = 'k', text = 'Hi.', choices = [{choices}] }}]"
    )
}

#[track_caller]
fn says(text: &str, sayings: &[&str]) {
    assert!(sayings.iter().all(|saying| text.contains(saying)), "{sayings:?} in: {text}");
}

#[track_caller]
fn is_refused(text: &str, sayings: &[&str]) {
    match compile(Source::of_text(text)) {
        Ok(compiled) => panic!("it compiles: {}", compiled.warnings),
        Err(report) => says(&report.to_string(), sayings),
    }
}

#[track_caller]
fn warnings(text: &str) -> String {
    compile(Source::of_text(text)).unwrap_or_else(|report| panic!("{report}")).warnings.to_string()
}

#[track_caller]
fn is_warned_of(text: &str, sayings: &[&str]) {
    says(&warnings(text), sayings);
}

#[track_caller]
fn is_clean(text: &str) {
    assert_eq!(warnings(text), "");
}

#[test]
fn a_key_must_lie_before_its_door() {
    let legend = format!("k = 'key', {DOOR}");
    is_clean(&module("@kD>", &legend, KEY, ""));
    is_refused(
        &module("@Dk>", &legend, KEY, ""),
        &[
            "lies behind the door at line 5, which needs the object `key` (line 6), which lies behind the door",
        ],
    );
}

#[test]
fn a_choice_needs_its_object_and_its_teacher_to_be_somewhere() {
    let takes = speaker("{ text = 'a', takes = 'key', effects = { win = 'e' } }");
    let tables = format!("{KEY}\n{WON}\n{takes}");
    is_clean(&module("@mk", "m = 'm', k = 'key'", &tables, ""));
    let text = module("@m", "m = 'm'", &tables, "");
    is_refused(
        &text,
        &["the choice `a`", "needs the object `key`", "never placed", "module.toml:6:"],
    );

    let asks = speaker("{ text = 'a', needs = 's', effects = { win = 'e' } }").replace(
        "}]\ntalk",
        "}, { id = 'n', name = 'n', hp = 1, on_death = { learn = 's' } }]\ntalk",
    );
    let tables = format!("secret = [{{ id = 's' }}]\n{WON}\n{asks}");
    is_clean(&module("@mn", "m = 'm', n = 'n'", &tables, ""));
    is_refused(
        &module("@m", "m = 'm'", &tables, ""),
        &["the secret `s`", "from the monster `n`", "never placed"],
    );
}

#[test]
fn in_the_first_edition_only_what_was_always_refused_is_an_error() {
    let takes = speaker("{ text = 'a', takes = 'key', effects = { win = 'e' } }");
    let text = first_edition(&module("@m", "m = 'm'", &format!("{KEY}\n{WON}\n{takes}"), ""));
    let compiled = compile(Source::of_text(&text)).unwrap();
    assert_eq!(compiled.outlook, Outlook::Unwinnable);
    says(&compiled.warnings.to_string(), &["cannot be reached"]);

    let goal = format!("{KEY}\nending = [{{ id = 'e', text = 'E.', take = 'key' }}]");
    is_refused(&first_edition(&module("@#k", "k = 'key'", &goal, "")), &["has no way to it"]);
    is_refused(&first_edition(&module("@.", "", "", BELOW)), &["no stairs down"]);
}

#[test]
fn stairs_that_are_cut_off_are_pointed_at_in_the_map() {
    is_refused(
        &module("@.w.>", "", "", BELOW),
        &["module.toml:5:5", "the stairway", "no way to it"],
    );
}

#[test]
fn digging_falling_sending_and_summoning_are_ways_to_win() {
    let walled = "edition = 2\nid = 't'\n[[level]]\ndepth = 1\nmap = '''\n#####\n#@#>#\n#####'''";
    is_warned_of(walled, &["only by digging", "module.toml:7:4"]);
    is_clean(&walled.replace("@#", "@*"));
    is_refused(&walled.replace("@#", "@%"), &["no way to it"]);

    let trap = |effect| format!("trap = [{{ id = 't', name = 't', effects = [{effect}] }}]");
    is_clean(&module("@t", "t = 't'", &trap("'descend'"), BELOW));
    is_refused(&module("@#t", "t = 't'", &trap("'descend'"), BELOW), &["cannot be reached"]);
    is_clean(&module("@t#x>", "t = 't', x = { tag = 'x' }", &trap("{ send = 'x' }"), ""));
    is_clean(&module(
        "@tx",
        "t = 't', x = { tag = 'x' }",
        &trap("{ terrain = 'down-stairs', at = 'x' }"),
        "",
    ));

    let heirs = "ending = [{ id = 'e', text = 'E.', slay = 'b' }]\n\
        monster = [{ id = 'a', name = 'a', hp = 1, on_death = { summon = 'b' } }, { id = 'b', name = 'b', hp = 1 }]";
    is_clean(&module("@a", "a = 'a'", heirs, ""));
    is_clean(&module("@|a", "a = 'a'", heirs, ""));
    is_refused(&module("@#a", "a = 'a'", heirs, ""), &["from the monster `a`", "no way to it"]);
}

#[test]
fn a_gate_opens_only_if_its_lever_can_be_reached_and_its_counter_can_get_there() {
    let lever = |effect| {
        format!(
            "counter = [{{ id = 'c' }}]\nfeature = [{{ id = 'l', solid = true, on_use = [{effect}, \
             {{ terrain = 'floor', at = 'g', needs = {{ counter = 'c', least = 2 }} }}] }}]"
        )
    };
    let (legend, adds) =
        ("l = 'l', g = { terrain = 'wall', tag = 'g' }", lever("{ add = 1, counter = 'c' }"));
    is_clean(&module("l@g>", legend, &adds, ""));
    is_refused(
        &module("@g.l>", legend, &adds, ""),
        &["tagged `g`", "opened by the feature `l`", "circle"],
    );
    is_refused(
        &module("l@g>", legend, &lever("{ add = -1, counter = 'c' }"), ""),
        &["is raised by no"],
    );
    is_refused(
        &module("l@g>", legend, &lever("{ set = 1, counter = 'c' }"), ""),
        &["never comes to that"],
    );
}

#[test]
fn a_solid_feature_bars_the_way_until_something_clears_it() {
    let tables = |effect| {
        format!(
            "feature = [{{ id = 'f', solid = true, talk = 'k' }}]\n\
             talk = [{{ id = 'k', text = 'Hi.', choices = [{{ text = 'a', goto = 'k', effects = {effect} }}] }}]"
        )
    };
    is_clean(&module("@f>", "f = 'f'", &tables("{ clear = true, on = 'self' }"), ""));
    is_refused(
        &module("@f>", "f = 'f'", &tables("'cure'"), ""),
        &["behind the feature `f`", "cleared away by nothing"],
    );
}

#[test]
fn what_must_be_carried_must_fit_in_the_pack() {
    let tables = |weight| {
        format!(
            "object = [{{ id = 'a', name = 'a', class = 'treasure', weight = {weight} }}, {{ id = 'b', name = 'b', class = 'treasure', weight = 60 }}]\n\
             ending = [{{ id = 'e', text = 'E.', escape = true, needs = [{{ has = 'a' }}, {{ has = 'b' }}] }}]"
        )
    };
    let text = |weight| module("@ab>", "a = 'a', b = 'b'", &tables(weight), "");
    is_clean(&text(60));
    is_refused(&text(61), &["a weight of 121"]);
    is_refused(&text(200), &["the object `a`", "a weight of 200"]);
    let heroes = "\nhero = [{ id = 'big' }, { id = 'small', weight = 4 }]";
    is_warned_of(&(text(60) + heroes), &["by the hero `small`", "a weight of 60"]);
}

#[test]
fn a_guardian_out_of_reach_keeps_the_stairs_shut() {
    let guardian = "monster = [{ id = 'g', name = 'g', hp = 1, traits = 'guardian' }]";
    is_clean(&module("@>g", "g = 'g'", guardian, ""));
    is_refused(
        &module("@>#g", "g = 'g'", guardian, ""),
        &["held shut by the guardian", "module.toml:5:4"],
    );
}

#[test]
fn branches_are_followed_and_one_with_no_way_in_is_a_warning() {
    let cove = "[[level]]\nid = 'cove'\nbranch = true\nmap = '<k'\nlegend = { k = 'key' }";
    is_clean(&module("@SD>", &format!("S = {{ stairs = 'cove' }}, {DOOR}"), KEY, cove));
    is_refused(&module("@D>", DOOR, KEY, cove), &["is on level cove", "no stairs that lead to it"]);
    is_warned_of(&module("@>", "", KEY, cove), &["level cove cannot be reached"]);
    let hub = "[[level]]\nid = 'cove'\nbranch = true\nmap = 'B.'\nlegend = { B = { stairs = 1 } }";
    is_clean(&module("@S>", "S = { stairs = 'cove' }", "", hub));
    is_refused(
        &module("@S>", "S = { stairs = 'cove' }", "", &hub.replace("stairs = 1", "tag = 'x'")),
        &["draw a `<`"],
    );
}

#[test]
fn a_win_that_hangs_on_a_chance_find_is_a_warning() {
    let tables = |region| {
        format!(
            "object = [{{ id = 'key', name = 'key', class = 'treasure' }}, {{ id = 'pie', name = 'pie', class = 'food' }}]\n\
             region = [{{ id = 'r', {region} }}]"
        )
    };
    let below = format!("[[level]]\ndepth = 3\nmap = '<D>'\nlegend = {{ {DOOR} }}");
    is_warned_of(&module("@>", "", &tables("light = 9"), &below), &["`key`", "only by chance"]);
    is_clean(&module("@>", "", &tables("guaranteed = 'key'"), &below));
}

#[test]
fn a_module_with_no_ending_and_no_way_out_is_only_warned_but_one_that_is_always_lost_is_refused() {
    is_warned_of(&module("@.", "", "", ""), &["draw a `>`"]);
    let doom =
        format!("{WON}\nevent = [{{ id = 'doom', when = 'start', effects = {{ lose = 'e' }} }}]");
    is_refused(&module("@.", "", &doom, ""), &["every ending is lost"]);
}

#[test]
fn what_is_unused_or_does_nothing_is_warned_of() {
    let pawn = "monster = [{ id = 'p', name = 'p', hp = 1, attitude = 'peaceful' }]";
    let with_talk = |keys: &str, choice: &str| {
        format!(
            "feature = [{{ id = 'x', talk = 'k', {keys} }}]\ntalk = [{{ id = 'k', text = 'K.', choices = [{choice}] }}]"
        )
    };
    let event = |keys: &str| format!("event = [{{ id = 'v', {keys} }}]");
    for (tables, saying) in [
        (KEY.to_owned(), "the object `key` never turns up"),
        ("feature = [{ id = 'f' }]".to_owned(), "the feature `f` is never placed"),
        ("family = [{ id = 'f' }]".to_owned(), "has no members"),
        ("piece = [{ id = 'p', map = '.' }]".to_owned(), "never built"),
        ("region = [{ id = 'r', depths = 7 }]".to_owned(), "has no level"),
        ("counter = [{ id = 'c' }]".to_owned(), "changed by no"),
        ("secret = [{ id = 's' }]".to_owned(), "taught by no"),
        (event("effects = []"), "named by no `start`"),
        (event("when = { slay = 'p' }, effects = []") + "\n" + pawn, "never takes place: it needs the monster `p`"),
        (event("when = 'start', effects = { learn = 's' }") + "\nsecret = [{ id = 's' }]", "no test asks"),
        (event("when = 'start', effects = { add = 1, counter = 'c' }") + "\ncounter = [{ id = 'c' }]", "no test asks"),
        (event("when = 'start', effects = 'leave'"), "lands on no monster: name the monsters with `whom"),
        (event("when = 'start', effects = { leave = true, on = 'in-sight' }") + "\n" + pawn, "enemies alone: name the monsters with `whom"),
        ("trap = [{ id = 't', name = 't', effects = 'charm' }]".to_owned(), "`charm` does nothing here"),
        ("feature = [{ id = 'f', solid = true, on_enter = 'cure' }]".to_owned(), "nobody steps on"),
        (with_talk("on_use = 'cure'", ""), "beside a `talk`"),
        (with_talk("once = true", ""), "do not follow a `talk`"),
        (with_talk("solid = true", "{ text = 'a', trade = true }"), "`trade` does nothing"),
        ("ending = [{ id = 'e', text = 'E.', escape = true }, { id = 'f', text = 'F.' }]".to_owned(), "the ending `f` cannot"),
        ("ending = [{ id = 'e', text = 'E.', escape = true }, { id = 'f', text = 'F.', escape = true }]".to_owned(), "comes after the ending `e`"),
        ("ending = [{ id = 'e', text = 'E.', escape = true }, { id = 'f', text = 'F.', needs = { gold = 1 } }]".to_owned(), "take no heed"),
    ] {
        is_warned_of(&module("@>", "", &tables, ""), &[saying]);
    }
    is_warned_of(&module("@x>", "x = { tag = 'x' }", "", ""), &["the tag `x` is named by no"]);
    is_warned_of(&module("@>", "k = 'key'", KEY, ""), &["not on the map"]);
    is_warned_of(&module("D@>", DOOR, KEY, ""), &["this door never opens"]);
    let cove = "[[level]]\nid = 'cove'\nbranch = true\nmap = '<>'";
    is_warned_of(
        &module("@S>", "S = { stairs = 'cove' }", "", cove),
        &["give the branch a `down`"],
    );
}

#[test]
fn a_gift_in_use_is_warned_of_only_where_it_does_nothing() {
    let gift = speaker("{ text = 'a', effects = { give = { id = 'key', in_use = true } } }");
    let text = module("@m>", "m = 'm'", &format!("{KEY}\n{gift}"), "");
    is_clean(&text);
    is_warned_of(&first_edition(&text), &["`in_use` does nothing"]);
}

#[test]
fn a_lock_that_can_be_dug_round_and_a_monster_for_a_door_are_told_their_cures() {
    let room = |middle: &str, tables: &str| {
        format!(
            "edition = 2\nid = 't'\n{tables}\n[[level]]\ndepth = 1\nmap = '''\n######\n#k.#.#\n#@.D>#\n######'''\nlegend = {{ k = 'key', {middle} }}"
        )
    };
    is_warned_of(&room(DOOR, KEY), &["dig round this lock", "`diggable = false`"]);
    is_clean(&room(DOOR, KEY).replace(".#.", ".%."));
    is_clean(&(room(DOOR, KEY) + "\ndiggable = false"));
    let porter = format!("{KEY}\n{}", speaker("{ text = 'a', effects = 'leave' }"))
        .replace("hp = 5", "hp = 5, behavior = 'still'");
    is_clean(&room("D = 'm'", &porter));
    is_warned_of(
        &room("D = 'm'", &porter.replace("hp = 5", "hp = 30000")),
        &["terrain = \"door\", key = "],
    );
}

#[test]
fn what_one_dealing_uses_is_not_unused_and_one_that_cannot_be_won_is_an_error() {
    let deal = format!("{KEY}\ndeal = [{{ id = 'd', options = ['a', 'b'] }}]");
    let key = "k = { object = 'key', only = 'b' }";
    is_clean(&module("@k>", key, &deal, ""));
    is_warned_of(&module("@>", "", &deal, ""), &["never turns up"]);
    is_refused(&module("@kD>", &format!("{key}, {DOOR}"), &deal, ""), &["dealt: `a`"]);
}

#[test]
fn a_huge_module_is_read_only_so_many_times_and_says_so() {
    let padding = "#".repeat(LARGEST as usize / 3);
    let deal = format!("deal = [{{ id = 'd', options = ['a', 'b', 'c', 'd'] }}]\n{padding}");
    is_warned_of(&module("@>", "", &deal, ""), &["only 2 of the 4 options"]);
}

/// Each letter is a part that bars the way, or gets round what does.
const PARTS: &str = "
    hero = { hp = 900, strength = 30 }
    counter = [{ id = 'c' }]
    secret = [{ id = 's' }]
    object = [
      { id = 'k', name = 'k', class = 'treasure' },
      { id = 'u', name = 'u', class = 'wand', charges = 50, effects = { terrain = 'bridge' } },
      { id = 'v', name = 'v', class = 'scroll', effects = { tunnel = 5 } },
    ]
    monster = [
      { id = 'g', name = 'g', hp = 1, traits = ['guardian', 'burrows'], drops = 'k' },
      { id = 'n', name = 'n', hp = 1, traits = 'flies', on_death = { learn = 's' } },
    ]
    trap = [{ id = 't', name = 't', effects = 'descend' }, { id = 'j', name = 'j', effects = { send = 'x' } }]
    feature = [
      { id = 'l', solid = true, on_use = [{ add = 1, counter = 'c' }, { terrain = 'floor', at = 'x', needs = { counter = 'c', least = 2 } }] },
      { id = 'b', solid = true, needs = 's', becomes = 'p' },
      { id = 'p', on_enter = [{ terrain = 'water' }, { terrain = 'water', on = 'around', needs = 's' }] },
      { id = 'h', on_enter = [{ harm = 9, whom = 'g' }, { place = 'k', at = 'x' }] },
    ]
    [[level]]
    depth = 2
    map = '<>'
    [[level]]
    depth = 1
";
const LEGEND: &str = "legend = { k = 'k', u = 'u', v = 'v', g = 'g', n = 'n', t = 't', j = 'j', l = 'l', b = 'b', \
    p = 'p', h = 'h', D = { terrain = 'door', key = 'k' }, X = { terrain = 'bedrock', tag = 'x' } }";

fn random_world(rng: &mut Rng) -> String {
    let letters = Vec::from_iter("...###%%%%%%ww||DDXbbkuvgntjlph".chars());
    let mut row = || String::from_iter((0..4).map(|_| rng.pick(&letters).unwrap()));
    let map = format!("%%%%%%%%\n%@{}%%\n%%{}>%\n%%%%%%%%", row(), row());
    let is_diggable = rng.within(0..=1) == 0;
    format!("edition = 2\nid = 't'{PARTS}diggable = {is_diggable}\nmap = '''\n{map}'''\n{LEGEND}")
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_world_that_is_refused_is_won_by_random_play(seed: u64) {
        let mut rng = Rng::new(Seed(seed), "world");
        let mut worlds = std::iter::repeat_with(|| random_world(&mut rng));
        let text = worlds.find(|text| compile(Source::of_text(text)).is_err()).unwrap();
        let module = Arc::new(parse_stored(&Source::of_text(&text)).unwrap());
        let mut game = generate::new_game(module, Seed(seed), |_| {}).unwrap();
        monkey::play(&mut game, 600, &mut rng);
        prop_assert!(!matches!(game.view().status(), Status::Won(_)), "{text}");
    }
}
