//! Waking, noise, and changing sides.

use super::vitals;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, FactionId, MonsterId, Trait},
        rules::{
            event::{HeroEvent, MonsterEvent},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                monster::{Awareness, Monster},
            },
            world::story::factions,
        },
    },
};

/// Wakes or unmasks a monster.
pub fn rouse(game: &mut Game, index: MonsterIndex) {
    let was = game[index].awareness;
    game[index].start_hunting();
    wake_band(game, index);
    if was == Awareness::Posing {
        game[index].in_view = true;
        game.tell_of_monster(index, MonsterEvent::Unmasked);
    }
}

fn wake_band(game: &mut Game, index: MonsterIndex) {
    let Some(band) = game[index].band.filter(|_| game[index].is_hostile()) else { return };
    for fellow in &mut game.level.monsters {
        if fellow.band == Some(band) && fellow.is_hostile() && fellow.awareness != Awareness::Posing
        {
            fellow.start_hunting();
        }
    }
}

/// Nothing but the sight of the hero fetches a guardian out of its arena.
pub fn waits_to_be_met(game: &Game, index: MonsterIndex) -> bool {
    !game.is_first_edition() && game.kind(index).has(Trait::Guardian) && !game[index].was_met
}

pub fn make_noise(game: &mut Game, from: Pos, earshot: u16) {
    for index in game.level.monster_indices() {
        let waits_to_be_met = waits_to_be_met(game, index);
        let monster = &mut game[index];
        if monster.is_hostile()
            && !waits_to_be_met
            && monster.awareness != Awareness::Posing
            && from.distance(monster.pos()) <= earshot
        {
            let was_asleep = monster.awareness == Awareness::Asleep;
            monster.start_hunting();
            if was_asleep {
                game.tell_of_monster(index, MonsterEvent::Wakes);
            }
        }
    }
}

/// Those whom the hero has just turned hostile. They are told of once the deed has been.
#[must_use]
#[derive(Default)]
pub struct Angered {
    monsters: Vec<MonsterIndex>,
    faction: Option<FactionId>,
    /// An enemy who had been talked round.
    betrayed: Option<MonsterId>,
}

impl Angered {
    pub fn tell(self, game: &mut Game) {
        for index in self.monsters {
            if game[index].is_alive() {
                game.tell_of_monster(index, MonsterEvent::Angered);
            }
        }
        if let Some(kind) = self.betrayed {
            game.tell(HeroEvent::BrokeTruce(kind));
        }
        if let Some(faction) = self.faction {
            game.tell(HeroEvent::FactionAngered(faction));
        }
    }
}

/// When the hero turns on someone peaceful, every peaceful witness remembers it. A faction
/// takes it up wherever its members are, and nobody else does.
pub fn offend(game: &mut Game, victim: Actor, by: Actor) -> Angered {
    let (Actor::Monster(victim), Actor::Hero) = (victim, by) else { return Angered::default() };
    rouse(game, victim);
    if game[victim].is_hostile() {
        return Angered::default();
    }
    let faction = game.kind(victim).faction;
    let is_concerned =
        |monster: &Monster| faction.is_none() || game.module[monster.kind].faction == faction;
    let is_witness = |monster: &Monster| {
        monster.attitude == Attitude::Peaceful
            && is_concerned(monster)
            && monster.awareness != Awareness::Asleep
            && game.has_line_to(monster.pos())
    };
    let angered = game.level.monster_indices().filter(|it| *it == victim || is_witness(&game[*it]));
    let angered = Vec::from_iter(angered);
    for index in &angered {
        game[*index].has_grudge = true;
        take_side(game, *index, Attitude::Hostile);
    }
    let faction = faction.filter(|faction| !factions::is_hostile(game, *faction));
    if let Some(faction) = faction {
        factions::set_standing(game, faction, Attitude::Hostile);
        for member in game
            .level
            .monsters
            .iter_mut()
            .filter(|it| game.module[it.kind].faction == Some(faction))
        {
            member.attitude = Attitude::Hostile;
        }
    }
    let betrayed = game.kind(victim).resolve.map(|_| game[victim].kind);
    game.story.broken_truces = game.story.broken_truces.saturating_add(betrayed.is_some().into());
    Angered { monsters: angered, faction, betrayed }
}

fn take_side(game: &mut Game, index: MonsterIndex, attitude: Attitude) {
    let monster = &mut game[index];
    monster.attitude = attitude;
    monster.intent = None;
    monster.fruitless = 0;
    monster.plea = None;
    rouse(game, index);
}

pub fn change(game: &mut Game, index: MonsterIndex, attitude: Attitude, credit: Option<Actor>) {
    let was = game[index].attitude;
    if was == attitude {
        return;
    }
    take_side(game, index, attitude);
    let event = match attitude {
        Attitude::Hostile => MonsterEvent::Angered,
        Attitude::Peaceful => MonsterEvent::Calmed,
        Attitude::Ally => MonsterEvent::Charmed,
    };
    game.tell_of_monster(index, event);
    if was == Attitude::Hostile {
        vitals::overcome(game, index, credit);
    }
}
