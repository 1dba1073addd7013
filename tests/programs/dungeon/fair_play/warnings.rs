//! A warning is a promise, and a figure is true.

use super::*;

const ROW: &str = "\n########\n#@...1>#\n#......#\n########";
const BESIDE: &str = "\n######\n#@1..#\n#...>#\n######";

#[test]
fn a_fast_monster_warns_on_one_key_and_strikes_on_the_next() {
    for (map, trick, lost) in [
        (BESIDE, "traits = ['slams']", 20),
        (ROW, "traits = ['charges']", 20),
        (ROW, "shoots = { damage = 20, warns = true }", 20),
    ] {
        let kinds =
            monster("one", &format!("damage = 10; speed = 300; behavior = 'still'; {trick}"));
        let mut player = scene("", &kinds, map);
        assert_eq!(player.keys("5").sees("!").hp(), 100, "{trick}");
        assert!(player.keys("5").is_told(&format!("for {lost}")).hp() <= 100 - lost, "{trick}");
    }
}

#[test]
fn a_slowed_or_sleeping_hero_also_gets_a_key_after_the_warning() {
    for effect in ["slow", "sleep"] {
        let kinds = monster("one", "damage = 10; behavior = 'still'; traits = ['slams']")
            + &object("draught", "potion", &format!("effects = [{{ {effect} = 9 }}]"));
        let mut player = scene("draught", &kinds, BESIDE);
        assert_eq!(player.keys("q a").sees("winding up!").keys("down").hp(), 100, "{effect}");
    }
}

#[test]
fn an_invisible_monster_gives_itself_away_by_its_warning() {
    let kinds = monster(
        "one",
        "behavior = 'still'; traits = ['invisible']; shoots = { damage = 9, warns = true }",
    );
    scene("", &kinds, ROW)
        .does_not_see("one")
        .keys("5")
        .is_told("The one takes aim")
        .sees("aiming!");
}

#[test]
fn looking_counts_every_way_in_which_a_monster_wounds() {
    for (keys, odds) in [
        ("damage = 50; traits = ['charges']", "100 in a charge, and at worst kills you in 1 hit."),
        ("damage = 25; traits = ['slams']", "50 in a slam, and at worst kills you in 2 hits."),
        (
            "damage = 1; shoots = { damage = 40 }",
            "40 in a shot (80%), and at worst kills you in 3 hits.",
        ),
        (
            "on_death = [{ harm = 100, on = 'around' }]",
            "when it dies, and at worst kills you in 1 hit.",
        ),
        ("on_struck = [{ harm = 50 }]", "when struck, and at worst kills you in 2 hits."),
        (
            "on_hit = [{ harm = 30 }, { harm = 20 }]",
            "50 past any armor (80%), and at worst kills you in 2 hits.",
        ),
        (
            "damage = 1; on_hit = [{ poison = 30 }]",
            "poison (80%), and at worst kills you in 2 hits.",
        ),
        ("damage = 10; speed = 250", "kills you in 10 hits. One turn can cost you 30 HP."),
        ("damage = 10; behavior = 'flanker'", "(80%; 100% opposite a fellow)"),
        ("hp = 30; traits = ['revives']", "You need 2 hits to kill"),
    ] {
        scene("sword*", &monster("one", keys), ROW).keys("l right").is_told(odds);
    }
}

#[test]
fn a_step_asks_when_the_known_dangers_of_a_square_add_up_to_death() {
    let kinds = monster(
        "one",
        "behavior = 'still'; shoots = { damage = 60, warns = true, effects = [{ harm = 40 }] }",
    );
    scene("", &kinds, ROW).keys("5").is_refused("right", "may be your last");
    let kinds = monster("one", "behavior = 'still'; shoots = { damage = 60, warns = true }");
    assert_eq!(scene("", &kinds, ROW).keys("5 right").hp(), 40);
}

#[test]
fn a_confused_step_beside_a_fatal_trap_asks() {
    let gin = object("gin", "potion", "effects = ['reveal', { confusion = 20 }]");
    scene("gin", &gin, "\n#####\n#.x.#\n#@.>#\n#####")
        .keys("q a")
        .is_refused("right", "may stumble");
}

#[test]
fn nothing_feeds_on_a_blow_that_armor_turned_whole() {
    for (damage, hp_after) in [(40, 20), (41, 28)] {
        let keys =
            format!("damage = {damage}; accuracy = 100; on_hit = [{{ heal = 8, on = 'self' }}]");
        let mut player = scene("sword* plate*", &monster("one", &keys), BESIDE);
        assert_eq!(player.keys("right").number("monsters/0/hp"), hp_after);
    }
}

#[test]
fn a_blow_that_armor_turns_in_part_says_what_was_lost() {
    arena("plate*", "\n####\n#@O#\n####")
        .keys("5")
        .is_told("for 45; your armor turns 40, and you lose 5.");
}

#[test]
fn a_hero_who_is_woken_by_a_blow_is_not_put_back_to_sleep_on_the_same_key() {
    let kinds = monster("one", "damage = 4; accuracy = 100; on_hit = [{ sleep = 9 }]");
    let mut player = scene("", &kinds, BESIDE);
    assert_eq!(player.keys("l right").is_told("can cost you 8 HP").keys("5").hp(), 92);
}

#[test]
fn healing_by_any_amount_keeps_the_game_fit_to_be_saved() {
    let spellings = (0..128).map(|capitals: u32| {
        let cased = |(place, letter): (u32, char)| match capitals >> place & 1 {
            0 => letter,
            _ => letter.to_ascii_uppercase(),
        };
        String::from_iter((0..).zip("healing".chars()).map(cased)) + " = 500"
    });
    let ring =
        object("halo", "ring", &format!("powers = {{ {} }}", Vec::from_iter(spellings).join(", ")));
    let home = home("halo* halo* venom", &ring, &[ROOM]);
    home.write(
        "module/module.toml",
        home.read("module/module.toml").replace("hp = 100", "hp = 30000"),
    );
    assert_eq!(home.state_after("/t", "key q c 5 S S")["hero"]["hp"], 30000);
    assert_eq!(home.start("/t").does_not_see("Trouble").turn(), 2);
}
