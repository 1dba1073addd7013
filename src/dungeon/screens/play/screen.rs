//! The playing screen: the framed map, the panel and the messages.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{
    map,
    marks::{Holding, Mark},
    messages, panel,
};
use crate::{
    base::{colour::Colour, direction::Direction, grid::Pos, text::capitalised},
    dungeon::{
        module::{Edition, Icon, LEVEL_HEIGHT, LEVEL_WIDTH},
        rules::View,
        screens::order::RELOAD_HINT,
        words::Log,
    },
    pc::{
        Pc,
        video::{EgaColour, Registers, Spot},
    },
    ui::{Canvas, Hint, Role, width_of},
};

pub const FRAME: Rect = Rect::new(0, 0, LEVEL_WIDTH as u16 + 2, LEVEL_HEIGHT as u16 + 2);

const STRIKING_STEP: Icon = Icon { glyph: '*', colour: Colour::LightGreen };

const USUAL_HINTS: &[Hint] = &[
    Hint::new("F1", "", "Help"),
    Hint::new("Enter", "Select", "Commands"),
    Hint::new("x", "RB", "Explore"),
    Hint::new("i", "(Y)", "Pack"),
];

pub const TRIAL_HINTS: &[Hint] = &[USUAL_HINTS[0], USUAL_HINTS[1], USUAL_HINTS[2], RELOAD_HINT];

#[derive(Clone, Copy)]
pub struct PlayScreen<'a> {
    pub view: View<'a>,
    pub log: &'a Log,
    pub hints: &'a [Hint<'a>],
    /// Stands in for the newest messages, as a question does.
    pub remark: Option<(&'a str, Role)>,
    pub crosshair: Option<Pos>,
    pub line_of_fire: &'a [Pos],
    pub missile: Option<(Pos, Icon)>,
    /// The squares that can be struck next turn are shaded.
    pub shows_reach: bool,
}

impl<'a> PlayScreen<'a> {
    pub fn new(view: View<'a>, log: &'a Log) -> Self {
        Self {
            view,
            log,
            hints: USUAL_HINTS,
            remark: None,
            crosshair: None,
            line_of_fire: &[],
            missile: None,
            shows_reach: view.edition() > Edition::First,
        }
    }

    /// Of square 0,0. A small map is centred.
    fn corner(&self) -> Pos {
        let terrain = self.view.map();
        Pos::new(
            (FRAME.width as i16 - terrain.width()) / 2,
            (FRAME.height as i16 - terrain.height()) / 2,
        )
    }

    pub fn square_at(&self, spot: Spot) -> Option<Pos> {
        let pos = Pos::new(spot.column as i16 - self.corner().x, spot.row as i16 - self.corner().y);
        self.view.map().contains(pos).then_some(pos)
    }

    pub fn set_palette(&self, pc: &mut Pc) {
        let mut palette = Registers::default().palette;
        for (colour, shown_as) in &self.view.region().palette {
            palette[*colour as usize] = EgaColour(*shown_as);
        }
        pc.registers().palette = palette;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_frame(canvas);
        self.draw_map(canvas);
        panel::draw(canvas, self.view);
        let focus = self.crosshair.unwrap_or(self.view.here()) + self.corner();
        let is_in_a_fight = self.view.edition() > Edition::First
            && self.view.threats().iter().any(|foe| foe.is_hunting());
        messages::draw(canvas, self.log, self.remark, focus.y as u16, is_in_a_fight);
    }

    fn draw_frame(&self, canvas: &mut Canvas) {
        canvas.frame(FRAME, "", Role::Frame);
        let (name, depth) =
            (&capitalised(self.view.level_name()), format!(" Level {} ", self.view.depth().0));
        if !self.view.is_in_a_branch() {
            canvas.right_aligned(FRAME.right() - 2, 0, &depth, Role::Strong);
        }
        // A name too long for the frame is on the character sheet.
        if width_of(name) + width_of(&depth) + 7 <= FRAME.width {
            canvas.text(2, 0, &format!(" {name} "), Role::Strong);
        }
        canvas.footer(FRAME, self.hints);
        let volume = Rect::new(FRAME.right() - 5, FRAME.bottom() - 1, 3, 1);
        canvas.text(
            volume.x,
            volume.y,
            if canvas.sound_is_on() { " ♫ " } else { " - " },
            Role::Text,
        );
        canvas.click_presses(volume, "v");
    }

    fn draw_map(&self, canvas: &mut Canvas) {
        let (view, is_mono) = (self.view, canvas.is_mono());
        let warned = view.warned_attacks().flat_map(|warned| warned.squares);
        let warned_squares =
            BTreeSet::from_iter(warned.chain(view.flares().iter().map(|flare| flare.pos)));
        let in_reach = if self.shows_reach { view.squares_in_reach() } else { BTreeSet::new() };
        let striking = Direction::ALL.into_iter().filter(|way| view.footwork(*way).is_some());
        let striking = Vec::from_iter(striking.map(|way| view.here().step(way)));
        let looks = map::looks(view, is_mono);
        for pos in looks.positions() {
            // What hurts is never hidden under the mark.
            let is_marked = striking.contains(&pos)
                && view.monster_at(pos).is_none()
                && view.hazard_at(pos).is_none()
                && view.trap_at(pos).is_none();
            let look = if is_marked { Some(map::thing_look(STRIKING_STEP)) } else { looks[pos] };
            let (glyph, role) = look.unwrap_or((' ', Role::Quiet(Colour::Gray)));
            let holding = match view.monster_at(pos) {
                _ if pos == view.here() => Holding::Hero,
                Some(_) => Holding::Monster,
                None => Holding::NoCreature,
            };
            let is_occupied = holding != Holding::NoCreature;
            let marked = |mark: Mark| mark.over((glyph, role), holding, is_mono);
            let hazard = view.hazard_at(pos).map(|id| map::substance_look(view, id, is_mono));
            let hidden_hazard = hazard.filter(|hazard| hazard.0 != glyph).map(Mark::OverHazard);
            let look = match self.missile {
                Some((at, icon)) if at == pos => Some(map::thing_look(icon)),
                _ if self.crosshair == Some(pos) => {
                    Some((if is_occupied { glyph } else { '┼' }, Role::Marked(Colour::Gray)))
                }
                _ if self.line_of_fire.contains(&pos) && !is_occupied => {
                    Some(('•', if is_mono { Role::Selected } else { Role::Key }))
                }
                _ if warned_squares.contains(&pos) => Some(marked(Mark::Warned)),
                _ if hidden_hazard.is_some() => hidden_hazard.map(marked),
                _ if in_reach.contains(&pos) => look.and(Some(marked(Mark::InReach))),
                _ => look,
            };
            if let Some((glyph, role)) = look {
                let Pos { x, y } = pos + self.corner();
                canvas.put(x as u16, y as u16, glyph, role);
            }
        }
        // The MDA cannot underline a reversed character, but its cursor can.
        let underlined_hero = Some(view.here()).filter(|pos| is_mono && in_reach.contains(pos));
        if let Some(Pos { x, y }) =
            self.crosshair.or(underlined_hero).map(|pos| pos + self.corner())
        {
            canvas.show_cursor(x as u16, y as u16);
        }
    }
}
