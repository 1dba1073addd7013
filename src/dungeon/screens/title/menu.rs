//! The menu that the welcome screen and the ending screen are both built around.

use std::ops::ControlFlow;

use crate::{
    dungeon::screens::order::RELOAD_KEY,
    pc::{Pc, PowerOff, clock::Ticks},
    ui::{
        self, Canvas, Nav, Scene,
        widgets::menu::{Entry, List},
    },
};

pub struct MenuRow<Choice> {
    pub key: char,
    pub label: String,
    pub choice: Choice,
}

impl<Choice> MenuRow<Choice> {
    pub fn new(key: char, label: &str, choice: Choice) -> Self {
        Self { key, label: label.to_owned(), choice }
    }
}

/// Paints the whole screen, the menu included. It owns what it shows, since it stays under the
/// dialogs that change the game.
pub type Painter = Box<dyn Fn(&mut Canvas, &List)>;

pub trait MenuScreen {
    type Choice: Copy;
    type Outcome;

    /// What F1 stands for.
    const HELP: Option<Self::Choice> = None;
    const RELOAD: Option<Self::Choice> = None;
    /// What is done after so long with no input.
    const IDLE: Option<(Ticks, Self::Choice)> = None;

    /// Quit comes last, since that is where Esc takes the highlight.
    fn rows(&self) -> Vec<MenuRow<Self::Choice>>;

    fn painter(&mut self) -> Painter;

    /// Called for every input, whether or not it chose anything.
    fn answer(
        &mut self,
        pc: &mut Pc,
        under: Scene,
        chosen: Option<Self::Choice>,
    ) -> Result<ControlFlow<Self::Outcome>, PowerOff>;
}

pub fn run<Screen: MenuScreen>(
    pc: &mut Pc,
    mut screen: Screen,
) -> Result<Screen::Outcome, PowerOff> {
    let rows = screen.rows();
    let mut list = List::new(rows.iter().map(|row| Entry::new(row.key, &row.label)).collect());
    loop {
        let paint = screen.painter();
        let scene = |canvas: &mut Canvas| paint(canvas, &list);
        let response = match Screen::IDLE {
            Some((patience, _)) => ui::ask_until(pc, &scene, pc.now() + patience)?,
            None => Some(ui::ask(pc, &scene)?),
        };
        let chosen = match response {
            None => Screen::IDLE.map(|(_, choice)| choice),
            Some(response) => match (list.respond(&response), response.nav()) {
                (Some(row), _) => Some(rows[row].choice),
                _ if response.code() == Some(RELOAD_KEY) => Screen::RELOAD,
                (None, Some(Nav::Help)) => Screen::HELP,
                (None, Some(Nav::Cancel)) => {
                    list.navigate(Nav::End);
                    None
                }
                (None, _) => {
                    if response.character() == Some('v') {
                        ui::toggle_volume(pc);
                    }
                    None
                }
            },
        };
        if let ControlFlow::Break(outcome) =
            screen.answer(pc, &|canvas| paint(canvas, &list), chosen)?
        {
            return Ok(outcome);
        }
    }
}
