//! The side panel: the hero, and what is in view.

use ratatui::layout::Rect;

use super::{map, messages::THREAT};
use crate::{
    base::{colour::Colour, grid::Pos, text::capitalised},
    dungeon::{
        module::{Edition, Footwork, Occasion},
        rules::{FULL_STOMACH, Hunger, SeenAccount, SeenMonster, Slot, View},
        words,
    },
    ui::{Canvas, Emphasis, Role, width_of, wrap},
};

const AREA: Rect = Rect::new(61, 0, 19, 22);

const CROWD: usize = 3;

/// Good news that asks for nothing, and so is not bright in mono.
const CALM: Role = Role::Emphasised(Colour::LightGreen, Emphasis::Normal);

/// Writes rows from the top down.
struct Panel<'a> {
    canvas: &'a mut Canvas,
    y: u16,
}

pub fn draw(canvas: &mut Canvas, view: View) {
    canvas.keep_whole(AREA);
    let mut panel = Panel { canvas, y: AREA.y };
    panel.figures(view);
    panel.story(view);
    // In a crowd, the rows are better spent on the enemy.
    let is_crowded = view.edition() > Edition::First && view.threats().len() >= CROWD;
    panel.gear(view, is_crowded);
    panel.states(view, is_crowded);
    panel.y += 1;
    panel.things_in_view(view);
}

fn health_role(hp: i32, max_hp: i32) -> Role {
    match hp * 10 / max_hp {
        0..=2 => THREAT,
        3..=5 => Role::Warning,
        _ => CALM,
    }
}

/// As in `2←1↑`.
fn bearing(Pos { x, y }: Pos) -> String {
    let part = |steps: i16, [back, on]: [char; 2]| match steps {
        0 => String::new(),
        _ => format!("{}{}", steps.abs(), if steps < 0 { back } else { on }),
    };
    format!(" {}{}", part(x, ['←', '→']), part(y, ['↑', '↓']))
}

impl Panel<'_> {
    /// Writes all of a text or none of it, and keeps the last row free.
    fn entry(&mut self, icon: Option<(char, Role)>, text: &str, role: Role) -> bool {
        let indent = if icon.is_some() { 2 } else { 0 };
        let lines = wrap(text, AREA.width - indent);
        if self.y + lines.len() as u16 >= AREA.bottom() {
            return false;
        }
        if let Some((glyph, role)) = icon {
            self.canvas.put(AREA.x, self.y, glyph, role);
        }
        for line in lines {
            // A figure in brackets is tied together by spaces that do not break.
            self.canvas.text(AREA.x + indent, self.y, &line.replace('\u{a0}', " "), role);
            self.y += 1;
        }
        true
    }

    fn pair(&mut self, left: &str, right: &str) {
        self.labelled(left, right, Role::Text);
    }

    fn gauge(&mut self, label: &str, (part, whole): (i32, i32), figure: &str, role: Role) {
        self.canvas.text(AREA.x, self.y, label, Role::Text);
        let width = (AREA.width - 6).saturating_sub(width_of(figure).max(4));
        self.canvas.gauge(Rect::new(AREA.x + 5, self.y, width, 1), part, whole, role);
        self.canvas.right_aligned(AREA.right(), self.y, figure, role);
        self.y += 1;
    }

    fn figures(&mut self, view: View) {
        let (hero, body) = (view.hero(), &view.hero().body);
        self.entry(
            None,
            &format!("{}, rank\u{a0}{}", view.hero_kind().name, hero.rank),
            Role::Strong,
        );
        self.gauge(
            "HP",
            (body.hp, body.max_hp),
            &body.hp.to_string(),
            health_role(body.hp, body.max_hp),
        );
        let role = if hero.hunger() == Hunger::Fed { Role::Faint } else { Role::Warning };
        self.gauge("Food", (hero.food, FULL_STOMACH), &hero.food.to_string(), role);
        self.pair(
            &format!("Str {}", view.stats().strength()),
            &format!("Dex {}", view.stats().dexterity()),
        );
        self.pair(&format!("Gold {}", hero.gold), &format!("Turn {}", view.turn()));
    }

    fn story(&mut self, view: View) {
        const URGENT: u16 = 10;
        if let Some(account) = view.account() {
            self.account(view, account);
        }
        for (name, value) in view.counters() {
            self.labelled(&capitalised(name), &value.to_string(), Role::Text);
        }
        for (event, turns) in view.countdowns() {
            self.labelled(
                &words::countdown(view, event),
                &turns.to_string(),
                if turns <= URGENT { THREAT } else { Role::Warning },
            );
        }
    }

    fn account(&mut self, view: View, account: SeenAccount) {
        let is_over_the_mark = account.forecast(account.owed, view.deepest(), 1).is_some();
        let (next, role) = match account.next_interest(account.owed) {
            None => (String::new(), Role::Text),
            Some(interest) => {
                (format!("+{interest}"), if is_over_the_mark { Role::Warning } else { Role::Text })
            }
        };
        let name = capitalised(view.counter_name(account.terms.counter).unwrap_or("owed"));
        self.labelled(
            &format!("{name} {}", account.owed),
            &format!("{next}{}", if is_over_the_mark { "!" } else { "" }),
            role,
        );
        if let Some((kind, turns)) = account.pursuit {
            self.labelled(&capitalised(&view[kind].name), &turns.to_string(), THREAT);
        }
    }

    /// The figure stands at the right, beside the label if there is room.
    fn labelled(&mut self, label: &str, figure: &str, role: Role) {
        if self.entry(None, label, role) {
            let last_line = wrap(label, AREA.width).last().map_or(0, |line| width_of(line));
            self.y += u16::from(last_line + width_of(figure) >= AREA.width);
            self.canvas.right_aligned(AREA.right(), self.y - 1, figure, role);
        }
    }

    fn gear(&mut self, view: View, is_crowded: bool) {
        for (slot, lacking) in
            [(Slot::Weapon, "bare hands"), (Slot::Quiver, ""), (Slot::Armor, "no armor")]
        {
            match view.in_slot(slot) {
                _ if slot == Slot::Quiver && !view.stats().holds_launcher() => continue,
                _ if slot == Slot::Armor && is_crowded => continue,
                Some(carried) => {
                    // A player's label is shown in the pack, where there is room for it.
                    let title = words::unlabelled_title(&carried.item).replace(" +", "\u{a0}+");
                    self.entry(Some(map::thing_look(carried.item.kind.icon())), &title, Role::Text)
                }
                None => {
                    lacking.is_empty() || self.entry(Some((' ', Role::Text)), lacking, Role::Faint)
                }
            };
        }
    }

    fn states(&mut self, view: View, is_crowded: bool) {
        let hunger = match view.hero().hunger() {
            Hunger::Fed => None,
            Hunger::Hungry => Some(("Hungry", Role::Warning)),
            Hunger::Weak => Some(("Weak with hunger", THREAT)),
            Hunger::Starving => Some(("Starving", Role::Alarm)),
        };
        let stats = view.stats();
        let poise = match (stats.footwork(), view.hero().has_poise()) {
            (Some(Footwork::Circle), _) if !stats.answers(Occasion::Move) => {
                Some(("Circling strikes".to_owned(), CALM))
            }
            (Some(footwork), true) => Some((format!("Poised to {footwork}"), CALM)),
            (None, _) if !(stats.holds_launcher() && stats.answers(Occasion::Shot)) => None,
            (None, true) => Some(("Poised to shoot".to_owned(), CALM)),
            (_, false) => Some(("Off balance".to_owned(), Role::Warning)),
        };
        let ground = view.substances_at(view.here()).last().map(|(id, _)| {
            (format!("In {}", view[id].name), if view.is_hazard(id) { THREAT } else { Role::Faint })
        });
        for (text, role) in poise.into_iter().chain(ground) {
            self.entry(None, &text, role);
        }
        let is_rank_new = view.hero().growth > 0 || !view.perks_on_offer().is_empty();
        let states = [
            hunger,
            view.stats().ready_to_shoot().is_err().then_some(("Reloading: 1 round", Role::Warning)),
            (view.stats().strain() > 0).then_some(("Gear too heavy", Role::Warning)),
            (is_rank_new && !is_crowded).then_some(("@ New rank: choose", Role::Good)),
            (!view.improvable().is_empty() && !is_crowded)
                .then_some(("@ Improve gear", Role::Good)),
        ];
        for (text, role) in states.into_iter().flatten() {
            self.entry(None, text, role);
        }
        for (condition, turns) in &view.hero().body.conditions {
            let role = if condition.is_ailment() { THREAT } else { Role::Good };
            self.entry(
                None,
                &format!("{} {turns}", capitalised(words::adjective(*condition))),
                role,
            );
        }
    }

    fn things_in_view(&mut self, view: View) {
        let (monsters, is_mono) = (view.monsters(), self.canvas.is_mono());
        let objects = (view.objects().into_iter())
            .map(|it| (it.pos, map::thing_look(it.item.kind.icon()), it.item.kind.name()));
        let features = view.features().map(|it| (it.pos, map::feature_look(it), it.name));
        let mut in_view = Vec::from_iter(objects.chain(features));
        in_view.extend(view.substances().map(|(pos, id)| {
            (pos, map::substance_look(view, id, is_mono), view.substance_name(id))
        }));
        in_view.retain(|(pos, ..)| view.can_see(*pos));
        in_view.sort_by_key(|(pos, ..)| view.here().distance(*pos));
        let mut objects = Vec::new();
        for (_, look, name) in in_view {
            if !objects.contains(&(look, name)) {
                objects.push((look, name));
            }
        }
        let look_alike = |one: &SeenMonster, other: &SeenMonster| match is_mono {
            _ if view.edition() == Edition::First => false,
            true => one.kind().icon.glyph == other.kind().icon.glyph,
            false => one.id() == other.id(),
        };
        let mut shown = monsters
            .iter()
            .take_while(|monster| {
                let has_a_twin = monsters.iter().filter(|it| look_alike(it, monster)).count() > 1;
                self.monster(**monster, has_a_twin.then(|| monster.pos() - view.here()))
            })
            .count();
        if shown == monsters.len() {
            let fitting =
                objects.iter().take_while(|(look, name)| self.entry(Some(*look), name, Role::Text));
            shown += fitting.count();
        }
        if let more @ 1.. = monsters.len() + objects.len() - shown {
            self.canvas.text(
                AREA.x + 2,
                AREA.bottom() - 1,
                &format!("and {more} more"),
                Role::Faint,
            );
        }
    }

    /// `offset` from the hero tells it from another that looks the same.
    fn monster(&mut self, monster: SeenMonster, offset: Option<Pos>) -> bool {
        let (name, mood) = (&monster.kind().name, words::mood(monster));
        let (hp, max_hp) = (monster.hp(), monster.max_hp());
        let has_room = self.y + 1 + (wrap(name, AREA.width - 2).len() as u16) < AREA.bottom();
        if has_room {
            self.entry(Some(map::monster_look(monster)), name, Role::Strong);

            let role = match mood.ends_with('!') {
                true => THREAT,
                false if monster.is_hostile() => Role::Faint,
                false => CALM,
            };
            let bar = Rect::new(AREA.x + 2, self.y, 4, 1);
            self.canvas.gauge(bar, hp, max_hp, health_role(hp, max_hp));
            let end = self.canvas.text(bar.right() + 1, self.y, mood, role);
            let bearing = offset.map(bearing).unwrap_or_default();
            let start = AREA.right() - width_of(&bearing);
            // Beside its name if there is room, and else beside its mood.
            let row = [(AREA.x + 2 + width_of(name), self.y - 1), (end, self.y)]
                .into_iter()
                .find(|(end, _)| *end <= start)
                .map(|(_, y)| y);
            if let Some(y) = row {
                self.canvas.text(start, y, &bearing, Role::Faint);
            }
            if monster.will_talk() && end + 1 < AREA.right() && row != Some(self.y) {
                self.canvas.put(AREA.right() - 1, self.y, '"', Role::Key);
            }
            self.y += 1;
        }
        has_room
    }
}
