//! Buttons, fields and scroll bars that share a focus. F1 explains the one that has it.

use ratatui::layout::Rect;

pub use super::control::Control;
use super::{control::Widget, field::ask_text, text_box};
use crate::{
    pc::{
        Pc, PowerOff,
        clock::Ticks,
        input::{Input, key::Code, pad::Button},
    },
    ui::{Canvas, Nav, Response, Scene, canvas::Target, prompt::wait, wait::Keys, width_of},
};

pub enum Outcome<Id> {
    Pressed(Id),
    /// Input that the form has no use for.
    Other(Response),
    /// The form dealt with it, or the time ran out.
    Nothing,
}

/// Where typed characters go.
#[derive(Clone, Copy, PartialEq)]
enum Typing {
    ToTheFocus,
    ToTheOnlyField { has_begun: bool },
}

pub struct Form<Id> {
    controls: Vec<Control<Id>>,
    focus: usize,
    /// The program steers with the arrows, so only Tab and RB move the focus.
    pub leaves_arrows: bool,
    /// Drawn under F1's box, in place of the form and its scene.
    pub behind_help: Option<fn(&mut Canvas)>,
    typing: Typing,
}

/// Buttons side by side, centred in `row`. Each has a label and a help text.
pub fn button_row<Id: Copy>(row: Rect, buttons: &[(Id, &str, &str)]) -> Vec<Control<Id>> {
    let mut x = row.x + row.width.saturating_sub(row_width(buttons)) / 2;
    let place = |(id, label, help): &(Id, &str, &str)| {
        let area = Rect::new(x, row.y, width_of(label) + 4, 1);
        x = area.right() + 3;
        Control::button(*id, label, area).help(help)
    };
    buttons.iter().map(place).collect()
}

pub fn row_width<Id>(buttons: &[(Id, &str, &str)]) -> u16 {
    buttons.iter().map(|(_, label, _)| width_of(label) + 7).sum::<u16>().saturating_sub(3)
}

impl<Id: Copy + PartialEq> Form<Id> {
    pub fn new(controls: impl IntoIterator<Item = Control<Id>>) -> Self {
        Self {
            controls: controls.into_iter().collect(),
            focus: 0,
            leaves_arrows: false,
            behind_help: None,
            typing: Typing::ToTheFocus,
        }
    }

    /// The field gets all that is typed, wherever the focus is. Space before that presses the button.
    pub fn of_one_field(field: Control<Id>, mut button: Control<Id>) -> Self {
        let typing = Typing::ToTheOnlyField { has_begun: false };
        button.hot_key = None;
        Self { typing, ..Self::new([field, button]) }
    }

    pub fn focus_on(&mut self, id: Id) {
        self.focus = self.controls.iter().position(|control| control.id == id).unwrap_or(0);
    }

    fn widget(&self, id: Id) -> Option<&Widget> {
        self.controls.iter().find(|control| control.id == id).map(|control| &control.widget)
    }

    pub fn text(&self, id: Id) -> String {
        if let Some(Widget::Field(field)) = self.widget(id) { field.text() } else { String::new() }
    }

    pub fn value(&self, id: Id) -> Option<u8> {
        if let Widget::ScrollBar { value, .. } = self.widget(id)? { Some(*value) } else { None }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let focused = &self.controls[self.focus];
        if focused.is_button() {
            focused.draw_ring(canvas);
        }
        for (index, control) in self.controls.iter().enumerate() {
            control.draw(canvas, index == self.focus);
            let target = match control.widget {
                Widget::Button => Target::Button(index),
                Widget::ScrollBar { .. } => Target::Slider(index),
                _ => Target::Item(index),
            };
            canvas.targets.extend(control.icon.map(|(area, _)| (area, Target::Item(index))));
            canvas.click_picks(control.reach, index);
            canvas.targets.push((control.area, target));
        }
    }

    /// For under a dialog, which has the focus then.
    pub fn draw_unfocused(&self, canvas: &mut Canvas) {
        self.controls.iter().for_each(|control| control.draw(canvas, false));
    }

    /// Draws the form over `under`, and handles one input.
    pub fn ask(
        &mut self,
        pc: &mut Pc,
        under: Scene,
        deadline: Option<Ticks>,
    ) -> Result<Outcome<Id>, PowerOff> {
        let is_typing = matches!(self.controls[self.focus].widget, Widget::Field(_));
        let scene = |canvas: &mut Canvas| {
            under(canvas);
            self.draw(canvas);
        };
        let keys = if is_typing || self.typing != Typing::ToTheFocus {
            Keys::AsTyped
        } else {
            Keys::Rebound
        };
        let Some(response) = wait(pc, &scene, deadline, keys)? else { return Ok(Outcome::Nothing) };
        let focused = &self.controls[self.focus];
        let is_on_field = is_typing
            && (response.input == Input::Button(Button::South)
                || response.item == Some(self.focus));
        if response.asks_for_help() {
            let behind = |canvas: &mut Canvas| match self.behind_help {
                Some(draw) => draw(canvas),
                None => {
                    under(canvas);
                    self.draw_unfocused(canvas);
                }
            };
            text_box::explain(pc, &behind, &focused.label, &focused.help)?;
        } else if is_on_field {
            let typed = ask_text(pc, &scene, &focused.label, &self.text(focused.id))?;
            if let (Some(typed), Widget::Field(field)) =
                (typed, &mut self.controls[self.focus].widget)
            {
                field.replace(&typed);
                if self.typing != Typing::ToTheFocus {
                    self.focus += 1;
                }
            }
        } else {
            return Ok(self.respond(pc, response));
        }
        Ok(Outcome::Nothing)
    }

    fn respond(&mut self, pc: &mut Pc, response: Response) -> Outcome<Id> {
        if self.leaves_arrows && response.direction().is_some() {
            return Outcome::Other(response);
        }
        if let Typing::ToTheOnlyField { has_begun } = &mut self.typing {
            match response.code() {
                Some(Code::Char(' ')) if !*has_begun => self.focus = 1,
                Some(Code::Char(_) | Code::Backspace) => (self.focus, *has_begun) = (0, true),
                _ => {}
            }
        }
        self.focus = response.item.unwrap_or(self.focus);
        let (count, control) = (self.controls.len(), &mut self.controls[self.focus]);
        let is_typed = matches!(
            response.code(),
            Some(
                Code::Char(_)
                    | Code::Keypad(_)
                    | Code::Backspace
                    | Code::Delete
                    | Code::Left
                    | Code::Right
                    | Code::Home
                    | Code::End
            )
        );
        match (&mut control.widget, response.nav(), response.input) {
            (Widget::Field(field), ..) if is_typed => {
                if let Some(code) = response.code() {
                    field.edit(pc, code);
                }
            }
            (Widget::ScrollBar { value, range }, nav, input)
                if response.item.is_some()
                    || matches!(nav, Some(Nav::Left | Nav::Right | Nav::Home | Nav::End)) =>
            {
                let wanted = match (nav, input) {
                    (_, Input::Mouse(_, spot)) if spot.column == control.area.x => *value - 1,
                    (_, Input::Mouse(_, spot)) if spot.column + 1 == control.area.right() => {
                        *value + 1
                    }
                    (_, Input::Mouse(_, spot)) => {
                        range.start() + (spot.column - control.area.x - 1) as u8
                    }
                    (Some(Nav::Left), _) => *value - 1,
                    (Some(Nav::Right), _) => *value + 1,
                    (Some(Nav::Home), _) => u8::MIN,
                    _ => u8::MAX,
                };
                *value = wanted.clamp(*range.start(), *range.end());
            }
            (Widget::Button | Widget::Picture(_), nav, _)
                if nav == Some(Nav::Accept)
                    || response.character() == Some(' ')
                    || response.item.is_some() =>
            {
                pc.stop_repeating();
                return Outcome::Pressed(control.id);
            }
            (Widget::Board, Some(Nav::Accept), _) => {}
            // Enter in a field or on a scroll bar presses the first button.
            (_, Some(Nav::Accept), _) => {
                return self
                    .controls
                    .iter()
                    .find(|control| control.is_button())
                    .map_or(Outcome::Nothing, |button| Outcome::Pressed(button.id));
            }
            (_, Some(Nav::Next | Nav::Down | Nav::Right), _) => {
                self.focus = (self.focus + 1) % count
            }
            (_, Some(Nav::Previous | Nav::Up | Nav::Left), _) => {
                self.focus = (self.focus + count - 1) % count
            }
            _ if response.item.is_some() => {}
            _ => return self.press_hot_key(pc, response),
        }
        Outcome::Nothing
    }

    fn press_hot_key(&mut self, pc: &mut Pc, response: Response) -> Outcome<Id> {
        let is_hot =
            |control: &Control<Id>| control.hot_key.is_some_and(|hot| response.is_letter(hot));
        match self.controls.iter().position(is_hot) {
            Some(index) => self.focus = index,
            None if response.is_letter('v') => {
                crate::ui::toggle_volume(pc);
                return Outcome::Nothing;
            }
            None => return Outcome::Other(response),
        }
        pc.stop_repeating();
        Outcome::Pressed(self.controls[self.focus].id)
    }

    /// Until a button is pressed. `None` means Esc.
    pub fn run(&mut self, pc: &mut Pc, under: Scene) -> Result<Option<Id>, PowerOff> {
        loop {
            match self.ask(pc, under, None)? {
                Outcome::Pressed(id) => return Ok(Some(id)),
                Outcome::Other(response) if response.nav() == Some(Nav::Cancel) => return Ok(None),
                Outcome::Other(_) | Outcome::Nothing => {}
            }
        }
    }
}
