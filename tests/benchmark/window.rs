//! Our window and DOSBox's, one after the other on the same X server at the same size.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        xproto::{self, ConnectionExt, ImageFormat, InputFocus, MapState, Window},
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

use crate::process::{Process, morabis, percentile};

/// DOSBox shows its prompt at this size, unless it is made to scale, which would cost it more.
const SIZE: (u16, u16) = (640, 400);
const LAUNCHES: usize = 9;
const IDLING: Duration = Duration::from_secs(20);
const PRESSES: u64 = 300;
const KEYPAD_5: u8 = 84;
const EMPTY_ROOM: &str = "id = 'room'\nlevel = [{ depth = 1, map = \"###\\n#@#\\n###\" }]";

struct Display {
    x: RustConnection,
    name: String,
    _server: Process,
}

/// A strip of the window, and a colour that shows there once the program is ready.
struct Sign {
    top: i16,
    colour: [u8; 3],
}

/// The lowest edge of the map's frame, which is painted after the map.
const MAP: Sign = Sign { top: 332, colour: [0, 0xAA, 0xAA] };
/// The blue banner above the prompt.
const PROMPT: Sign = Sign { top: 40, colour: [0, 0, 0xAA] };

impl Display {
    fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1366x768x24"];
        let mut server =
            Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let name = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        Self { x: x11rb::connect(Some(&name)).unwrap().0, name, _server: server }
    }

    fn window(&self) -> Option<Window> {
        let is_it = |window: &Window| {
            let geometry = self.x.get_geometry(*window).unwrap().reply();
            let attributes = self.x.get_window_attributes(*window).unwrap().reply();
            geometry.is_ok_and(|geometry| (geometry.width, geometry.height) == SIZE)
                && attributes.is_ok_and(|window| window.map_state == MapState::VIEWABLE)
        };
        self.x
            .query_tree(self.x.setup().roots[0].root)
            .unwrap()
            .reply()
            .unwrap()
            .children
            .into_iter()
            .find(is_it)
    }

    fn strip(&self, window: Window, top: i16) -> Vec<u8> {
        let image =
            self.x.get_image(ImageFormat::Z_PIXMAP, window, 0, top, SIZE.0, 16, u32::MAX).unwrap();
        image.reply().map(|image| image.data).unwrap_or_default()
    }

    fn launch(&self, command: &mut Command, sign: &Sign) -> (Process, Window, Duration) {
        let start = Instant::now();
        let process = Process::start(command.env("DISPLAY", &self.name).stdout(Stdio::null()));
        let is_near = |pixel: &[u8]| {
            (0..3).all(|channel| pixel[2 - channel].abs_diff(sign.colour[channel]) < 12)
        };
        loop {
            if let Some(window) =
                self.window().filter(|window| self.strip(*window, sign.top).chunks(4).any(is_near))
            {
                return (process, window, start.elapsed());
            }
            assert!(start.elapsed() < Duration::from_secs(20), "{command:?} never showed");
            sleep(Duration::from_millis(2));
        }
    }

    /// Milliseconds to launch, per cent of a core while idle, and resident MiB.
    fn profile(&self, command: &mut Command, sign: &Sign) -> [f64; 3] {
        let launch = percentile((0..LAUNCHES).map(|_| self.launch(command, sign).2), 50);
        let (process, ..) = self.launch(command, sign);
        [launch, idle_load(&process), process.mebibytes("VmRSS")]
    }

    /// From a key to a change in the panel's count of turns.
    fn latency(&self, window: Window, press: u64) -> Duration {
        const TURN_ROW: i16 = 64;
        // Presses fall evenly over the frame.
        sleep(Duration::from_micros(40_000 + press * 7919 % 16_700));
        let (before, start) = (self.strip(window, TURN_ROW), Instant::now());
        for kind in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            self.x.xtest_fake_input(kind, KEYPAD_5, CURRENT_TIME, x11rb::NONE, 0, 0, 0).unwrap();
        }
        while self.strip(window, TURN_ROW) == before {
            assert!(start.elapsed() < Duration::from_secs(5), "a key had no effect");
            sleep(Duration::from_micros(300));
        }
        start.elapsed()
    }
}

/// Per cent of a core, once it has settled.
fn idle_load(process: &Process) -> f64 {
    sleep(Duration::from_secs(5));
    let before = process.cpu_time();
    sleep(IDLING);
    100.0 * (process.cpu_time() - before).div_duration_f64(IDLING)
}

pub fn measure(home: &Path) {
    let display = Display::start();
    // A game from deep in the dungeon, which has the most to load.
    fs::create_dir_all(home.join("deep/mrbs1")).unwrap();
    fs::write(
        home.join("deep/mrbs1/current.sav"),
        include_bytes!("../fixtures/stored/1/mrbs1/current.sav"),
    )
    .unwrap();
    let mut dosbox = Command::new("dosbox");
    dosbox.current_dir(home).env("HOME", home).env("SDL_AUDIODRIVER", "dummy");
    let ours = display.profile(&mut morabis(home, "/t --data-dir deep --window 640x400"), &MAP);
    let theirs = display.profile(&mut dosbox, &PROMPT);
    let figures = [
        ("Launch to the resumed map", " ms"),
        ("CPU while waiting for a key", "% of a core"),
        ("Resident memory", " MiB"),
    ];
    for ((figure, unit), (ours, theirs)) in figures.into_iter().zip(ours.into_iter().zip(theirs)) {
        println!("| {figure} | {ours:.1}{unit} | {:.2} of DOSBox's {theirs:.1} |", ours / theirs);
    }

    for (place, start) in
        [("on the map", "/t --data-dir deep"), ("at the prompt", "dos --data-dir dos")]
    {
        let [bare, tube] = ["off", "tube"].map(|crt| {
            let mut command =
                morabis(home, &format!("{start} --mono --crt {crt} --window 640x400"));
            idle_load(&Process::start(command.env("DISPLAY", &display.name)))
        });
        println!(
            "| CPU while waiting {place}, behind a green `tube` | {tube:.2}% of a core | {bare:.2}% with no glass |"
        );
    }

    fs::create_dir(home.join("room")).unwrap();
    fs::write(home.join("room/module.toml"), EMPTY_ROOM).unwrap();
    let (_game, window, _) = display.launch(
        &mut morabis(home, "/t --data-dir data --module room --speed max --window 640x400"),
        &MAP,
    );
    display.x.set_input_focus(InputFocus::PARENT, window, CURRENT_TIME).unwrap().check().unwrap();
    sleep(Duration::from_millis(500));
    let latency = percentile((0..PRESSES).map(|press| display.latency(window, press)), 95);
    println!(
        "| Key to changed pixels at `--speed max`, 95th percentile | {latency:.1} ms | {:.2} frames |",
        latency * 60.03 / 1000.0
    );
}
