//! What there is to do on this level, and going to do it.

use super::ways::{Way, Ways};
use crate::{
    base::grid::Pos,
    dungeon::{
        bot::{
            dealings::talking::way_to_ear,
            journal::{LevelRecord, chore::Chore},
            memory::Bot,
        },
        module::{LevelId, Terrain},
        rules::{Command, Mood, View},
    },
};

/// Chores of one sort, of which the nearest is done first.
#[derive(Clone, Copy)]
pub enum Batch {
    LocksThatFit,
    /// People, features and locks that it has never tried.
    Strangers,
    NewSideStairs,
    NewStairsDown,
    /// After a fall, or being sent.
    NewStairsUp,
    Home,
    /// Locks and stairs that have turned it back.
    ShutWays,
    /// Bars and locks, which a lever may have opened while they were out of sight.
    Gates,
    /// The same for water and chasms.
    Gaps,
    /// People and features once more, and those that are stepped on.
    Acquaintances,
    WholeLevel,
    /// Last, since a wrong word might send one home.
    Allies,
    /// For hidden doors that have no clue.
    Walls,
}

impl Bot {
    /// Each with its square.
    pub(super) fn chores(&self, view: View, ways: &Ways, batch: Batch) -> Vec<(Chore, Pos)> {
        let (journal, id, now) = (&self.journal, view.level_id(), self.journal.news.epoch());
        let level = &journal.levels[&id];
        let is_new = |(chore, _): &(Chore, Pos)| !level.done.contains_key(chore);
        let is_stale =
            |(chore, _): &(Chore, Pos)| level.done.get(chore).is_none_or(|then| *then < now);
        let locks = || view.squares_of(Terrain::LockedDoor).map(|pos| (Chore::Unlock(pos), pos));
        let has_key = |pos| view.key_for(pos).map(|key| view.pack().any(|it| it.item.kind == key));
        let stairs = |terrain| {
            let untaken =
                view.squares_of(terrain).filter(|pos| !journal.stairways.are_known(id, *pos));
            untaken.map(|pos| (Chore::Climb(pos), pos))
        };
        let talkers = |are_allies| {
            let is_ally = |pos| view.monster_at(pos).is_some_and(|it| it.mood() == Mood::Ally);
            let talkers = level.talkers.iter().map(|(tag, pos)| (Chore::Talk(*tag), *pos));
            talkers.filter(move |(chore, pos)| {
                let was_ally = matches!(chore, Chore::Talk(tag) if self.notes.allies.contains(tag));
                (was_ally || is_ally(*pos)) == are_allies
            })
        };
        let usable = || {
            let features = view.features().filter(|it| it.can_be_used);
            features.map(|it| (Chore::Use(it.pos, it.id), it.pos))
        };
        let looks = |suits: fn(Terrain) -> bool| {
            let unseen =
                view.map().positions().filter(|pos| level.seen[*pos] < now && !view.can_see(*pos));
            let suitable = unseen.filter(|pos| view.remembered(*pos).is_some_and(suits));
            suitable.map(|pos| (Chore::Look(pos), pos)).collect()
        };
        match batch {
            Batch::LocksThatFit => {
                locks().filter(|it| has_key(it.1) == Some(true)).filter(is_stale).collect()
            }
            Batch::Strangers => {
                talkers(false).chain(usable()).chain(locks()).filter(is_new).collect()
            }
            Batch::NewSideStairs => stairs(Terrain::SideStairs).filter(is_new).collect(),
            Batch::NewStairsDown => stairs(Terrain::DownStairs).filter(is_new).collect(),
            Batch::NewStairsUp if id != LevelId::FIRST => {
                stairs(Terrain::UpStairs).filter(is_stale).collect()
            }
            Batch::Home if id == LevelId::FIRST => {
                stairs(Terrain::UpStairs).filter(is_stale).collect()
            }
            Batch::NewStairsUp | Batch::Home => Vec::new(),
            Batch::ShutWays => (locks().filter(|it| has_key(it.1).is_none()))
                .chain(stairs(Terrain::DownStairs))
                .chain(stairs(Terrain::SideStairs))
                .filter(|it| !is_new(it) && is_stale(it))
                .collect(),
            Batch::Gates => looks(|it| matches!(it, Terrain::Bars | Terrain::LockedDoor)),
            Batch::Gaps => looks(Terrain::is_gap),
            Batch::Acquaintances => {
                let plates = view.features().filter(|it| {
                    it.is_underfoot_trigger
                        && it.pos != view.here()
                        && !journal.hurtful.contains(&it.id)
                });
                let plates = plates.map(|it| (Chore::Tread(it.pos, it.id), it.pos));
                talkers(false).chain(usable()).chain(plates).filter(is_stale).collect()
            }
            Batch::WholeLevel => looks(|_| true),
            Batch::Allies => talkers(true).filter(is_stale).collect(),
            Batch::Walls => places_to_search(view, ways, level),
        }
    }

    pub(super) fn do_nearest(
        &mut self,
        view: View,
        ways: &Ways,
        chores: &[(Chore, Pos)],
    ) -> Option<Command> {
        let (way, (chore, pos)) = [&ways.safe, &ways.risky].into_iter().find_map(|way| {
            let within_reach =
                chores.iter().filter_map(|it| Some((steps_to(view, way, *it)?, *it)));
            Some((way, within_reach.min()?.1))
        })?;
        match self.deed(view, chore, pos) {
            Some(command) => {
                self.journal.at_hand = Some(chore);
                Some(command)
            }
            None => self.set_out(view, &way.ground, &stands(view, chore, pos)),
        }
    }

    /// `None` if it is not there yet.
    fn deed(&mut self, view: View, chore: Chore, pos: Pos) -> Option<Command> {
        if let Chore::Talk(_) = chore {
            return view.monster_at(pos).and_then(|it| way_to_ear(view, it)).map(Command::Transact);
        }
        if !stands(view, chore, pos).contains(&view.here()) {
            return None;
        }
        Some(match (chore, view.here().toward(pos)) {
            (Chore::Look(_), _) => Command::Pass,
            (_, Some(way)) => Command::Step(way),
            (Chore::Climb(_), None) => self.take_stairs(view),
            (Chore::Search(_), None) => Command::Search,
            (_, None) => Command::Get,
        })
    }
}

/// The squares from which a chore is done.
fn stands(view: View, chore: Chore, pos: Pos) -> Vec<Pos> {
    match chore {
        Chore::Climb(_) | Chore::Search(_) => vec![pos],
        Chore::Use(..) if view.feature_at(pos).is_some_and(|it| !it.is_solid) => vec![pos],
        _ => pos.neighbours().to_vec(),
    }
}

fn steps_to(view: View, way: &Way, (chore, pos): (Chore, Pos)) -> Option<u16> {
    stands(view, chore, pos).into_iter().filter_map(|stand| way.steps.steps(stand)).min()
}

/// Beside walls that have the unknown behind them. A search finds what is two squares off.
fn places_to_search(view: View, ways: &Ways, level: &LevelRecord) -> Vec<(Chore, Pos)> {
    let is_covered = |pos: Pos| {
        level.done.contains_key(&Chore::Search(pos))
            || pos.sides().iter().any(|near| level.done.contains_key(&Chore::Search(*near)))
    };
    let may_hide_a_door = |pos: Pos| {
        pos.sides().into_iter().any(|wall| {
            let behind = pos.toward(wall).map_or(wall, |way| wall.step(way));
            view.remembered(wall) == Some(Terrain::Wall)
                && view.map().is_interior(behind)
                && view.remembered(behind).is_none()
        })
    };
    let reachable = view.map().positions().filter(|pos| ways.safe.steps[*pos].is_some());
    reachable
        .filter(|pos| may_hide_a_door(*pos) && !is_covered(*pos))
        .map(|pos| (Chore::Search(pos), pos))
        .collect()
}
