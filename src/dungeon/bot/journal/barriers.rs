//! What has barred the bot's way, for the report of a game that is stuck.

use crate::{
    base::{grid::Pos, text::capitalised},
    dungeon::{
        module::{LevelId, Terrain},
        rules::{Obstacle, View},
        words,
    },
};

pub struct Barrier {
    pub level: LevelId,
    pub pos: Pos,
    pub words: String,
}

/// Those that still stand, the last to be met at the end.
#[derive(Default)]
pub struct Barriers(Vec<Barrier>);

impl Barriers {
    pub fn latest_first(&self) -> impl Iterator<Item = &Barrier> {
        self.0.iter().rev()
    }

    pub fn note(&mut self, level: LevelId, pos: Pos, words: String) {
        self.forget(level, pos);
        self.0.push(Barrier { level, pos, words });
    }

    pub fn forget(&mut self, level: LevelId, pos: Pos) {
        self.0.retain(|it| (it.level, it.pos) != (level, pos));
    }

    pub fn forget_passed(&mut self, view: View) {
        let ground = view.known_ground();
        let is_open = |pos| ground[pos] && !view.remembered(pos).is_some_and(Terrain::is_stairs);
        self.0.retain(|it| it.level != view.level_id() || !is_open(it.pos));
    }

    /// Bars, water and the like refuse nothing in words, since nobody walks into them.
    pub fn note_obstacle(&mut self, view: View) {
        let Some((pos, words)) = first_obstacle(view) else { return };
        if self.0.iter().all(|it| (it.level, it.pos) != (view.level_id(), pos)) {
            self.note(view.level_id(), pos, words);
        }
    }
}

/// On the way to the stairs down, or else to what is unexplored.
fn first_obstacle(view: View) -> Option<(Pos, String)> {
    let unwalled = view.map().map(|it| it.is_some_and(|it| !it.is_wall() && it != Terrain::Pillar));
    let obstacles = view.obstacles();
    let bar = |pos: Pos| match (view.remembered(pos)?, obstacles[pos]) {
        (_, Some(Obstacle::Bystander(kind))) => {
            Some(format!("{} stays put.", capitalised(&words::the_monster(view, kind))))
        }
        (terrain, _) if terrain.is_walkable() => None,
        (terrain, _) => {
            let name = view.feature_at(pos).map_or(terrain.name(), |it| it.name);
            Some(format!("In the way: {name}."))
        }
    };
    let reach = unwalled.flood([view.here()], |pos| unwalled[pos] && bar(pos).is_none());
    let mut goals = Vec::from_iter(view.squares_of(Terrain::DownStairs));
    if goals.is_empty() {
        goals.extend(view.frontier().chain(view.squares_of(Terrain::LockedDoor)));
    }
    let route = view.route_over(&unwalled, goals);
    let first_beyond = *route.rsplit(|pos| reach[*pos].is_some()).next()?.first()?;
    Some((first_beyond, bar(first_beyond)?))
}
