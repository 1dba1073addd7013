//! The rows under the map. There is no "more": what does not fit there gets a box of its own.

use ratatui::layout::Rect;

use crate::{
    base::colour::Colour,
    dungeon::words::{Log, Message, Tone},
    pc::input::Device,
    ui::{Canvas, Emphasis, Role, SCREEN, Surface, width_of, wrap},
};

pub const AREA: Rect = Rect::new(1, 22, 78, 3);
/// Inside the map's frame, which leaves the panel in view.
const BOX: Rect = Rect::new(1, 1, 58, 20);
/// For paragraphs that would otherwise hide the square that they describe.
const WIDE_BOX: Rect = Rect { width: SCREEN.width - BOX.x, ..BOX };

/// Where a message names a key, a player with a pad has the button that does the fitting thing.
const KEYS_NAMED: [&str; 5] = ["Press E ", "Press e ", "Press g ", "Press t ", "Press @ "];

/// Danger, which in mono is underlined as a hunter is.
pub const THREAT: Role = Role::Emphasised(Colour::LightRed, Emphasis::BrightUnderlined);

type Row = Vec<(String, Role)>;

pub fn role_of(tone: Tone) -> Role {
    match tone {
        Tone::Plain => Role::Strong,
        Tone::Good => Role::Good,
        Tone::Warning => Role::Warning,
        Tone::Danger => THREAT,
        Tone::Story => Role::Heading,
    }
}

/// Short sentences share a row.
fn flow(sentences: &[(String, Role)], width: u16) -> Vec<Row> {
    let (mut rows, mut used) = (Vec::<Row>::new(), 0);
    for (text, role) in sentences {
        for line in wrap(text, width) {
            let length = width_of(&line);
            match rows.last_mut().filter(|_| used + length <= width && length == width_of(text)) {
                Some(row) => row.push((line, *role)),
                None => {
                    rows.push(vec![(line, *role)]);
                    used = 0;
                }
            }
            used += length + 1;
        }
    }
    rows
}

/// Under the map there is no room for paragraphs, but a module's own stay as they were written.
fn run_on(text: &str, role: Role) -> String {
    if role == role_of(Tone::Story) { text.to_owned() } else { text.replace('\n', " ") }
}

/// Every other paragraph is quieter, so that they stand apart even with no `gap` rows between.
fn paragraphs(text: &str, width: u16, gap: usize) -> Vec<Row> {
    let roles = [Role::Strong, Role::Text].into_iter().cycle();
    let each = text.lines().zip(roles).map(|(text, role)| flow(&[(text.to_owned(), role)], width));
    Vec::from_iter(each).join(&vec![Row::new(); gap][..])
}

/// The bounds of a box and its rows, as airy as a height of `room` allows.
fn boxed(sentences: &[(String, Role)], room: u16) -> (Rect, Vec<Row>) {
    match sentences {
        [(text, role)] if run_on(text, *role) != *text => {
            let laid_out = |bounds: Rect, gap| (bounds, paragraphs(text, bounds.width - 4, gap));
            [laid_out(BOX, 1), laid_out(BOX, 0), laid_out(WIDE_BOX, 1)]
                .into_iter()
                .find(|(_, rows)| rows.len() + 2 <= room.into())
                .unwrap_or_else(|| laid_out(WIDE_BOX, 0))
        }
        _ => (BOX, flow(sentences, BOX.width - 4)),
    }
}

/// The last rows, if there are too many.
fn write(canvas: &mut Canvas, area: Rect, rows: &[Row]) {
    for (y, row) in (area.y..).zip(&rows[rows.len().saturating_sub(area.height.into())..]) {
        row.iter().fold(area.x, |x, (text, role)| canvas.text(x, y, text, *role) + 1);
    }
}

/// In a fight the map matters more than the words, so the least of them are left to the log.
/// What a module says itself is never left out.
fn abridged(mut sentences: Vec<(String, Role)>) -> Vec<(String, Role)> {
    let fits =
        |sentences: &[(String, Role)]| flow(sentences, AREA.width).len() <= AREA.height.into();
    // One message alone is an answer that was asked for.
    if fits(&sentences) || sentences.len() == 1 {
        return sentences;
    }
    sentences.push(("(m: the rest)".to_owned(), Role::Faint));
    for tone in [Tone::Plain, Tone::Warning, Tone::Good, Tone::Danger] {
        let longest = |sentences: &[(String, Role)]| {
            (0..sentences.len())
                .filter(|it| sentences[*it].1 == role_of(tone))
                .max_by_key(|it| sentences[*it].0.len())
        };
        while !fits(&sentences)
            && let Some(index) = longest(&sentences)
        {
            sentences.remove(index);
        }
    }
    sentences
}

/// `keep_clear` is a row of the screen that a box must not hide.
pub fn draw(
    canvas: &mut Canvas,
    log: &Log,
    remark: Option<(&str, Role)>,
    keep_clear: u16,
    is_in_a_fight: bool,
) {
    let named = if canvas.device() == Device::Pad { &KEYS_NAMED[..] } else { &[] };
    let text = |message: &Message| {
        named.iter().fold(message.text(), |text, key| text.replace(key, "Press (A) "))
    };
    let fresh: Vec<_> = match remark {
        Some((text, role)) => vec![(text.to_owned(), role)],
        None => log
            .messages()
            .filter(|message| message.is_fresh)
            .map(|message| (text(message), role_of(message.tone)))
            .collect(),
    };
    let fresh = if is_in_a_fight && remark.is_none() { abridged(fresh) } else { fresh };
    let in_one = fresh.iter().map(|(text, role)| (run_on(text, *role), *role));
    let rows = flow(&Vec::from_iter(in_one), AREA.width);
    if rows.len() <= AREA.height.into() {
        let old = log.messages().rev().filter(|message| !message.is_fresh || remark.is_some());
        let old = old.map(|message| {
            flow(&[(run_on(&text(message), role_of(message.tone)), Role::Faint)], AREA.width)
        });
        // Only whole messages, so that no row begins in the middle of a sentence.
        let mut shown = rows;
        for earlier in old {
            if earlier.len() + shown.len() > AREA.height.into() {
                break;
            }
            shown.splice(..0, earlier);
        }
        return write(canvas, AREA, &shown);
    }
    let (above, below) =
        (keep_clear.saturating_sub(BOX.y), BOX.bottom().saturating_sub(keep_clear + 1));
    let (bounds, rows) = boxed(&fresh, above.max(below));
    let height = (rows.len() as u16 + 2).min(BOX.height);
    let area =
        Rect { y: if above > below { BOX.y } else { BOX.bottom() - height }, height, ..bounds };
    let clear_side = match above > below {
        true => Rect { height: above, ..bounds },
        false => Rect { y: BOX.bottom() - below, height: below, ..bounds },
    };
    canvas.clear_around(area, clear_side);
    canvas.lay(area, Surface::Dialog);
    canvas.frame(area, "", Role::Frame);
    write(canvas, Rect::new(area.x + 2, area.y + 1, area.width - 4, height - 2), &rows);
    canvas.lay(AREA, Surface::Screen);
}
