//! Which errand comes next, on this level or another.

use super::{chores::Batch, ways::Ways};
use crate::{
    base::grid::Pos,
    dungeon::{
        bot::{
            journal::{Effort, LevelRecord, chore::Chore, news::Epoch},
            memory::Bot,
        },
        module::{Class, LevelId, Terrain},
        rules::{Command, Hunger, View},
    },
};

/// In a whole game, for countdowns to end.
const LONGEST_WAIT: u32 = 600;

#[derive(Clone, Copy)]
enum Errand {
    Explore,
    /// Leaves clues, signs and objects for later, but for new treasure.
    ExploreInHaste,
    Here(Batch),
    UseBelongings,
    Elsewhere(Reason),
}

#[derive(Clone, Copy)]
enum Reason {
    HasItsKey,
    /// Its stairs were shut, or may lead home.
    MayBeTheWayOut,
    Unfinished(Effort),
}

use Errand::{Elsewhere, Explore, ExploreInHaste, Here, UseBelongings};

const IN_HASTE: &[Errand] = &[
    Here(Batch::LocksThatFit),
    Here(Batch::NewStairsDown),
    Here(Batch::NewSideStairs),
    Here(Batch::ShutWays),
    Here(Batch::Home),
    ExploreInHaste,
    Here(Batch::Gates),
    Elsewhere(Reason::HasItsKey),
    Here(Batch::Strangers),
    Elsewhere(Reason::MayBeTheWayOut),
];

const AT_LEISURE: &[Errand] = &[
    Explore,
    Here(Batch::LocksThatFit),
    Here(Batch::Strangers),
    Here(Batch::NewSideStairs),
    Here(Batch::NewStairsDown),
    Elsewhere(Reason::HasItsKey),
    Here(Batch::ShutWays),
    Here(Batch::Gates),
    Here(Batch::Gaps),
    Here(Batch::Acquaintances),
    Here(Batch::NewStairsUp),
    Elsewhere(Reason::Unfinished(Effort::Once)),
    Here(Batch::Home),
    Elsewhere(Reason::Unfinished(Effort::Again)),
    Here(Batch::WholeLevel),
    UseBelongings,
    Here(Batch::Allies),
    Here(Batch::Walls),
    Elsewhere(Reason::Unfinished(Effort::Thorough)),
];

impl Bot {
    /// `None` when there is nothing left to try.
    pub(in crate::dungeon::bot) fn run_errands(&mut self, view: View) -> Option<Command> {
        self.notes.route.clear();
        self.notes.quarry = None;
        self.note_allies(view);
        self.journal.look_about(view);
        if let Some(command) = self.rest(view).or_else(|| self.stoop(view)) {
            return Some(command);
        }
        let ways = Ways::of(view, self.journal.level(view));
        let command = (self.hasten(view, &ways))
            .or_else(|| self.first_of(AT_LEISURE, view, &ways))
            .or_else(|| self.wait_for_countdown(view))
            .or_else(|| self.begin_last_round(view, &ways));
        self.notes.route.clear();
        command
    }

    /// Against the clock it fights only what is in its way, for as long as it can afford to.
    pub(in crate::dungeon::bot) fn run_past_enemies(&mut self, view: View) -> Option<Command> {
        let body = &view.hero().body;
        let may_run = self.is_on_errands
            && self.is_pressed_for_time(view)
            && body.hp * 2 > body.max_hp
            && view.hero().hunger() < Hunger::Weak
            && view.gatekeeper().is_none();
        may_run.then(|| self.run_errands(view)).flatten()
    }

    fn hasten(&mut self, view: View, ways: &Ways) -> Option<Command> {
        if !self.is_pressed_for_time(view) {
            if !std::mem::take(&mut self.journal.fled_to).is_empty() {
                self.journal.destination = None;
            }
            return None;
        }
        if self.journal.fled_to.is_empty() {
            self.journal.fled_to.insert(view.level_id());
            self.journal.destination = None;
        }
        self.first_of(IN_HASTE, view, ways).or_else(|| {
            self.journal.unheeded.extend(view.countdowns().map(|(event, _)| event));
            None
        })
    }

    fn first_of(&mut self, errands: &[Errand], view: View, ways: &Ways) -> Option<Command> {
        self.travel(view, ways).or_else(|| {
            errands.iter().find_map(|errand| match *errand {
                Explore => self.explore(view, ways, &self.sights(view)),
                ExploreInHaste => {
                    let objects = view.objects().into_iter();
                    let treasure = objects.filter(|it| {
                        self.is_keepsake(&it.item)
                            && !self.journal.news.has_had(it.item.kind.name())
                            && self.is_worth_fetching(view, it)
                    });
                    self.explore(
                        view,
                        ways,
                        &Vec::from_iter(treasure.map(|it| it.pos).chain(view.frontier())),
                    )
                }
                Here(batch) => self.do_nearest(view, ways, &self.chores(view, ways, batch)),
                UseBelongings => self.use_belongings(view),
                Elsewhere(reason) => self.leave_for(reason, view, ways),
            })
        })
    }

    fn explore(&mut self, view: View, ways: &Ways, goals: &[Pos]) -> Option<Command> {
        self.set_out(view, &ways.safe.ground, goals)
            .or_else(|| self.set_out(view, &ways.risky.ground, goals))
    }

    /// An event may wait for one of them to be drunk or read.
    fn use_belongings(&mut self, view: View) -> Option<Command> {
        view.pack().find_map(|carried| {
            let command = match carried.item.kind.class() {
                Class::Potion => Command::Quaff(carried.letter),
                Class::Scroll => Command::Read(carried.letter),
                _ => return None,
            };
            self.journal.used_up.insert(carried.item.kind.name().to_owned()).then_some(command)
        })
    }

    /// This level has nothing more for the same reason, or it would not have come to this.
    fn leave_for(&mut self, reason: Reason, view: View, ways: &Ways) -> Option<Command> {
        let (now, journal) = (self.journal.news.epoch(), &mut self.journal);
        journal.note_locks(view);
        match reason {
            Reason::HasItsKey => {}
            Reason::MayBeTheWayOut => _ = journal.fled_to.insert(view.level_id()),
            Reason::Unfinished(effort) => {
                journal.level(view).finished.insert(effort, now);
                journal.barriers.note_obstacle(view);
            }
        }
        // Each turn of this loop cuts off stairs that it finds no way to.
        loop {
            let journeys = self.journal.stairways.journeys(view.level_id(), now).into_iter();
            let worthwhile = journeys.filter_map(|(level, journey)| {
                Some((self.last_visit(reason, view, level)?, journey.flights, level))
            });
            self.journal.destination = Some(worthwhile.min()?.2);
            if let Some(command) = self.travel(view, ways) {
                return Some(command);
            }
        }
    }

    /// `None` unless the level is worth a visit for this reason. The longest neglected goes first.
    fn last_visit(&self, reason: Reason, view: View, id: LevelId) -> Option<Epoch> {
        let (journal, unvisited) = (&self.journal, LevelRecord::default());
        let level = journal.levels.get(&id).unwrap_or(&unvisited);
        let is_worth_it = match reason {
            Reason::HasItsKey => {
                view.pack().any(|it| level.keys_lacked.iter().any(|key| key == it.item.kind.name()))
            }
            Reason::MayBeTheWayOut => {
                let is_barred = journal.barriers.latest_first().any(|it| it.level == id);
                (is_barred || id == LevelId::FIRST) && !journal.fled_to.contains(&id)
            }
            Reason::Unfinished(effort) => match level.finished.get(&effort) {
                Some(then) if effort > Effort::Once => {
                    return Some(*then).filter(|then| *then < journal.news.epoch());
                }
                finished => finished.is_none(),
            },
        };
        is_worth_it.then(Epoch::default)
    }

    fn travel(&mut self, view: View, ways: &Ways) -> Option<Command> {
        let (goal, now) = (self.journal.destination.take()?, self.journal.news.epoch());
        loop {
            let stairs =
                self.journal.stairways.journeys(view.level_id(), now).get(&goal)?.first_stairs;
            let is_there = view.remembered(stairs).is_some_and(Terrain::is_stairs);
            let chores = Vec::from_iter(is_there.then_some((Chore::Climb(stairs), stairs)));
            if let Some(command) = self.do_nearest(view, ways, &chores) {
                self.journal.destination = Some(goal);
                return Some(command);
            }
            self.journal.stairways.cut_off(view.level_id(), stairs, now);
        }
    }

    fn wait_for_countdown(&mut self, view: View) -> Option<Command> {
        let (_, left) = view.countdowns().min_by_key(|(_, left)| *left)?;
        if self.journal.turns_waited + u32::from(left) > LONGEST_WAIT {
            return None;
        }
        self.journal.turns_waited += 1;
        if left <= 1 {
            self.journal.news.advance();
        }
        Some(Command::Pass)
    }

    /// Flags and unnamed counters change with no news at all.
    fn begin_last_round(&mut self, view: View, ways: &Ways) -> Option<Command> {
        let journal = &mut self.journal;
        if journal.last_round == Some(journal.news.epoch()) {
            return None;
        }
        journal.news.advance();
        journal.last_round = Some(journal.news.epoch());
        journal.look_about(view);
        self.first_of(AT_LEISURE, view, ways)
    }
}
