//! Mistakes that no single table shows: ways that are blocked, and things that lead nowhere.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    names::Sort,
    problems::{Place, Problems, quoted},
};
use crate::{
    base::grid::{Distances, Pos},
    dungeon::module::*,
};

/// Where each table stands, in the order of the module's lists.
#[derive(Default)]
pub struct Places {
    pub tables: BTreeMap<Sort, Vec<Place>>,
    pub levels: Vec<Place>,
    pub hero: Place,
    /// Files before this one belong to the base module.
    pub first_own_file: usize,
    /// Tables with mistakes of their own, about which nothing more is worth saying.
    pub faulty: Vec<Place>,
}

pub struct Checker<'a> {
    pub module: &'a Module,
    pub places: &'a Places,
    pub problems: &'a Problems,
}

/// What every game of the module is sure to hold.
#[derive(Default)]
struct Certain {
    monsters: BTreeSet<MonsterId>,
    objects: BTreeSet<ObjectId>,
}

impl Certain {
    fn add_loot<'a>(&mut self, orders: impl IntoIterator<Item = &'a Loot>) {
        let kinds = orders.into_iter().map(|loot| loot.pick);
        self.objects.extend(
            kinds.filter_map(|pick| if let Pick::Kind(id) = pick { Some(id) } else { None }),
        );
    }

    fn add_drawing(&mut self, drawing: &Drawing, reach: &Distances) {
        for (pos, placement) in &drawing.placements {
            let is_near = pos.neighbours().iter().any(|near| reach.steps(*near).is_some());
            match placement {
                Placement::Monster { kind: Some(kind), .. } if is_near => {
                    self.monsters.insert(*kind);
                }
                Placement::Object { loot, cache, .. }
                    if reach.steps(*pos).is_some() || (is_near && *cache == Cache::Buried) =>
                {
                    self.add_loot([loot]);
                }
                _ => {}
            }
        }
    }
}

fn reach(drawing: &Drawing, from: impl IntoIterator<Item = Pos>) -> Distances {
    drawing.terrain.flood(from, |pos| drawing.terrain[pos].is_passable())
}

impl Checker<'_> {
    pub fn run(&self) {
        self.levels();
        self.pieces();
        self.regions();
        self.launchers();
        self.talks();
        self.traders();
        self.pack();
        self.endings();
    }

    fn complain_at(&self, place: &Place, message: impl ToString) {
        if !self.places.faulty.contains(place) {
            self.problems.add(place, message);
        }
    }

    fn complain(&self, sort: Sort, index: usize, message: impl ToString) {
        if let Some(place) = self.places.tables.get(&sort).and_then(|places| places.get(index)) {
            self.complain_at(place, message);
        }
    }

    fn levels(&self) {
        for (level, place) in self.module.drawn.iter().zip(&self.places.levels) {
            let (drawing, Depth(depth)) = (&level.drawing, level.depth);
            // A map that could not be read is empty, and has been reported.
            if drawing.terrain.width() == 0 {
                continue;
            }
            let complain = |what: &str| self.problems.add(place, format!("level {depth} {what}"));
            match (depth, drawing.start, drawing.find(Terrain::UpStairs)) {
                (1, None, None) => complain("has no start: draw an `@`"),
                (2.., None, None) => complain("has no stairs up to arrive by: draw a `<`"),
                _ => {}
            }
            if level.depth < self.module.bottom && drawing.find(Terrain::DownStairs).is_none() {
                complain("has no stairs down, so the levels below cannot be reached: draw a `>`");
            }
            let reach = reach(drawing, drawing.entrance());
            for stairs in [Terrain::UpStairs, Terrain::DownStairs] {
                let cut_off = drawing.find(stairs).filter(|pos| reach.steps(*pos).is_none());
                if let (Some(Pos { x, y }), Some(_)) = (cut_off, drawing.entrance()) {
                    let letter = stairs.letter();
                    complain(&format!(
                        "has stairs `{letter}` at {x},{y} that cannot be reached on foot"
                    ));
                }
            }
        }
    }

    fn pieces(&self) {
        let mut taken = Vec::new();
        for (index, piece) in self.module.pieces.iter().enumerate() {
            let (drawing, complain) =
                (&piece.drawing, |message| self.complain(Sort::Piece, index, message));
            let stairs = drawing.find(Terrain::DownStairs);
            if drawing.gates().next().is_none() {
                complain("this piece cannot be reached: it needs a door or floor on its edge");
            } else if drawing.entrance().is_some() {
                complain("a piece cannot hold `@` or `<`");
            } else if stairs.is_some_and(|stairs| {
                let gates = drawing.gates().filter(|gate| drawing.terrain[*gate].is_walkable());
                drawing
                    .terrain
                    .flood(gates, |pos| drawing.terrain[pos].is_walkable())
                    .steps(stairs)
                    .is_none()
            }) {
                complain(
                    "this piece's stairs cannot be reached from its edge without a hidden door",
                );
            }
            match self.module.dug_depths(&piece.spawn.depths).as_slice() {
                [] if piece.always => {
                    complain("this piece is `always` built, but none of its depths is dug")
                }
                [only] if piece.always && stairs.is_some() && taken.contains(only) => {
                    complain("another piece already brings the stairs of this depth");
                }
                [only] if piece.always && stairs.is_some() => taken.push(*only),
                _ => {}
            }
        }
    }

    fn regions(&self) {
        for (index, region) in self.module.regions.iter().enumerate() {
            let dug = self.module.dug_depths_of(region);
            if region.guardian.is_some()
                && dug.last() != Some(&self.module.bottom.min(*region.depths.end()))
            {
                self.complain(
                    Sort::Region,
                    index,
                    "the guardian needs this region's last level to be dug, not drawn",
                );
            }
            if !region.guaranteed.is_empty() && dug.is_empty() {
                self.complain(
                    Sort::Region,
                    index,
                    "`guaranteed` needs a dug level, and this region has none",
                );
            }
        }
    }

    fn launchers(&self) {
        for (index, kind) in self.module.objects.iter().enumerate() {
            if let Some(ammo) =
                kind.ammo.map(|id| &self.module[id]).filter(|ammo| ammo.class != Class::Ammo)
            {
                let message = format!(
                    "this launcher has no ammunition: {} is not of class `ammo`",
                    quoted(&ammo.id)
                );
                self.complain(Sort::Object, index, message);
            }
        }
    }

    fn actions(&self, talks: &BTreeSet<TalkId>) -> Vec<&Action> {
        let module = self.module;
        let said =
            talks.iter().flat_map(|talk| &module[*talk].choices).flat_map(|choice| &choice.effects);
        said.chain(module.objects.iter().flat_map(|kind| &kind.effects))
            .chain(module.monsters.iter().flat_map(MonsterKind::effects))
            .chain(module.traps.iter().flat_map(|kind| &kind.effects))
            .chain(module.fountains.iter().flat_map(|kind| &kind.effects))
            .map(|effect| &effect.action)
            .collect()
    }

    fn talks(&self) {
        let heard = self.module.talks_from(MonsterId::all(self.module));
        let learnt =
            |action: &Action| if let Action::Learn(secret) = action { Some(*secret) } else { None };
        let taught: BTreeSet<SecretId> =
            self.actions(&heard).into_iter().filter_map(learnt).collect();
        for (index, id) in TalkId::all(self.module).enumerate() {
            // A mistyped id elsewhere would make an orphan of this talk too.
            if !heard.contains(&id) && self.places.faulty.is_empty() && !self.is_inherited(index) {
                self.complain(Sort::Talk, index, "this talk is never reached: no monster's `talk` and no `goto` or `then` leads to it");
            }
            for choice in &self.module[id].choices {
                if !choice.needs.iter().all(|secret| taught.contains(secret))
                    && self.places.faulty.is_empty()
                {
                    let message = format!(
                        "the choice {} leads nowhere: no `learn` effect teaches what it needs",
                        quoted(&choice.text)
                    );
                    self.complain(Sort::Talk, index, message);
                }
            }
        }
    }

    /// The talks from which a conversation can come to trading, found backward from there.
    fn talks_toward_trade(&self) -> BTreeSet<TalkId> {
        let (mut leading_to, mut open) = (BTreeMap::<TalkId, Vec<TalkId>>::new(), Vec::new());
        for (id, choice) in TalkId::all(self.module)
            .flat_map(|id| self.module[id].choices.iter().map(move |choice| (id, choice)))
        {
            [choice.goto, choice.then]
                .into_iter()
                .flatten()
                .for_each(|next| leading_to.entry(next).or_default().push(id));
            open.extend(choice.trade.then_some(id));
        }
        let mut found = BTreeSet::new();
        while let Some(talk) = open.pop() {
            found.insert(talk);
            open.extend(leading_to.remove(&talk).unwrap_or_default());
        }
        found
    }

    fn traders(&self) {
        let toward_trade = self.talks_toward_trade();
        for (index, kind) in
            self.module.monsters.iter().enumerate().filter(|_| self.places.faulty.is_empty())
        {
            let trades = kind.talk.is_some_and(|talk| toward_trade.contains(&talk));
            if !trades && !kind.stock.is_empty() {
                self.complain(Sort::Monster, index, "its `stock` cannot be bought: it needs a `talk` with a choice that has `trade = true`");
            } else if trades && kind.stock.is_empty() && kind.purse.most() == 0 {
                self.complain(
                    Sort::Monster,
                    index,
                    "it offers to trade, but has neither `stock` to sell nor a `purse` to buy with",
                );
            }
        }
    }

    fn is_inherited(&self, talk: usize) -> bool {
        self.places.tables[&Sort::Talk][talk].file < self.places.first_own_file
    }

    fn pack(&self) {
        let hero = &self.module.hero;
        let mut objects = 0;
        for loot in &hero.pack {
            let Pick::Kind(id) = loot.pick else {
                return self.complain_at(
                    &self.places.hero,
                    "the hero's pack names its objects by id, not by chance",
                );
            };
            objects += if self.module[id].stacks() { 1 } else { loot.count.unwrap_or(1) as usize };
        }
        if objects > PACK_SIZE {
            self.complain_at(
                &self.places.hero,
                format!("the pack has {objects} objects, and holds {PACK_SIZE}"),
            );
        }
    }

    fn certain(&self) -> Certain {
        let (module, mut certain) = (self.module, Certain::default());
        for level in &module.drawn {
            certain.add_drawing(&level.drawing, &reach(&level.drawing, level.drawing.entrance()));
        }
        for piece in module.pieces.iter().filter(|piece| piece.always) {
            certain.add_drawing(&piece.drawing, &reach(&piece.drawing, piece.drawing.gates()));
        }
        for region in
            module.regions.iter().filter(|region| !module.dug_depths_of(region).is_empty())
        {
            certain.monsters.extend(region.guardian);
            certain.add_loot(region.guaranteed.iter().chain(&region.each_level));
        }
        for kind in certain.monsters.clone() {
            certain.add_loot(module[kind].drops.iter().chain(&module[kind].stock));
        }
        certain
    }

    fn endings(&self) {
        if !self.places.faulty.is_empty() {
            return;
        }
        let (module, certain) = (self.module, self.certain());
        let actions = self.actions(&self.module.talks_from(certain.monsters.iter().copied()));
        let is_given = |id| {
            actions
                .iter()
                .any(|action| matches!(action, Action::Give(loot) if loot.pick == Pick::Kind(id)))
        };
        let last_level = module.drawn_at(module.bottom).map(|level| &level.drawing);
        for (index, id) in EndingId::all(module).enumerate() {
            let why = match module[id].goal {
                Goal::Slay(kind) if !certain.monsters.contains(&kind) => {
                    "its monster is no region's `guardian`, and stands nowhere within reach on a drawn level or an `always` piece"
                }
                Goal::Take(kind) if !certain.objects.contains(&kind) && !is_given(kind) => {
                    "its object is not `guaranteed`, dropped or given, and lies nowhere within reach on a drawn level or an `always` piece"
                }
                Goal::Escape
                    if last_level
                        .is_some_and(|drawing| drawing.find(Terrain::DownStairs).is_none()) =>
                {
                    "the last level has no `>` to escape by"
                }
                Goal::Effect if !actions.contains(&&Action::Win(id)) => {
                    "it has no `slay`, `take` or `escape`, and no `win` effect that is sure to be met names it"
                }
                _ => continue,
            };
            self.complain(Sort::Ending, index, format!("this goal cannot be reached: {why}"));
        }
    }
}
