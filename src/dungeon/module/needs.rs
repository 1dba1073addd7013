//! Which monsters an ending hangs on, so that no chance effect puts one out of the game.

use std::collections::BTreeSet;

use super::{
    Action, Effect, Goal, Loot, Module, MonsterId, MonsterKind, Talk, TalkId, Test, When, flattened,
};

impl Module {
    /// Of every ending but those that can only be lost.
    pub fn winning_goals(&self) -> impl Iterator<Item = Goal> {
        let lists = (self.objects.iter().map(|kind| &kind.effects))
            .chain(self.objects.iter().map(|kind| &kind.thrown))
            .chain(self.substances.iter().map(|kind| &kind.effects))
            .chain(self.knacks().flat_map(|knack| &knack.triggers).map(|(_, effects)| effects))
            .chain(self.traps.iter().map(|kind| &kind.effects))
            .chain(self.fountains.iter().map(|kind| &kind.effects))
            .chain(self.features.iter().flat_map(|kind| [&kind.on_use, &kind.on_enter]))
            .chain(self.events.iter().map(|event| &event.effects))
            .chain(self.talks.iter().flat_map(Talk::outcomes).map(|choice| &choice.effects));
        let mut effects = lists
            .flat_map(|list| flattened(list))
            .chain(self.monsters.iter().flat_map(MonsterKind::effects));
        let has_win = effects.any(|effect| matches!(effect.action, Action::Win(_)));
        self.endings
            .iter()
            .map(|ending| ending.goal)
            .filter(move |goal| has_win || *goal != Goal::Effect)
    }

    /// The talks that conversations with these monsters can come to.
    pub fn talks_from(&self, speakers: impl IntoIterator<Item = MonsterId>) -> BTreeSet<TalkId> {
        self.talks_after(speakers.into_iter().filter_map(|id| self[id].talk).collect())
    }

    /// These talks, and all that they can lead to.
    pub fn talks_after(&self, mut open: Vec<TalkId>) -> BTreeSet<TalkId> {
        let mut heard = BTreeSet::new();
        while let Some(talk) = open.pop() {
            if heard.insert(talk) {
                let choices = self[talk].outcomes();
                open.extend(choices.flat_map(|choice| [choice.goto, choice.then]).flatten());
            }
        }
        heard
    }

    /// One that happens once, and so may be a turn of the plot.
    fn has_event_on(&self, kind: MonsterId) -> bool {
        self.events.iter().filter(|event| !event.repeats).any(|event| match &event.when {
            When::Slay(slain) => *slain == kind,
            When::Comes(tests) => {
                tests.iter().any(|test| matches!(test, Test::Hurt(hurt, _) if *hurt == kind))
            }
            When::Started | When::Take(_) | When::Use(_) => false,
        })
    }

    /// Whether it wins the game, or holds what does, by its death or its talk, or leaves behind a
    /// monster that does.
    pub fn is_needed(&self, kind: MonsterId) -> bool {
        let is_goal =
            |loot: &Loot| loot.kind().and_then(|it| self.ending_for(Goal::Take(it))).is_some();
        let (mut open, mut met) = (vec![kind], BTreeSet::from([kind]));
        while let Some(kind) = open.pop() {
            let choices =
                self.talks_from([kind]).into_iter().flat_map(|talk| self[talk].outcomes());
            let said = choices.flat_map(|choice| flattened(&choice.effects));
            for Effect { action, .. } in said.chain(flattened(&self[kind].on_death)) {
                match action {
                    Action::Win(_) => return true,
                    Action::Give(loot) if is_goal(loot) => return true,
                    Action::Summon(Some(heir)) | Action::Transform(Some(heir))
                        if met.insert(*heir) =>
                    {
                        open.push(*heir)
                    }
                    _ => {}
                }
            }
            let mut goods = self[kind].drops.iter().chain(&self[kind].stock);
            if self.ending_for(Goal::Slay(kind)).is_some()
                || self.has_event_on(kind)
                || goods.any(is_goal)
            {
                return true;
            }
        }
        false
    }
}
