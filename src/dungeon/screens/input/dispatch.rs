//! From an order to a command: asking for whatever the order still lacks.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Class, Edition, Terrain},
        rules::{Command, Letter, Refusal},
        screens::{
            dialogs::help,
            order::Order,
            play::screen::PlayScreen,
            session::{Leave, Session},
        },
        words,
    },
    pc::{
        Pc, PowerOff,
        input::{
            Input, Mouse,
            key::{Code, Key},
        },
    },
    ui::{self, Hint, Nav, Role},
};

const NO_SUCH_KEY: &str = "That key does nothing here. F1 lists those that do.";

/// An answer to "which way?".
#[derive(Clone, Copy)]
enum Heading {
    Toward(Direction),
    Here,
}

fn about_unknown(key: Key, edition: Edition) -> String {
    let Some(Code::Char(typed)) = key.plain() else {
        return NO_SUCH_KEY.to_owned();
    };
    match Order::row(typed.to_ascii_lowercase()) {
        Some((small, order, label)) if small != typed && order.is_in(edition) => {
            format!("Capital {typed} does nothing; is Caps Lock on? Small {small} is \"{label}\".")
        }
        _ => NO_SUCH_KEY.to_owned(),
    }
}

#[cfg(test)]
impl Session {
    pub fn put_in_play(&mut self, run: crate::dungeon::save::Run) {
        self.run = run;
    }
}

impl Session {
    pub fn obey(&mut self, pc: &mut Pc, order: Order) -> Result<Option<Leave>, PowerOff> {
        if !order.repeats() {
            pc.stop_repeating();
        }
        match order {
            Order::Step(way) => self.step(pc, way)?,
            Order::Pass => self.act_in_place(pc, Command::Pass)?,
            Order::Get => self.get(pc)?,
            Order::Enter => drop(self.perform(pc, Command::TakeStairs)?),
            Order::Search => drop(self.perform(pc, Command::Search)?),
            Order::Attack => self.attack(pc)?,
            Order::Dig => self.dig(pc)?,
            Order::Eat => self.use_one(pc, "Eat", Some(Class::Food), Command::Eat)?,
            Order::Quaff => self.use_one(pc, "Quaff", Some(Class::Potion), Command::Quaff)?,
            Order::Read => self.use_one(pc, "Read", Some(Class::Scroll), Command::Read)?,
            Order::Drop => self.use_one(pc, "Drop", None, Command::Drop)?,
            Order::Zap => self
                .pick(pc, "Zap", Some(Class::Wand))?
                .map_or(Ok(()), |wand| self.zap(pc, wand))?,
            Order::Throw => self
                .pick_among(pc, "Throw", Class::can_be_thrown)?
                .map_or(Ok(()), |missile| self.throw(pc, missile))?,
            Order::ShowReach => self.toggle_reach(),
            Order::Wants => self.choose_wants(pc)?,
            Order::Call => self.call(pc)?,
            Order::Pack => self.open_pack(pc)?,
            Order::Transact => self.transact(pc)?,
            Order::Look => self.look(pc)?,
            Order::LookAround => self.look_around(pc)?,
            Order::Run(Some(way)) => self.run(pc, way)?,
            Order::Run(None) => self.ask_way(pc, "Run")?.map_or(Ok(()), |way| self.run(pc, way))?,
            Order::Rest => self.rest(pc)?,
            Order::Explore => self.explore(pc)?,
            Order::GoUp => self.go_to_stairs(pc, Terrain::UpStairs)?,
            Order::GoDown => self.go_to_stairs(pc, Terrain::DownStairs)?,
            Order::Messages => self.show_messages(pc)?,
            Order::Discoveries => self.show_discoveries(pc)?,
            Order::Character => self.show_character(pc)?,
            Order::Help => help::show(pc, &self.scene())?,
            Order::Unknown(key) => self.say(about_unknown(key, self.view().edition())),
            Order::Volume => self.toggle_volume(pc),
            Order::Save => drop(self.save(pc)),
            Order::Reload if self.is_a_trial() => drop(self.reload(pc, None)?),
            Order::Reload => self.say(NO_SUCH_KEY),
            Order::Quit => return self.save_and_leave(pc, Leave::ToSystem),
            Order::Commands => return self.command_menu(pc),
            Order::GameMenu => return self.game_menu(pc),
            Order::Fitting => return self.do_the_fitting_thing(pc),
        }
        Ok(None)
    }

    /// `flights` are dotted on the map meanwhile.
    fn ask_heading(
        &self,
        pc: &mut Pc,
        question: &str,
        hints: &[Hint],
        flights: &[Pos],
    ) -> Result<Option<Heading>, PowerOff> {
        let screen = PlayScreen {
            remark: Some((question, Role::Key)),
            hints,
            line_of_fire: flights,
            ..self.screen()
        };
        let response = ui::ask(pc, &|canvas| screen.draw(canvas))?;
        pc.stop_repeating();
        let is_here = response.nav() == Some(Nav::Accept)
            || matches!(response.code(), Some(Code::Keypad(5) | Code::Char('5' | '.' | ' ')));
        Ok(match response.input {
            Input::Mouse(Mouse::Click, spot) => screen
                .square_at(spot)
                .map(|pos| self.view().here().toward(pos).map_or(Heading::Here, Heading::Toward)),
            _ => response.direction().map(Heading::Toward).or(is_here.then_some(Heading::Here)),
        })
    }

    /// Anything but a direction calls it off.
    fn ask_way(&self, pc: &mut Pc, verb: &str) -> Result<Option<Direction>, PowerOff> {
        let heading =
            self.ask_heading(pc, &format!("{verb} which way?"), &[Hint::cancel("Cancel")], &[])?;
        Ok(if let Some(Heading::Toward(way)) = heading { Some(way) } else { None })
    }

    fn ask_way_or_here(&self, pc: &mut Pc, verb: &str) -> Result<Option<Heading>, PowerOff> {
        let hints = [Hint::new("5", "(A)", "Underfoot"), Hint::cancel("Cancel")];
        self.ask_heading(pc, &format!("{verb} which way, or underfoot?"), &hints, &[])
    }

    pub fn step(&mut self, pc: &mut Pc, way: Direction) -> Result<(), PowerOff> {
        if !self.agrees_to(pc, &Command::Step(way))? {
            return Ok(());
        }
        self.converse(pc, Command::Step(way))
    }

    /// A plea that has been begun goes on at one key.
    fn transact(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let command = match self.view().plea_to_press() {
            Some(command) => Some(command),
            None => self.ask_way(pc, "Transact")?.map(Command::Transact),
        };
        command.map_or(Ok(()), |command| self.converse(pc, command))
    }

    fn get(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let view = self.view();
        let has_no_room = view.object_at(view.here()).is_some_and(|it| !it.item.fits_in_pack());
        let offers_a_swap = has_no_room && view.edition() > Edition::First;
        self.converse(pc, Command::Get)?;
        if offers_a_swap { self.use_one(pc, "Swap for", None, Command::Exchange) } else { Ok(()) }
    }

    fn attack(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let command = match self.view().stats().can_load() {
            Ok(()) => self.aim(pc)?.map(Command::Fire),
            Err(Refusal::NoLauncher) => self.ask_way(pc, "Attack")?.map(Command::Attack),
            Err(refusal) => {
                self.refuse(pc, &refusal);
                None
            }
        };
        command.map_or(Ok(()), |command| self.act_in_place(pc, command))
    }

    /// Asks first if it would fall on a friend, or may be the hero's last deed.
    fn act_in_place(&mut self, pc: &mut Pc, command: Command) -> Result<(), PowerOff> {
        if !self.agrees_to(pc, &command)? {
            return Ok(());
        }
        self.perform(pc, command).map(drop)
    }

    fn dig(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        match self.ask_way_or_here(pc, "Dig")? {
            Some(Heading::Here) => self.perform(pc, Command::Dig(None)).map(drop),
            Some(Heading::Toward(way)) => self.dig_through(pc, way),
            None => Ok(()),
        }
    }

    pub fn zap(&mut self, pc: &mut Pc, wand: Letter) -> Result<(), PowerOff> {
        self.ask_way(pc, "Zap")?
            .map_or(Ok(()), |way| self.act_in_place(pc, Command::Zap(wand, way)))
    }

    pub fn throw(&mut self, pc: &mut Pc, missile: Letter) -> Result<(), PowerOff> {
        let flights = Direction::STRAIGHT.map(|way| self.view().throw_toward(way)).concat();
        let question = "Throw which way? It lands on the first enemy, or where the dots end.";
        match self.ask_heading(pc, question, &[Hint::cancel("Cancel")], &flights)? {
            Some(Heading::Toward(way)) => self.perform(pc, Command::Throw(missile, way)).map(drop),
            _ => Ok(()),
        }
    }

    fn toggle_reach(&mut self) {
        self.run.habits.hides_reach ^= true;
        self.store_soon();
        self.say(if self.run.habits.hides_reach {
            "The squares that can be struck next turn are no longer shaded."
        } else {
            "The squares that can be struck next turn are shaded."
        });
    }

    fn look(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let heading = self.ask_way_or_here(pc, "Look")?;
        let (view, here) = (self.view(), self.view().here());
        let pos = match heading {
            Some(Heading::Toward(way)) => {
                let mut line = here.ray(way).take_while(|pos| view.can_see(*pos));
                line.find(|pos| words::about_square(view, *pos).is_some()).unwrap_or(here.step(way))
            }
            Some(Heading::Here) => here,
            None => return Ok(()),
        };
        self.describe(pos);
        Ok(())
    }

    fn toggle_volume(&mut self, pc: &mut Pc) {
        ui::toggle_volume(pc);
        self.say(if pc.sound_is_on() { "Volume on." } else { "Volume off." });
    }
}
