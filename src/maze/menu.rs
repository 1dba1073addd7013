//! What the intro and the play screen share: the menu, by which a pad reaches the volume and the
//! machine's set-up, and the question before leaving.

use crate::{
    pc::{
        Pc, PowerOff,
        input::{Input, key::Code, pad::Button},
    },
    ui::{
        self, Hint, Response, Scene,
        widgets::{
            dialog,
            menu::{Entry, Menu},
            viewer::Page,
        },
    },
};

pub const HELP: &str = include_str!("../../roms-free-data/help/maze.txt");
pub const TITLE: &str = "Invisible Maze";
pub const HINT: Hint = Hint::new("F10", "Start", "Menu");

type Choice = fn(&mut Pc, Scene) -> Result<(), PowerOff>;

pub fn is_opened_by(response: &Response) -> bool {
    response.code() == Some(Code::Function(10))
        || matches!(response.input, Input::Button(Button::Start | Button::Select))
}

pub fn run(pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
    let volume = if pc.sound_is_on() { "Turn the volume off" } else { "Turn the volume on" };
    let choices: [(char, &str, Choice); 3] = [
        ('v', volume, |pc, _| {
            ui::toggle_volume(pc);
            Ok(())
        }),
        ('m', "Machine set-up (F2)", |pc, _| ui::machine_settings::run(pc)),
        ('h', "How to play", show_help),
    ];
    let entries = choices.iter().map(|(key, label, _)| Entry::new(key, label)).collect();
    match Menu::new(TITLE, entries).choose(pc, under)? {
        Some(chosen) => choices[chosen].2(pc, under),
        None => Ok(()),
    }
}

pub fn show_help(pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
    Page::of_help(HELP).view(pc, under, TITLE)
}

pub fn confirm_exit(pc: &mut Pc, under: Scene, is_under_way: bool) -> Result<bool, PowerOff> {
    let kept = if is_under_way { " Your walk is kept for next time." } else { "" };
    dialog::confirm(pc, under, TITLE, &format!("Leave Invisible Maze?{kept}"))
}
