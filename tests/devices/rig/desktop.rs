//! An X server with a window manager, and the game's window on it.

use std::{
    fs::{self, File},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::{
    photo::Photo,
    process::{self, Process},
    wait_for, watch,
};

pub const SCREEN: (usize, usize) = (1366, 768);

/// Like most managers, it grabs each click before the window gets it.
const OPENBOX_SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
  </context></mouse>
</openbox_config>"#;

pub struct Desktop {
    manager: Option<Process>,
    server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let mut desktop = Self::without_manager();
        fs::write(desktop.home.path().join("rc.xml"), OPENBOX_SETTINGS).unwrap();
        let arguments = ["--sm-disable", "--config-file", "rc.xml", "--startup", "touch ready"];
        desktop.manager = Some(Process::start_quietly(desktop.client("openbox").args(arguments)));
        watch("openbox", || desktop.home.path().join("ready"), |ready| ready.exists());
        desktop
    }

    /// Nothing holds a window to the ratio that it asks for, as under a tiling manager.
    pub fn without_manager() -> Self {
        Self::with_colour_bits(24)
    }

    pub fn with_colour_bits(bits: u8) -> Self {
        let home = TempDir::new().unwrap();
        let number = home.path().join("display");
        let server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"])
                .arg(format!("{}x{}x{bits}", SCREEN.0, SCREEN.1))
                .stdout(File::create(&number).unwrap())
                .stderr(Stdio::null()),
        );
        let number = watch("Xvfb", || fs::read_to_string(&number).unwrap(), |n| n.ends_with('\n'));
        Self { manager: None, server, display: format!(":{}", number.trim()), home }
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn client(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("HOME", self.home.path());
        command.current_dir(self.home.path());
        command
    }

    #[track_caller]
    pub fn xdotool(&self, commands: &str) -> String {
        process::run(self.client("xdotool").args(commands.split_whitespace()))
    }

    /// Takes xdotool's names and X keycodes. The PC's buffer holds fifteen.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Returns once the window shows something and has the focus.
    #[track_caller]
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let process = Process::start(command.env("DISPLAY", &self.display));
        let window = Window { process, id: self.find("Morabis"), desktop: self };
        watch("a picture", || window.photo().lit_area(), Option::is_some);
        self.focus(&window.id);
        window
    }

    #[track_caller]
    pub fn find(&self, title: &str) -> String {
        let search = ["search", "--onlyvisible", "--name", title];
        let id = wait_for(title, || process::attempt(self.client("xdotool").args(search)).ok());
        String::from_utf8(id).unwrap().trim().to_owned()
    }

    #[track_caller]
    pub fn focus(&self, id: &str) {
        let focused = || self.xdotool(&format!("windowfocus {id} getwindowfocus -f"));
        watch("the focus", focused, |focused| focused == id);
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.manager = None;
        self.server.stop();
    }
}

pub struct Window<'a> {
    pub process: Process,
    pub id: String,
    desktop: &'a Desktop,
}

impl Window<'_> {
    pub fn photo(&self) -> Photo {
        // xwd fails on a window that changes size under it.
        let arguments = ["-silent", "-nobdrs", "-id", &self.id];
        let dump = || process::attempt(self.desktop.client("xwd").args(arguments));
        Photo::from_xwd(&watch("xwd", dump, Result::is_ok).unwrap())
    }

    pub fn click(&self, column: usize, row: usize) {
        let (xs, ys) = self.photo().cell(column, row);
        let (x, y) = (xs.start.midpoint(xs.end), ys.start.midpoint(ys.end));
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id));
    }

    pub fn resize(&self, (width, height): (usize, usize)) {
        let id = &self.id;
        self.desktop.xdotool(&format!("windowmove {id} 0 0 windowsize {id} {width} {height}"));
    }

    pub fn position(&self) -> String {
        let geometry = self.desktop.xdotool(&format!("getwindowgeometry {}", self.id));
        geometry.lines().find(|line| line.contains("Position")).unwrap().to_owned()
    }

    #[track_caller]
    pub fn close(mut self) {
        self.desktop.press("alt+F4");
        assert!(self.process.wait().success());
    }

    /// Keys are served in order, so all earlier ones have had their effect by then.
    #[track_caller]
    pub fn quit(mut self) {
        self.desktop.press("Q");
        let status = self.process.wait();
        assert!(status.success(), "{status}");
    }
}
