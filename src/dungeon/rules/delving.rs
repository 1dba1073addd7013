//! Searching and digging. Both cost extra food, so that it does not pay to try every square.

use super::{
    Awareness, Game, HeroEvent, ItemEvent, MonsterEvent, Refusal,
    command::{Attempt, Took},
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Cache, Power, Terrain},
};

const SEARCH_RADIUS: u16 = 2;
/// This many searches from one square never miss.
const THOROUGH: u8 = 5;
const FOOD_TO_SEARCH: i32 = 2;
const FOOD_TO_DIG: i32 = 4;
const EARSHOT_OF_DIGGING: u16 = 10;

impl Game {
    pub fn search_chance(&self) -> Percent {
        Percent((5 + 3 * self.dexterity() + self.power(Power::Searching)).clamp(5, 100))
    }

    pub(super) fn search(&mut self) -> Attempt {
        self.hero.searches = self.hero.searches.saturating_add(1);
        let chance =
            if self.hero.searches >= THOROUGH { Percent(100) } else { self.search_chance() };
        let events = self.scratch.events.len();
        self.find_nearby(chance, chance);
        if self.scratch.events.len() == events {
            self.note(HeroEvent::FoundNothing);
        }
        self.change_food(-FOOD_TO_SEARCH);
        Ok(Took::Turn)
    }

    /// Anyone may spot a trap while walking; the rest takes gear that searches.
    pub(super) fn notice_in_passing(&mut self) {
        let gear = self.power(Power::Searching);
        self.find_nearby(Percent(2 * self.dexterity() + gear), Percent(gear));
    }

    fn find_nearby(&mut self, traps: Percent, others: Percent) {
        self.find(|game, pos, is_trap| {
            let is_near = game.here().distance(pos) <= SEARCH_RADIUS && game.has_line_to(pos);
            is_near && game.rng.happens(if is_trap { traps } else { others })
        });
    }

    /// Offers `finds` the square of each hidden thing on the level, and whether that is a trap.
    pub(super) fn find(&mut self, mut finds: impl FnMut(&mut Self, Pos, bool) -> bool) {
        for index in 0..self.level.traps.len() {
            let trap = self.level.traps[index].clone();
            if !trap.known && finds(self, trap.pos, true) {
                self.level.traps[index].known = true;
                self.note(HeroEvent::FoundTrap(trap.kind));
            }
        }
        for pos in self.level.terrain.positions() {
            if self.level.terrain[pos] == Terrain::HiddenDoor && finds(self, pos, false) {
                self.expose_door(pos);
                self.note(HeroEvent::FoundDoor);
            }
        }
        for index in 0..self.level.objects.len() {
            let object = &self.level.objects[index];
            let (pos, cache) = (object.pos, object.cache);
            if cache == Cache::Hidden && finds(self, pos, false) {
                self.uncover(index);
            }
        }
        for index in 0..self.level.monsters.len() {
            let (pos, awareness) =
                (self.level.monsters[index].pos(), self.level.monsters[index].awareness);
            if awareness == Awareness::Posing && finds(self, pos, false) {
                self.rouse(index);
            }
        }
    }

    pub(super) fn expose_door(&mut self, pos: Pos) {
        self.level.terrain[pos] = Terrain::Door;
        self.level.memory[pos] = Some(Terrain::Door);
        self.wipe_clues(pos);
    }

    pub(super) fn uncover(&mut self, index: usize) {
        let object = &mut self.level.objects[index];
        (object.cache, object.known) = (Cache::Open, true);
        let (pos, item) = (object.pos, object.item.clone());
        self.wipe_clues(pos);
        self.handled(item, ItemEvent::Found);
    }

    fn wipe_clues(&mut self, found: Pos) {
        for pos in found.neighbours().into_iter().chain([found]) {
            if self.level.at(pos) == Terrain::Scrapes {
                self.level.terrain[pos] = Terrain::Floor;
                self.level.memory[pos] = self.level.memory[pos].and(Some(Terrain::Floor));
            }
        }
    }

    pub fn turns_to_dig(&self) -> u8 {
        (9 - self.strength() / 3 - self.power(Power::Digging)).clamp(1, 20) as u8
    }

    pub(super) fn dig(&mut self, way: Option<Direction>) -> Attempt {
        let pos = way.map_or(self.here(), |way| self.here().step(way));
        let terrain = self.level.at(pos);
        if way.is_some() && terrain.is_solid() && !self.level.terrain.is_interior(pos) {
            return Err(Refusal::Bedrock);
        }
        if way.is_some() && !(terrain.can_be_dug() && self.level.terrain.is_interior(pos)) {
            return Err(Refusal::NothingToDig);
        }
        let effort =
            1 + self.hero.digging.filter(|(wall, _)| *wall == pos).map_or(0, |(_, turns)| turns);
        self.hero.digging = None;
        if way.is_none() {
            if terrain == Terrain::LooseEarth {
                self.level.terrain[pos] = Terrain::Floor;
            }
            if !self.unearth(pos) {
                self.note(HeroEvent::DugInVain);
            }
        } else if effort < self.turns_to_dig() {
            self.hero.digging = Some((pos, effort));
            self.note(HeroEvent::Digging);
        } else {
            self.note(HeroEvent::DugThrough);
            self.break_through(pos);
        }
        self.change_food(-FOOD_TO_DIG);
        self.make_noise(self.here(), EARSHOT_OF_DIGGING);
        Ok(Took::Turn)
    }

    pub(super) fn break_through(&mut self, pos: Pos) {
        if self.level.at(pos) == Terrain::HiddenDoor {
            self.wipe_clues(pos);
        }
        self.level.terrain[pos] = Terrain::Rubble;
        self.unearth(pos);
    }

    fn unearth(&mut self, pos: Pos) -> bool {
        let Some(index) = self.level.object_index(pos, Cache::Buried) else { return false };
        let item = self.level.objects.remove(index).item;
        self.handled(item.clone(), ItemEvent::DugUp);
        self.let_fall(item, pos);
        true
    }

    pub(super) fn make_noise(&mut self, from: Pos, earshot: u16) {
        for index in 0..self.level.monsters.len() {
            let monster = &mut self.level.monsters[index];
            if monster.is_hostile()
                && monster.awareness != Awareness::Posing
                && from.distance(monster.pos()) <= earshot
            {
                let was_asleep = monster.awareness == Awareness::Asleep;
                monster.take_up_the_trail();
                if was_asleep {
                    self.deed(index, MonsterEvent::Wakes);
                }
            }
        }
    }
}
