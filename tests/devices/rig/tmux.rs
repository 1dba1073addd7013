//! The game in a terminal that can be typed at and read back.

use std::{fs, process::Command};

use nix::unistd::Pid;

use super::{
    game::Game,
    process::{self, Process},
    wait_for, watch,
};

/// Notes the terminal's settings around the game, and then keeps the terminal open.
const SHELL: &str = r#"
stty -g > before
sh -c 'echo $$ > pid; exec "$@"' game "$@"
status=$?
stty -g > after
echo $status > status
exec cat
"#;

pub struct Tmux<'a> {
    _server: Process,
    game: &'a Game,
}

impl<'a> Tmux<'a> {
    pub fn start(game: &'a Game, size: (u16, u16), arguments: &str) -> Self {
        Self::start_after("", game, size, arguments)
    }

    /// The shell runs `prelude` first.
    pub fn start_after(
        prelude: &str,
        game: &'a Game,
        (columns, rows): (u16, u16),
        arguments: &str,
    ) -> Self {
        let play =
            game.command_under(&["sh", "-c", &format!("{prelude}{SHELL}"), "shell"], arguments);
        let server = Process::start_quietly(Self::client(game).arg("-D"));
        let tmux = Self { _server: server, game };
        // -N keeps an early client from starting a server of its own.
        let answer = || process::attempt(Self::client(game).args(["-N", "show-options", "-s"]));
        watch("tmux", answer, Result::is_ok).unwrap();
        process::run(
            Self::client(game)
                .args(["new-session", "-d", "-x", &columns.to_string(), "-y", &rows.to_string()])
                .arg(play.get_program())
                .args(play.get_args()),
        );
        tmux
    }

    fn client(game: &Game) -> Command {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-S"]).arg(game.path("tmux"));
        command.current_dir(game.path("")).env_remove("TMUX").env_remove("DISPLAY");
        command.env("ALSA_CONFIG_PATH", game.path("alsa.conf"));
        command
    }

    #[track_caller]
    pub fn run(&self, command: &str) -> String {
        process::run(Self::client(self.game).args(command.split_whitespace()))
    }

    pub fn screen(&self) -> String {
        self.run("capture-pane -p")
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        watch(text, || self.screen(), |screen| screen.contains(text))
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.number_in("pid"))
    }

    /// Waits for the game to end.
    #[track_caller]
    pub fn exit_status(&self) -> i32 {
        self.number_in("status")
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let settings = |name| fs::read_to_string(self.game.path(name)).unwrap();
        assert_eq!(settings("after"), settings("before"));
        let modes = "display -p alternate=#{alternate_on},mouse=#{mouse_any_flag},\
                     cursor=#{cursor_flag},wrap=#{wrap_flag}";
        let usual = "alternate=0,mouse=0,cursor=1,wrap=1";
        watch("the usual modes", || self.run(modes), |modes| modes == usual);
    }

    #[track_caller]
    fn number_in(&self, name: &str) -> i32 {
        wait_for(name, || fs::read_to_string(self.game.path(name)).ok()?.trim().parse().ok())
    }
}
