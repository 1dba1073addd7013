//! Tables and tags that nothing has a use for.

use std::collections::BTreeSet;

use super::{
    checker::Checker,
    scripts::{self, Kind},
    tally::Topic,
    walk::{Fact, Graph},
};
use crate::dungeon::module::{
    Action, CounterId, Id, PieceId, SecretId, SubstanceId, Test,
    compile::{problems::quoted, sort::Sort},
    flattened,
};

impl Checker<'_> {
    pub fn unused(&self, graph: &Graph) {
        self.unused_kinds(graph);
        self.unused_variables();
        self.unused_places();
    }

    fn judge(
        &self,
        topic: fn(Sort) -> Topic,
        (sort, index): (Sort, u16),
        is_idle: bool,
        what: &str,
    ) {
        let Some(id) = self.locations.id(sort, index) else { return };
        self.tally.judge(topic(sort), id, is_idle, || {
            let place = self.locations.table(sort, index)?.clone();
            Some((place, format!("the {sort} {} {what}", quoted(id))))
        });
    }

    fn unused_kinds(&self, graph: &Graph) {
        let (reached, named) = (graph.follow(|_| true), &self.locations.named);
        for kind in Kind::all(self.module) {
            let is_idle = !reached.has(Fact::Exists(kind)) && !named.contains(&kind.table());
            self.judge(
                Topic::Unused,
                kind.table(),
                is_idle,
                match kind {
                    Kind::Feature(_) => "is never placed",
                    _ => "never turns up: nothing names it, and it cannot be met by chance",
                },
            );
        }
        for table in SubstanceId::all(self.module).map(|id| (Sort::Substance, id.0)) {
            self.judge(Topic::Unused, table, !named.contains(&table), "is never spilled");
        }
        for sort in [Sort::Family, Sort::Faction] {
            for table in (0..self.locations.count(sort) as u16).map(|index| (sort, index)) {
                self.judge(Topic::Unused, table, !named.contains(&table), "has no members");
            }
        }
    }

    /// Secrets, flags and counters.
    fn unused_variables(&self) {
        let module = self.module;
        let effects = self.scripts.iter().flat_map(|script| flattened(script.effects));
        let mut set = BTreeSet::from_iter(effects.filter_map(|effect| match effect.action {
            Action::Learn(id) => Some((Sort::Secret, id.0)),
            Action::Add(id, _) | Action::Set(id, _) => Some((Sort::Counter, id.0)),
            _ => None,
        }));
        set.extend(module.account.iter().map(|account| (Sort::Counter, account.counter.0)));
        let tests = scripts::tests(module, &self.scripts).into_iter();
        let asked = BTreeSet::from_iter(tests.filter_map(|test| match test {
            Test::Knows(id) => Some((Sort::Secret, id.0)),
            Test::Counter(id, _) => Some((Sort::Counter, id.0)),
            _ => None,
        }));
        for id in SecretId::all(module) {
            let (table, is_flag) = ((Sort::Secret, id.0), module[id].text.is_none());
            self.judge(
                Topic::Unused,
                table,
                !set.contains(&table),
                "is taught by no `learn` effect",
            );
            let what = "has no `text` to tell the player, and no test asks about it";
            self.judge(Topic::Unasked, table, is_flag && !asked.contains(&table), what);
        }
        for id in CounterId::all(module) {
            let (table, is_hidden) = ((Sort::Counter, id.0), module[id].name.is_none());
            let what = "is changed by no `add` or `set` effect";
            self.judge(Topic::Unused, table, !set.contains(&table), what);
            let what = "has no `name` to show the player, and no test asks about it";
            self.judge(Topic::Unasked, table, is_hidden && !asked.contains(&table), what);
        }
    }

    fn unused_places(&self) {
        let (module, in_use) = (self.module, self.module.regions_in_use());
        for id in PieceId::all(module) {
            let piece = &module[id];
            let (is_idle, what) = match module.dug_depths(&piece.spawn.depths)[..] {
                [] => (true, "is never built: none of its depths is dug"),
                _ => (
                    !piece.always && piece.spawn.frequency == 0,
                    "is never built: give it a `frequency`, or `always = true`",
                ),
            };
            self.judge(Topic::Unused, (Sort::Piece, id.0), is_idle, what);
        }
        for (index, region) in (0..).zip(&module.regions) {
            let is_idle = !in_use.iter().any(|used| std::ptr::eq(*used, region));
            let what = "has no level: its depths do not exist, or an earlier region has them";
            self.judge(Topic::Unused, (Sort::Region, index), is_idle, what);
        }
        for (index, (tag, given)) in module.tags.iter().zip(&self.locations.tags).enumerate() {
            self.tally.judge(Topic::Tag, tag, !self.locations.asked_tags[index], || {
                let message =
                    format!("the tag {} is named by no effect, test or stairs", quoted(tag));
                Some((given.clone()?, message))
            });
        }
    }
}
