//! Invisible Maze's score table, with its names and dates.

use super::maze::{SMALL, kill, route};
use crate::{rig::*, stored::home_of_release};

const SMALLER: &str = "maze --size 5x5 --seed 1";

fn entry(home: &Home, size: &str) -> String {
    let table = home.run("scores").succeeded();
    table.lines().find(|line| line.contains(size)).expect(&table).to_owned()
}

#[test]
fn a_winner_signs_a_dated_score_and_the_name_is_offered_again() {
    let home = Home::new();
    let before = jiff::Timestamp::now();
    home.start(SMALL).keys(&route(SMALL)).send("type Vole\nkey enter").finish();
    let signed = entry(&home, "6x5");
    let is_of_that_day = |moment: jiff::Timestamp| {
        let date = moment.to_zoned_datetime(jiff::tz::TimeZone::system()).date();
        signed.ends_with(&format!(" {date}  Vole"))
    };
    assert!([before, jiff::Timestamp::now()].into_iter().any(is_of_that_day), "{signed}");
    home.start(SMALLER).keys(&route(SMALLER)).sees("Vole").send("type s\nkey enter").finish();
    assert!(entry(&home, "5x5").ends_with("Voles") && entry(&home, "6x5") == signed);
    home.start("maze").keys("c").sees("Date  Name").sees("Voles");
}

#[test]
fn a_pad_alone_signs_a_score_or_passes_with_one_press() {
    let home = Home::new();
    home.start(SMALL).pad(&route(SMALL)).sees("Sign").pad("south").does_not_see("Your name");
    home.start(SMALLER).pad(&route(SMALLER)).pad("up south south right south start south");
    assert!(entry(&home, "5x5").ends_with("  ab"));
}

#[test]
fn a_score_is_kept_once_though_no_name_is_ever_given() {
    let home = Home::new();
    kill(home.start(SMALL).keys(&route(SMALL)).send("type Vo"));
    home.start(SMALLER).keys(&route(SMALLER)).send("type le\nkey esc").finish();
    let table = home.run("scores").succeeded();
    assert!(table.matches("x5").count() == 2 && !table.contains("Name"), "{table}");
}

#[test]
fn a_click_where_the_released_notice_had_its_button_closes_the_box() {
    Home::new().start(SMALL).keys(&route(SMALL)).send("click 40 14").does_not_see("Your name");
}

#[test]
fn f1_explains_the_table_and_leaves_it_open() {
    let home = Home::new();
    let mut player = home.start("maze");
    player.keys("c f1").sees("Help: High scores").keys("esc").sees("Nobody");
    player.pad("north").sees("Help: High scores").pad("east east").does_not_see("Nobody");
}

#[test]
fn the_first_releases_table_keeps_its_entry_beside_a_signed_one() {
    let home = home_of_release("1");
    let old = Vec::from_iter(entry(&home, "5x5").split_whitespace().skip(1).map(String::from));
    home.start(SMALL).keys(&route(SMALL)).send("type Vole\nkey enter").finish();
    assert!(entry(&home, "6x5").ends_with("Vole"));
    assert_eq!(Vec::from_iter(entry(&home, "5x5").split_whitespace().skip(1)), old);
}

#[test]
fn letters_go_to_the_name_though_an_extra_step_has_moved_the_focus() {
    for step in ["up", "down"] {
        let home = Home::new();
        home.start(SMALL).keys(&route(SMALL)).keys(step).send("type Old Vole\nkey enter").finish();
        assert!(entry(&home, "6x5").ends_with("  Old Vole"));
    }
}

#[test]
fn space_before_any_letter_closes_the_box_and_the_panel_keeps_the_score() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    player.keys(&route(SMALL)).keys("space").does_not_see("Your name");
    player.keys("down").sees("You scored 300.").sees("New for another.");
    player.keys("n").does_not_see("You scored");
}

#[test]
fn the_winner_sees_the_neighbours_in_the_table() {
    let home = Home::new();
    home.start(SMALL).keys(&route(SMALL)).send("type Vole\nkey enter").finish();
    let mut player = home.start(SMALLER);
    player.keys(&route(SMALLER)).sees(" 1    300    6x5  Vole").sees(" 2    250    5x5  You");
}
