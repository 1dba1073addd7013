//! The help, and its legend of the map.

use crate::rig::*;

const EVERY_TERRAIN: &str = r#"
#########*#####
#<>{}-~w:,`;..#
#......@......#
#&|".......__.#
####+###/######"#;

/// The keys of the help's rows, from the legend on.
fn legend(player: &mut Player) -> String {
    player.keys("f1");
    let pages = String::from_iter((0..12).map(|_| player.keys("pgdn").screen()));
    let (_, legend) = pages.split_once("The ground").unwrap();
    let rows = legend.lines().filter(|row| row.contains('║'));
    rows.flat_map(|row| row.chars().skip(6).take(13)).chain("☺☻".chars()).collect()
}

#[test]
fn the_legend_has_every_sign_of_terrain_that_the_map_shows() {
    for (edition, walls) in [(1, "single"), (2, "double"), (2, "rough"), (2, "solid"), (2, "earth")]
    {
        let home = Home::with_module(&format!(
            "edition = {edition}\nid = 'test'\n[hero]\nhp = 9\n\
             [[region]]\nid = 'all'\nname = 'All'\ndepths = [1, 1]\nwalls = '{walls}'\n\
             [[level]]\ndepth = 1\nmap = '''{EVERY_TERRAIN}\n'''"
        ));
        for adapter in ["ega", "mda"] {
            let mut player = home.start(&format!("/t --seed 1 --adapter {adapter}"));
            let screen = player.screen();
            let map = screen.lines().take(21).skip(1).flat_map(|row| row.chars().take(60));
            let signs = String::from_iter(map.filter(|it| !" │┌┐└┘├┤┬┴┼║╔╗╚╝╠╣╦╩╬".contains(*it)));
            assert!(signs.contains('=') && signs.contains(','), "{screen}");
            let legend = legend(&mut player);
            let lacking = String::from_iter(signs.chars().filter(|it| !legend.contains(*it)));
            assert_eq!(lacking, "", "{walls} walls on the {adapter}");
        }
    }
}

#[test]
fn f1_opens_the_help_from_the_game_menu_and_the_command_menu() {
    for menu in ["esc", "enter"] {
        arena("", ROOM).keys(menu).keys("f1").sees("Step in eight directions");
    }
}

#[test]
fn the_legend_is_on_the_second_page_with_the_marks_of_the_monitor_in_use() {
    let home = Home::new();
    home.start("/t --seed B1").keys("f1 pgdn").sees("☻").sees("In fire, gas").does_not_see("‼");
    home.start("/t --mono").keys("f1 pgdn").sees("‼ ☺").sees("hunting you");
}
