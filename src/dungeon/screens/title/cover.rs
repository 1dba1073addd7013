//! How the welcome screen looks: under our logo, or over a module's own picture.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::pictures::GATE;
use crate::{
    base::colour::Colour,
    dungeon::module::Module,
    ui::{self, Canvas, Role, SCREEN, Surface, ansi_picture::AnsiPicture, widgets::menu::List},
};

const LOGO: [(&str, Colour); 5] = [
    ("██▄   ▄██  ▄██████▄  ███████▄   ▄█████▄  ███████▄  ████ ▄██████▄", Colour::White),
    ("████▄████ ██▀    ▀██ ██    ▀██ ██▀   ▀██ ██    ▄██  ██  ██▄      ", Colour::Yellow),
    ("██ ▀█▀ ██ ██      ██ ██▄▄▄▄██▀ ██▄▄▄▄▄██ ████████   ██   ▀█████▄", Colour::Yellow),
    ("██     ██ ██▄    ▄██ ██▀▀▀██▄  ██▀▀▀▀▀██ ██    ▀██  ██        ██", Colour::LightRed),
    ("██     ██  ▀██████▀  ██    ▀██ ██     ██ ███████▀  ████ ▀██████▀", Colour::Red),
];

pub struct CoverPage {
    module: Arc<Module>,
    picture: Option<AnsiPicture>,
}

impl CoverPage {
    /// The words are those of the game in progress. The picture is that of the `newest` source, so
    /// that an author sees a change to it without digging anew.
    pub fn new(played: &Arc<Module>, newest: &Module) -> Self {
        Self {
            module: played.clone(),
            picture: newest.cover.picture.as_deref().map(AnsiPicture::of),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: &List) {
        match &self.picture {
            Some(picture) => {
                picture.draw(canvas, SCREEN);
                self.draw_over_picture(canvas, menu);
            }
            None => self.draw_with_logo(canvas, menu),
        }
    }

    /// Everything has a ground of its own, and covers no more than it must.
    fn draw_over_picture(&self, canvas: &mut Canvas, menu: &List) {
        let lines = |text: &str, role| {
            let lines = ui::wrap(text, SCREEN.width - 2).into_iter();
            lines.filter(|line| !line.is_empty()).map(move |line| (line, role))
        };
        let heading = lines(&self.module.title_and_byline(), Role::Heading);
        let caption = Vec::from_iter(heading.chain(lines(&self.module.goal, Role::Strong)));
        let top = SCREEN.height.saturating_sub(caption.len() as u16);
        canvas.lay(Rect { y: top, height: SCREEN.height - top, ..SCREEN }, Surface::Screen);
        for (y, (line, role)) in (top..).zip(caption) {
            canvas.centred(SCREEN, y, &line, role);
        }
        let (width, height) = (menu.width() + 4, (menu.height(menu.width()) + 2).min(top));
        let pane = Rect::new(SCREEN.width - 1 - width, top - height, width, height);
        canvas.clear_around(pane, Rect { height: top, ..SCREEN });
        let inside = canvas.pane(pane, "");
        menu.draw(canvas, inside);
    }

    fn draw_with_logo(&self, canvas: &mut Canvas, menu: &List) {
        const GOAL_ROW: u16 = 20;
        const CREDIT_ROW: u16 = 24;
        canvas.centred(SCREEN, 0, "─── D U N G E O N S   O F ───", Role::Faint);
        for (y, (row, colour)) in (1..).zip(LOGO) {
            canvas.text(7, y, row, Role::Tint(colour));
        }
        GATE.draw(canvas, 4, 7);
        let mut y = 7;
        if self.module.title != "Dungeons of Morabis" {
            y = canvas.paragraph(Rect::new(45, y, 35, 3), &self.module.title, Role::Heading);
        }
        if let Some(byline) = self.module.cover.byline() {
            y = canvas.paragraph(Rect::new(45, y, 35, 3), &byline, Role::Faint);
        }
        // The blank row above the menu gives way before the menu has to scroll.
        if y + menu.height(32) < GOAL_ROW {
            y += 1;
        }
        let goal = ui::wrap(&self.module.goal, 78);
        // So do the rows that a short goal leaves over.
        let lowest = CREDIT_ROW.saturating_sub(goal.len() as u16).max(GOAL_ROW);
        let area = Rect::new(44, y, 32, lowest - y);
        menu.draw(canvas, area);
        canvas.keep_whole(area);
        for (y, line) in ((y + menu.height(32) + 1).clamp(GOAL_ROW, lowest)..CREDIT_ROW).zip(goal) {
            canvas.centred(SCREEN, y, &line, Role::Strong);
        }
        let credit = concat!(
            "Version ",
            env!("CARGO_PKG_VERSION"),
            ", rebuilt from the manual of Michael S. Hoenie's game of 1991"
        );
        canvas.centred(SCREEN, CREDIT_ROW, credit, Role::Faint);
    }
}
