//! What a module's plot puts on the screen, and into a save.

use crate::rig::*;

const SPHINX: &str = "edition = 2
id = 'sphinx'
hero = [{ id = 'one', name = 'Porter', hp = 11 }, { id = 'two', name = 'Clerk', hp = 22, description = 'Inky.' }]
feature = [{ id = 'sphinx', solid = true, talk = 'q' }]
counter = [{ id = 'tolls', name = 'Tolls' }]
ending = [{ id = 'late', title = 'Too late', text = 'Shut.' }, { id = 'out', text = 'Out.', escape = true }]
event = [{ id = 'bell', name = 'the bell', when = { counter = 'tolls' }, after = 9, effects = [{ lose = 'late' }] }]
level = [{ depth = 1, map = '#>@S#', legend = { S = 'sphinx' } }]
talk = [
  { id = 'q', one_of = 'q', text = 'First?', choices = [{ text = 'Say.', answers = 'ab', effects = [{ add = 1, counter = 'tolls' }] }] },
  { id = 'q', one_of = 'q', text = 'Second?', choices = [{ text = 'Say.', answers = 'ab', effects = [{ add = 2, counter = 'tolls' }] }] },
]";

#[test]
fn an_answer_is_typed_by_keys_or_by_pad_with_the_question_in_view() {
    let mut player = Home::with_module(SPHINX).into_player();
    player.keys("right a").sees("?").keys("x enter").sees("That is not the answer");
    player.keys("right a esc").sees("Say.").keys("esc");
    assert_eq!((player.turn(), player.number("counters/tolls")), (0, 0));
    player.pad("right south south right south start").sees("Tolls").sees("The bell");
}

#[test]
fn a_game_is_resumed_with_what_its_seed_dealt_and_its_countdown_running() {
    let tolls = (1..=6).map(|seed| {
        let (home, start) =
            (Home::with_module(SPHINX), format!("/t --module module --seed {seed}"));
        let asked = home.state_after(&start, "key right a a b enter kp5");
        assert_eq!(home.state_after(&start, "")["digest"], asked["digest"]);
        let again = home.state_after(&start, "key right a a b enter");
        assert_eq!(again["counters"]["tolls"], 2 * asked["counters"]["tolls"].as_i64().unwrap());
        let mut player = home.start(&start);
        player.keys("5 5 5 5 5 5 5").send("wait 2000").sees("Too late");
        assert_eq!(player.status(), "dead");
        asked["counters"]["tolls"].as_i64().unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(tolls).len(), 2);
}

#[test]
fn a_hero_is_chosen_as_the_game_opens_or_by_an_option() {
    let home = Home::with_module(SPHINX);
    let mut player = home.start("--module module");
    assert_eq!(player.keys("p tab").sees("Inky.").hp(), 22);
    assert_eq!(player.pad("west").hp(), 11);
    assert_eq!(player.click("Clerk").keys("enter 5").does_not_see("Another hero").hp(), 22);
    player.finish();
    home.run_script("/t --module module --hero one", "").failed(1, "morsetup --hero one");
    home.morsetup("--module module --yes --hero three").failed(1, "choose from: one, two");
    home.morsetup("--module module --yes --hero TWO").succeeded();
    assert_eq!(home.state_after("/t --module module", "")["hero_id"], "two");
    assert_eq!(Home::with_module(SPHINX).into_player().state()["hero_id"], "one");
}
