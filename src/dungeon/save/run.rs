//! What a save holds.

use std::{fmt, sync::Arc};

use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

use super::{Adventure, habits::Habits};
use crate::{
    base::{dice::Seed, since::Since},
    dungeon::{
        generate,
        module::{Depth, DungeonSeed, HeroId, Named, compile, source::Source},
        rules::{Census, Event, Game, HeadStart, Status, inspect},
        words::{Chronicle, Log, Tone},
    },
    store::envelope::{self, Stored, Unreadable},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mortality {
    MayRestore,
    Ironman,
}

/// Tells one dig from another, even of the same seed. Format 1 had none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunId(u64);

impl fmt::Display for RunId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// All that a save holds: a whole snapshot with its module inside, never a replay.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// First, so that it is packed once and not at every save.
    pub source: Arc<Source>,
    pub game: Game,
    pub log: Log,
    pub mortality: Mortality,
    /// Times that the hero has gone back to a checkpoint.
    pub restores: u32,
    /// Its ending has been entered in the scores, and written up.
    pub is_scored: bool,
    #[serde(with = "Since::<2>")]
    pub id: Option<RunId>,
    #[serde(with = "Since::<2>")]
    pub habits: Habits,
    #[serde(with = "Since::<2>")]
    pub chronicle: Chronicle,
}

impl Stored for Run {
    const KIND: [u8; 4] = *b"GAME";
    const VERSION: u32 = 2;

    fn upgrade(version: u32, plain: &[u8]) -> Result<Self, Unreadable> {
        let mut run: Self = envelope::decode_version(version, plain)?;
        if version < 2 {
            run.game.recall_monsters();
        }
        Ok(run)
    }

    fn check(&self) -> Result<(), String> {
        self.game.validate().map_err(|impossible| format!("{impossible}, which is a bug"))
    }

    fn steady_start(&self) -> Vec<u8> {
        envelope::encode(&self.source)
    }
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Run>();
}

impl Run {
    pub fn census(&self) -> Vec<Census> {
        inspect::census(&self.game).collect()
    }

    pub fn dig(
        adventure: &Adventure,
        seed: Seed,
        hero: HeroId,
        mortality: Mortality,
        progress: impl FnMut(Depth),
    ) -> anyhow::Result<Self> {
        let mut game = generate::new_game_as(adventure.module().clone(), seed, hero, progress)?;
        let (module, mut log) = (game.module().clone(), Log::default());
        let first_words = [game.view().region().arrival.as_ref(), Some(&module.goal)];
        if let Some(text) = first_words.into_iter().flatten().rfind(|text| !text.is_empty()) {
            log.add(text, Tone::Story);
        }
        let events = game.take_first_events();
        log.narrate(game.view(), &events);
        if adventure.is_superseded() {
            let text = format!(
                "This is edition {}. New dungeon on the welcome screen digs the newest.",
                module.edition
            );
            log.add(&text, Tone::Plain);
        }
        Ok(Self {
            source: adventure.source.clone(),
            game,
            log,
            mortality,
            restores: 0,
            is_scored: false,
            habits: Habits::default(),
            chronicle: Chronicle::default(),
            id: Some(RunId(SysRng.try_next_u64()?)),
        })
    }

    /// The seed chooses the hero too, so that everyone plays the same game.
    pub fn daily(adventure: &Adventure, seed: Seed) -> anyhow::Result<Self> {
        let hero = HeroId((seed.0 % adventure.module().heroes.len() as u64) as u16);
        let mut run = Self::dig(adventure, seed, hero, Mortality::Ironman, |_| {})?;
        run.log.add(
            format!("This is the day's dungeon, {}. You have one life.", run.seed()),
            Tone::Warning,
        );
        Ok(run)
    }

    /// Puts what has just happened in the messages, and what matters of it in the story.
    pub fn narrate(&mut self, events: &[Event]) {
        self.log.narrate(self.game.view(), events);
        self.chronicle.record(self.game.view(), events);
    }

    pub fn take_head_start(&mut self, start: &HeadStart) {
        let events = self.game.take_head_start(start);
        self.log.narrate(self.game.view(), &events);
    }

    /// The same seed, dug from an edited module, with the hero where this run has them.
    pub fn carried_over(&self, edited: &Adventure) -> anyhow::Result<Self> {
        let (seed, hero) = (self.game.seed(), self.game.view().hero().kind);
        let hero = hero.counterpart(self.game.module(), edited.module()).unwrap_or_default();
        let mut game = generate::new_game_as(edited.module().clone(), seed, hero, |_| {})?;
        let (told, mut log) = (game.carry_over(&self.game), self.log.clone());
        log.narrate(game.view(), &told);
        log.age();
        Ok(Self {
            source: edited.source.clone(),
            game,
            log,
            habits: self.habits.clone(),
            chronicle: self.chronicle.clone(),
            ..*self
        })
    }

    pub fn adventure(&self) -> Adventure {
        Adventure::new(self.game.module().clone(), self.source.clone())
    }

    pub fn seed(&self) -> DungeonSeed {
        self.game.module().dungeon_seed(self.game.seed())
    }

    /// Begun, and not ended.
    pub fn is_under_way(&self) -> bool {
        self.game.is_playing() && self.game.turn() > 0
    }

    pub fn has_won(&self) -> bool {
        matches!(self.game.status(), Status::Won(_))
    }

    /// Ended, with no going back.
    pub fn is_final(&self) -> bool {
        self.has_won() || (self.mortality == Mortality::Ironman && !self.game.is_playing())
    }

    pub fn awaits_scoring(&self) -> bool {
        !self.game.is_playing() && !self.is_scored
    }

    /// Without ids, all that can be asked is whether this could have grown from `earlier`.
    pub fn follows(&self, earlier: &Self) -> bool {
        let could_follow = || {
            (self.game.seed(), self.mortality) == (earlier.game.seed(), earlier.mortality)
                && self.source == earlier.source
                && self.game.turn() >= earlier.game.turn()
        };
        self.id == earlier.id && (self.id.is_some() || could_follow())
    }

    /// `at_hand` spares parsing the source again when it has not changed.
    pub fn revive(mut self, at_hand: Option<&Adventure>) -> Result<Self, Unreadable> {
        let seed = self.game.seed();
        let module = match at_hand.filter(|adventure| adventure.source == self.source) {
            Some(adventure) => {
                self.source = adventure.source.clone();
                adventure.dealt_by(seed)
            }
            None => compile::parse_dealt(&self.source, seed).map(Arc::new),
        };
        let module = module.map_err(|report| {
            Unreadable::NotUnderstood(format!("its module: {}", report.first_mistake()))
        })?;
        self.game = self.game.revive(module).map_err(Unreadable::damaged)?;
        Ok(self)
    }
}
