//! A new game's story, and the choice of its hero.

use ratatui::layout::Rect;

use crate::{
    base::text::sentence,
    dungeon::{
        module::{HeroId, Id, Module},
        save::Run,
        screens::session::{Leave, Session},
    },
    pc::{
        Pc, PowerOff,
        input::{Input, pad::Button},
    },
    ui::{self, Canvas, Hint, Nav, Role, widgets::dialog, width_of},
};

const WIDTH: u16 = 64;

impl Session {
    /// A key that is no mere dismissal is also the first order.
    pub fn show_opening(&mut self, pc: &mut Pc) -> Result<Option<Leave>, PowerOff> {
        loop {
            let (module, hero) = (self.game().module().clone(), self.view().hero().kind);
            let heroes = Vec::from_iter(HeroId::all(&module));
            let has_choice = heroes.len() > 1 && !self.is_daily;
            if self.game().turn() > 0
                || !self.game().is_playing()
                || (module.opening.is_empty() && !has_choice)
            {
                return Ok(None);
            }
            self.publish(pc, None);
            let response = ui::ask(pc, &|canvas| {
                self.screen().draw(canvas);
                draw(canvas, &module, has_choice.then_some(hero));
            })?;
            let after = |steps: usize| heroes[(usize::from(hero.0) + steps) % heroes.len()];
            let chosen = match (response.nav(), response.input, response.item) {
                (Some(Nav::Accept | Nav::Cancel), ..) => return Ok(None),
                _ if !has_choice => None,
                (Some(Nav::Next), ..) | (_, Input::Button(Button::West), _) => Some(after(1)),
                (Some(Nav::Previous), ..) => Some(after(heroes.len() - 1)),
                (.., clicked) => clicked.and_then(|index| heroes.get(index).copied()),
            };
            let Some(chosen) = chosen else { return self.answer(pc, response) };
            if let Err(error) = self.begin_again_as(chosen) {
                dialog::notice(pc, &self.scene(), "No other hero", &sentence(&error))?;
            }
        }
    }

    /// It stays the same game, so nothing is set aside.
    fn begin_again_as(&mut self, hero: HeroId) -> anyhow::Result<()> {
        let Run { mortality, id, restores, .. } = self.run;
        let run = Run::dig(&self.run.adventure(), self.game().seed(), hero, mortality, |_| {})?;
        self.run = Run { id, restores, ..run };
        self.store_soon();
        Ok(())
    }
}

/// `hero` is the one that is chosen, if there are several.
fn draw(canvas: &mut Canvas, module: &Module, hero: Option<HeroId>) {
    const MOST_ROWS: u16 = 22;
    let rows =
        |text: &str| if text.is_empty() { 0 } else { ui::wrap(text, WIDTH).len() as u16 + 1 };
    let about = module.heroes.iter().map(|it| rows(&it.description)).max().unwrap_or(0);
    let choice_rows = if hero.is_some() { about + 2 } else { 0 };
    let story_rows = rows(&module.opening).min(MOST_ROWS - 1 - choice_rows);
    let area = Canvas::dialog_area(WIDTH + 2, 1 + story_rows + choice_rows);
    let inside = canvas.dialog(area, &module.title);
    let band = |y, height| Rect::new(inside.x + 1, inside.y + 1 + y, WIDTH, height);
    canvas.paragraph(band(0, story_rows.saturating_sub(1)), &module.opening, Role::Strong);
    let Some(hero) = hero else { return canvas.footer(area, &[Hint::accept("Begin")]) };
    draw_names(canvas, band(story_rows, 1), module, hero);
    canvas.paragraph(band(story_rows + 2, about), &module[hero].description, Role::Text);
    canvas.footer(area, &[Hint::accept("Begin"), Hint::new("Tab", "(X)", "Another hero")]);
}

/// As many as fit in the row, with the chosen one among them.
fn draw_names(canvas: &mut Canvas, row: Rect, module: &Module, chosen: HeroId) {
    let labels = Vec::from_iter(module.heroes.iter().map(|hero| format!(" {} ", hero.name)));
    let (chosen, mut x) = (usize::from(chosen.0), row.x);
    let fits = |first: &usize| {
        labels[*first..=chosen].iter().map(|it| usize::from(width_of(it)) + 1).sum::<usize>()
            <= row.width.into()
    };
    for (index, label) in labels.iter().enumerate().skip((0..chosen).find(fits).unwrap_or(chosen)) {
        let area = Rect { x, width: width_of(label), ..row };
        if area.right() > row.right() {
            break;
        }
        canvas.text(x, row.y, label, if index == chosen { Role::Selected } else { Role::Text });
        canvas.click_picks(area, index);
        x = area.right() + 1;
    }
}
