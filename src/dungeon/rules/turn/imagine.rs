//! A game made of what the hero knows, in which a bot can try a move out.

use crate::{
    base::{
        dice::{Rng, Seed},
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Module, Terrain},
        rules::{
            game::Game,
            state::{
                body::Body,
                hero::Hero,
                level::{Level, Trap, light::Light, others::OtherLevels},
                monster::{Intent, Monster},
                scratch::Scratch,
                status::Status,
                story::Story,
            },
            view::game_view::View,
            world::sight,
        },
    },
};

/// What lies farther off is taken for rock, which keeps a trial quick.
const HORIZON: Pos = Pos::new(8, 7);

impl Game {
    /// The hero's surroundings as they are seen and remembered, with dice of their own and no plot.
    /// Also returns the real square that is its 0,0.
    pub fn imagined_from(view: View) -> (Self, Pos) {
        let (real, module) = (view.real(), view.real().module.clone());
        let corner = view.here() - HORIZON;
        let mut terrain =
            Grid::filled(2 * HORIZON.x as u8 + 1, 2 * HORIZON.y as u8 + 1, Terrain::Bedrock);
        let inside = Vec::from_iter(terrain.positions().filter(|pos| terrain.is_interior(*pos)));
        for pos in &inside {
            terrain[*pos] = view.remembered(*pos + corner).unwrap_or_default();
        }
        let mut level = Level::new(real.level.id, terrain, HORIZON);
        for pos in inside {
            let there = pos + corner;
            if let Some(feature) = view.feature_at(there).filter(|it| it.rolls) {
                level.set_terrain(pos, Terrain::Floor);
                level.set_feature(pos, feature.id, &module);
            }
            for patch in view.patches_at(there) {
                level.put_patch(pos, patch, &module);
            }
            level.traps.extend(view.trap_at(there).map(|kind| Trap { pos, kind, known: true }));
            level
                .monsters
                .extend(sight::seen_monster_at(real, there).map(|it| as_seen(it, corner, &module)));
            level.remember(pos);
        }
        let mut hero = Hero { last_target: None, ..real.hero.clone() };
        hero.body.pos = HORIZON;
        let mut game = Self {
            seed: Seed(0),
            turn: real.turn,
            status: Status::Playing,
            hero,
            knowledge: real.knowledge.clone(),
            level,
            other_levels: OtherLevels::default(),
            rng: Rng::new(Seed(real.turn.into()), "imagining"),
            story: Story::default(),
            light: Light::default(),
            events: Vec::new(),
            scratch: Scratch::default(),
            is_imagined: true,
            module,
        };
        sight::cast_light(&mut game);
        (game, corner)
    }
}

/// With its timing, which a player can count, and without its belongings.
fn as_seen(monster: &Monster, corner: Pos, module: &Module) -> Monster {
    let pos = monster.pos() - corner;
    Monster {
        body: Body { pos, ..monster.body.clone() },
        intent: monster.intent.map(|intent| match intent {
            Intent::Slam(at) => Intent::Slam(at - corner),
            Intent::Lob(at) => Intent::Lob(at - corner),
            other => other,
        }),
        attitude: monster.attitude,
        awareness: monster.awareness,
        energy: monster.energy,
        attack_wait: monster.attack_wait,
        spell_wait: monster.spell_wait,
        fruitless: monster.fruitless,
        has_escaped: monster.has_escaped,
        stance: monster.stance,
        levels_served: monster.levels_served,
        ..Monster::bare(module, monster.kind, pos)
    }
}
