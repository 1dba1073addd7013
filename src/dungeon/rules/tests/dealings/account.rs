//! Credit, interest and collectors.

use crate::{
    base::direction::Direction,
    dungeon::rules::{Command, tests::arena::{Arena, plan}},
};

const TERMS: &str = "[account]\ncounter = 'owed'\nlimit = 200\nlimit_per_level = 50\ninterest = 10\n\
    collectors = [{ monster = 'C', sum = 100, after = 3 }, { monster = 'D', sum = 200, after = 3 }]";

/// The hero has 30 gold, and the stairs to the west. Each later level has its stairs side by side.
fn at_the_counter() -> Arena {
    let choices = "{ text = 'Wares.', trade = true }, { text = 'A hundred.', pay = 100 }, \
        { text = 'Pay.', effects = [{ gold = 50 }, 'repay'] }, { text = 'Time.', effects = [{ respite = 1 }] }";
    let shop = plan("#>@T#")
        .beside(TERMS)
        .table("counter", "id = 'owed', least = 0")
        .kind("object", 'w', "class = 'food', price = 130")
        .monster('T', "attitude = 'peaceful', behavior = 'still', talk = 't', stock = ['w', 'w', 'w']")
        .table("talk", &format!("id = 't', text = 'Yes?', choices = [{choices}]"))
        .monster('C', "on_hit = ['repay']")
        .monster('D', "");
    (2..=4).fold(shop, |plan, depth| plan.table("level", &format!("depth = {depth}, map = '<>.......'"))).begin()
}

impl Arena {
    #[track_caller]
    fn owes(&mut self, sum: i32) -> &mut Self {
        assert_eq!(self.counter("owed"), sum, "{}", self.messages());
        self
    }

    fn buys(&mut self) -> &mut Self {
        let pos = self.monster('T').pos();
        self.says('T', 0).perform(Command::Buy(pos, 0))
    }

    fn goes_down(&mut self, key: &str) -> &mut Self {
        self.keys(key).perform(Command::TakeStairs)
    }
}

#[test]
fn what_gold_does_not_cover_goes_on_account_up_to_the_limit() {
    let mut arena = at_the_counter();
    let pos = arena.buys().owes(100).monster('T').pos();
    assert_eq!(arena.hero().gold, 0);
    arena.refuses(Command::Buy(pos, 0), "even with the 100 of credit").says('T', 1).owes(200);
    arena.cannot_say('T', 1, "your credit is used up");
}

#[test]
pub fn a_payment_takes_all_the_gold_but_no_more_than_is_owed() {
    let mut arena = at_the_counter();
    arena.says('T', 1).owes(70).says('T', 2).owes(20).says('T', 2).owes(0).told("it is clear");
    assert_eq!(arena.hero().gold, 30);
}

#[test]
fn interest_falls_due_once_on_each_new_level_and_is_rounded_up() {
    let mut arena = at_the_counter();
    arena.says('T', 1).goes_down("4").owes(77);
    arena.perform(Command::TakeStairs).perform(Command::TakeStairs).owes(77).goes_down("6").owes(85);
    assert_eq!(arena.game.view().account().unwrap().limit, 300);
    assert!(arena.wait(5).all('C').is_empty());
}

#[test]
fn only_the_collector_for_the_largest_sum_comes_and_when_it_was_said_that_it_would() {
    let mut arena = at_the_counter();
    arena.buys().says('T', 1).goes_down("4").told("is 3 turns behind you");
    assert!(arena.all('D').is_empty());
    assert_eq!((arena.wait(3).all('C').len(), arena.all('D').len()), (0, 1));
}

#[test]
fn a_collector_follows_with_its_wounds_and_killing_it_clears_nothing() {
    let mut arena = at_the_counter();
    arena.buys().goes_down("4").keys("6").wait(3).perform(Command::Attack(Direction::West));
    arena.perform(Command::TakeStairs).keys("6").wait(3);
    assert_eq!(arena.monster('C').body.hp, 90);
    assert!(arena.keys("444444444").owes(121).all('C').is_empty());
}

#[test]
fn a_collector_leaves_when_the_debt_falls_below_its_sum() {
    let mut arena = at_the_counter();
    arena.buys().goes_down("4").keys("66");
    arena.game.hero.gold = 11;
    assert!(arena.wait(6).owes(99).all('C').is_empty());
}

#[test]
pub fn a_respite_keeps_collectors_off_for_so_many_levels() {
    let mut arena = at_the_counter();
    assert!(arena.buys().says('T', 3).goes_down("4").wait(5).all('C').is_empty());
    assert_eq!(arena.goes_down("6").wait(5).all('C').len(), 1);
}

#[test]
fn a_collector_takes_no_bribe_on_account() {
    let mut arena = plan("#@C#")
        .beside(TERMS)
        .table("counter", "id = 'owed', least = 0, start = 100")
        .monster('C', "talk = 't', damage = 0")
        .monster('D', "")
        .table("talk", "id = 't', text = 'Well?', choices = [{ text = 'Much.', pay = 40 }, { text = 'Little.', pay = 20 }]")
        .begin();
    arena.cannot_say('C', 0, "gives no credit").says('C', 1).owes(100);
    assert_eq!(arena.hero().gold, 10);
}

#[test]
pub fn a_perk_can_be_had_before_its_rank() {
    let mut arena = plan("#@T#")
        .monster('T', "attitude = 'peaceful', behavior = 'still', talk = 't'")
        .table("talk", "id = 't', text = 'Yes?', choices = [{ text = 'Teach me.', effects = ['perk'] }]")
        .table("perk", "id = 'p', name = 'P', description = 'P.', powers = { accuracy = 1 }")
        .table("perk", "id = 'q', name = 'Q', description = 'Q.', powers = { accuracy = 1 }")
        .begin();
    assert!(arena.game.view().perks_on_offer().is_empty());
    let offer = arena.says('T', 0).game.view().perks_on_offer();
    assert!(arena.perform(Command::TakePerk(offer[0])).game.view().perks_on_offer().is_empty());
}
