//! Each way of gaming the manual's rules, tried and found not to pay. Those that only MRBS1's
//! figures can close are beside the digging, in `src/dungeon/generate/tests.rs`.

use crate::rig::*;

#[test]
fn dodging_on_the_diagonals_of_a_tiny_room_still_draws_blows_and_heals_nothing() {
    let mut player = arena("venom", "\n####\n#@.#\n#.W#\n####");
    let mut hp = player.keys("q a").hp();
    for _ in 0..60 {
        let (x, y) = player.at();
        let corner = (3 - player.number("monsters/0/x") - x, 3 - player.number("monsters/0/y") - y);
        let now = player.keys(&format!("kp{}", 5 + corner.0 - 3 * corner.1)).hp();
        assert!(now <= std::mem::replace(&mut hp, now));
    }
    assert!(hp <= 70, "{hp}");
}

fn in_the_main_game(pack: &str, map: &str, legend: &str) -> Home {
    let hero = format!("[hero]\nhp = 500\ngold = 1000\n{}", packed(pack));
    Home::with_module(&format!(
        "id = 't'\nextends = 'mrbs1'\n{hero}\n[[level]]\ndepth = 1\nmap = '''{map}\n'''\nlegend = {{ {legend} }}"
    ))
}

#[test]
fn gas_acid_theft_and_thirst_go_through_the_best_armor() {
    for (monster, loss) in
        [("firedamp", "hp"), ("sour-drip", "hp"), ("cutpurse", "gold"), ("thirst", "food")]
    {
        let mut player = in_the_main_game(
            "strongbox-plate*",
            "\n#####\n#@M>#\n#####",
            &format!("M = '{monster}'"),
        )
        .into_player();
        let before = player.number(&format!("hero/{loss}"));
        assert!(
            player.keys("5 5 5 5 5 5 5 5").number(&format!("hero/{loss}")) < before - 8,
            "{monster}"
        );
    }
}

#[test]
fn slinging_and_stepping_back_is_caught_by_a_fast_monster_and_outdone_by_a_cudgel() {
    let map = format!("\n{0}\n#>{1}@....M#\n{0}", "#".repeat(50), ".".repeat(41));
    let lost = |pack: &str, round: &str| {
        let left = |seed| {
            let home = in_the_main_game(pack, &map, "M = 'lurcher'");
            home.state_after(&format!("/t --seed {seed}"), &round.repeat(14))["hero"]["hp"]
                .as_i64()
                .unwrap()
        };
        (1..=10).map(|seed| 500 - left(seed)).sum::<i64>()
    };
    let (slinging, clubbing) =
        (lost("sling*", "key a tab enter left\n"), lost("cudgel*", "key a right\n"));
    assert!(slinging > clubbing && clubbing > 0, "{slinging} {clubbing}");
}

#[test]
fn searching_and_digging_everywhere_burns_food_and_digging_wakes_the_neighbours() {
    let source = drawn("", &["\n########\n#@.#..W#\n#..#...#\n########"]);
    let after = |key: &str| {
        Home::with_module(&source).state_after("/t --seed 1", &format!("key {key}\n").repeat(20))
    };
    let [passing, searching, digging] = ["5", "s", "D 5"].map(after);
    assert_eq!(
        [&passing, &searching, &digging].map(|state| state["hero"]["food"].as_i64().unwrap()),
        [1180, 1140, 1100]
    );
    assert_eq!(
        (&passing["monsters"][0]["x"], &digging["monsters"][0]["x"]),
        (&6.into(), &4.into())
    );
}

#[test]
fn a_pursuer_follows_down_the_stairs() {
    let maps = ["\n#####\n#@>W#\n#####", "\n#####\n#.<.#\n#####"];
    let mut player = Home::with_module(&drawn("", &maps)).into_player();
    assert_eq!(player.keys("right e").state()["monsters"][0]["id"], "wolf");
    assert!(player.keys("5 5").hp() < 98);
}

#[test]
fn a_monster_heals_while_you_rest_on_another_level() {
    let maps = ["\n#####\n#@>P#\n#####", "\n#####\n#.<.#\n#####"];
    let mut player = Home::with_module(&drawn(&packed("sword*"), &maps)).into_player();
    assert_eq!(player.keys("right right right right").number("monsters/0/hp"), 8910);
    assert_eq!(player.keys("e 5 5 5 e").number("monsters/0/hp"), 9000);
}

#[test]
fn trading_in_circles_loses_gold_even_for_the_best_haggler() {
    let home = in_the_main_game(
        "haggling-ring* haggling-ring* advocates-gown*",
        "\n#####\n#M@>#\n#####",
        "M = 'pawnbroker'",
    );
    let mut player = home.into_player();
    let mut gold = player.keys("t left a").number("hero/gold");
    for _ in 0..4 {
        let now = player.keys("enter tab end enter tab end").number("hero/gold");
        assert!(now < std::mem::replace(&mut gold, now));
        assert_eq!(player.pack().split(' ').count(), 3);
    }
}

#[test]
fn waiting_for_spawns_brings_no_food_and_ends_in_starvation() {
    let source = drawn(&packed("tower* 3bread"), &[ROOM])
        .replace("class = \"food\"", "class = \"food\", frequency = 1000")
        + "spawns = true";
    let waiting = "key 5 5 5 5 5 5 5 5 5 5\n";
    let script = format!(
        "{0}key E b\n{0}key E c\n{0}key E d\n{1}key 5 y",
        waiting.repeat(80),
        waiting.repeat(130)
    );
    let state = Home::with_module(&source).state_after("/t --seed 1 --speed max", &script);
    let objects = state["objects"].as_array().unwrap();
    assert!(
        objects.len() > 2
            && objects.iter().all(|object| object["id"] != "bread" && object["id"] != "toadstool")
    );
    assert_eq!((&state["status"], &state["hero"]["food"]), (&"dead".into(), &0.into()));
}

#[test]
fn a_summoner_out_of_reach_stops_at_a_small_retinue() {
    let map = "\n###########\n#>@|......#\n#..|...M..#\n#..|......#\n###########";
    let mut player = in_the_main_game("", map, "M = 'bell-ringer'").into_player();
    assert_eq!(
        player.send(&"key 5\n".repeat(200)).state()["monsters"].as_array().unwrap().len(),
        6
    );
}
