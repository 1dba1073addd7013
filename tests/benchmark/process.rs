//! A program under measurement.

use std::{
    fs,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

pub struct Process(pub Child);

pub struct Load {
    /// Of a core.
    pub percent: f64,
    /// In a second.
    pub wake_ups: f64,
}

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

    /// A column of the scheduler's figures, over all its threads.
    fn scheduled(&self, column: usize) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        let statistics =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        statistics
            .map(|line| line.split_whitespace().nth(column).unwrap().parse::<u64>().unwrap())
            .sum()
    }

    pub fn load_during(&self, work: impl FnOnce()) -> Load {
        let (start, before) = (Instant::now(), [0, 2].map(|column| self.scheduled(column)));
        work();
        let per_second = |column: usize| {
            self.scheduled(column).saturating_sub(before[column / 2]) as f64
                / start.elapsed().as_secs_f64()
        };
        Load { percent: per_second(0) / 1e7, wake_ups: per_second(2) }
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
