//! A program under measurement.

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

pub struct Process(pub Child);

pub fn morabis(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_morabis"));
    command.current_dir(home).args(arguments.split_whitespace());
    command
}

/// In milliseconds.
pub fn percentile(samples: impl IntoIterator<Item = Duration>, percent: usize) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort();
    samples[(samples.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/benchmark installs what it needs"),
        )
    }

    /// Over all its threads.
    pub fn cpu_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        let statistics =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        statistics
            .map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap()))
            .sum()
    }

    /// `VmRSS` now, or `VmHWM` at its peak.
    pub fn mebibytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        nix::sys::signal::kill(
            nix::unistd::Pid::from_raw(self.0.id() as i32),
            nix::sys::signal::SIGTERM,
        )
        .unwrap();
        self.0.wait().unwrap();
    }
}
