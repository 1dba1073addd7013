//! From key to turn, until the player leaves the map.

use super::{
    order::Order,
    play::screen::PlayScreen,
    session::{Leave, Session},
};
use crate::{
    dungeon::{save::Saves, words},
    pc::{
        Pc, PowerOff,
        input::{Input, Mouse},
    },
    ui::{self, Canvas, Response, Role},
};

impl Session {
    pub fn play(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        loop {
            self.publish(pc, None);
            self.screen().set_palette(pc);
            let leave = if self.game().is_playing() {
                let response = ui::ask(pc, &|canvas| self.draw_with_pointer(canvas))?;
                self.answer(pc, response)?
            } else {
                self.show_ending(pc)?
            };
            if let Some(leave) = leave {
                return Ok(leave);
            }
        }
    }

    /// Whatever is pointed at is described, in place of the messages.
    fn draw_with_pointer(&self, canvas: &mut Canvas) {
        let (screen, view) = (self.screen(), self.view());
        // After a click, what it brought about matters more.
        let pointed = canvas.pointer().and_then(|spot| screen.square_at(spot));
        let text = pointed.and_then(|pos| words::about_square(view, pos));
        PlayScreen { remark: text.as_deref().map(|text| (text, Role::Text)), ..screen }
            .draw(canvas);
    }

    pub fn answer(&mut self, pc: &mut Pc, response: Response) -> Result<Option<Leave>, PowerOff> {
        let order = Order::of(&response).map(|order| match response.input {
            Input::Key(key) if !order.is_in(self.view().edition()) => Order::Unknown(key),
            _ => order,
        });
        if let Some(error) = self.saves().and_then(Saves::take_failure) {
            self.warn(format!("The game could not be saved: {error}. Any earlier save is kept."));
        } else if order.is_some() || matches!(response.input, Input::Mouse(..)) {
            self.run.log.age();
        }
        let clicked = |spot| self.screen().square_at(spot);
        match (order, response.input) {
            (Some(order), _) => {
                let before = self.view().hero().improvements;
                let leave = self.obey(pc, order)?;
                if leave.is_none() && self.view().hero().improvements > before {
                    self.make_choices(pc)?;
                }
                return Ok(leave);
            }
            (_, Input::Mouse(Mouse::Click, spot)) => {
                return clicked(spot).map_or(Ok(None), |pos| self.go_to_click(pc, pos));
            }
            (_, Input::Mouse(Mouse::RightClick, spot)) => {
                if let Some(pos) = clicked(spot) {
                    self.describe(pos);
                }
            }
            _ => {}
        }
        Ok(None)
    }
}
