//! Invisible Maze.

use std::collections::BTreeSet;

use crate::rig::*;

pub const WAYS: [(&str, i64, i64); 4] =
    [("right", 1, 0), ("down", 0, 1), ("left", -1, 0), ("up", 0, -1)];

fn walker(player: &mut Player) -> (i64, i64) {
    (player.number("walker/x"), player.number("walker/y"))
}

/// Feels its way to the exit, and returns the way there without the dead ends.
fn solve(player: &mut Player, step: fn(&mut Player, &str)) -> Vec<&'static str> {
    let (mut route, mut visited, mut tried) =
        (Vec::<usize>::new(), BTreeSet::new(), BTreeSet::new());
    while player.status() == "playing" {
        let (x, y) = walker(player);
        visited.insert((x, y));
        let is_new = |way: &usize| {
            !visited.contains(&(x + WAYS[*way].1, y + WAYS[*way].2)) && tried.insert((x, y, *way))
        };
        let onward = (0..4).find(is_new);
        step(player, WAYS[onward.unwrap_or_else(|| (route.pop().unwrap() + 2) % 4)].0);
        route.extend(onward.filter(|_| walker(player) != (x, y)));
    }
    route.into_iter().map(|way| WAYS[way].0).collect()
}

fn by_key(player: &mut Player, way: &str) {
    player.keys(way);
}

pub fn route(options: &str) -> String {
    solve(&mut Home::new().start(options), by_key).join(" ")
}

pub fn board(player: &mut Player) -> String {
    player
        .send("wait 300")
        .screen()
        .lines()
        .map(|line| String::from_iter(line.chars().take(61)) + "\n")
        .collect()
}

pub fn board_pixels(player: &mut Player) -> Vec<u8> {
    let picture = player.send("wait 300").picture();
    image::imageops::crop_imm(&picture, 0, 0, picture.width() * 61 / 80, picture.height())
        .to_image()
        .into_raw()
}

pub const SMALL: &str = "maze --size 6x5 --seed 1";

#[test]
fn the_intro_has_nested_frames_and_leads_everywhere() {
    let home = Home::new();
    let mut player = home.start("maze");
    player.sees("▓▓  ▒▒  ░░").sees("R & R Enterprise");
    for (button, shows) in [
        ("Size", "Width"),
        ("Restore", "No maze has been saved"),
        ("Scores", "Nobody"),
        ("Register", "Motto"),
        ("Help", "The score"),
    ] {
        player.click(&format!(" {button} ")).sees(shows).keys("esc");
    }
    assert_eq!(player.click("Play").status(), "playing");
}

#[test]
fn two_scroll_bars_set_any_size_from_5x5_to_30x25_and_cancel_keeps_the_old_one() {
    let home = Home::new();
    let mut player = home.start("maze");
    let size = |player: &mut Player| (player.number("width"), player.number("height"));
    assert_eq!(size(player.keys("s end right down end right enter")), (30, 25));
    assert_eq!(size(player.keys("i s home").click("Cancel").keys("p")), (30, 25));
    assert_eq!(size(player.keys("i s home left down home").click("►").click("OK")), (6, 5));
    home.run("maze --size 31x25").failed(2, "5x5 to 30x25");
}

#[test]
fn a_wall_is_unseen_until_it_is_bumped_and_then_flashes_and_stays() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let mut before = board_pixels(&mut player);
    while player.keys("right").number("bumps") == 0 {
        before = board_pixels(&mut player);
    }
    let flashes = |player: &mut Player| {
        player.picture().enumerate_pixels().any(|(x, _, pixel)| x < 480 && pixel.0 == [255, 85, 85])
    };
    assert!(flashes(&mut player) && walker(&mut player).0 < 5);
    let after = board_pixels(&mut player);
    assert!(after != before && !flashes(&mut player));
    assert!(board_pixels(player.send("wait 9000")) == after);
}

#[test]
fn before_any_bump_two_mazes_look_the_same_in_text_and_in_pixels() {
    for options in ["--size 7x6", "--size 30x25", "--size 7x6 --mono", "--size 30x25 --mono"] {
        let [one, other] = [1, 2].map(|seed| {
            let home = Home::new();
            let mut player = home.start(&format!("maze {options} --seed {seed}"));
            (board(&mut player), board_pixels(&mut player), board_pixels(player.keys("?")))
        });
        assert!(one.0 == other.0 && one.1 == other.1 && one.2 != other.2, "{options}");
    }
}

#[test]
fn the_hands_the_keypad_and_the_pad_move_the_walker_as_the_arrows_do() {
    fn by_hand(player: &mut Player, way: &str) {
        player.send(
            ["click 76 9", "click 70 12", "click 64 9", "click 70 6"]
                [WAYS.iter().position(|known| known.0 == way).unwrap()],
        );
    }
    fn by_keypad(player: &mut Player, way: &str) {
        player.keys(
            ["kp6", "kp2", "kp4", "kp8"][WAYS.iter().position(|known| known.0 == way).unwrap()],
        );
    }
    fn by_pad(player: &mut Player, way: &str) {
        player.pad(way);
    }
    for step in [by_hand, by_keypad, by_pad] {
        assert_eq!(solve(&mut Home::new().start(SMALL), step).join(" "), route(SMALL));
    }
}

#[test]
fn a_hint_shows_the_maze_for_a_short_time_and_then_play_goes_on_as_before() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let before = board(player.keys("right down"));
    assert_ne!(board(player.keys("?")), before);
    assert_eq!(board(player.send("wait 2000")), before);
    assert_eq!(player.status(), "playing");
}

#[test]
fn giving_up_shows_the_route_in_blue_and_allows_no_more_moves() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let has_blue =
        |player: &mut Player| board_pixels(player).chunks(3).any(|pixel| pixel == [0, 0, 0xAA]);
    assert!(!has_blue(&mut player) && has_blue(player.keys("g")));
    assert_eq!(walker(player.keys(&route(SMALL))), (0, 0));
    assert_eq!(player.status(), "gave_up");
}

#[test]
fn restart_hides_the_walls_of_the_same_maze_new_makes_another_and_exit_ends_the_program() {
    let home = Home::new();
    let mut player = home.start("maze --size 9x7 --seed 1000001");
    let (fresh, whole) = (board(&mut player), board(player.keys("?")));
    assert_eq!(board(player.keys("right right right down down down r y")), fresh);
    assert_eq!(board(player.keys("?")), whole);
    assert_ne!(board(player.keys("n ?")), whole);
    player.keys("x y").exits();
}

#[test]
fn save_and_restore_go_through_a_readable_ini_that_an_editor_may_have_changed() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let saved = (board(player.keys("right down right down left s")), player.number("steps"));
    let file = home.read("data/INVMAZE.INI");
    assert!(file.contains("Width=6\r\n"));
    let utf16: Vec<u8> =
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edits = [
        file.clone(),
        file.replace("\r\n", "\n\n"),
        file.replace("\r\n", "\r"),
        file.replace("Width=6", "Width=6 ; squares"),
        file.to_uppercase(),
        file.replace('=', " = "),
        format!("\u{feff}{file}"),
    ];
    for edited in edits.map(String::into_bytes).into_iter().chain([utf16]) {
        home.write("data/INVMAZE.INI", edited);
        assert_eq!((board(player.keys("n y o")), player.number("steps")), saved);
    }
    player.keys("n y");
    for (old, new, saying) in [
        ("Width=6", "Width=99", "Width is \"99\""),
        ("Steps", "Stops", "Steps is missing"),
        ("Row5=0", "Row5=x", "Row5 must"),
        ("Row4=000000", "Row4=333333", "rows show walls"),
    ] {
        home.write("data/INVMAZE.INI", file.replace(old, new));
        assert_eq!(player.keys("o").sees(saying).keys("enter").number("steps"), 0);
    }
}

#[test]
fn the_score_counts_size_needless_bumps_and_hints_and_not_a_restarted_maze() {
    let way = route(SMALL);
    Home::new().start(SMALL).keys("up ?").keys(&way).sees("You score 265");
    Home::new().start(SMALL).keys("r").keys(&way).sees("does not score");
    Home::new().start(SMALL).keys(&pacing()).keys(&way).sees("You score").does_not_see("score 300");
    let (home, smaller) = (Home::new(), "maze --size 5x5 --seed 1");
    home.start(SMALL).keys(&way).sees("You score 300, which is number 1");
    home.start(smaller).keys(&route(smaller)).sees("You score 250, which is number 2");
    home.start("maze").keys("c").sees(" 1    300    6x5").does_not_see(" 3  ");
    assert!(
        home.path("data/INVMAZE.SCR").exists()
            && home.run("scores").succeeded().contains("Invisible Maze")
    );
}

/// Far more steps than par, which end at the start.
fn pacing() -> String {
    if route(SMALL).starts_with("right") { "right left " } else { "down up " }.repeat(60)
}

pub fn kill(player: &mut Player) {
    player.state();
    player.kill();
}

fn maze_scores(home: &Home) -> usize {
    home.run("scores").succeeded().matches("6x5").count()
}

#[test]
fn a_maze_that_was_given_up_restarted_or_won_scores_neither_by_restore_nor_by_its_seed() {
    let way = route(SMALL);
    for (spoiler, scores) in [("g".to_owned(), 0), ("r".to_owned(), 0), (format!("{way} enter"), 1)]
    {
        let home = Home::new();
        home.start(SMALL).keys("s").keys(&spoiler).keys("o").keys(&way).sees("does not score");
        home.start(SMALL).sees("Practice").keys("up").keys(&way).sees("does not score");
        assert_eq!(maze_scores(&home), scores, "{spoiler}");
        let home = Home::new();
        kill(home.start(SMALL).keys("s").keys(&spoiler));
        home.start("maze").keys("o y").keys(&way).sees("does not score");
        assert_eq!(maze_scores(&home), scores, "{spoiler}");
    }
}

#[test]
fn hints_bumps_and_steps_are_not_taken_back_by_restore_or_by_the_same_seed() {
    let (way, pacing) = (route(SMALL), pacing());
    let score = |player: &mut Player| {
        let screen = player.keys(&way).screen();
        screen
            .split("You score ")
            .nth(1)
            .unwrap()
            .split(',')
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    for spending in ["? left", "up up", &pacing] {
        let honest = score(Home::new().start(SMALL).keys(spending));
        assert!(honest < 300);
        assert_eq!(score(Home::new().start(SMALL).keys("s").keys(spending).keys("o y")), honest);
        let home = Home::new();
        home.start(SMALL).keys(spending).finish();
        assert_eq!(score(&mut home.start(SMALL)), honest);
    }
    let home = Home::new();
    kill(home.start(SMALL).keys("?"));
    assert_eq!(score(&mut home.start(SMALL)), 270);
}

#[test]
fn a_saved_walk_that_is_taken_up_where_it_stopped_scores_in_full() {
    let (home, way) = (Home::new(), route(SMALL));
    let (first, rest) = way.split_once(' ').unwrap();
    home.start(SMALL).keys(first).keys("s n y ?").finish();
    home.start("maze").keys("o").keys(rest).sees("You score 300");
}

#[test]
fn editing_the_ini_takes_back_no_hint_and_moving_the_walker_scores_nothing() {
    let (home, way) = (Home::new(), route(SMALL));
    home.start(SMALL).keys("? s").finish();
    let file = home.read("data/INVMAZE.INI");
    home.write("data/INVMAZE.INI", file.replace("Hints=1", "Hints=0"));
    home.start("maze").keys("o").keys(&way).sees("You score 270");
    let home = Home::new();
    home.write("data/INVMAZE.INI", file.replace("WalkerX=0", "WalkerX=5"));
    home.start("maze").keys("o").sees("Practice");
}

#[test]
fn a_score_that_cannot_be_written_is_told_of_and_entered_once_at_the_next_start() {
    let home = Home::new();
    home.write("data/INVMAZE.SCR/in-the-way", "");
    kill(home.start(SMALL).keys(&route(SMALL)).sees("could not be stored"));
    home.run_script("maze", "").failed(1, "not in the table yet");
    std::fs::remove_dir_all(home.path("data/INVMAZE.SCR")).unwrap();
    for _ in 0..2 {
        home.run_script("maze", "").succeeded();
        assert_eq!(maze_scores(&home), 1);
    }
}

#[test]
fn a_stray_enter_or_a_double_click_buys_no_hint() {
    let way = route(SMALL);
    Home::new().start(SMALL).keys("enter space").pad("south").keys(&way).sees("You score 300");
    Home::new().start(SMALL).keys("? enter").keys(&way).sees("You score 270");
    Home::new().start(SMALL).click("Hint?").click("Hint?").keys(&way).sees("You score 270");
}

#[test]
fn caps_lock_changes_no_key_and_the_longest_seed_is_shown_whole() {
    let home = Home::new();
    let mut player = home.start("maze --size 5x5 --seed 18446744073709551615");
    player.sees("Seed 1844674407370").sees("9551615");
    assert_eq!(player.keys("V").state()["sound"], false);
    assert_eq!(player.keys("S").sees("Saved.").keys("I H V").state()["sound"], true);
}

#[test]
fn one_bump_is_not_plural() {
    Home::new().start(SMALL).keys("up").keys(&route(SMALL)).sees("and 1 bump. ");
}

#[test]
fn f1_explains_the_control_that_has_the_ring_or_the_cursor() {
    let home = Home::new();
    let mut player = home.start("maze");
    player
        .sees("∙   Play   ∙")
        .keys("f1")
        .sees("Help: Play")
        .keys("esc tab")
        .sees("∙   Size   ∙")
        .pad("north")
        .sees("Help: Size");
    player.keys("esc enter down f1").sees("Help: Height").keys("esc esc r f1").sees("Help: Name");
    player
        .keys("esc esc p f1")
        .sees("Help: The maze")
        .keys("esc tab tab f1")
        .sees("Help: Give up")
        .keys("esc right down enter f1")
        .sees("Help: No");
}

#[test]
fn register_prints_a_keepsake_and_a_name_stays_text() {
    let home = Home::new();
    let mut player = home.start("maze");
    player
        .keys("r enter")
        .sees("needs a name")
        .send("key enter\ntype ../Über\nkey tab\ntype Onward\nkey enter")
        .sees("Printed");
    let keepsake = home.read("data/REGISTER1.TXT");
    assert!(
        keepsake.contains(" ../Über ")
            && keepsake.contains("\"Onward\"")
            && keepsake.contains("Fee: none")
    );
}

#[test]
fn the_panel_has_a_par_and_a_seed_and_the_walker_leaves_a_trail() {
    let (home, way) = (Home::new(), route(SMALL));
    let mut player = home.start(SMALL);
    let steps: Vec<&str> = way.split(' ').collect();
    assert_eq!(board(player.sees("Seed 1").keys(&steps[..3].join(" "))).matches('•').count(), 3);
    let par: usize = player
        .screen()
        .lines()
        .nth(1)
        .unwrap()
        .rsplit("par")
        .next()
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    assert!((steps.len()..60).contains(&par));
}

#[test]
fn a_maze_in_progress_outlives_the_window_and_a_second_copy_is_refused() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let before = board(player.keys("right down right down"));
    home.run_script("maze", "").failed(1, "already running");
    player.finish();
    assert_eq!(board(home.start("maze").keys("enter")), before);
    home.write("data/maze/current.sav", "MORABIS");
    home.start("maze").sees("set aside");
}

#[test]
fn the_welcome_screen_leads_a_pad_to_both_small_games_and_back() {
    let home = Home::new();
    let mut player = home.start("");
    assert_eq!(player.pad("up up up south").state()["program"], "maze");
    assert_eq!(player.pad("east right south up up south").state()["program"], "numbers");
    assert_eq!(player.pad("east right south").state()["program"], "morabis");
}
