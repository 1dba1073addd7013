//! Exploring: where to go next, what to pick up, and what to say when nothing is left.

use super::travel::is_wanted;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Class, Edition, Terrain},
        rules::{Command, Event, ItemEvent, Obstacle, SeenObject, View},
        save::Habits,
        screens::session::Session,
        words,
    },
    pc::{Pc, PowerOff},
};

const WITHIN_HAIL: u16 = 2;

/// Money, and more of the ammunition in the pack. From the second edition, also what the player
/// wants, unless it has been left lying before.
fn is_worth_stooping_for(view: View, habits: &Habits, pos: Pos) -> bool {
    view.object_at(pos).is_some_and(
        |SeenObject { item, is_one_of_several, was_dropped, .. }| {
            let is_worth_it = match item.kind.class() {
                _ if item.kind.is_money() => true,
                Class::Ammo if view.edition() == Edition::First => item.joins_a_stack_in_pack(),
                class => is_wanted(view, habits, class) && !was_dropped,
            };
            is_worth_it && !is_one_of_several && item.fits_in_pack()
        },
    )
}

/// Objects and signs that are still to be seen to.
fn finds(view: View, habits: &Habits) -> Vec<Pos> {
    let objects = view.objects().into_iter().map(|object| object.pos);
    objects
        .filter(|pos| is_worth_stooping_for(view, habits, *pos))
        .chain(view.curiosities())
        .collect()
}

fn unlockable(view: View) -> Option<Pos> {
    let is_carried = |key| view.pack().any(|carried| carried.item.kind == key);
    view.squares_of(Terrain::LockedDoor).find(|pos| view.key_for(*pos).is_some_and(is_carried))
}

/// The nearest safe square beside a feature that bars the way, unless the hero is on one.
fn square_before(view: View, obstacle: Obstacle) -> Option<Pos> {
    let bars = |id| obstacle == Obstacle::Feature(id) && view.edition() > Edition::First;
    let ground = view.safe_ground();
    let beside = view.features().filter(|it| bars(it.id)).flat_map(|it| it.pos.neighbours());
    let goals = Vec::from_iter(beside.filter(|pos| ground.get(*pos) == Some(&true)));
    view.route_over(&ground, goals.iter().copied()).pop().filter(|_| !goals.contains(&view.here()))
}

fn next_in_exploring(view: View, habits: &Habits) -> Option<Command> {
    let (here, ground) = (view.here(), view.safe_ground());
    let is_safe_here = view.warned_attack_at(here).is_none() && view.bad_ground_at(here).is_none();
    if is_safe_here && view.object_at(here).is_some_and(|object| !object.is_visited) {
        return Some(Command::LookDown);
    }
    if is_safe_here && is_worth_stooping_for(view, habits, here) {
        return Some(Command::Get);
    }
    let first_step = |route: Vec<Pos>| here.toward(*route.first()?);
    (first_step(view.route_over(&ground, finds(view, habits))))
        .or_else(|| first_step(view.route_over(&ground, view.frontier())))
        .or_else(|| {
            let (_, pos) = view
                .stranger()
                .filter(|(_, pos)| here.distance(*pos) > WITHIN_HAIL || !view.can_see(*pos))?;
            first_step(view.route_over(&ground, pos.neighbours()))
        })
        .map(Command::Step)
}

impl Session {
    pub fn explore(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.is_too_dangerous(1) || self.is_too_unsteady() {
            return Ok(());
        }
        let (start, habits) = (self.view().turn(), &self.run.habits.clone());
        let minds = |view: View, event: &Event| {
            let is_find = matches!(event, Event::Item(_, ItemEvent::Underfoot));
            !(is_find && is_worth_stooping_for(view, habits, view.here()))
        };
        if !self.carry_on(pc, |view| next_in_exploring(view, habits), minds)? {
            return Ok(());
        }
        let view = self.view();
        let obstacle = view
            .obstacle_before(view.frontier())
            .or_else(|| view.obstacle_before(finds(view, habits)));
        let (stairs, has_clue) = (
            view.squares_of(Terrain::DownStairs).next(),
            view.squares_of(Terrain::Scrapes).next().is_some(),
        );
        let is_within_reach =
            |stairs: Pos| !view.route_over(&view.safe_ground(), [stairs]).is_empty();
        let onward = stairs.filter(|stairs| view.turn() == start && is_within_reach(*stairs));
        let reminder = view
            .stranger()
            .map(|(kind, _)| format!("You have not spoken to {}.", words::the_monster(view, kind)));
        let advice = match stairs {
            _ if onward.is_some() => None,
            Some(stairs) if stairs == view.here() => Some("These are the stairs down."),
            Some(stairs) if is_within_reach(stairs) => {
                Some("Explore again to go to the stairs down.")
            }
            _ => None,
        };
        let brink = obstacle.and_then(|it| square_before(view, it));
        let (is_unmoved, here, has_key) =
            (view.turn() == start, view.here(), unlockable(view).is_some());
        if let Some(reminder) = reminder {
            self.warn(reminder);
        }
        match (obstacle, stairs) {
            (Some(passing @ (Obstacle::Enemy(_) | Obstacle::Warning(_))), _) => {
                self.tell_of_obstacle(passing, "on");
                return Ok(());
            }
            (Some(lasting), _) => {
                self.tell_of_obstacle(lasting, "on");
                if let Some(brink) = brink.filter(|_| is_unmoved && onward.is_none()) {
                    return self.go_to(pc, brink);
                }
            }
            (None, Some(stairs)) if is_unmoved && stairs != here => {
                return self.go_to(pc, stairs);
            }
            (None, _) if has_key => {
                self.say("Nothing is left to explore, but you have the key to a locked door (Φ).")
            }
            (None, _) if has_clue => {
                self.say("Nothing is left to explore, but there is scraped floor (≡) to search.");
            }
            (None, _) => self.say("Nothing is left to explore."),
        }

        if let Some(advice) = advice {
            self.say(advice);
        }
        onward.map_or(Ok(()), |stairs| self.go_to(pc, stairs))
    }
}
