//! The cross-hair, for shooting and for looking.

use crate::{
    base::{grid::Pos, text::capitalised},
    dungeon::{
        module::Trait,
        rules::View,
        screens::{play::screen::PlayScreen, session::Session},
        words,
    },
    pc::{
        Pc, PowerOff,
        input::{Input, Mouse, pad::Button},
    },
    ui::{self, Hint, Nav, Role},
};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Shooting,
    Looking,
}

fn description(view: View, pos: Pos) -> String {
    words::about_square(view, pos).unwrap_or_else(|| match view.remembered(pos) {
        Some(terrain) => format!("{}.", capitalised(terrain.name())),
        None => "You have not seen that square.".to_owned(),
    })
}

fn about_shot(view: View, target: Pos, flight: &[Pos]) -> String {
    let (range, distance) = (view.stats().shot_range(), usize::from(view.here().distance(target)));
    let outlook = match view.monster_at(target) {
        _ if view.stats().ready_to_shoot().is_err() => "You are still reloading.".to_owned(),
        _ if distance == 0 => "Move the cross-hair, or go to the next enemy.".to_owned(),
        _ if distance > range => "That is out of range.".to_owned(),
        _ if flight.len() < distance => "Something is in the way.".to_owned(),
        Some(monster) if monster.kind().has(Trait::Deflects) => {
            "Missiles glance off it.".to_owned()
        }
        Some(monster) => {
            let (name, chance) = (words::the_monster(view, monster.id()), monster.shot_chance().0);
            let damage = (view.stats().shot_damage() - monster.kind().armor).max(0);
            let side = if monster.is_hostile() { "" } else { ", and is no enemy" };
            format!("{chance}% to hit {name} for {damage}. It has {} HP{side}.", monster.hp())
        }
        None => "You see nobody there.".to_owned(),
    };
    format!("Distance {distance}, range {range}. {outlook}")
}

impl Session {
    pub fn describe(&mut self, pos: Pos) {
        self.say(description(self.view(), pos));
    }

    pub fn aim(&self, pc: &mut Pc) -> Result<Option<Pos>, PowerOff> {
        let view = self.view();
        let targets: Vec<Pos> = view.threats().iter().map(|monster| monster.pos()).collect();
        self.point(pc, Purpose::Shooting, view.hero().last_target.unwrap_or(view.here()), &targets)
    }

    pub fn look_around(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let view = self.view();
        let monsters = view.monsters().into_iter().map(|monster| monster.pos());
        let sights: Vec<Pos> = monsters
            .chain(view.objects().into_iter().map(|object| object.pos))
            .chain(view.features().map(|feature| feature.pos))
            .collect();
        self.point(pc, Purpose::Looking, view.here(), &sights)?
            .map_or(Ok(()), |pos| self.go_to(pc, pos))
    }

    /// Tab goes round `targets`. `None` means Esc.
    fn point(
        &self,
        pc: &mut Pc,
        purpose: Purpose,
        start: Pos,
        targets: &[Pos],
    ) -> Result<Option<Pos>, PowerOff> {
        let (view, mut at) = (self.view(), start);
        let does = if purpose == Purpose::Shooting { "Fire" } else { "Go there" };
        let hints = [Hint::accept(does), Hint::new("Tab", "(X)", "Next"), Hint::cancel("Cancel")];
        let chosen = loop {
            self.publish(pc, Some(at));
            let flight =
                if purpose == Purpose::Shooting { view.flight_toward(at) } else { Vec::new() };
            let text = if purpose == Purpose::Shooting {
                about_shot(view, at, &flight)
            } else {
                description(view, at)
            };
            let remark = Some((text.as_str(), Role::Strong));
            let screen = PlayScreen {
                crosshair: Some(at),
                line_of_fire: &flight,
                hints: &hints,
                remark,
                ..self.screen()
            };
            let response = ui::ask(pc, &|canvas| screen.draw(canvas))?;
            let cycled = |by: usize| {
                let next = targets
                    .iter()
                    .position(|pos| *pos == at)
                    .map_or(0, |index| (index + by) % targets.len());
                targets.get(next).copied()
            };
            let accepts = response.nav() == Some(Nav::Accept) || response.character() == Some(' ');
            let moved = match (response.input, response.nav()) {
                (_, Some(Nav::Cancel)) => break None,
                _ if accepts
                    && at == view.here()
                    && purpose == Purpose::Shooting
                    && !targets.is_empty() =>
                {
                    cycled(0)
                }
                _ if accepts => break Some(at),
                (Input::Mouse(Mouse::Click, spot), _) if screen.square_at(spot) == Some(at) => {
                    break Some(at);
                }
                (Input::Mouse(Mouse::Click, spot), _) => screen.square_at(spot),
                (_, Some(Nav::Next)) | (Input::Button(Button::West), _) => cycled(1),
                (_, Some(Nav::Previous)) => cycled(targets.len().saturating_sub(1)),
                _ => response.direction().map(|way| at.step(way)),
            };
            at = moved.filter(|pos| view.map().contains(*pos)).unwrap_or(at);
        };
        pc.stop_repeating();
        self.publish(pc, None);
        Ok(chosen)
    }
}
