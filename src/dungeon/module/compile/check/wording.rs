//! A trail, in English.

use super::{
    checker::Checker,
    scripts::{Kind, Owner},
    walk::{Deed, End, Fact, Link, Site, Tie, Trail},
};
use crate::dungeon::module::{
    DrawingId, LevelId,
    compile::{
        problems::{Place, quoted},
        sort::Sort,
    },
};

/// A longer trail is told by its two ends.
const MOST_LINKS: usize = 6;

/// What a fact is about.
struct Noun {
    words: String,
    place: Option<Place>,
}

impl Checker<'_> {
    /// A sentence that begins with "it", and the place nearest to the root cause that is the author's.
    /// `instead` gives the words for a last link that can be had, though not by the means in question.
    pub fn tell(
        &self,
        goal: Fact,
        trail: &Trail,
        instead: impl Fn(Fact) -> Option<&'static str>,
    ) -> (String, Option<Place>) {
        let is_told = |link: &&Link| link.tie != Tie::Through || !is_on_the_way(link.fact);
        let links = Vec::from_iter(trail.links.iter().filter(is_told));
        let mut last = self.noun(goal);
        let mut place = last.as_ref().and_then(|noun| noun.place.clone());
        let (mut clauses, mut before, mut is_needed) = (Vec::new(), goal, false);
        for (number, Link { tie, fact }) in links.iter().enumerate() {
            is_needed |= *tie == Tie::Needs;
            let is_skipped = number >= 4 * MOST_LINKS && number + 4 * MOST_LINKS < links.len();
            let Some(noun) = (!is_skipped).then(|| self.noun(*fact)).flatten() else { continue };
            if last.as_ref().is_none_or(|last| last.words != noun.words) {
                clauses.push(format!("{} {}", verb(before, *fact, is_needed), noun.words));
                place = noun.place.clone().filter(|it| self.is_own(it)).or(place);
                (before, last) = (*fact, Some(noun));
            }
            is_needed = false;
        }
        if clauses.len() > MOST_LINKS {
            clauses.drain(MOST_LINKS / 2..clauses.len() - MOST_LINKS / 2);
            clauses[MOST_LINKS / 2].insert_str(0, "in the end ");
        }
        let root = links.last().map_or(goal, |link| link.fact);
        match trail.end {
            End::Lacking => clauses.push(instead(root).unwrap_or(lack(root)).to_owned()),
            End::ShutIn => clauses.push(instead(root).unwrap_or("has no way to it").to_owned()),
            End::Circle if clauses.is_empty() => clauses.push("comes only from itself".to_owned()),
            End::Unknown if clauses.is_empty() => clauses.push("is out of reach".to_owned()),
            End::Circle | End::Unknown => {}
        }
        let circle = if trail.end == End::Circle { ", and so round in a circle" } else { "" };
        (format!("it {}{circle}", clauses.join(", which ")), place.filter(|it| self.is_own(it)))
    }

    fn noun(&self, fact: Fact) -> Option<Noun> {
        use Fact::*;
        let unplaced = |words: String| Noun { words, place: None };
        Some(match fact {
            Has(id) => self.owner(Owner::Kind(Kind::Object(id))),
            With(id) => self.owner(Owner::Kind(Kind::Monster(id))),
            Exists(kind) | Met(kind) | Does(kind, _) => self.owner(Owner::Kind(kind)),
            Acts(owner) | Effect(owner, _) => self.owner(owner),
            Hero(id) => self.table(Sort::Hero, id.0),
            Knows(id) => self.table(Sort::Secret, id.0),
            Rises(id) | Sinks(id) | OutOfRange(id) => self.table(Sort::Counter, id.0),
            Hostile(id) => self.table(Sort::Faction, id.0),
            Talk(id) | Leads(id, _) => self.table(Sort::Talk, id.0),
            Ending(id) | Won(id) | Precedes(id) => self.table(Sort::Ending, id.0),
            Lifts(weight) => unplaced(format!("room in the pack for a weight of {weight}")),
            Affords(coins) => unplaced(format!("{coins} gold")),
            Charms => unplaced("a `charm` to make it an ally".to_owned()),
            Level(id) | Stairless(id) => self.level(id),
            Homeless => self.level(LevelId::FIRST),
            Square(site) => self.square("the square", site),
            Unlocks(site) => self.square("the door", site),
            Takes(site) => self.square("the stairway", site),
            Overcomes(site) => self.square("the guardian", site),
            StandsOn(tag) | Near(tag) | Opened(tag) | Cleared(tag) => Noun {
                words: format!("the square tagged {}", quoted(&self.module.tags[tag.0])),
                place: self.locations.tags[tag.0].clone(),
            },
            _ => return None,
        })
    }

    fn placed(&self, words: String, place: Option<Place>) -> Noun {
        let line = place.as_ref().and_then(|place| self.line(place));
        Noun { words: line.map_or(words.clone(), |line| format!("{words} ({line})")), place }
    }

    fn table(&self, sort: Sort, index: u16) -> Noun {
        let words = match self.locations.id(sort, index) {
            Some(id) => format!("the {sort} {}", quoted(id)),
            None => format!("the {sort}"),
        };
        self.placed(words, self.locations.table(sort, index).cloned())
    }

    fn owner(&self, owner: Owner) -> Noun {
        let (sort, index) = owner.table();
        let table = self.table(sort, index);
        let Owner::Choice(talk, number) = owner else { return table };
        let text = quoted(&self.module[talk].choices[number].text);
        Noun { words: format!("the choice {text} of {}", table.words), ..table }
    }

    fn level(&self, id: LevelId) -> Noun {
        self.placed(format!("level {}", self.module[id].id), self.level_place(id).cloned())
    }

    fn square(&self, what: &str, site: Site) -> Noun {
        let place = self.square_place(site);
        let words = match (place.as_ref().and_then(|place| self.line(place)), site.drawing) {
            (Some(line), _) => format!("{what} at {line}"),
            (None, DrawingId::Level(id)) => format!("{what} on level {}", self.module[id].id),
            (None, DrawingId::Piece(id)) => format!("{what} in {}", quoted(&self.module[id].id)),
        };
        Noun { words, place }
    }
}

/// It is worth naming only if the trouble lies there.
fn is_on_the_way(fact: Fact) -> bool {
    use Fact::*;
    matches!(fact, Level(_) | Square(_) | Takes(_) | Talk(_) | Leads(..))
}

fn verb(before: Fact, fact: Fact, is_needed: bool) -> &'static str {
    use Fact::*;
    match (before, fact) {
        (_, Unlocks(_) | Opened(_) | Cleared(_) | Does(_, Deed::Clears)) => "lies behind",
        (_, Overcomes(_)) => "is held shut by",
        (_, Takes(_) | Stairless(_) | Homeless) => "lies beyond",
        (_, Precedes(_)) => "comes after",
        (_, Level(_) | Square(_)) if !is_needed => "is on",
        _ if is_needed => "needs",
        (Opened(_) | Cleared(_), _) => "is opened by",
        (Rises(_) | Sinks(_), _) => "is changed by",
        (_, Talk(_)) => "is part of",
        _ => "comes from",
    }
}

fn lack(fact: Fact) -> &'static str {
    use Fact::*;
    match fact {
        Exists(kind) | Met(kind) => match kind {
            Kind::Object(_) => {
                "is never placed, sold, dropped or given, and cannot be met by chance"
            }
            Kind::Monster(_) => "is never placed or summoned, and cannot be met by chance",
            Kind::Trap(_) | Kind::Fountain(_) => "is never placed, and cannot be met by chance",
            Kind::Feature(_) => "is never placed",
        },
        Knows(_) => "is taught by no `learn` effect",
        Rises(_) => "is raised by no `add` or `set` effect",
        Sinks(_) => "is lowered by no `add` or `set` effect",
        OutOfRange(_) => "never comes to that number",
        Lifts(_) => "is more than a pack holds: 12 times the hero's `weight`",
        Affords(_) => "is more than the hero has, and there is none to be found",
        Charms => "is no effect of anything",
        Talk(_) => {
            "is no monster's or feature's `talk`, and has no `goto` or `then` that leads to it"
        }
        Leads(_, Deed::Trades) => "leads to no choice with `trade = true`",
        Does(..) | Leads(..) => "is solid, and is cleared away by nothing",
        Acts(Owner::Event(_)) => "has no `when`, and is named by no `start` effect",
        Ending(_) | Won(_) => {
            "has no `slay`, `take`, `escape` or `home`, and is named by no `win` effect"
        }
        Precedes(_) => "has the same goal and no conditions, and so is always the one reached",
        Level(_) => "has no stairs that lead to it",
        Stairless(_) => "has no stairs down: draw a `>`",
        Homeless => "has no stairs up: draw a `<`",
        Escapes => "needs a level whose `down` is \"outside\"",
        _ => "can never come about",
    }
}
