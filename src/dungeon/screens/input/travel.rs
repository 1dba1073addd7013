//! Orders that take many turns. Each stops for danger, for news, and for a key.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Class, Condition, Terrain},
        rules::{Command, Event, Game, HeroEvent, ItemEvent, Obstacle},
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

fn is_routine(game: &Game, event: &Event) -> bool {
    match event {
        Event::Hero(happening) => {
            matches!(happening, HeroEvent::OpenedDoor | HeroEvent::Digging | HeroEvent::Gold(0..))
        }
        Event::Item(item, ItemEvent::Taken(_)) => game.module[item.kind].class == Class::Ammo,
        _ => false,
    }
}

/// Money, and more of the ammunition in the pack.
fn is_worth_stooping_for(game: &Game, pos: Pos) -> bool {
    let is_one_of_several =
        game.level.object_at(pos).is_some_and(|object| object.pick_one.is_some() && object.visited);
    game.apparent_object_at(pos).is_some_and(|item| {
        let mut pack = game.hero.pack.iter();
        let joins_a_stack = pack.any(|carried| carried.item.stacks_with(&item, &game.module));
        (game.module[item.kind].is_money || joins_a_stack)
            && !is_one_of_several
            && game.room_for(&item).is_ok()
    })
}

/// Objects and signs that are still to be seen to.
fn finds(game: &Game) -> Vec<Pos> {
    let objects = game.apparent_objects().into_iter().map(|(pos, _)| pos);
    objects.filter(|pos| is_worth_stooping_for(game, *pos)).chain(game.curiosities()).collect()
}

fn next_in_exploring(game: &Game) -> Option<Command> {
    let (here, ground) = (game.here(), game.safe_ground());
    let is_safe_here = game.menace_at(here).is_none();
    if is_safe_here && game.level.object_at(here).is_some_and(|object| !object.visited) {
        return Some(Command::LookDown);
    }
    if is_safe_here && is_worth_stooping_for(game, here) {
        return Some(Command::Get);
    }
    let first_step = |route: Vec<Pos>| here.toward(*route.first()?);
    (first_step(game.route_over(&ground, finds(game))))
        .or_else(|| first_step(game.route_over(&ground, game.frontier())))
        .map(Command::Step)
}

impl Session {
    /// Does what `next` says until it says nothing, or something comes up. Returns whether it ran out.
    fn carry_on(
        &mut self,
        pc: &mut Pc,
        mut next: impl FnMut(&Game) -> Option<Command>,
        minds: impl Fn(&Game, &Event) -> bool,
    ) -> Result<bool, PowerOff> {
        for _ in 0..MOST_TURNS {
            let Some(command) = next(self.game()) else { return Ok(true) };
            if let Command::Step(way) | Command::Cross(way) = command
                && self.game().fatal_step(way).is_some()
            {
                self.step(pc, way)?;
                break;
            }
            let (began, hp) = (pc.now(), self.game().hero.body.hp);
            let Some(events) = self.perform(pc, command)? else { break };
            let game = self.game();
            let has_news =
                events.iter().any(|event| !is_routine(game, event) && minds(game, event));
            let is_in_danger = game.hero.body.hp < hp
                || game.menace_at(game.here()).is_some()
                || game.hunter_within(UNEASY).is_some();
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
    fn is_too_dangerous(&mut self, within: u16) -> bool {
        let game = self.game();
        let text = game
            .hunter_within(within)
            .map(|monster| format!("Not with {} so near.", words::the_monster(game, monster.kind)));
        text.map(|text| self.warn(text)).is_some()
    }

    /// Says so if the hero's feet cannot be trusted.
    fn is_too_unsteady(&mut self) -> bool {
        let is_confused = self.game().hero.body.is(Condition::Confusion);
        if is_confused {
            self.warn("Not while you are confused. Step with care, or rest.");
        }
        is_confused
    }

    fn tell_of_obstacle(&mut self, obstacle: Obstacle, whither: &str) {
        self.warn(format!("There is no way {whither} but {}.", words::past(self.game(), obstacle)));
    }

    pub fn explore(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.is_too_dangerous(1) || self.is_too_unsteady() {
            return Ok(());
        }
        let start = self.game().turn;
        let minds = |game: &Game, event: &Event| !matches!(event, Event::Item(_, ItemEvent::Underfoot) if is_worth_stooping_for(game, game.here()));
        if !self.carry_on(pc, next_in_exploring, minds)? {
            return Ok(());
        }
        let game = self.game();
        let obstacle =
            game.obstacle_before(game.frontier()).or_else(|| game.obstacle_before(finds(game)));
        let (stairs, has_clue) =
            (game.known(Terrain::DownStairs).next(), game.known(Terrain::Scrapes).next().is_some());
        let is_within_reach =
            |stairs: Pos| !game.route_over(&game.safe_ground(), [stairs]).is_empty();
        let onward = stairs.filter(|stairs| game.turn == start && is_within_reach(*stairs));
        let advice = match stairs {
            _ if onward.is_some() => None,
            Some(stairs) if stairs == game.here() => Some("These are the stairs down."),
            Some(stairs) if is_within_reach(stairs) => {
                Some("Explore again to go to the stairs down.")
            }
            _ => None,
        };
        match (obstacle, stairs) {
            (Some(passing @ (Obstacle::Enemy(_) | Obstacle::Warning(_))), _) => {
                self.tell_of_obstacle(passing, "on");
                return Ok(());
            }
            (Some(lasting), _) => self.tell_of_obstacle(lasting, "on"),
            (None, Some(stairs)) if game.turn == start && stairs != game.here() => {
                return self.go_to(pc, stairs);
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

    pub fn go_to(&mut self, pc: &mut Pc, goal: Pos) -> Result<(), PowerOff> {
        if goal == self.game().here() || self.is_too_dangerous(1) || self.is_too_unsteady() {
            return Ok(());
        }
        let next = |game: &Game| {
            let next = *game.route_over(&game.safe_ground(), [goal]).first()?;
            game.here().toward(next).map(if next == goal { Command::Step } else { Command::Cross })
        };
        let minds = |_: &Game, event: &Event| {
            !matches!(
                event,
                Event::Item(_, ItemEvent::Underfoot)
                    | Event::Hero(HeroEvent::OnScrapes | HeroEvent::OnLooseEarth)
            )
        };
        if self.carry_on(pc, next, minds)? && self.game().here() != goal {
            match self.game().obstacle_before([goal]) {
                Some(obstacle) => self.tell_of_obstacle(obstacle, "there"),
                None => self.say("You know no safe way there."),
            }
        }
        Ok(())
    }

    /// A click beside the hero is a step, and so may be a blow.
    pub fn go_to_click(&mut self, pc: &mut Pc, pos: Pos) -> Result<Option<Leave>, PowerOff> {
        let here = self.game().here();
        match here.toward(pos) {
            Some(way) if here.distance(pos) == 1 => self.step(pc, way)?,
            Some(_) => self.go_to(pc, pos)?,
            None => return self.do_the_fitting_thing(pc),
        }
        Ok(None)
    }

    pub fn go_to_stairs(&mut self, pc: &mut Pc, stairs: Terrain) -> Result<(), PowerOff> {
        let known = self.game().known(stairs).next();
        match known {
            Some(pos) if pos == self.game().here() => {
                self.perform(pc, Command::TakeStairs).map(drop)
            }
            Some(pos) => self.go_to(pc, pos),
            None => {
                self.say(format!("You know of no {} here.", words::about_terrain(stairs)));
                Ok(())
            }
        }
    }

    /// Straight on, until the way is barred or the squares to either side change.
    pub fn run(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        if self.is_too_unsteady() {
            return Ok(());
        }
        let start = self.game().here();
        let sides = |game: &Game, pos: Pos| {
            let (x, y) = way.offset();
            [Pos::new(y, -x), Pos::new(-y, x)]
                .map(|side| game.level.at(pos + side).is_walkable() && !way.is_diagonal())
        };
        let mut behind = None;
        let next = |game: &Game| {
            let (here, ahead) = (game.here(), game.here().step(way));
            let was = behind.replace(sides(game, here)).filter(|_| start.distance(here) > 1);
            let has_opening = was.is_some_and(|was| {
                was.into_iter().zip(sides(game, here)).any(|(was, is)| is && !was)
            });
            let is_landmark = here != start && !game.level.at(here).holds_objects();
            let is_clear = game.safe_ground().get(ahead) == Some(&true)
                && game.seen_monster_at(ahead).is_none();
            (is_clear && !has_opening && !is_landmark).then_some(Command::Step(way))
        };
        if self.carry_on(pc, next, |_, _| true)? && self.game().here() == start {
            let (game, ahead) = (self.game(), start.step(way));
            let obstacle = game.obstacles().get(ahead).copied().flatten();
            self.say(match obstacle {
                Some(obstacle) => format!("You will not run {}.", words::past(game, obstacle)),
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
            let game = self.game();
            let body = &game.hero.body;
            if !body.is_hurt() && !body.is_ailing() {
                self.say("You are rested.");
                break;
            }
            if let Some(menace) = game.menace_at(game.here()) {
                let place = words::past(game, Obstacle::Warning(menace.monster.kind));
                self.warn(format!("Not {place}."));
                break;
            }
            if let Some(unrest) = game.unrest() {
                self.say(words::unrest(game, unrest));
                break;
            }
            let Some(events) = self.submit(pc, Command::Pass) else { break };
            let is_quiet =
                events.iter().all(|event| matches!(event, Event::Hero(HeroEvent::Recovered(_))));
            if !is_quiet || self.game().hunter_within(UNEASY).is_some() {
                pc.drop_input();
                return animation::show(pc, self.game(), self.screen(), &events);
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
