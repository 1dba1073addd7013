//! What is allowed, and does not do what it seems to.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    checker::Checker,
    scripts::{Kind, Owner, is_aimed},
    walk::{Site, Zones},
};
use crate::{
    base::grid::Pos,
    dungeon::module::{
        Action, Aim, Attitude, Behavior, Choice, DrawingId, Edition, Effect, EndingId, Exit,
        FeatureId, Goal, Id, MonsterId, Placement, Stairs, TalkId, Terrain, Test, When,
        compile::sort::Sort, flattened,
    },
};

/// What decides whether an effect can have a monster to work on.
struct Cast {
    /// The talks that some monster has.
    spoken: BTreeSet<TalkId>,
    has_enemies: bool,
    /// A monster springs a trap only if it is pushed onto it.
    has_pushes: bool,
}

impl Checker<'_> {
    pub fn futile(&self, drawings: &[Zones]) {
        let module = self.module;
        let any = |suits: fn(&Action) -> bool| {
            let mut effects = self.scripts.iter().flat_map(|script| flattened(script.effects));
            effects.any(|effect| suits(&effect.action))
        };
        let cast = Cast {
            spoken: module.talks_after(
                module
                    .monsters
                    .iter()
                    .map(|kind| kind.talk)
                    .chain([module.allies.talk])
                    .flatten()
                    .collect(),
            ),
            has_enemies: module.monsters.iter().any(|kind| kind.attitude == Attitude::Hostile)
                || any(|action| *action == Action::Anger),
            has_pushes: any(|action| matches!(action, Action::Push(_)))
                || module.objects.iter().any(|kind| kind.footwork.is_some()),
        };
        for script in &self.scripts {
            for effect in flattened(script.effects) {
                self.futile_effect(effect, script.owner, &cast);
            }
        }
        self.futile_features(&cast);
        self.traders();
        for id in EndingId::all(module) {
            if module[id].goal == Goal::Effect && !module[id].barrier.gate.is_empty() {
                let message = "`win` and `lose` take no heed of an ending's conditions: put them \
                               on the effect";
                self.warn((Sort::Ending, id.0), message);
            }
        }
        let leaving = self.talks_toward(|choice| {
            flattened(&choice.effects)
                .iter()
                .any(|it| it.action == Action::Leave && it.scope.is_none())
        });
        for zones in drawings {
            self.futile_stairs(zones);
            self.monsters_as_doors(zones, &leaving);
            if let Some(lock) = zones.needless_lock() {
                self.warn_at(
                    lock,
                    "the hero can dig round this lock: give its level `diggable = false`, or draw \
                     the walls as bedrock, `%`",
                );
            }
        }
    }

    fn warn_at(&self, site: Site, message: &str) {
        if let Some(place) = self.square_place(site) {
            self.problems.warn(&place, message);
        }
    }

    fn futile_effect(&self, effect: &Effect, owner: Owner, cast: &Cast) {
        const CURE: &str = "name the monsters with `whom = \"id\"`";
        let word = match effect.action {
            Action::Calm => Some("calm"),
            Action::Charm => Some("charm"),
            Action::Anger => Some("anger"),
            Action::Leave => Some("leave"),
            Action::HandOver => Some("hand_over"),
            Action::Order(_) => Some("order"),
            Action::Transform(_) => Some("transform"),
            _ => None,
        };
        let message = match (&effect.action, word, effect.aim) {
            (Action::Give(loot), ..) if loot.in_use && self.module.edition == Edition::First => {
                "`in_use` does nothing in a `give` of the first edition: put `edition = 2` at the \
                 top"
                .to_owned()
            }
            (Action::Repay | Action::Respite(_), ..) if self.module.account.is_none() => {
                "`repay` and `respite` do nothing in a module with no [account]".to_owned()
            }
            _ if effect.scope.is_some() => return,
            (Action::Push(_), _, Aim::Source) => {
                "`push` does nothing on `self`, since it is a push away from `self`".to_owned()
            }
            (action, Some(word), Aim::InSight) if *action == Action::Anger || !cast.has_enemies => {
                format!("`{word}` does nothing on `in-sight`, which takes in enemies alone: {CURE}")
            }
            (_, Some(word), aim) if !self.has_subject(owner, aim, cast) => {
                format!("`{word}` does nothing here, since it lands on no monster: {CURE}")
            }
            _ => return,
        };
        self.warn(owner.table(), message);
    }

    fn has_subject(&self, owner: Owner, aim: Aim, cast: &Cast) -> bool {
        match (owner, aim) {
            (_, Aim::Around | Aim::InSight | Aim::Near)
            | (Owner::Kind(Kind::Monster(_)) | Owner::Loose(..), _) => true,
            (Owner::Kind(Kind::Object(id)), Aim::Target) => is_aimed(self.module[id].class),
            (Owner::Kind(Kind::Trap(_)), Aim::Target | Aim::Source) => cast.has_pushes,
            (Owner::Kind(_), _) => false,
            (Owner::Choice(talk, _), _) => cast.spoken.contains(&talk),
            // A countdown forgets whom the event waited for.
            (Owner::Event(id), _) => {
                let is_of_monster = |test: &Test| {
                    matches!(
                        test,
                        Test::With(_) | Test::Hurt(..) | Test::Sees(_) | Test::Fighting(_)
                    )
                };
                matches!(&self.module[id].when, When::Comes(tests) if tests.iter().any(is_of_monster))
                    && self.module[id].after == 0
            }
        }
    }

    fn futile_features(&self, cast: &Cast) {
        let module = self.module;
        for id in FeatureId::all(module) {
            let (feature, warn) =
                (&module[id], |message| self.warn((Sort::Feature, id.0), message));
            let is_entered = !feature.on_enter.is_empty();
            if feature.is_solid && is_entered {
                warn(
                    "`on_enter` does nothing here, since nobody steps on a solid feature: use \
                     `on_use`",
                );
            }
            if feature.talk.is_some() && !feature.on_use.is_empty() {
                warn("`on_use` does nothing beside a `talk`: put its effects in a choice");
            }
            if feature.talk.is_some() && !is_entered && (feature.once || feature.becomes.is_some())
            {
                warn(
                    "`once` and `becomes` do not follow a `talk`: give a choice `once`, or a \
                     `feature` effect on `self`",
                );
            }
        }
        let talks = module.talks_after(module.features.iter().filter_map(|it| it.talk).collect());
        for talk in talks.difference(&cast.spoken) {
            if module[*talk].choices.iter().any(|choice| choice.trade) {
                self.warn(
                    (Sort::Talk, talk.0),
                    "`trade` does nothing in a feature's talk: only a monster has a `stock`; use \
                     `pay` and `give`",
                );
            }
        }
    }

    /// The talks from which a conversation can come to such a choice, found backward from there.
    fn talks_toward(&self, suits: impl Fn(&Choice) -> bool) -> BTreeSet<TalkId> {
        let (mut leading_to, mut open) = (BTreeMap::<TalkId, Vec<TalkId>>::new(), Vec::new());
        for id in TalkId::all(self.module) {
            for choice in self.module[id].outcomes() {
                for next in [choice.goto, choice.then].into_iter().flatten() {
                    leading_to.entry(next).or_default().push(id);
                }
                open.extend(suits(choice).then_some(id));
            }
        }
        let mut found = BTreeSet::new();
        while let Some(talk) = open.pop() {
            found.insert(talk);
            open.extend(leading_to.remove(&talk).unwrap_or_default());
        }
        found
    }

    fn traders(&self) {
        let toward_trade = self.talks_toward(|choice| choice.trade);
        for id in MonsterId::all(self.module) {
            let (kind, warn) =
                (&self.module[id], |message| self.warn((Sort::Monster, id.0), message));
            let trades = kind.talk.is_some_and(|talk| toward_trade.contains(&talk));
            if !trades && !kind.stock.is_empty() {
                warn(
                    "its `stock` cannot be bought: it needs a `talk` with a choice that has \
                     `trade = true`",
                );
            } else if trades && kind.stock.is_empty() && kind.purse.most() == 0 {
                warn(
                    "it offers to trade, but has neither `stock` to sell nor a `purse` to buy with",
                );
            }
        }
    }

    fn futile_stairs(&self, zones: &Zones) {
        let DrawingId::Level(level) = zones.id else { return };
        let module = self.module;
        for (pos, drawn) in zones.stairs() {
            let message = match (zones.drawing.terrain[pos], module[level].down, drawn) {
                (Terrain::DownStairs, Exit::Nowhere, _) => {
                    "this `>` leads nowhere: give the branch a `down`"
                }
                (Terrain::DownStairs, Exit::Outside, _)
                    if module.ending_for(Goal::Escape).is_none() =>
                {
                    "this `>` leads nowhere: no ending has `escape = true`"
                }
                (Terrain::DownStairs, Exit::To(to), _)
                | (_, _, Some(&Stairs { to: Some(to), .. }))
                    if to == level =>
                {
                    "these stairs lead to their own level, and cannot be taken: use a feature with \
                     `send`"
                }
                _ => continue,
            };
            self.warn_at(zones.site(pos), message);
        }
    }

    /// One that cannot be killed, stands in a gap in a wall, and leaves when it is asked to.
    fn monsters_as_doors(&self, zones: &Zones, leaving: &BTreeSet<TalkId>) {
        const UNKILLABLE: i32 = 1000;
        let terrain = &zones.drawing.terrain;
        let is_wall =
            |pos: Pos, x, y| terrain.get(pos + Pos::new(x, y)).is_some_and(|it| !it.is_passable());
        for (pos, placement) in &zones.drawing.placements {
            let Placement::Monster { kind: Some(id), .. } = *placement else { continue };
            let kind = &self.module[id];
            if (kind.attitude, kind.behavior) == (Attitude::Peaceful, Behavior::Still)
                && kind.hp.max(kind.armor) >= UNKILLABLE
                && kind.talk.is_some_and(|talk| leaving.contains(&talk))
                && [(0, 1), (1, 0)]
                    .iter()
                    .any(|(x, y)| is_wall(*pos, *x, *y) && is_wall(*pos, -x, -y))
            {
                self.warn(
                    (Sort::Monster, id.0),
                    "this monster seems to stand for a door, but it can be angered and dug round: \
                     in the legend, a locked door is { terrain = \"door\", key = \"id\" }, on a \
                     level with `diggable = false`; one that talks is a solid feature",
                );
            }
        }
    }
}
