//! Orders that take many turns. Each stops for danger, for news, and for a key.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Class, Condition, Edition, Terrain},
        rules::{Command, Event, HeroEvent, ItemEvent, Obstacle, View},
        save::Habits,
        screens::{
            play::animation,
            session::{Leave, Session},
        },
        words,
    },
    pc::{
        Pc, PowerOff,
        clock::{Ticks, XtCycles},
    },
    ui,
};

const MOST_TURNS: usize = 1000;
/// Even an unthrottled machine lets the eye follow a walk.
const LEAST_PER_STEP: Ticks = Ticks::from_millis(12);
/// Nothing moves on screen during a rest, so most of a turn's work is not done.
const PER_RESTING_TURN: XtCycles = XtCycles(120_000);
/// Nothing goes on by itself with a hunter this near.
const UNEASY: u16 = 5;

fn is_routine(view: View, habits: &Habits, event: &Event) -> bool {
    match event {
        Event::Hero(event) => {
            matches!(event, HeroEvent::OpenedDoor | HeroEvent::Digging | HeroEvent::Gold(0..))
        }
        Event::Item(item, ItemEvent::Taken(_)) => {
            let class = view.item(item).kind.class();
            class == Class::Ammo || is_wanted(view, habits, class)
        }
        Event::Item(_, ItemEvent::Gathered) => true,
        _ => false,
    }
}

pub(super) fn is_wanted(view: View, habits: &Habits, class: Class) -> bool {
    view.edition() > Edition::First && habits.wants(class)
}

impl Session {
    /// Does what `next` says until it says nothing, or something comes up. Returns whether it ran out.
    pub(super) fn carry_on(
        &mut self,
        pc: &mut Pc,
        mut next: impl FnMut(View) -> Option<Command>,
        minds: impl Fn(View, &Event) -> bool,
    ) -> Result<bool, PowerOff> {
        for _ in 0..MOST_TURNS {
            let command = match next(self.view()) {
                // Nobody is struck but by a key of the player's own.
                Some(Command::Step(way)) if self.view().footwork(way).is_some() => {
                    Command::Cross(way)
                }
                Some(command) => command,
                None => return Ok(true),
            };
            if let Command::Step(way) | Command::Cross(way) = command
                && self.view().fatal_step(way).is_some()
            {
                self.step(pc, way)?;
                break;
            }
            let (began, hp) = (pc.now(), self.view().hero().body.hp);
            let Some(events) = self.perform(pc, command)? else { break };
            let view = self.view();
            let has_news = events
                .iter()
                .any(|event| !is_routine(view, &self.run.habits, event) && minds(view, event));
            let is_in_danger = view.hero().body.hp < hp
                || view.warned_attack_at(view.here()).is_some()
                || view.bad_ground_at(view.here()).is_some()
                || view.hunter_within(UNEASY).is_some();
            if has_news || is_in_danger {
                break;
            }
            ui::show(pc, &self.scene())?;
            pc.delay(LEAST_PER_STEP - (pc.now() - began))?;
            if pc.read(Some(pc.now()))?.is_some() {
                break;
            }
        }
        Ok(false)
    }

    /// Says so if a hunter is too near for anything automatic.
    pub(super) fn is_too_dangerous(&mut self, within: u16) -> bool {
        let view = self.view();
        let text = view
            .hunter_within(within)
            .map(|monster| format!("Not with {} so near.", words::the_monster(view, monster.id())));
        text.map(|text| self.warn(text)).is_some()
    }

    /// Says so if the hero's feet cannot be trusted.
    pub(super) fn is_too_unsteady(&mut self) -> bool {
        let is_confused = self.view().hero().body.is(Condition::Confusion);
        if is_confused {
            self.warn("Not while you are confused. Step with care, or rest.");
        }
        is_confused
    }

    pub(super) fn tell_of_obstacle(&mut self, obstacle: Obstacle, whither: &str) {
        self.warn(format!("There is no way {whither} but {}.", words::past(self.view(), obstacle)));
    }

    pub fn go_to(&mut self, pc: &mut Pc, goal: Pos) -> Result<(), PowerOff> {
        if goal == self.view().here() || self.is_too_dangerous(1) || self.is_too_unsteady() {
            return Ok(());
        }
        // A lever or a locked door is walked up to.
        let is_solid = self
            .view()
            .remembered(goal)
            .is_some_and(|it| it.is_fixture() || it == Terrain::LockedDoor);
        let goals = if is_solid { goal.neighbours().to_vec() } else { vec![goal] };
        let next = |view: View| {
            let route = view.route_over(&view.safe_ground(), goals.iter().copied());
            let next = *route.first().filter(|_| !goals.contains(&view.here()))?;
            view.here().toward(next).map(if next == goal { Command::Step } else { Command::Cross })
        };
        let minds = |_: View, event: &Event| {
            !matches!(
                event,
                Event::Item(_, ItemEvent::Underfoot)
                    | Event::Hero(HeroEvent::StandsOn(_) | HeroEvent::StandsOnFeature(_))
            )
        };
        if self.carry_on(pc, next, minds)? && !goals.contains(&self.view().here()) {
            match self.view().obstacle_before(goals) {
                Some(obstacle) => self.tell_of_obstacle(obstacle, "there"),
                None => self.say("You know no safe way there."),
            }
        }
        Ok(())
    }

    /// A click beside the hero is a step, and so may be a blow.
    pub fn go_to_click(&mut self, pc: &mut Pc, pos: Pos) -> Result<Option<Leave>, PowerOff> {
        let here = self.view().here();
        match here.toward(pos) {
            Some(way) if here.distance(pos) == 1 => self.step(pc, way)?,
            Some(_) => self.go_to(pc, pos)?,
            None => return self.do_the_fitting_thing(pc),
        }
        Ok(None)
    }

    pub fn go_to_stairs(&mut self, pc: &mut Pc, stairs: Terrain) -> Result<(), PowerOff> {
        let view = self.view();
        let is_down = stairs == Terrain::DownStairs;
        let sideways = || {
            view.squares_of(Terrain::SideStairs)
                .min_by_key(|pos| view.here().distance(*pos))
                .filter(|_| is_down)
        };
        let known = sideways()
            .filter(|pos| *pos == view.here())
            .or(view.squares_of(stairs).next())
            .or_else(sideways);
        match known {
            Some(pos) if pos == self.view().here() => {
                self.perform(pc, Command::TakeStairs).map(drop)
            }
            Some(pos) => self.go_to(pc, pos),
            None => {
                self.say(format!("You know of no {} here.", stairs.name()));
                Ok(())
            }
        }
    }

    /// Straight on, until the way is barred or the squares to either side change.
    pub fn run(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        if self.is_too_unsteady() {
            return Ok(());
        }
        let start = self.view().here();
        let sides = |view: View, pos: Pos| {
            let (x, y) = way.offset();
            [Pos::new(y, -x), Pos::new(-y, x)].map(|side| {
                view.remembered(pos + side).is_some_and(Terrain::is_walkable) && !way.is_diagonal()
            })
        };
        let mut behind = None;
        let next = |view: View| {
            let (here, ahead) = (view.here(), view.here().step(way));
            let was = behind.replace(sides(view, here)).filter(|_| start.distance(here) > 1);
            let has_opening = was.is_some_and(|was| {
                was.into_iter().zip(sides(view, here)).any(|(was, is)| is && !was)
            });
            let is_landmark = here != start && !view.underfoot().holds_objects();
            let is_clear =
                view.safe_ground().get(ahead) == Some(&true) && view.monster_at(ahead).is_none();
            (is_clear && !has_opening && !is_landmark).then_some(Command::Step(way))
        };
        if self.carry_on(pc, next, |_, _| true)? && self.view().here() == start {
            let (view, ahead) = (self.view(), start.step(way));
            let obstacle = view.obstacles().get(ahead).copied().flatten();
            self.say(match obstacle {
                Some(obstacle) => format!("You will not run {}.", words::past(view, obstacle)),
                None => "There is no room to run that way.".to_owned(),
            });
        }
        Ok(())
    }

    pub fn dig_through(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        self.carry_on(pc, |_| Some(Command::Dig(Some(way))), |_, _| true).map(drop)
    }

    pub fn rest(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.is_too_dangerous(UNEASY) {
            return Ok(());
        }
        for _ in 0..MOST_TURNS {
            let view = self.view();
            let body = &view.hero().body;
            if !body.is_hurt() && !body.is_ailing() {
                self.say("You are rested.");
                break;
            }
            if let Some(warned) = view.warned_attack_at(view.here()) {
                let place = words::past(view, Obstacle::Warning(warned.monster.id()));
                self.warn(format!("Not {place}."));
                break;
            }
            if let Some(substance) = view.bad_ground_at(view.here()) {
                self.warn(format!("Not in the {}.", view[substance].name));
                break;
            }
            if let Some(reason) = view.no_healing() {
                self.say(words::no_healing(view, reason));
                break;
            }
            let Some(events) = self.submit(pc, Command::Pass) else { break };
            let is_quiet = events.iter().all(|event| {
                matches!(
                    event,
                    Event::Hero(HeroEvent::Recovered(_)) | Event::Item(_, ItemEvent::Gathered)
                )
            });
            if !is_quiet || self.view().hunter_within(UNEASY).is_some() {
                pc.drop_input();
                return animation::show(pc, self.view(), self.screen(), &events);
            }
            pc.work(PER_RESTING_TURN)?;
            ui::show(pc, &self.scene())?;
            if pc.read(Some(pc.now()))?.is_some() {
                break;
            }
        }
        Ok(())
    }
}
