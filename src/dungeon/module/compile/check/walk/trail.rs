//! Why a fact does not follow: a trail from it down to the root cause.

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
};

use super::{
    fact::Fact,
    graph::{Graph, Node, Reached, Rule},
};
use crate::dungeon::module::DrawingId;

/// For all the trails of one check.
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    Needs,
    /// It is on the way to the next link.
    Through,
    /// It is where the way is blocked.
    From,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub tie: Tie,
    pub fact: Fact,
}

/// What is wrong with the last link.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// Nothing gives it.
    Lacking,
    /// It is on a square to which there is no way.
    ShutIn,
    /// It has come up before.
    Circle,
    /// The search was given up.
    Unknown,
}

pub struct Trail {
    pub links: Vec<Link>,
    pub end: End,
}

enum Found {
    /// The way to a rule that could be reached, and the first thing that it lacks.
    Need(Vec<Node>, Node),
    Root(Vec<Node>),
    ShutIn(Vec<Node>),
    Circle,
}

pub struct Tracer<'g> {
    graph: &'g Graph,
    /// All but the optional facts that nothing in the module is about.
    conceivable: Reached<'g>,
    steps: Cell<usize>,
}

impl<'g> Tracer<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let conceivable = graph.follow_from(|fact| !fact.is_optional(), |_| true);
        Self { graph, conceivable, steps: Cell::new(0) }
    }

    /// The goal is not among the links.
    pub fn trail(&self, goal: Fact, reached: &Reached) -> Trail {
        let (mut links, mut asked) = (Vec::new(), HashSet::new());
        let Some(mut start) = self.graph.node(goal) else {
            return Trail { links, end: End::Lacking };
        };
        let end = loop {
            if self.steps.get() > MOST_STEPS {
                break End::Unknown;
            }
            if !asked.insert(start) {
                break End::Circle;
            }
            let mut follow = |path: &[Node]| {
                let ties = (1..path.len())
                    .map(|at| if at + 1 < path.len() { Tie::Through } else { Tie::From });
                let facts = path.iter().skip(1).map(|node| self.graph.fact(*node));
                links.extend(ties.zip(facts).map(|(tie, fact)| Link { tie, fact }));
            };
            let (tie, next) = match self.search(start, reached) {
                Found::Need(path, need) => {
                    follow(&path);
                    (Tie::Needs, need)
                }
                Found::Root(path) => {
                    follow(&path);
                    break End::Lacking;
                }
                Found::ShutIn(path) => {
                    follow(&path);
                    match path.last().and_then(|last| self.lost_level(*last, reached)) {
                        Some(level) => (Tie::From, level),
                        None => break End::ShutIn,
                    }
                }
                Found::Circle => break End::Circle,
            };
            links.push(Link { tie, fact: self.graph.fact(next) });
            start = next;
        };
        Trail { links, end }
    }

    /// That of a square, if the hero never comes to it.
    fn lost_level(&self, square: Node, reached: &Reached) -> Option<Node> {
        let DrawingId::Level(level) = self.graph.fact(square).site()?.drawing else { return None };
        self.graph.node(Fact::Level(level)).filter(|level| !reached.holds(*level))
    }

    fn ways_to(&self, node: Node, reached: &Reached) -> Vec<&'g Rule> {
        let counts = |rule: &&Rule| {
            self.steps.set(self.steps.get() + 1);
            rule.is_told
                && reached.allows(rule.means)
                && rule.needs.iter().chain([&rule.from]).all(|it| self.conceivable.holds(*it))
        };
        self.graph.rules_for(node).filter(counts).collect()
    }

    /// Goes back through where things come from, to the nearest that can be reached.
    fn search(&self, start: Node, reached: &Reached) -> Found {
        let (mut order, mut parents) = (vec![start], HashMap::from([(start, start)]));
        let path = |end: Node, parents: &HashMap<Node, Node>| {
            let back = std::iter::successors(Some(end), |at| (*at != start).then(|| parents[at]));
            Vec::from_iter(back).into_iter().rev().collect()
        };
        let (mut root, mut fixture, mut done) = (None, None, 0);
        while let Some(node) = order.get(done).copied() {
            done += 1;
            let ways = self.ways_to(node, reached);
            if ways.is_empty() && !is_ground(self.graph.fact(node)) {
                root.get_or_insert(node);
            }
            for rule in ways {
                let lacking = rule.needs.iter().copied().find(|need| !reached.holds(*need));
                match lacking {
                    _ if !reached.holds(rule.from) => {
                        parents.entry(rule.from).or_insert_with(|| {
                            order.push(rule.from);
                            node
                        });
                    }
                    // Most solid features are not meant to go away.
                    Some(need)
                        if matches!(self.graph.fact(need), Fact::Does(..))
                            && self.ways_to(need, reached).is_empty() =>
                    {
                        fixture.get_or_insert((node, need));
                    }
                    Some(need) => return Found::Need(path(node, &parents), need),
                    None => {}
                }
            }
        }
        let squares = || order.iter().copied().filter(|it| self.graph.fact(*it).site().is_some());
        let square = squares().find(|it| self.lost_level(*it, reached).is_none());
        match (root, fixture, square.or_else(|| squares().next_back())) {
            (Some(root), ..) => Found::Root(path(root, &parents)),
            (_, Some((node, need)), _) => Found::Need(path(node, &parents), need),
            (.., Some(square)) => Found::ShutIn(path(square, &parents)),
            _ => Found::Circle,
        }
    }
}

/// That no way leads into one wall or another explains nothing.
fn is_ground(fact: Fact) -> bool {
    matches!(fact, Fact::In(_) | Fact::Beside(_) | Fact::Seen(_)) || fact.is_optional()
}
