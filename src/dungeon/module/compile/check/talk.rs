//! Checks of talk and trade.

use std::collections::{BTreeMap, BTreeSet};

use super::checker::Checker;
use crate::dungeon::module::{
    Action, Id, MonsterId, SecretId, TalkId, Test,
    compile::{problems::quoted, sort::Sort},
};

impl Checker<'_> {
    pub fn talks(&self) {
        let heard = self.talks_from(MonsterId::all(self.module));
        let learnt =
            |action: &Action| if let Action::Learn(secret) = action { Some(*secret) } else { None };
        let taught: BTreeSet<SecretId> =
            self.actions(&heard).into_iter().filter_map(learnt).collect();
        for (index, id) in TalkId::all(self.module).enumerate() {
            // A mistyped id elsewhere would make an orphan of this talk too.
            if !heard.contains(&id) && self.locations.faulty.is_empty() && !self.is_inherited(index)
            {
                self.complain(Sort::Talk, index, "this talk is never reached: no monster's `talk` and no `goto` or `then` leads to it");
            }
            for choice in &self.module[id].choices {
                if !choice
                    .gate
                    .needs
                    .iter()
                    .all(|test| !matches!(test, Test::Knows(secret) if !taught.contains(secret)))
                    && self.locations.faulty.is_empty()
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
            for next in [choice.goto, choice.then].into_iter().flatten() {
                leading_to.entry(next).or_default().push(id);
            }
            open.extend(choice.trade.then_some(id));
        }
        let mut found = BTreeSet::new();
        while let Some(talk) = open.pop() {
            found.insert(talk);
            open.extend(leading_to.remove(&talk).unwrap_or_default());
        }
        found
    }

    pub fn traders(&self) {
        let toward_trade = self.talks_toward_trade();
        for (index, kind) in
            self.module.monsters.iter().enumerate().filter(|_| self.locations.faulty.is_empty())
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
        self.locations.tables[&Sort::Talk][talk].file < self.locations.first_own_file
    }
}
