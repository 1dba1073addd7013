//! Friends are not hit by accident, and credit goes to whoever struck.

use super::*;

fn pal() -> String {
    monster("one", "attitude = 'ally'")
}

#[test]
fn a_shot_at_a_friend_who_stepped_under_the_cross_hair_asks_first() {
    let kinds = pal() + &monster("two", "hp = 1; behavior = 'still'");
    let mut player = scene("sling*", &kinds, "\n#######\n#@12P>#\n#######");
    player.keys("a tab enter 5").is_refused("a enter", "who is no enemy");
    assert_eq!(player.keys("enter").number("monsters/0/hp"), 50);
    player.keys("a enter y").is_told("turns on you");
}

#[test]
fn a_swing_or_a_harmful_zap_at_an_ally_asks_first_and_a_kind_zap_does_not() {
    let kinds = pal() + &object("balm", "wand", "effects = [{ haste = 5 }]");
    let mut player = scene("sword* wand balm", &kinds, "\n#####\n#@1.#\n#####");
    player.is_refused("a right", "who is no enemy");
    player.keys("esc").is_refused("z b right", "who is no enemy");
    player.keys("esc z c right").is_told("is hasted");
}

#[test]
fn a_long_or_wide_weapon_passes_a_friend_to_strike_the_enemy() {
    for (sweep, map) in
        [("reach", "\n######\n#@1P.#\n######"), ("around", "\n#####\n#.@1#\n#.P.#\n#####")]
    {
        let kinds = pal()
            + &object("pike", "weapon", &format!("damage = 5; accuracy = 99; sweep = '{sweep}'"));
        let mut player = scene("pike*", &kinds, map);
        assert_eq!(player.keys("a right").number("monsters/0/hp"), 50);
        assert_eq!(player.number("monsters/1/hp"), 8995);
    }
}

#[test]
fn what_the_hero_lets_loose_all_around_spares_friends() {
    let kinds = pal() + &object("burst", "scroll", "effects = [{ harm = 9, on = 'around' }]");
    let mut player = scene("burst", &kinds, "\n#####\n#1@P#\n#####");
    assert_eq!(
        (player.keys("r a").number("monsters/0/hp"), player.number("monsters/1/hp")),
        (50, 8991)
    );
}

#[test]
fn a_death_that_is_not_the_heros_doing_earns_nothing() {
    let kinds = monster("one", "hp = 1; attitude = 'ally'; experience = 20; purse = 30");
    let mut player = scene("", &kinds, "\n#######\n#@.1O>#\n#######");
    assert_eq!(player.keys("5 5 5").number("hero/gold"), 0);
    assert_eq!(player.state()["objects"][0]["id"], "coin");
    player.keys("@").sees("with 0 of").keys("esc right right 5 5 5").sees(" 0 slain");

    let kinds = monster("one", "damage = 99; accuracy = 100; attitude = 'ally'")
        + &monster("two", "experience = 20");
    scene("", &kinds, "\n######\n#@12.#\n######")
        .keys("5 5")
        .is_told("The two dies")
        .keys("@")
        .sees("with 0 of");
}

#[test]
fn the_heros_poison_and_pushes_earn_their_kills() {
    let victim = monster("one", "hp = 2; behavior = 'still'; experience = 20");
    for (effect, map) in [("poison = 9", "#@1.#"), ("push = 1", "#@1:#"), ("push = 1", "#@1x#")] {
        let kinds = victim.clone() + &object("rod", "wand", &format!("effects = [{{ {effect} }}]"));
        scene("rod", &kinds, &format!("\n#####\n{map}\n#####"))
            .keys("z a right 5 5 @")
            .sees("with 20 of");
    }
}

#[test]
fn an_ally_with_a_name_of_its_own_is_called_by_it() {
    let kinds =
        monster("one", "name = 'Brother Anselm'; attitude = 'ally'; damage = 1; accuracy = 100");
    scene("", &kinds, "\n######\n#@1P.#\n######")
        .keys("5 5")
        .is_told("Brother Anselm hits")
        .does_not_see("Your Brother");
}

#[test]
fn anger_is_told_after_the_blow_that_caused_it_and_not_of_the_dead() {
    let map = "\n#####\n#@1.#\n#####";
    let monk = |hp| monster("one", &format!("hp = {hp}; attitude = 'peaceful'"));
    scene("sword*", &monk(50), map)
        .keys("a right")
        .is_told("You hit the one for 30. The one turns on you.");
    scene("wand", &monk(50), map).keys("z a right y").is_told("loses 7 HP. The one turns on you.");
    scene("sword*", &monk(5), map).keys("a right").is_told("dies").does_not_see("turns on you");
}
