//! Programs that end with the test that started them.

use std::{
    fs, io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus, Stdio},
};

use nix::{
    sys::signal::{self, Signal},
    unistd::Pid,
};

use super::wait_for;

pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.process_group(0).stdin(Stdio::null()).spawn();
        Self(started(command, child))
    }

    /// For servers, whose chatter would bury the results.
    pub fn start_quietly(command: &mut Command) -> Self {
        Self::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    /// Reaches the program's own children too.
    pub fn signal(&self, signal: Signal) {
        signal::killpg(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }

    /// Unlike the share of a core that a program gets, this tells spinning on a busy machine too.
    pub fn is_asleep(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok())
            .all(|status| status.contains("(sleeping)"))
    }

    /// How often its threads have been given a core.
    pub fn wake_ups(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok())
            .map(|line| line.split_whitespace().nth(2).unwrap().parse::<u64>().unwrap())
            .sum()
    }

    /// Lets the program tidy up, as an X server must to free its display number.
    pub fn stop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal(Signal::SIGTERM);
            self.0.wait().unwrap();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal(Signal::SIGKILL);
            self.0.wait().unwrap();
        }
    }
}

/// What a program printed, or its complaint if it failed.
pub fn attempt(command: &mut Command) -> Result<Vec<u8>, String> {
    let output = command.output();
    let output = started(command, output);
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr))),
    }
}

#[track_caller]
pub fn run(command: &mut Command) -> String {
    String::from_utf8(attempt(command).unwrap()).unwrap().trim_end().to_owned()
}

fn started<T>(command: &Command, outcome: io::Result<T>) -> T {
    outcome.unwrap_or_else(|error| {
        let program = command.get_program().display();
        panic!("cannot start {program}: {error}; scripts/test installs what these tests need")
    })
}
