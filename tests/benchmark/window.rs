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

use crate::{
    process::{Load, Process, morabis, percentile},
    rig::{
        game::{Game, ROOM},
        umockdev::{Control, LivePad, XBOX_360, button},
    },
};

/// DOSBox shows its prompt at this size, unless it is made to scale, which would cost it more.
const SIZE: (u16, u16) = (640, 400);
const LARGE: (u16, u16) = (2800, 2100);
/// If set, it makes this program the bare loop.
pub const BARE_LOOP: &str = "MORABIS_BARE_LOOP";
const LAUNCHES: usize = 9;
const IDLING: Duration = Duration::from_secs(20);
const PRESSES: u64 = 300;
const KEYPAD_5: u8 = 84;
/// It passes a turn too.
const BUTTON_B: Control = button(18);
const STEP: Duration = Duration::from_millis(100);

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
            ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "2800x2100x24"];
        let mut server =
            Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let name = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        Self { x: x11rb::connect(Some(&name)).unwrap().0, name, _server: server }
    }

    fn window(&self, size: (u16, u16)) -> Option<Window> {
        let is_it = |window: &Window| {
            let geometry = self.x.get_geometry(*window).unwrap().reply();
            let attributes = self.x.get_window_attributes(*window).unwrap().reply();
            geometry.is_ok_and(|geometry| (geometry.width, geometry.height) == size)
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
            if let Some(window) = self
                .window(SIZE)
                .filter(|window| self.strip(*window, sign.top).chunks(4).any(is_near))
            {
                return (process, window, start.elapsed());
            }
            assert!(start.elapsed() < Duration::from_secs(20), "{command:?} never showed");
            sleep(Duration::from_millis(2));
        }
    }

    /// Milliseconds to launch, the load while idle, and resident MiB.
    fn profile(&self, command: &mut Command, sign: &Sign) -> (f64, Load, f64) {
        let launch = percentile((0..LAUNCHES).map(|_| self.launch(command, sign).2), 50);
        let (process, ..) = self.launch(command, sign);
        (launch, idle_load(&process), process.mebibytes("VmRSS"))
    }

    fn press(&self, key: u8) {
        for kind in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            self.x.xtest_fake_input(kind, key, CURRENT_TIME, x11rb::NONE, 0, 0, 0).unwrap();
        }
        self.x.flush().unwrap();
    }

    fn focus(&self, window: Window) {
        self.x.set_input_focus(InputFocus::PARENT, window, CURRENT_TIME).unwrap().check().unwrap();
        sleep(Duration::from_secs(1));
    }

    /// Ten steps a second in a very large window, beside minifb alone with only one frame to a step.
    fn walking(&self, home: &Path) {
        const STEPS: u32 = 100;
        let mut command = morabis(home, "/t --seed B3 --mute --data-dir walk --window 2800x2100");
        let game = Process::start(command.env("DISPLAY", &self.name));
        sleep(Duration::from_secs(3));
        self.focus(self.window(LARGE).unwrap());
        let start = Instant::now();
        let ours = game.load_during(|| {
            for step in 1..=STEPS {
                self.press(if step % 2 == 0 { KEYPAD_5 - 1 } else { KEYPAD_5 + 1 });
                sleep((start + step * STEP).saturating_duration_since(Instant::now()));
            }
        });
        drop(game);
        let mut command = Command::new(std::env::current_exe().unwrap());
        let bare = Process::start(command.env("DISPLAY", &self.name).env(BARE_LOOP, ""));
        sleep(Duration::from_secs(2));
        let theirs = bare.load_during(|| sleep(STEPS * STEP));
        println!(
            "| Ten steps a second in a 2800×2100 window | {:.1}% of a core | {:.2} of a bare minifb loop's {:.1} |",
            ours.percent,
            ours.percent / theirs.percent,
            theirs.percent
        );
    }

    /// The 95th percentile, from a press that takes a turn to a change in the panel's count of them.
    fn latency(&self, device: &str, command: &mut Command, mut press: impl FnMut()) {
        let (_game, window, _) = self.launch(command, &MAP);
        self.focus(window);
        let samples = (0..PRESSES).map(|number| self.time_press(window, number, &mut press));
        let latency = percentile(samples, 95);
        println!(
            "| {device} to changed pixels, 95th percentile | {latency:.1} ms | {:.2} frames |",
            latency * 60.03 / 1000.0
        );
    }

    fn time_press(&self, window: Window, number: u64, press: impl FnOnce()) -> Duration {
        const TURN_ROW: i16 = 64;
        // Presses fall evenly over the frame, and late enough for the machine to be asleep.
        sleep(Duration::from_micros(150_000 + number * 7919 % 16_700));
        let (before, start) = (self.strip(window, TURN_ROW), Instant::now());
        press();
        while self.strip(window, TURN_ROW) == before {
            assert!(start.elapsed() < Duration::from_secs(5), "a press had no effect");
            sleep(Duration::from_micros(300));
        }
        start.elapsed()
    }
}

/// Once it has settled.
fn idle_load(process: &Process) -> Load {
    sleep(Duration::from_secs(10));
    process.load_during(|| sleep(IDLING))
}

pub fn bare_loop() {
    let (width, height) = (LARGE.0.into(), LARGE.1.into());
    let options =
        minifb::WindowOptions { scale_mode: minifb::ScaleMode::UpperLeft, ..<_>::default() };
    let mut window = minifb::Window::new("Bare", width, height, options).unwrap();
    window.set_target_fps(0);
    let (pixels, start) = (vec![0xAA; width * height], Instant::now());
    for frame in 1.. {
        window.update_with_buffer(&pixels, width, height).unwrap();
        sleep((start + frame * STEP).saturating_duration_since(Instant::now()));
    }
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
    fs::write(home.join("save.txt"), "key 5\nkey S").unwrap();
    let saved = morabis(home, "/t --data-dir new --seed B5 --script save.txt").status().unwrap();
    assert!(saved.success());
    let mut dosbox = Command::new("dosbox");
    dosbox.current_dir(home).env("HOME", home).env("SDL_AUDIODRIVER", "dummy");
    let [first, ours] = ["deep", "new"].map(|folder| {
        display
            .profile(&mut morabis(home, &format!("/t --data-dir {folder} --window 640x400")), &MAP)
    });
    let theirs = display.profile(&mut dosbox, &PROMPT);
    let compare = |figure: &str, ours: f64, unit: &str, theirs: f64| {
        println!("| {figure} | {ours:.2}{unit} | {:.3} of DOSBox's {theirs:.1} |", ours / theirs);
    };
    for (edition, (launch, _, memory)) in [("first", &first), ("second", &ours)] {
        compare(
            &format!("Launch to a resumed game of the {edition} edition"),
            *launch,
            " ms",
            theirs.0,
        );
        compare("Resident memory in it", *memory, " MiB", theirs.2);
    }
    let waiting = |place: &str, load: Load| {
        let unit = format!("% of a core, {:.1} wake-ups a second", load.wake_ups);
        compare(&format!("CPU while waiting {place}"), load.percent, &unit, theirs.1.percent);
    };
    waiting("on the map", ours.1);
    for (place, start) in [
        ("at the prompt", "dos --data-dir dos"),
        ("on the map, behind a green `tube`", "/t --data-dir new --mono --crt tube"),
        ("at the prompt, behind a green `tube`", "dos --data-dir dos --mono --crt tube"),
    ] {
        let mut command = morabis(home, &format!("{start} --window 640x400"));
        waiting(place, idle_load(&Process::start(command.env("DISPLAY", &display.name))));
    }
    display.walking(home);

    const QUICK: &str = "/t --speed max --window 640x400";
    let game = Game::on(ROOM);
    display.latency("Key", &mut game.command(QUICK), || display.press(KEYPAD_5));
    let game = Game::on(ROOM);
    let (mut pad, mut command) = LivePad::plug_in(&game, QUICK, &XBOX_360);
    display.latency("Pad button", &mut command, || pad.send(&[(BUTTON_B, 1), (BUTTON_B, 0)]));
}
