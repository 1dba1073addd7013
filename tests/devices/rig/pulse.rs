//! A sound server, and a recording of all that is played through it.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::{
    game::Game,
    process::{self, Process},
    watch,
};

pub const RATE: usize = 48_000;

pub struct Pulse {
    _recorder: Process,
    _server: Process,
    recording: PathBuf,
    _home: TempDir,
}

impl Pulse {
    /// Becomes the sound card of `game`.
    pub fn start(game: &Game) -> Self {
        let (home, socket) = (TempDir::new().unwrap(), game.path("pulse"));
        let address = format!("unix:{}", socket.display());
        let alsa = format!("pcm.!default {{ type pulse server \"{address}\" }}");
        fs::write(game.path("alsa.conf"), alsa).unwrap();
        let tool = |program| {
            let mut command = Command::new(program);
            command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
            command.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
            command.env("PULSE_SERVER", &address);
            command
        };
        let server = Process::start_quietly(tool("pulseaudio").args([
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--disable-shm=yes",
            "-L",
            &format!("module-null-sink sink_name=room rate={RATE} format=float32le norewinds=1"),
            "-L",
            &format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display()),
        ]));
        watch("pulseaudio", || process::attempt(tool("pactl").arg("info")), Result::is_ok).unwrap();
        let recording = home.path().join("recording");
        let recorder = Process::start(
            tool("parec")
                .args(["-d", "room.monitor", "--format=float32le", "--channels=1"])
                .args([&format!("--rate={RATE}"), "--latency-msec=20"])
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null()),
        );
        let pulse = Self { _recorder: recorder, _server: server, recording, _home: home };
        pulse.listen_for(1);
        pulse
    }

    pub fn heard(&self) -> Vec<f32> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample)).collect()
    }

    /// Waits for that many more samples.
    pub fn listen_for(&self, samples: usize) {
        let goal = self.heard().len() + samples;
        watch("the recording to grow", || self.heard().len(), |length| *length >= goal);
    }

    /// Waits until that many samples in all were not silent.
    #[track_caller]
    pub fn hears(&self, samples: usize) {
        let sounding = || self.heard().iter().filter(|sample| **sample != 0.0).count();
        watch("sound", sounding, |count| *count >= samples);
    }
}
