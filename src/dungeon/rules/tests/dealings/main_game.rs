//! The deeds, papers and endings of MRBS1, in every seed.

use std::collections::BTreeSet;

use super::tour::{Tour, tours};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::Trait,
        rules::{Command, world::dealings::account},
    },
};

const HEADS: [&str; 5] = ["form", "principal", "interest", "creditor", "closing"];
/// Each with its level and its head.
const WITNESSES: [(u8, &str, &str); 12] = [
    (3, "eldest", "form"),
    (3, "postman", "form"),
    (3, "steamer", "form"),
    (8, "carter", "principal"),
    (8, "gleaner", "principal"),
    (13, "weighman", "interest"),
    (13, "timekeeper", "interest"),
    (14, "dob", "interest"),
    (18, "lender", "creditor"),
    (18, "housekeeper", "creditor"),
    (23, "copyist", "closing"),
    (23, "porter", "closing"),
];

impl Tour {
    fn spectacles(&self) -> Vec<Pos> {
        let objects = self.game.level.objects.iter();
        let pairs = objects.filter(|it| self.game.module[it.item.kind].id.ends_with("spectacles"));
        pairs.map(|it| it.pos).collect()
    }

    fn shove(&mut self, pos: Pos, way: Direction) -> &mut Self {
        self.go_to(pos.step(way.opposite())).perform(Command::Step(way))
    }

    /// Two shoves at right angles, and a third.
    fn weigh_the_cart(&mut self) -> &mut Self {
        let cart = self.feature("cart-bell").unwrap() + Pos::new(3, 1);
        self.shove(cart, Direction::East)
            .shove(cart + Pos::new(3, 0), Direction::South)
            .shove(cart + Pos::new(3, 2), Direction::West)
    }

    fn do_deed(&mut self, witness: &str) {
        match witness {
            "eldest" => {
                let tries = self.say(witness, "fetch").spectacles().into_iter().map(|pos| {
                    let mut tour = self.clone();
                    tour.go_to(pos).perform(Command::Get);
                    tour
                });
                let (wrong, mut right): (Vec<_>, Vec<_>) =
                    tries.partition(|it| it.knows("form-lost"));
                assert_eq!((wrong.len(), right.len()), (2, 1));
                *self = right.remove(0);
                self.say(witness, "yours")
            }
            "postman" => (0..3).fold(self, |it, _| it.use_feature("winch")).say(witness, "mistake"),
            "steamer" => self.use_feature("hob").wait(12).say(witness, "boiling"),
            "carter" => ["long-grave", "short-grave", "wet-grave"]
                .iter()
                .fold(self, |it, grave| it.use_feature(grave))
                .say(witness, "the stick"),
            "gleaner" => self.say(witness, "behind me").down_to(10),
            "weighman" => self.weigh_the_cart().say(witness, "Well?"),
            "timekeeper" => self.say(witness, "tell him"),
            "dob" => (0..3).fold(self, |it, _| it.say(witness, "counted right")),
            "lender" => self.say(witness, "sack").down_to(19).use_feature("lenders-plot"),
            "housekeeper" => self.say(witness, "sit up").wait(26),
            "copyist" => {
                let brazier = self.feature("stores-bell").unwrap() + Pos::new(2, 1);
                self.shove(brazier, Direction::East).wait(8).say(witness, "a fire")
            }
            _ => self.say(witness, "my name"),
        };
    }

    fn with_every_fact(mut self) -> Self {
        for (depth, witness, _) in WITNESSES {
            if self.down_to(depth).find(witness).is_some() {
                self.do_deed(witness);
            }
        }
        assert_eq!(self.listed("Evidence").len(), 5, "seed {}", self.game.seed);
        assert_eq!([self.listed("Promised"), self.listed("Out of reach")].concat(), [""; 0]);
        self
    }

    /// Tries every exhibit on the objection that stands.
    fn outcomes(&mut self) -> Vec<Self> {
        let desk = self.use_feature("objection").feature("objection").unwrap();
        let answers = self.game.view().conversation(desk).unwrap().answers();
        let tries = answers.filter(|it| it.pay == 0).map(|answer| {
            let mut tour = self.clone();
            tour.perform(Command::Say(desk, answer.number));
            tour
        });
        tries.collect()
    }

    fn heads_carried(&self) -> usize {
        HEADS.iter().filter(|head| self.knows(&format!("{head}-carried"))).count()
    }

    fn buy_up(&mut self, trader: &str, words: &str) -> &mut Self {
        let index = self.say(trader, words).find(trader).unwrap();
        let pos = self.game[index].pos();
        for row in (0..self.game.view().conversation(pos).unwrap().wares().count()).rev() {
            // Only the debt is wanted.
            self.game.hero.pack = Default::default();
            _ = self.game.perform(Command::Buy(pos, row));
        }
        self
    }
}

#[test]
fn every_deed_can_be_done_and_at_the_hearing_one_fact_answers_each_objection() {
    for tour in tours() {
        let mut tour = tour.with_every_fact();
        tour.down_to(25).say("receiver", "hearing");
        for carried in 1..=5 {
            let desk = tour.feature("objection").unwrap();
            assert!(tour.game.view().feature_at(desk).unwrap().talks);
            let mut right = tour.outcomes();
            right.retain(|it| it.heads_carried() == carried);
            assert_eq!(right.len(), 1, "seed {}", tour.game.seed);
            tour = right.remove(0);
        }
        assert_eq!(tour.ending(), Some("Quits"));
    }
}

#[test]
fn the_receiver_can_be_killed_and_can_be_owed_too_much() {
    for mut tour in tours() {
        tour.down_to(19).buy_up("screever-creditor", "goods");
        let screever = tour.game[tour.find("screever-creditor").unwrap()].pos();
        tour.say("screever-creditor", "lessons")
            .choose(screever, "Teach me")
            .down_to(22)
            .buy_up("cashier", "see");
        tour.down_to(24).buy_up("screever-closing", "goods");
        let screever = tour.game[tour.find("screever-closing").unwrap()].pos();
        tour.say("screever-closing", "need not pay").choose(screever, "knew him").down_to(25);
        assert_eq!(tour.clone().kill("receiver").ending(), Some("Struck off"));

        assert!(account::owed(&tour.game) >= 3600, "seed {}", tour.game.seed);
        let receiver = tour.find("receiver").unwrap();
        let way = tour.face(tour.game[receiver].pos());
        tour.go_to(tour.game.here().step(way.opposite()));
        let is_ruled = |tour: &Tour| tour.game.view().bad_ground_at(tour.game.here()).is_some();
        assert!((0..30).any(|_| is_ruled(tour.wait(1))), "seed {}", tour.game.seed);
        tour.game.hero.body.hp = tour.game.hero.body.per_cent(45);
        for ending in [None, None, Some("A going concern")] {
            assert_eq!(tour.say_from_here("receiver", "write off me").ending(), ending);
        }
    }
}

#[test]
fn the_player_is_told_at_once_when_a_witness_is_lost() {
    for mut tour in tours() {
        for (depth, witness, head) in WITNESSES {
            if tour.down_to(depth).find(witness).is_some() {
                let mut tour = tour.clone();
                assert!(tour.listed("Out of reach").is_empty());
                assert!(tour.kill(witness).knows(&format!("{head}-lost")), "{witness}");
                assert_eq!(tour.listed("Out of reach").len(), 1);
            }
        }
    }
}

#[test]
fn a_paper_carries_its_head_only_if_it_agrees_with_what_the_shopkeeper_knows() {
    let papers = ["letter", "receipt", "order", "release", "discharge"];
    let signs_of_truth =
        ["wedding card", "fourteenth", "stick of green", "left forefinger", "herring"];
    let mut verdicts = BTreeSet::new();
    for mut tour in tours() {
        for ((head, paper), depth) in HEADS.iter().zip(papers).zip([4, 9, 14, 19, 24]) {
            let seller = format!("screever-{head}");
            let pos =
                tour.down_to(depth).say(&seller, paper).find(&seller).map(|it| tour.game[it].pos());
            tour.choose(pos.unwrap(), "take it");
        }
        tour.down_to(25).say("receiver", "hearing");
        let head =
            HEADS.iter().position(|it| tour.feature(&format!("objection-{it}")).is_some()).unwrap();
        let is_genuine = tour.dealt("Hearsay").iter().any(|it| it.contains(signs_of_truth[head]));
        assert_eq!(tour.outcomes().iter().any(|it| it.heads_carried() == 1), is_genuine);
        verdicts.insert(is_genuine);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn two_seeds_share_at_most_three_fifths_of_their_facts_and_guardians() {
    let hands = Vec::from_iter(tours().map(|tour| {
        let (game, module) = (&tour.game, &tour.game.module);
        let kinds = game.levels().flat_map(|level| &level.monsters).map(|it| &module[it.kind]);
        let guardians = kinds.filter(|kind| kind.has(Trait::Guardian)).map(|kind| kind.id.clone());
        BTreeSet::from_iter(guardians.chain(tour.dealt("Evidence")))
    }));
    assert!(hands.iter().all(|hand| hand.len() == 10));
    assert_eq!(BTreeSet::from_iter(hands.iter().flatten()).len(), 20);
    let pairs = hands
        .iter()
        .enumerate()
        .flat_map(|(at, one)| hands[..at].iter().map(move |other| (one, other)));
    let shares = Vec::from_iter(pairs.map(|(one, other)| 10 * one.intersection(other).count()));
    let per_cent = shares.iter().sum::<usize>().div_ceil(shares.len());
    println!("Shared: {per_cent}%");
    assert!(per_cent <= 60, "{per_cent}%");
}

#[test]
fn thirty_kinds_have_wants_and_fears_each_with_a_tell_and_each_kind_has_both() {
    let module = tours().next().unwrap().game.module;
    let talks = module.monsters.iter().filter_map(|kind| Some((kind, &module[kind.talk?])));
    let motived = Vec::from_iter(talks.filter(|(_, talk)| talk.motives().next().is_some()));
    assert!(motived.len() >= 30);
    for (kind, talk) in motived {
        let urges = BTreeSet::from_iter(talk.motives().map(|(_, it)| it.urge.to_string()));
        assert!(kind.resolve.is_some() && urges.len() == 2, "{}", kind.id);
        assert!(
            talk.motives()
                .all(|(number, it)| it.tell.is_some() && talk.choices[number].wins_over()),
            "{}",
            kind.id
        );
    }
}

#[test]
fn the_receiver_cannot_be_drawn_out_of_his_room() {
    let mut tour = tours().next().unwrap();
    tour.down_to(25).say("receiver", "kill you");
    let threshold = tour.feature("threshold").unwrap();
    let receiver = tour.go_to(threshold).wait(20).find("receiver").unwrap();
    assert!(tour.game[receiver].pos().distance(threshold) > 10);
}

#[test]
fn a_gate_never_shuts_between_the_hero_and_its_guardian() {
    for mut tour in tours().take(4) {
        let threshold = tour.down_to(5).feature("threshold").unwrap();
        let index = tour.find("cook").or(tour.find("turnkey")).unwrap();
        let home = tour.game[index].pos();
        tour.game[index].body.pos = threshold;
        tour.game[index].was_met = true;
        tour.game[index].start_hunting();
        let index = tour.go_to(home).find("cook").or(tour.find("turnkey")).unwrap();
        assert!(tour.game[index].pos().distance(home) <= 2);
    }
}
