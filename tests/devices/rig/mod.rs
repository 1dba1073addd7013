pub mod desktop;
pub mod game;
pub mod photo;
pub mod process;
pub mod pulse;
pub mod tmux;
pub mod umockdev;

use std::{
    fmt::Debug,
    thread,
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Looks again and again until what is seen will do, and returns that.
#[track_caller]
pub fn watch<T: Debug>(what: &str, mut look: impl FnMut() -> T, will_do: impl Fn(&T) -> bool) -> T {
    let start = Instant::now();
    loop {
        let seen = look();
        if will_do(&seen) {
            return seen;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}; last saw {seen:?}");
        thread::sleep(Duration::from_millis(30));
    }
}

#[track_caller]
pub fn wait_for<T: Debug>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    watch(what, look, Option::is_some).unwrap()
}

/// Gives something that must not happen the time to. A slow machine cannot fail a test by this.
pub fn linger() {
    thread::sleep(Duration::from_millis(1200));
}
