//! Every text at its limit is shown whole.

use crate::rig::*;

/// Of exactly this length, and ending in a word that appears nowhere else.
fn text(length: usize, last: &str) -> String {
    let mut words = "Wide words wrap awkwardly whenever ".repeat(30);
    words.truncate(length - last.len() - 2);
    format!("{words}x {last}")
}

#[test]
fn the_longest_names_speeches_and_endings_are_not_cut_off() {
    let source = format!(
        "id = 'long'\ntitle = '{}'\ngoal = '{}'\nopening = '{}'\n\
         hero = {{ name = '{}', pack = [{{ id = 'axe', in_use = true }}] }}\n\
         object = [{{ id = 'axe', class = 'weapon', damage = [30000, 30000], accuracy = 100, name = '{}', description = '{}' }}]\n\
         monster = [{{ id = 'foe', hp = 1, behavior = 'still', talk = 'talk', stock = ['axe'], name = '{}', description = '{}' }}]\n\
         talk = [{{ id = 'talk', text = '{}', choices = [{{ text = '{}', trade = true }}] }}]\n\
         ending = [{{ id = 'end', slay = 'foe', title = '{}', text = '{}' }}]\n\
         level = [{{ depth = 1, name = '{}', map = \"####\\n#@f#\\n####\", legend = {{ f = 'foe' }} }}]",
        text(60, "TITLE"),
        text(220, "GOAL"),
        text(700, "OPENING"),
        text(60, "HERO"),
        text(60, "AXE"),
        text(300, "ABOUTAXE"),
        text(60, "FOE"),
        text(300, "ABOUTFOE"),
        text(500, "SPEECH"),
        text(60, "CHOICE"),
        text(60, "ENDING"),
        text(700, "EPILOGUE"),
        text(60, "LEVEL"),
    );
    let home = Home::with_module(&source);
    let mut player = home.start("--seed 1");
    player
        .sees("TITLE")
        .sees("GOAL")
        .keys("enter")
        .sees("OPENING")
        .keys("enter")
        .sees("HERO")
        .sees("AXE")
        .sees("GOAL");
    player
        .send(&format!("key c a\ntype {}\nkey enter i", text(60, "LABEL")))
        .sees("LABEL\"")
        .sees("ABOUTAXE");
    player.keys("esc l right").sees(" FOE,").sees("ABOUTFOE").keys("@").sees("LEVEL").sees("GOAL");
    player.keys("esc t right").sees("SPEECH").sees("CHOICE").keys("a").sees("ABOUTAXE");
    player.keys("esc right").sees("ENDING").sees("EPILOGUE").keys("s").sees("ENDING");
}
