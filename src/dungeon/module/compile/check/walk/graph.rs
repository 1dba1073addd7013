//! Rules, and all that follows from them.

use std::collections::HashMap;

use super::fact::Fact;
use crate::dungeon::module::HeroId;

/// Bounds the time of a check. It takes megabytes of choices, or of ragged maps, to come near it.
const MOST_PREMISES: usize = 1_000_000;

/// What a rule counts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    Sure,
    Hero(HeroId),
    Digging,
    Chance,
    /// A quirk of the rules might allow it. It keeps a module from being refused, and no more.
    Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(usize);

pub struct Rule {
    pub gives: Node,
    /// Where it comes from, as against what it needs besides.
    pub from: Node,
    pub needs: Vec<Node>,
    pub means: Means,
    /// It is a way that an author may have meant, and so is named in explanations.
    pub is_told: bool,
}

struct Entry {
    fact: Fact,
    /// Places in the list of rules.
    given_by: Vec<usize>,
    used_by: Vec<usize>,
}

#[derive(Default)]
pub struct Graph {
    nodes: HashMap<Fact, Node>,
    entries: Vec<Entry>,
    rules: Vec<Rule>,
    premises: usize,
}

/// The rule that was added last.
pub struct NewRule<'g>(&'g mut Graph);

impl NewRule<'_> {
    pub fn needs(self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let index = self.0.rules.len() - 1;
        for fact in facts.into_iter().filter(|fact| *fact != Fact::Start) {
            let node = self.0.premise(fact, index);
            self.0.rules[index].needs.push(node);
        }
        self
    }

    pub fn by(self, means: Means) -> Self {
        self.0.rules.last_mut().expect("it has just been added").means = means;
        self
    }

    pub fn untold(self) -> Self {
        self.0.rules.last_mut().expect("it has just been added").is_told = false;
        self
    }
}

impl Graph {
    pub fn add(&mut self, gives: Fact, from: Fact) -> NewRule<'_> {
        let index = self.rules.len();
        let (gives, from) = (self.enter(gives), self.premise(from, index));
        self.entries[gives.0].given_by.push(index);
        self.rules.push(Rule { gives, from, needs: Vec::new(), means: Means::Sure, is_told: true });
        NewRule(self)
    }

    fn enter(&mut self, fact: Fact) -> Node {
        *self.nodes.entry(fact).or_insert_with(|| {
            self.entries.push(Entry { fact, given_by: Vec::new(), used_by: Vec::new() });
            Node(self.entries.len() - 1)
        })
    }

    fn premise(&mut self, fact: Fact, rule: usize) -> Node {
        let node = self.enter(fact);
        self.entries[node.0].used_by.push(rule);
        self.premises += 1;
        node
    }

    pub fn size(&self) -> usize {
        self.premises
    }

    /// Rules have then been left out, and nothing can be concluded.
    pub fn is_full(&self) -> bool {
        self.premises > MOST_PREMISES
    }

    pub fn node(&self, fact: Fact) -> Option<Node> {
        self.nodes.get(&fact).copied()
    }

    pub fn fact(&self, node: Node) -> Fact {
        self.entries[node.0].fact
    }

    pub fn rules_for(&self, node: Node) -> impl Iterator<Item = &Rule> {
        self.entries[node.0].given_by.iter().map(|index| &self.rules[*index])
    }

    pub fn has_rule_for(&self, fact: Fact) -> bool {
        self.node(fact).is_some_and(|node| self.rules_for(node).next().is_some())
    }

    /// From the start of a game.
    pub fn follow<'g>(&'g self, allows: impl Fn(Means) -> bool + 'g) -> Reached<'g> {
        self.follow_from(|fact| fact == Fact::Start, allows)
    }

    /// Each premise is looked at once, so the time is that of the rules' number.
    pub fn follow_from<'g>(
        &'g self,
        is_given: impl Fn(Fact) -> bool,
        allows: impl Fn(Means) -> bool + 'g,
    ) -> Reached<'g> {
        let mut holds = Vec::from_iter(self.entries.iter().map(|entry| is_given(entry.fact)));
        let mut open = Vec::from_iter((0..holds.len()).filter(|node| holds[*node]));
        let mut lacking = Vec::from_iter(self.rules.iter().map(|rule| rule.needs.len() + 1));
        while let Some(node) = open.pop() {
            for index in &self.entries[node].used_by {
                let Rule { gives: Node(gives), means, .. } = self.rules[*index];
                lacking[*index] -= 1;
                if lacking[*index] == 0 && allows(means) && !holds[gives] {
                    holds[gives] = true;
                    open.push(gives);
                }
            }
        }
        Reached { graph: self, holds, allows: Box::new(allows) }
    }
}

/// What follows by some of the means.
pub struct Reached<'g> {
    graph: &'g Graph,
    holds: Vec<bool>,
    allows: Box<dyn Fn(Means) -> bool + 'g>,
}

impl Reached<'_> {
    pub fn has(&self, fact: Fact) -> bool {
        self.graph.node(fact).is_some_and(|node| self.holds(node))
    }

    pub fn holds(&self, node: Node) -> bool {
        self.holds[node.0]
    }

    pub fn allows(&self, means: Means) -> bool {
        (self.allows)(means)
    }
}
