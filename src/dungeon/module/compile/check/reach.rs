//! Whether the module can be won, and what in it cannot be reached.

use super::{
    checker::Checker,
    scripts::Owner,
    tally::{Finding, Topic},
    walk::{Fact, Graph, Means, Reached, Tracer, Zones},
};
use crate::dungeon::module::{
    DrawingId, Edition, EndingId, EventId, Goal, HeroId, Id, LevelId, TalkId, Terrain,
    compile::{problems::quoted, sort::Sort},
};

/// Each takes a walk of its own.
const MOST_HEROES_FOLLOWED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// Nothing shows that it cannot be won.
    Sound,
    Unwinnable,
}

struct Reach<'a> {
    checker: &'a Checker<'a>,
    graph: &'a Graph,
    tracer: Tracer<'a>,
    /// With luck.
    possible: Reached<'a>,
    certain: Reached<'a>,
}

impl Checker<'_> {
    pub fn reach(&self, graph: &Graph, drawings: &[Zones]) -> Outlook {
        if graph.is_full() {
            let message =
                "this module is too intricate to follow: whether it can be won is not checked";
            self.problems.warn(&self.locations.top(), message);
            return Outlook::Sound;
        }
        let reach = Reach {
            checker: self,
            graph,
            tracer: Tracer::new(graph),
            possible: graph.follow(|means| means != Means::Doubt),
            certain: graph.follow(|means| !matches!(means, Means::Doubt | Means::Chance)),
        };
        let outlook = reach.victory();
        if outlook == Outlook::Sound {
            reach.levels();
            reach.stairs_and_doors(drawings);
            reach.story();
        }
        outlook
    }
}

impl Reach<'_> {
    fn wins(&self, reached: &Reached) -> Option<EndingId> {
        EndingId::all(self.checker.module).find(|id| reached.has(Fact::Won(*id)))
    }

    /// `excuse` is said of a root cause that is possible all the same.
    fn why(
        &self,
        what: &str,
        goal: Fact,
        reached: &Reached,
        excuse: &'static str,
    ) -> Option<Finding> {
        let instead = |root| self.possible.has(root).then_some(excuse);
        let (text, place) = self.checker.tell(goal, &self.tracer.trail(goal, reached), instead);
        Some((place?, format!("{what}: {text}")))
    }

    fn why_never(&self, what: &str, goal: Fact) -> Option<Finding> {
        self.why(what, goal, &self.possible, "is out of reach")
    }

    /// Told at the top of the module, if all of the trail is in its base.
    fn why_not_won(
        &self,
        what: &str,
        id: EndingId,
        reached: &Reached,
        excuse: &'static str,
    ) -> Finding {
        let what = format!("{} {what}", self.ending(id));
        self.why(&what, Fact::Won(id), reached, excuse)
            .unwrap_or((self.checker.locations.top(), what))
    }

    fn ending(&self, id: EndingId) -> String {
        match self.checker.locations.id(Sort::Ending, id.0) {
            Some(id) => format!("the ending {}", quoted(id)),
            None => "the way out".to_owned(),
        }
    }

    fn victory(&self) -> Outlook {
        let Checker { module, problems, .. } = self.checker;
        let Some(ending) = self.wins(&self.possible) else { return self.no_victory() };
        if self.wins(&self.certain).is_none() {
            let (what, excuse) =
                ("is left to chance, and so is winning at all", "turns up only by chance");
            let (place, message) = self.why_not_won(what, ending, &self.certain, excuse);
            problems.warn(&place, message);
        }
        for hero in
            HeroId::all(module).take(MOST_HEROES_FOLLOWED).filter(|_| module.heroes.len() > 1)
        {
            let own = self.graph.follow(move |means| match means {
                Means::Hero(other) => other == hero,
                means => means != Means::Doubt,
            });
            if self.wins(&own).is_none() {
                let what = format!(
                    "cannot be reached by the hero {}, nor can any other",
                    quoted(&module[hero].id)
                );
                let (place, message) =
                    self.why_not_won(&what, ending, &own, "is not for this hero");
                problems.warn(&place, message);
            }
        }
        Outlook::Sound
    }

    fn no_victory(&self) -> Outlook {
        let (checker, Checker { module, problems, locations, .. }) = (self.checker, self.checker);
        let is_doubtful = self.wins(&self.graph.follow(|_| true)).is_some();
        let is_lost = |id: &EndingId| {
            module[*id].goal == Goal::Effect
                && self.graph.has_rule_for(Fact::Ending(*id))
                && !self.graph.has_rule_for(Fact::Won(*id))
        };
        let endings = EndingId::all(module).filter(|id| !is_lost(id));
        let what = if is_doubtful { "seems out of reach" } else { "cannot be reached" };
        let mut findings = Vec::from_iter(
            endings.map(|id| self.why_not_won(what, id, &self.possible, "is out of reach")),
        );
        if findings.is_empty() {
            let place =
                locations.table(Sort::Ending, 0).cloned().unwrap_or_else(|| locations.top());
            let message = "every ending is lost: add one with a goal, or that a `win` effect names";
            findings.push((place, message.to_owned()));
        }
        // One that is only begun, or a place to try things out.
        let is_open_ended = locations.table(Sort::Ending, 0).is_none()
            && self.possible.has(Fact::Level(LevelId(module.bottom.0)))
            && module
                .drawn_at(module.bottom)
                .is_some_and(|it| it.find(Terrain::DownStairs).is_none());
        let since =
            if checker.failed_in_first_edition() { Edition::First } else { Edition::Second };
        for (place, message) in findings {
            if is_doubtful || is_open_ended {
                problems.warn(&place, message);
            } else {
                problems.add_since(since, &place, message);
            }
        }
        if is_doubtful || is_open_ended { Outlook::Sound } else { Outlook::Unwinnable }
    }

    fn judge(&self, topic: Topic, id: impl ToString, goal: Fact, what: impl FnOnce() -> String) {
        let is_idle = !self.possible.has(goal);
        self.checker.tally.judge(topic, id, is_idle, || self.why_never(&what(), goal));
    }

    fn levels(&self) {
        let checker = self.checker;
        for id in checker.module.level_ids() {
            let level = &checker.module[id];
            self.judge(Topic::Level, &level.id, Fact::Level(id), || {
                format!("level {} cannot be reached", level.id)
            });
            let has_no_entrance = level.drawing.as_ref().is_some_and(|it| it.entrance().is_none());
            if has_no_entrance && self.certain.has(Fact::Entrance(id)) {
                checker.lacks_entrance(id);
            }
        }
    }

    fn stairs_and_doors(&self, drawings: &[Zones]) {
        let Checker { module, tally, .. } = self.checker;
        let on_foot = self.graph.follow(|means| matches!(means, Means::Sure | Means::Hero(_)));
        for zones in drawings {
            let (name, level) = match zones.id {
                DrawingId::Level(id) => (format!("level {}", module[id].id), Fact::Level(id)),
                DrawingId::Piece(id) => (module[id].id.clone(), Fact::Level(zones.hosts[0])),
            };
            for (pos, _) in zones.stairs() {
                let (site, id) = (zones.site(pos), format!("{name} {pos:?}"));
                let takes = Fact::Takes(site);
                // A `<` that the hero arrives by may be barred for good.
                if zones.drawing.terrain[pos] != Terrain::UpStairs && self.possible.has(level) {
                    self.judge(Topic::Stairs, &id, takes, || {
                        "this stairway cannot be taken".to_owned()
                    });
                }
                let is_dug_to =
                    on_foot.has(level) && self.certain.has(takes) && !on_foot.has(takes);
                tally.judge(Topic::Digging, id, is_dug_to, || {
                    let message = "these stairs can be reached only by digging; if that is meant, \
                                   draw the wall to dig as `*`";
                    Some((self.checker.square_place(site)?, message.to_owned()))
                });
            }
            for zone in zones.locks().filter(|zone| self.possible.has(Fact::Beside(*zone))) {
                let site = zones.all[zone.1].site;
                let is_shut =
                    !self.possible.has(Fact::In(zone)) && !self.possible.has(Fact::Unlocks(site));
                tally.judge(Topic::Door, format!("{name} {:?}", site.pos), is_shut, || {
                    self.why_never("this door never opens", Fact::Unlocks(site))
                });
            }
        }
    }

    fn story(&self) {
        let Checker { module, locations, tally, .. } = self.checker;
        let name = |sort, index| locations.id(sort, index).unwrap_or_default();
        for id in EndingId::all(module).filter(|id| locations.table(Sort::Ending, id.0).is_some()) {
            let what = || format!("{} cannot be reached", self.ending(id));
            self.judge(Topic::Ending, name(Sort::Ending, id.0), Fact::Ending(id), what);
        }
        for id in EventId::all(module) {
            let what = || format!("the event {} never takes place", quoted(&module[id].id));
            self.judge(Topic::Event, &module[id].id, Fact::Acts(Owner::Event(id)), what);
        }
        for id in TalkId::all(module) {
            let (talk, is_heard) = (name(Sort::Talk, id.0), self.possible.has(Fact::Talk(id)));
            self.judge(Topic::Talk, talk, Fact::Talk(id), || {
                format!("the talk {} is never reached", quoted(talk))
            });
            for (number, choice) in module[id].choices.iter().enumerate().filter(|_| is_heard) {
                let said = Fact::Acts(Owner::Choice(id, number));
                tally.judge(
                    Topic::Choice,
                    format!("{talk} {}", choice.text),
                    !self.possible.has(said),
                    || {
                        let what = format!(
                            "the choice {} of the talk {} can never be made",
                            quoted(&choice.text),
                            quoted(talk)
                        );
                        self.why_never(&what, said)
                    },
                );
            }
        }
    }
}
