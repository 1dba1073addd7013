//! What a dock learns of the window.

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, GetPropertyReply};

use crate::rig::{
    desktop::Desktop,
    game::{Game, ROOM},
};

const DESKTOP_ENTRY: &str = include_str!("../../scripts/packaging/morabis.desktop");

#[test]
fn the_window_has_the_class_of_the_desktop_entry_its_process_id_and_the_icon() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("testcard"));
    let (server, _) = x11rb::connect(Some(desktop.display())).unwrap();
    let property = |name: &str| -> GetPropertyReply {
        let atom = server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let id = window.id.parse().unwrap();
        server.get_property(false, id, atom, AtomEnum::ANY, 0, 1 << 20).unwrap().reply().unwrap()
    };
    let numbers = |name| Vec::from_iter(property(name).value32().unwrap());

    let class = DESKTOP_ENTRY.lines().find_map(|line| line.strip_prefix("StartupWMClass="));
    assert_eq!(property("WM_CLASS").value, format!("{0}\0{0}\0", class.unwrap()).as_bytes());
    assert_eq!(numbers("_NET_WM_PID"), [window.process.0.id()]);
    assert!(!property("WM_CLIENT_MACHINE").value.is_empty());

    let smallest = image::load_from_memory(include_bytes!("../../roms-free-data/icon/16.png"));
    let argb = |&image::Rgba([r, g, b, a]): &_| u32::from_be_bytes([a, r, g, b]);
    let pixels = Vec::from_iter(smallest.unwrap().into_rgba8().pixels().map(argb));
    assert!(numbers("_NET_WM_ICON").starts_with(&[&[16, 16], &*pixels, &[24, 24]].concat()));
}
