//! Two games that differ only in what the hero cannot know show the same screens, and give the same
//! answer to whatever takes no turn.

use std::{collections::VecDeque, sync::Arc};

use super::{main_module, menagerie, play, seeds, twins};
use crate::{
    base::{dice::Rng, direction::Direction},
    dungeon::{
        module::source::Source,
        rules::{Event as Happened, Game},
        save::{Adventure, Mortality, Run, Saves},
        screens::Session,
    },
    pc::{
        Pc, PowerOff,
        clock::Speed,
        config::Config,
        host::{Cue, Event, Forgetful, Host, View},
        input::{Bindings, key::Key},
        video::Cell,
    },
};

/// Each is pressed from the map.
const PROBES: &str = "L tab tab tab tab tab tab, L kp6 kp6 kp6 kp2 kp2 kp2 kp6 kp6 kp6 kp2 enter, \
    L kp4 kp4 kp4 kp4 kp8 kp8 kp8 kp4 kp4 enter, l kp4, l kp6, l kp8, l kp2, l kp3, l kp5, \
    a kp6 kp6 kp6 kp6 kp6 kp2 kp2 kp6 kp6, a tab kp4 kp4 kp8 kp8 kp4 kp4 kp4, i down down down end up, \
    q end, r end, z enter kp6, E end, @, \\, enter, e, g, R, x, >, <, t kp6, t kp4, t kp8, t kp2, \
    kp1, kp3, kp6, kp8, G kp4, D kp6, d enter";
/// Only for a pawnbroker: another's first answer may be a rumour, which is meant to tell.
const TRADING: &str = "t kp6 home enter tab end";

#[derive(Debug, PartialEq)]
enum Answer {
    Screen(Vec<String>, Vec<Cell>),
    TurnTaken,
}

/// Presses its keys, and notes the screen at each wait, until a turn has been taken.
struct Finger {
    keys: VecDeque<Key>,
    turn: String,
    answers: Vec<Answer>,
}

impl Host for Finger {
    fn frame(&mut self, _: View) -> Result<Vec<Event>, PowerOff> {
        Ok(Vec::new())
    }

    fn sound(&mut self, _: &[f32], _: bool) {}

    fn waiting(&mut self, view: View) -> Result<Cue, PowerOff> {
        let (video, rows) = (view.picture.video, Vec::from_iter(view.picture.video.rows()));
        let turn = rows.iter().find_map(|row| Some(row.split_once("Turn ")?.1.trim()));
        if turn.is_some_and(|turn| turn.parse::<u32>().is_ok() && turn != self.turn) {
            self.answers.push(Answer::TurnTaken);
            return Err(PowerOff);
        }
        self.answers.push(Answer::Screen(rows, video.cells.to_vec()));
        Ok(Cue::Events(vec![Event::Typed(self.keys.pop_front().ok_or(PowerOff)?)]))
    }
}

struct Seat {
    session: Session,
    run: Run,
    _folder: tempfile::TempDir,
}

impl Seat {
    fn at(game: &Game) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let adventure = Adventure::new(game.module().clone(), Arc::new(Source::default()));
        let run =
            Run::dig(&adventure, game.seed(), Default::default(), Mortality::MayRestore, |_| {})
                .unwrap();
        let session = Session::begin(run.clone(), Saves::open(folder.path()).unwrap(), adventure);
        Self { session, run, _folder: folder }
    }

    fn answers(&mut self, game: &Game, keys: &str) -> Vec<Answer> {
        self.run.game = game.clone();
        self.session.put_in_play(self.run.clone());
        let keys = keys.split_whitespace().map(|key| key.parse().unwrap()).collect();
        let mut finger = Finger { keys, turn: game.turn().to_string(), answers: Vec::new() };
        let (config, mut keeper) = (Config { speed: Speed::Max, ..Config::default() }, Forgetful);
        let mut pc = Pc::new(&mut finger, &mut keeper, config, Bindings::default());
        pc.toggle_sound();
        assert_eq!(self.session.play(&mut pc).err(), Some(PowerOff));
        drop(pc);
        finger.answers
    }

    /// Returns how many screens were compared.
    fn compare(&mut self, game: &Game, rng: &mut Rng) -> usize {
        let [one, other] = twins::of(game, rng);
        let compare = |keys: &str| {
            let (ones, others) = (self.answers(&one, keys), self.answers(&other, keys));
            if let Some((this, that)) = ones.iter().zip(&others).find(|(this, that)| this != that) {
                let text = |answer: &Answer| match answer {
                    Answer::Screen(rows, _) => rows.join("\n"),
                    Answer::TurnTaken => "A turn was taken.".to_owned(),
                };
                panic!("seed {}, after {keys}:\n{}\n{}", game.seed(), text(this), text(that));
            }
            ones.len()
        };
        let listener = one.view().listener(Direction::East);
        let can_trade = listener.is_some_and(|it| it.kind().id == "pawnbroker");
        PROBES.split(',').chain(can_trade.then_some(TRADING)).map(compare).sum()
    }
}

#[test]
fn what_the_hero_cannot_know_changes_no_screen_and_no_free_answer() {
    let (module, mut screens) = (main_module(), 0);
    let main_games = seeds(3).map(|seed| (module.clone(), seed, usize::MAX, 600));
    let arenas = seeds(8).map(|seed| (menagerie::module(seed), seed, 60, 30));
    for (module, seed, commands, one_in) in main_games.chain(arenas) {
        let (mut rng, mut seat) = (Rng::new(seed, "twins"), None);
        play(module, seed, commands, |game, _, events| {
            let is_trading = events.iter().any(|event| matches!(event, Happened::Trade(_)));
            if rng.within(1..=if is_trading { 4 } else { one_in }) == 1 {
                screens += seat.get_or_insert_with(|| Seat::at(game)).compare(game, &mut rng);
            }
        });
    }
    assert!(screens > 3000, "{screens}");
}
