//! What a monster does with one action.

use super::{Awareness, Game, Intent, MonsterEvent, attack::Manner, body::Actor, pursuit::Trails};
use crate::{
    base::dice::Percent,
    dungeon::module::{Attitude, Behavior, Condition, Power, Trait},
};

/// At equal speed the hero could dodge on the diagonals for ever. After this many rounds of that,
/// a monster crouches, and then steps and strikes in one turn.
const PATIENCE: u8 = 3;
const TURNS_OF_FLIGHT: u16 = 8;

impl Game {
    pub(super) fn think(&mut self, index: usize, trails: &mut Trails) {
        let monster = &mut self.level.monsters[index];
        monster.trick_wait = monster.trick_wait.saturating_sub(1);
        monster.spell_wait = monster.spell_wait.saturating_sub(1);
        match (monster.intent, monster.attitude) {
            (Some(Intent::Rise(turns)), _) => self.rise(index, turns),
            _ if monster.body.is(Condition::Sleep) => monster.intent = None,
            (_, Attitude::Peaceful) => self.potter(index),
            (_, Attitude::Ally) => self.accompany(index, trails),
            (_, Attitude::Hostile) if self.is_on_the_trail(index) => self.fight(index, trails),
            (_, Attitude::Hostile) => self.wander(index),
        }
    }

    /// Brings its awareness up to date. Waking takes the whole action.
    fn is_on_the_trail(&mut self, index: usize) -> bool {
        let monster = &self.level.monsters[index];
        let (sees_hero, distance) = (self.is_seen_by(monster), self.here().distance(monster.pos()));
        match monster.awareness {
            Awareness::Asleep => {
                let chance =
                    Percent((45 - 4 * i32::from(distance)).max(8) - self.power(Power::Stealth));
                if sees_hero && self.rng.happens(chance) {
                    self.rouse(index);
                    self.deed(index, MonsterEvent::Wakes);
                }
                return false;
            }
            Awareness::Posing if self.here().sides().contains(&monster.pos()) => self.rouse(index),
            Awareness::Posing => {}
            _ if sees_hero => self.rouse(index),
            Awareness::Hunting(0) => {
                let monster = &mut self.level.monsters[index];
                let way = monster.pos().toward(self.hero.body.pos);
                (monster.awareness, monster.intent) =
                    (way.map_or(Awareness::Waiting, Awareness::Wandering), None);
            }
            Awareness::Hunting(turns) => {
                self.level.monsters[index].awareness = Awareness::Hunting(turns - 1)
            }
            Awareness::Waiting | Awareness::Wandering(_) => {}
        }
        self.level.monsters[index].is_hunting()
    }

    fn fight(&mut self, index: usize, trails: &mut Trails) {
        self.lose_nerve(index);
        let monster = &mut self.level.monsters[index];
        let (intent, is_afraid) = (monster.intent.take(), monster.body.is(Condition::Fear));
        if monster.body.is(Condition::Confusion) && self.rng.happens(Percent(60)) {
            return self.stumble(index);
        }
        // Cornered, even a frightened monster fights.
        if is_afraid && self.retreat(index, trails) {
            return;
        }
        let has_acted = intent.is_some_and(|intent| self.carry_out(index, intent, trails))
            || self.cast(index)
            || self.open_fire(index)
            || self.lower_horns(index)
            || self.melee(index);
        if has_acted {
            self.level.monsters[index].fruitless = 0;
        } else if !is_afraid {
            self.close_in(index, trails);
            self.lose_patience(index);
        }
    }

    fn lose_nerve(&mut self, index: usize) {
        let flees = self.kind(index).has(Trait::Flees);
        let monster = &mut self.level.monsters[index];
        if flees && !monster.has_escaped && monster.body.hp * 3 <= monster.body.max_hp {
            monster.has_escaped = true;
            self.inflict(Actor::Monster(index), Condition::Fear, TURNS_OF_FLIGHT.into());
        }
    }

    fn lose_patience(&mut self, index: usize) {
        let patience = match self.kind(index).behavior {
            Behavior::Still | Behavior::Sniper => return,
            Behavior::Lurker => 1,
            _ => PATIENCE,
        };
        let monster = &self.level.monsters[index];
        let is_close = self.here().distance(monster.pos()) <= 2 && self.is_seen_by(monster);
        let could_pounce = is_close && self.pounce_square(index).is_some();
        let monster = &mut self.level.monsters[index];
        monster.fruitless = if is_close { monster.fruitless.saturating_add(1) } else { 0 };
        if monster.fruitless >= patience && could_pounce {
            self.warn(index, Intent::Pounce, MonsterEvent::Crouches);
        }
    }

    /// An ally strikes any enemy beside it, goes for one that is near the hero, or else keeps up.
    fn accompany(&mut self, index: usize, trails: &mut Trails) {
        let pos = self.level.monsters[index].pos();
        let is_foe = |other: &usize| {
            self.level.monsters[*other].is_hunting() && self.level.monsters[*other].is_alive()
        };
        if let Some(foe) =
            pos.sides().into_iter().filter_map(|side| self.level.monster_index(side)).find(is_foe)
        {
            return self.land_blow(index, Actor::Monster(foe), Manner::Blow);
        }
        let foes =
            (0..self.level.monsters.len()).filter(is_foe).map(|foe| self.level.monsters[foe].pos());
        let quarry = foes
            .filter(|foe| self.has_line_to(*foe) && self.here().distance(*foe) <= 4)
            .min_by_key(|foe| pos.distance(*foe));
        let is_busy = quarry.is_some_and(|foe| self.make_for(index, &foe.sides()));
        if !is_busy && self.here().distance(pos) > 2 {
            self.follow_trail(index, trails);
        }
    }
}
