//! `TYPE` through ANSI.SYS.

use super::*;

fn typed(bytes: &[u8]) -> (Home, Player) {
    let home = home_with(&[("art.ans", &[b"\x1b[2J", bytes].concat())]);
    let mut player = on_drive_d(&home);
    player.enter("type art.ans");
    (home, player)
}

#[test]
fn the_cursor_moves_and_rows_wrap_and_are_erased() {
    let art = format!(
        "\x1b[2;5Hab\x1b[s\x1b[Ac\x1b[u\x1b[2Cd\x1b[3;1Hrubbed\x1b[3D\x1b[K\r\n{}y",
        "x".repeat(80)
    );
    let screen = typed(art.as_bytes()).1.screen();
    let rows = Vec::from_iter(screen.lines().map(str::trim_end).take(5));
    assert_eq!(rows, ["      c", "    ab  d", "rub", &"x".repeat(80), "y"]);
}

#[test]
fn bold_brightens_the_ink_and_leaves_the_paper() {
    let picture = typed(b"\x1b[31m\xdb\x1b[1m\xdb\x1b[44m \x1b[0m\xdb").1.picture();
    let colours = [0, 1, 2, 3].map(|column| picture[(column * 8 + 4, 7)].0);
    assert_eq!(colours, [[170, 0, 0], [255, 85, 85], [0, 0, 170], [170, 170, 170]]);
}

#[test]
fn a_sauce_record_stays_hidden_and_no_key_is_redefined() {
    let (_home, mut player) = typed(b"\x1b[97;\"exit\";13pshown\x1aSAUCE00");
    player.sees("shown").does_not_see("SAUCE").does_not_see("exit");
    assert_eq!(player.keys("a").last_row(), r"D:\>a");
}

#[test]
fn the_prompt_can_be_read_whatever_a_file_leaves_behind() {
    for ending in [&b"\x1b[30;40m"[..], b"\x1b[8m", b"\x1b[1;", b"\x1b[\"open"] {
        let (_home, mut player) = typed(ending);
        assert_eq!(player.last_row(), r"D:\>");
        let lit = player.picture().pixels().filter(|pixel| pixel.0 != [0; 3]).count();
        assert!(lit > 50, "{ending:?}");
    }
}

#[test]
fn a_picture_is_painted_at_the_machines_speed() {
    let home = home_with(&[("art.ans", &[0xB1; 1600])]);
    let [xt, at] = ["4.77", "12"].map(|speed| {
        let mut player = home.start(&format!("dos --drive d --speed {speed}"));
        let before = player.enter("cls").send("type type d:art.ans").number("clock_us");
        (player.keys("enter").number("clock_us") - before) / 1000
    });
    assert!((2000..4000).contains(&xt) && (5 * at..7 * at).contains(&xt), "{xt} {at}");
}
