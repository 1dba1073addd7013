//! The help's legend of the map, made from the tables that the map itself is drawn by.

use strum::VariantArray;

use crate::{
    base::{colour::Colour, text::capitalised},
    dungeon::{
        module::{Edition, Look, Terrain, Tint, Walls},
        screens::play::{
            glyphs::{self, MapStyle},
            map::landmark_emphasis,
            marks::{Holding, Mark},
        },
    },
    ui::{Emphasis, Role, widgets::viewer::Page},
};

const THINGS: &str = include_str!("../../../../roms-free-data/help/morabis-things.txt");

pub fn add_to(page: &mut Page, is_mono: bool) {
    page.add("The map", Role::Heading);
    add_creatures_and_marks(page, is_mono);
    for (glyphs, meaning) in THINGS.lines().filter_map(|line| line.split_once(" :: ")) {
        let glyphs = glyphs.chars().filter(|glyph| *glyph != ' ');
        page.add_sample(glyphs.map(|glyph| (glyph, Role::Strong)).collect(), meaning);
    }
    page.add("", Role::Text);
    page.add("The ground", Role::Heading);
    let mut listed = Vec::new();
    for terrain in Terrain::all() {
        let glyphs = glyphs_of(terrain, is_mono);
        // Of those that look the same, the first speaks for all.
        if !listed.contains(&glyphs) {
            let meaning = format!("{}.{}", capitalised(terrain.name()), advice(terrain, is_mono));
            page.add_sample(
                glyphs.iter().map(|glyph| (*glyph, role_of(terrain))).collect(),
                &meaning,
            );
            listed.push(glyphs);
        }
    }
    page.add("", Role::Text);
}

fn add_creatures_and_marks(page: &mut Page, is_mono: bool) {
    let hero = (glyphs::hero(is_mono), Role::Emphasised(Colour::White, Emphasis::Reversed));
    let rat = |emphasis| ('r', Role::Emphasised(Colour::Brown, emphasis));
    let floor = ('·', Role::Quiet(Colour::Gray));
    let marked = |mark: Mark, other: (char, Role), holding| {
        vec![mark.over(floor, Holding::NoCreature, is_mono), mark.over(other, holding, is_mono)]
    };
    page.add_sample(vec![hero], "You. Letters are everyone else.");
    if is_mono {
        let rats = [Emphasis::BrightUnderlined, Emphasis::Bright, Emphasis::Normal].map(rat);
        page.add_sample(rats.into(), "An enemy that is hunting you; one that is not; no enemy.");
    }
    page.add_sample(
        marked(Mark::Warned, hero, Holding::Hero),
        "About to be struck, or to catch fire. Step off it.",
    );
    let brew = ('!', Role::Emphasised(Colour::LightCyan, Emphasis::Bright));
    let in_reach = marked(Mark::InReach, brew, Holding::NoCreature);
    if is_mono {
        page.add_sample(
            in_reach,
            "An enemy can strike there next turn. A blinking line under your face means that it \
             can strike you.",
        );
    } else {
        page.add_sample(in_reach, "An enemy can strike there next turn.");
        let burning =
            Mark::OverHazard(floor).over(rat(Emphasis::Bright), Holding::Monster, is_mono);
        page.add_sample(vec![burning], "In fire, gas or the like.");
    }
}

/// Walls and floors take their colours from the region, so here they are gray.
fn role_of(terrain: Terrain) -> Role {
    match terrain.properties().look {
        Look::Landmark(_, colour) => Role::Emphasised(colour, landmark_emphasis(terrain)),
        Look::Plain(_, Tint::Own(colour)) => Role::Quiet(colour),
        Look::Plain(..) | Look::Wall | Look::Floor | Look::Passage => Role::Text,
    }
}

/// In any region of any edition, in sight or out of it.
fn glyphs_of(terrain: Terrain, is_mono: bool) -> Vec<char> {
    let mut glyphs = Vec::new();
    for &walls in Walls::VARIANTS {
        for edition in Edition::VARIANTS.iter().copied() {
            for is_in_sight in [true, false] {
                let glyph = MapStyle { walls, edition, is_mono }.terrain(terrain, is_in_sight);
                if !glyphs.contains(&glyph) {
                    glyphs.push(glyph);
                }
            }
        }
    }
    glyphs
}

fn advice(terrain: Terrain, is_mono: bool) -> &'static str {
    match terrain {
        Terrain::LockedDoor => " Walk into it with its key.",
        Terrain::Passage => " It is shaded only in the first edition.",
        Terrain::Vein => " Dig there.",
        Terrain::Growth => " It hides you.",
        _ if terrain.is_gap() => " Not for walking on.",
        Terrain::Floor if is_mono => " The larger dot is in sight.",
        _ => "",
    }
}
