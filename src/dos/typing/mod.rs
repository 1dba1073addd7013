//! Typing a line at the prompt, with history and completion.

mod completion;
mod pad_menu;

use super::{
    command_line::LONGEST_LINE,
    shell::Shell,
    stop::{Outcome, Stop},
};
use crate::{
    pc::input::{Input, Mouse, key::Code, pad::Button},
    ui::{self, Nav, widgets::field::Field},
};

const LINES_REMEMBERED: usize = 100;

#[derive(Default)]
pub struct LineEditor {
    /// The oldest first.
    history: Vec<String>,
    /// After a step to another folder, which is seldom all that was wanted.
    reopens_menu: bool,
}

impl LineEditor {
    pub fn read(&mut self, shell: &mut Shell) -> Outcome<String> {
        let mut field = Field::new("", LONGEST_LINE);
        let outcome = self.edit(shell, &mut field);
        // The line was only painted so far, and now becomes part of the screen.
        shell.screen.make_room(field.characters().len())?;
        field.characters().iter().try_for_each(|character| shell.screen.put(*character))?;
        shell.screen.repaint()?;
        outcome?;
        shell.screen.put('\n')?;
        let line = String::from_iter(field.characters());
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(LINES_REMEMBERED));
        }
        Ok(line)
    }

    fn edit(&mut self, shell: &mut Shell, field: &mut Field) -> Outcome {
        if std::mem::take(&mut self.reopens_menu) && self.offer_menu(shell, field)? {
            return Ok(());
        }
        let mut recalled = self.history.len();
        let mut completions = None::<(Vec<String>, usize)>;
        loop {
            shell.screen.make_room(field.characters().len())?;
            let scene = shell.screen.scene(field.characters(), field.caret());
            let response = ui::ask_typing(shell.screen.pc, &scene)?;
            drop(scene);
            shell.screen.begin_work();
            let offered = completions.take();
            match (response.input, response.code()) {
                (input, _) if input.is_ctrl_c() => return Err(Stop::Break),
                (_, Some(Code::Enter)) => return Ok(()),
                (_, Some(Code::Esc)) | (Input::Button(Button::East), _) => {
                    field.replace("");
                    recalled = self.history.len();
                }
                (_, Some(Code::Function(1))) => {
                    field.replace("HELP");
                    return Ok(());
                }
                (_, Some(Code::Function(10)))
                | (Input::Button(_) | Input::Steer(_) | Input::Mouse(Mouse::Click, _), _) => {
                    let has_chosen = self.offer_menu(shell, field)?;
                    if has_chosen {
                        return Ok(());
                    }
                }
                (_, Some(code @ (Code::Up | Code::Down | Code::Function(3)))) => {
                    recalled = match code {
                        Code::Up => recalled.saturating_sub(1),
                        Code::Down => self.history.len().min(recalled + 1),
                        _ => self.history.len().saturating_sub(1),
                    };
                    field.replace(self.history.get(recalled).map_or("", String::as_str));
                }
                (_, Some(Code::Tab)) => {
                    let goes_back = response.nav() == Some(Nav::Previous);
                    let (lines, index) = match offered {
                        Some((lines, index)) => {
                            let next = if goes_back { index + lines.len() - 1 } else { index + 1 }
                                % lines.len();
                            (lines, next)
                        }
                        None => (shell.completions(&String::from_iter(field.characters()))?, 0),
                    };
                    if let Some(line) = lines.get(index) {
                        field.replace(line);
                        completions = Some((lines, index));
                    }
                }
                (_, Some(code)) => field.edit(shell.screen.pc, code),
                _ => {}
            }
        }
    }

    /// Returns whether a line was chosen.
    fn offer_menu(&mut self, shell: &mut Shell, field: &mut Field) -> Outcome<bool> {
        let Some(choice) = pad_menu::choose(shell)? else { return Ok(false) };
        field.replace(&choice.line);
        self.reopens_menu = choice.changes_folder;
        Ok(true)
    }
}
