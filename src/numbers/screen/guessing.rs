//! Making a guess, by keys, mouse or pad.

use super::NumbersScreen;
use crate::{
    base::text::sentence,
    numbers::{
        case_window::GRID_COLUMNS,
        menus::Action,
        rules::{Case, Hint, NUMBERS, Status},
        sounds::Sound,
    },
    pc::{
        Pc, PowerOff,
        input::{Input, key::Code, pad::Button},
    },
    ui::{Nav, Response, widgets::dialog},
};

const PICK_FIRST: &str = "Pick a number with the D-pad first.";
const GUESS_HELP: &str = "Type a number from 1 to 50 and press Enter, or click one, or steer to \
                          it. The hand points toward Lightman's number.";

impl NumbersScreen<'_> {
    /// Input that was not for the menu bar.
    pub(super) fn answer(
        &mut self,
        pc: &mut Pc,
        response: &Response,
    ) -> Result<Option<Action>, PowerOff> {
        let is_cursor_key =
            matches!(response.code(), Some(Code::Up | Code::Down | Code::Left | Code::Right));
        match (response.item, response.nav(), response.code()) {
            (_, Some(Nav::Cancel), _) => {
                return Ok(Some(if self.is_playing() { Action::Abort } else { Action::Exit }));
            }
            _ if !self.is_playing() => {}
            _ if response.is_letter('v') => return Ok(Some(Action::Volume)),
            _ if response.asks_for_help() => {
                dialog::explain(pc, &|canvas| self.draw_backdrop(canvas), "Your guess", GUESS_HELP)?
            }
            (Some(number), ..) => self.click(pc, u8::try_from(number).ok()),
            // A second press of the button that began the game, or made a guess, costs nothing.
            _ if response.input == Input::Button(Button::South) && self.field.text().is_empty() => {
                self.remark = PICK_FIRST;
                pc.play(&Sound::Refusal.tune());
            }
            (_, Some(Nav::Accept), _) => self.guess(pc, self.field.text().parse().ok()),
            _ if is_cursor_key || matches!(response.input, Input::Steer(_)) => self.steer(response),
            (.., Some(code)) => self.field.edit(pc, code),
            _ => {}
        }
        Ok(None)
    }

    /// Moves through the grid of numbers, from the first that is still possible.
    fn steer(&mut self, response: &Response) {
        let Some((case, way)) = self.case.as_ref().zip(response.direction()) else { return };
        let ((x, y), possible) = (way.offset(), case.still_possible());
        let moved = self
            .field
            .text()
            .parse::<u8>()
            .map_or(0, |number| i16::from(number) + x + y * i16::from(GRID_COLUMNS));
        if self.remark == PICK_FIRST {
            self.remark = "";
        }
        self.field.replace(
            &moved.clamp((*possible.start()).into(), (*possible.end()).into()).to_string(),
        );
    }

    /// A slip of the mouse costs nothing. A number that is typed is meant.
    fn click(&mut self, pc: &mut Pc, number: Option<u8>) {
        if pc.is_double_click() {
            return;
        }
        let possible = self.case.as_ref().map_or(NUMBERS, Case::still_possible);
        if number.is_some_and(|number| possible.contains(&number)) {
            self.guess(pc, number);
        } else {
            self.remark = "That number is ruled out already.";
            pc.play(&Sound::Refusal.tune());
        }
    }

    fn guess(&mut self, pc: &mut Pc, number: Option<u8>) {
        self.field.replace("");
        let Some((case, number)) =
            self.case.as_mut().zip(number.filter(|number| NUMBERS.contains(number)))
        else {
            self.remark = "That is not a number from 1 to 50.";
            return pc.play(&Sound::Refusal.tune());
        };
        case.guesses.push(number);
        if let Err(error) = self.scorekeeper.note_guess(case) {
            self.troubles.push(sentence(&error));
        }
        let sound = match (case.status(), case.hint()) {
            (Status::Lost, _) => Sound::Lost,
            (_, Some(Hint::Higher)) => Sound::Higher,
            (_, Some(Hint::Lower)) => Sound::Lower,
            (_, None) => Sound::Won,
        };
        pc.play(&sound.tune());
        self.remark = "";
    }
}
