//! Where an effect comes from, where it lands, and who answers for it.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Action, Aim, Effect, Scope},
        rules::{
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                monster::Monster,
                status::Cause,
            },
        },
    },
};

/// A creature's place goes with it, if an earlier effect moves it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Creature(Actor),
    Square(Pos),
}

impl Place {
    pub fn pos(self, game: &Game) -> Pos {
        match self {
            Self::Creature(actor) => game.body(actor).pos,
            Self::Square(pos) => pos,
        }
    }

    /// Whoever stands on the square, or else the square.
    pub fn at(game: &Game, pos: Pos) -> Self {
        game.actor_at(pos).map_or(Self::Square(pos), Self::Creature)
    }

    pub fn creature(self) -> Option<Actor> {
        match self {
            Self::Creature(actor) => Some(actor),
            Self::Square(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Context {
    /// Whoever strikes, zaps or speaks. A trap has none.
    pub source: Option<Actor>,
    /// What `self` and `around` mean, and whence a push comes.
    pub origin: Place,
    pub target: Place,
    /// Of a zap.
    pub way: Option<Direction>,
    /// What is blamed if it kills the hero.
    pub cause: Cause,
    /// For a monster that is killed or won over.
    pub credit: Option<Actor>,
    /// It is the plot's doing and no magic, so nothing resists it.
    pub is_story: bool,
    /// The effect named its target, with `at` or `whom`.
    pub is_named: bool,
}

impl Context {
    pub fn between(source: Actor, target: Actor, cause: Cause) -> Self {
        Self {
            source: Some(source),
            origin: Place::Creature(source),
            target: Place::Creature(target),
            way: None,
            cause,
            credit: Some(source),
            is_story: false,
            is_named: false,
        }
    }

    /// For what the hero eats, drinks or reads.
    pub fn on_hero(cause: Cause) -> Self {
        Self::between(Actor::Hero, Actor::Hero, cause)
    }

    /// For a trap or a substance.
    pub fn of_ground(cause: Cause, victim: Actor, credit: Option<Actor>) -> Self {
        Self { source: None, credit, ..Self::between(victim, victim, cause) }
    }

    /// For an event or a feature. It lands on the hero.
    pub fn of_story(origin: Place, cause: Cause) -> Self {
        Self { source: origin.creature(), origin, is_story: true, ..Self::on_hero(cause) }
    }

    pub fn credited_to(self, credit: Option<Actor>) -> Self {
        Self { credit, ..self }
    }

    pub fn comes_from_hero(self) -> bool {
        self.origin == Place::Creature(Actor::Hero)
    }

    /// What the plot does to a creature, or the creature to itself, is not resisted.
    pub fn is_willed_by(self, actor: Actor) -> bool {
        self.is_story || self.source == Some(actor)
    }

    pub fn living_target(self, game: &Game) -> Option<Actor> {
        self.target.creature().filter(|target| game.body(*target).is_alive())
    }

    /// Where an effect lands, given whom it is `on`.
    pub fn targets(self, game: &Game, effect: &Effect) -> Vec<Place> {
        let place = |pos| Place::at(game, pos);
        let monsters = |suits: &dyn Fn(MonsterIndex) -> bool| {
            let named =
                game.level.monster_indices().filter(|it| game[*it].is_alive() && suits(*it));
            named.map(|index| Place::Creature(index.into())).collect()
        };
        match effect.scope {
            Some(Scope::At(tag)) => {
                return game.level.tagged(tag, &game.module).map(place).collect();
            }
            Some(Scope::Kind(kind)) => return monsters(&|it| game[it].kind == kind),
            Some(Scope::Faction(faction)) => {
                return monsters(&|it| game.kind(it).faction == Some(faction));
            }
            None => {}
        }
        let squares: Vec<Pos> = match effect.aim {
            Aim::Hero => return vec![Place::Creature(Actor::Hero)],
            Aim::Around
                if matches!(effect.action, Action::Change(_) | Action::Spill(..) | Action::Mop) =>
            {
                return self.origin.pos(game).neighbours().map(place).to_vec();
            }
            Aim::Target => return vec![self.target],
            Aim::Source => return vec![self.origin],
            Aim::Around => {
                // What the hero lets loose spares friends, as a wide swing does.
                let spares = self.comes_from_hero() && effect.action.is_unkind();
                let is_friend =
                    |pos: &Pos| game.level.monster_at(*pos).is_some_and(|it| !it.is_hostile());
                let around = self.origin.pos(game).neighbours().into_iter();
                around.filter(|pos| !(spares && is_friend(pos))).collect()
            }
            Aim::Near => {
                let around = self.target.pos(game).neighbours().into_iter();
                around
                    .filter(|pos| game.level.monster_at(*pos).is_some_and(Monster::is_hostile))
                    .collect()
            }
            Aim::InSight => {
                let foes = game.level.monsters.iter().filter(|monster| monster.is_hostile());
                foes.map(Monster::pos).filter(|pos| game.has_line_to(*pos)).collect()
            }
        };
        squares.into_iter().filter_map(|pos| game.actor_at(pos)).map(Place::Creature).collect()
    }
}
