//! The game plays fair. The properties behind these examples are in `src/dungeon/fair_play`.

mod answers;
mod barriers;
mod friends;
mod knowledge;
mod travel;
mod warnings;

use crate::rig::*;

/// A level with kinds of its own beside the kit's. Its `1`, `2` and `3` stand for the kinds with the
/// ids `one`, `two` and `three`.
fn home(pack: &str, kinds: &str, maps: &[&str]) -> Home {
    let numbered = [('1', "one"), ('2', "two"), ('3', "three")].into_iter();
    let drawn_here = numbered.filter(|(digit, _)| maps.concat().contains(*digit));
    let legend = String::from_iter(drawn_here.map(|(digit, id)| format!("{digit} = '{id}', ")));
    let source =
        drawn(&packed(pack), maps).replace("legend = { ", &format!("legend = {{ {legend}"));
    let home = Home::with_module(&source);
    home.write("module/more.toml", kinds);
    home
}

fn scene(pack: &str, kinds: &str, map: &str) -> Player {
    home(pack, kinds, &[map]).into_player()
}

/// `keys` are those of its table, beside the id, which is also its name.
fn monster(id: &str, keys: &str) -> String {
    let hp = if keys.contains("hp =") { "" } else { "hp = 50" };
    let name = if keys.contains("name =") { String::new() } else { format!("name = '{id}'") };
    format!("[[monster]]\nid = '{id}'\n{name}\n{hp}\n{}\n", keys.replace("; ", "\n"))
}

fn object(id: &str, class: &str, keys: &str) -> String {
    format!(
        "[[object]]\nid = '{id}'\nname = '{id}'\nclass = '{class}'\n{}\n",
        keys.replace("; ", "\n")
    )
}

const NEEDLE: &str = "[[trap]]\nid = 'one'\nname = 'needle'\neffects = [{ harm = 1 }]\n";

impl Player {
    /// In the rows under the map, however they are wrapped.
    #[track_caller]
    fn is_told(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let words = screen.lines().skip(22).flat_map(str::split_whitespace);
        assert!(Vec::from_iter(words).join(" ").contains(text), "no {text:?} in\n{screen}");
        self
    }
}
