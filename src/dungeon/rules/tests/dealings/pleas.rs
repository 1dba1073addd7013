//! Talking an enemy round.

use std::collections::BTreeSet;

use crate::{
    base::direction::Direction,
    dungeon::{
        module::Attitude,
        rules::{Command, Guess, tests::arena::{Arena, Plan, letter, plan}, world::dealings::motives},
    },
};

const BRIBE: &str = "{ text = 'Coin?', pay = 4, effects = ['calm'] }";
const MOTIVES: &str = "{ text = 'Tea?', wants = 'tea', tell = 'A dry cough.', effects = ['calm'] }, \
    { text = 'Mice!', fears = 'mice', tell = 'Tied trousers.', effects = ['calm'] }";

/// `M` and `N` have one talk between them.
fn facing(map: &'static str, choices: &str) -> Plan {
    let talk = format!("id = 't', text = 'Well?', wrong = {{ effects = [{{ gold = -7 }}] }}, choices = [{choices}]");
    let keys = "talk = 't', resolve = 2, behavior = 'still', purse = 9, drops = ['club']";
    plan(map).monster('M', keys).monster('N', keys).table("talk", &talk)
}

impl Arena {
    /// The price of the first choice, and the sentences that it would take.
    fn terms(&mut self, id: char) -> (i32, Option<u8>) {
        let pos = self.perform(Command::Transact(Direction::East)).monster(id).pos();
        let answer = self.game.view().conversation(pos).unwrap().answers().next().unwrap();
        (answer.pay, answer.sentences)
    }

    fn true_motive(&self) -> usize {
        motives::dealt(&self.game, self.game.module[self.monster('M').kind].talk.unwrap()).unwrap()
    }
}

#[test]
fn each_sentence_takes_a_turn_under_attack_and_only_the_last_is_paid_for() {
    let mut arena = facing("#@M#", BRIBE).begin();
    let hp = arena.wait(2).hero().body.hp;
    arena.says('M', 0).has_hp(hp - 5);
    assert_eq!((arena.hero().gold, arena.monster('M').attitude), (30, Attitude::Hostile));
    arena.says('M', 0);
    assert_eq!((arena.hero().gold, arena.monster('M').attitude), (26, Attitude::Peaceful));
}

#[test]
fn a_wound_undoes_a_plea_and_raises_its_price() {
    let mut arena = facing("#@M#", BRIBE).begin();
    assert_eq!(arena.says('M', 0).terms('M'), (4, Some(1)));
    assert_eq!(arena.keys("6").terms('M'), (6, Some(3)));
    assert_eq!(arena.keys("6666").terms('M'), (8, Some(4)));
}

#[test]
fn a_truce_is_no_rest_before_the_last_blow_and_breaking_it_gets_round() {
    let mut arena = facing("#@M.N#", BRIBE).begin();
    assert_eq!(arena.keys("6").says('M', 0).says('M', 0).says('M', 0).monster('M').body.hp, 100);
    (0..10).for_each(|_| _ = arena.perform(Command::Attack(Direction::East)));
    assert_eq!((arena.game.view().broken_truces(), arena.terms('N')), (1, (8, Some(3))));
}

#[test]
fn the_seed_deals_one_motive_whose_tell_shows_from_close_by() {
    let mut dealt = BTreeSet::new();
    for seed in 0..12 {
        let mut arena = facing("#@.....M#", MOTIVES).seed(seed).begin();
        let tell = |arena: &Arena| arena.game.view().dossier(arena.monster('M').kind)?.tell.map(str::to_owned);
        assert_eq!(tell(arena.wait(1)), None);
        assert_eq!(tell(arena.keys("66666")).unwrap(), ["A dry cough.", "Tied trousers."][arena.true_motive()]);
        dealt.insert(arena.true_motive());
    }
    assert_eq!(dealt.len(), 2);
}

#[test]
fn a_wrong_guess_costs_what_the_module_says_ends_the_talk_and_is_remembered() {
    let mut arena = facing("#@M.N#", MOTIVES).begin();
    let (wrong, pos) = (1 - arena.true_motive(), arena.monster('N').pos());
    assert_eq!(arena.says('M', wrong).hero().gold, 23);
    assert!(!arena.game.view().monster_at(arena.monster('M').pos()).unwrap().will_talk());
    arena.keys("6666666666").cannot_say('N', wrong, "the wrong thing to say");
    let guesses = Vec::from_iter(arena.game.view().conversation(pos).unwrap().answers().map(|it| it.guess));
    assert_eq!((guesses[wrong], guesses[1 - wrong]), (Some(Guess::Wrong), Some(Guess::Untried)));
}

#[test]
fn a_secret_wears_out() {
    let mut arena = facing("#@M.N#", "{ text = 'I know.', uses = 1, effects = ['leave'] }").begin();
    arena.says('M', 0).says('M', 0).cannot_say('N', 0, "works no longer");
}

#[test]
fn a_rumour_gives_away_the_motive_of_an_enemy_ahead() {
    let mut arena = facing("#@.#M#", MOTIVES).carrying('s', "class = 'scroll', effects = [{ rumour = 'motive' }]").begin();
    let motive = ["wants tea", "fears mice"][arena.true_motive()];
    arena.perform(Command::Read(letter('b'))).told(motive);
}

#[test]
pub fn one_who_is_talked_round_can_hand_over_what_it_would_have_dropped() {
    let mut arena = facing("#@M#", "{ text = 'Give.', effects = ['hand_over', 'calm'] }").begin();
    arena.says('M', 0).says('M', 0);
    assert_eq!((arena.hero().gold, arena.hero().pack.iter().count()), (39, 2));
    assert!(arena.monster('M').carried.is_empty());
}

#[test]
fn a_choice_with_a_refusal_is_shown_while_it_is_barred() {
    let choice = "{ text = 'Rich.', needs = { gold = 99 }, refusal = 'Not yet.' }";
    facing("#@M#", choice).begin().cannot_say('M', 0, "Not yet.");
}

#[test]
fn words_go_past_one_who_would_ignore_them_to_one_who_answers() {
    let arena = plan("#@M.#\n#..T#")
        .monster('M', "behavior = 'still'")
        .monster('T', "behavior = 'still', talk = 't'")
        .table("talk", "id = 't', text = 'Yes?'")
        .begin();
    let listener = arena.game.view().listener(Direction::East);
    assert_eq!(listener.unwrap().kind().id, "t");
}

#[test]
fn words_for_one_who_is_too_far_off_do_not_go_to_a_bystander() {
    let arena = plan("#@.......T#\n#..T......#")
        .monster('T', "behavior = 'still', talk = 't'")
        .table("talk", "id = 't', text = 'Yes?'")
        .begin();
    assert!(arena.game.view().listener(Direction::East).is_none());
}
