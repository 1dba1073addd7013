//! Barriers count, and nothing that is needed is put out of reach.

use super::*;

const SLAY: &str = "[[ending]]\nid = 'end'\nslay = 'one'\ntext = 'Done.'\n";

#[test]
fn only_a_monster_that_can_reach_or_shoot_the_hero_forbids_rest() {
    for barrier in ['|', 'w', ':'] {
        let map = format!("\n######\n#@{barrier}1.#\n######");
        assert_eq!(scene("venom", &monster("one", "damage = 3"), &map).keys("q a R").hp(), 100);
    }
    for (barrier, keys) in
        [('|', "shoots = { damage = 1 }"), ('|', "traits = ['reach']"), (':', "traits = ['flies']")]
    {
        let map = format!("\n######\n#@{barrier}.1#\n######");
        scene("venom", &monster("one", keys), &map).keys("q a").is_refused("R", "Not with the one");
    }
}

#[test]
fn nobody_follows_down_the_stairs_through_bars() {
    for attitude in ["hostile", "ally"] {
        let kinds = monster("one", &format!("attitude = '{attitude}'"));
        let mut player =
            home("", &kinds, &["\n######\n#@>|1#\n######", "\n#####\n#.<.#\n#####"]).into_player();
        assert_eq!(player.keys("right e").state()["monsters"], serde_json::json!([]));
    }
}

#[test]
fn no_wand_sends_away_or_changes_a_monster_that_an_ending_hangs_on() {
    let by_death =
        monster("one", "on_death = [{ win = 'end' }]") + "[[ending]]\nid = 'end'\ntext = 'Done.'\n";
    for kinds in [monster("one", "") + SLAY, by_death] {
        for effect in ["leave", "transform"] {
            let kinds = kinds.clone() + &object("rod", "wand", &format!("effects = ['{effect}']"));
            let mut player = scene("rod", &kinds, "\n######\n#@..1#\n######");
            assert_eq!(
                player.keys("z a right").is_told("shrugs it off").state()["monsters"][0]["id"],
                "one"
            );
        }
    }
}

#[test]
fn a_summons_on_death_is_answered_with_no_square_free_or_over_the_edge() {
    let kinds = monster("one", "hp = 1; behavior = 'still'; on_death = [{ summon = 'two' }]")
        + &monster("two", "hp = 1; on_death = [{ win = 'end' }]")
        + "[[ending]]\nid = 'end'\ntext = 'Done.'\n"
        + &object("rod", "wand", "effects = [{ push = 1 }]");
    assert_eq!(scene("sword*", &kinds, "\n####\n#@1#\n####").keys("right right").status(), "won");
    assert_eq!(
        scene("sword* rod", &kinds, "\n#####\n#@1:#\n#####").keys("z b right right").status(),
        "won"
    );
}

#[test]
fn a_goal_that_splits_is_slain_only_with_its_last_part() {
    let kinds = monster("one", "hp = 70; behavior = 'still'; traits = ['splits']") + SLAY;
    let mut player = scene("sword*", &kinds, "\n#####\n#@1.#\n#####");
    assert_eq!(player.keys("right right").is_told("dies").status(), "playing");
    assert_eq!(player.keys("right right").status(), "won");
}

#[test]
fn the_way_down_is_said_to_be_open_only_once_it_is() {
    let keeper = "hp = 1; behavior = 'still'; traits = ['guardian']";
    let kinds = monster("one", &format!("{keeper}; on_death = [{{ summon = 'two' }}]"))
        + &monster("two", keeper);
    let mut player = scene("sword*", &kinds, "\n######\n#@1.>#\n######");
    player.keys("right").is_told("two appears").does_not_see("way down is open");
    player.keys("right right").is_told("The way down is open.");
}

#[test]
fn what_a_monster_leaves_falls_where_the_hero_can_get_to_it() {
    let kinds = monster("one", "hp = 1; behavior = 'still'; drops = ['gem']");
    let mut player = scene("wand", &kinds, "\n#######\n#@.ww1#\n#######");
    assert_eq!(player.keys("z a right").number("objects/0/x"), 2);
}

#[test]
fn a_trader_who_dies_leaves_the_ware_that_wins() {
    let kinds =
        monster("one", "hp = 1; talk = 'shop'; stock = ['gem', 'bread']; attitude = 'peaceful'")
            + "[[ending]]\nid = 'end'\ntake = 'gem'\ntext = 'Done.'\n";
    assert_eq!(
        scene("sword*", &kinds, "\n####\n#@1#\n####").keys("a right right g").status(),
        "won"
    );
}
