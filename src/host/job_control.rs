//! Being stopped and continued by a shell.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// On a system without job control, nothing is ever reported.
#[derive(Default)]
pub struct JobControl {
    is_asked_to_stop: Arc<AtomicBool>,
    was_continued: Arc<AtomicBool>,
}

impl JobControl {
    pub fn install() -> io::Result<Self> {
        let jobs = Self::default();
        #[cfg(unix)]
        {
            use signal_hook::{consts, flag};
            flag::register(consts::SIGTSTP, jobs.is_asked_to_stop.clone())?;
            flag::register(consts::SIGCONT, jobs.was_continued.clone())?;
        }
        Ok(jobs)
    }

    /// Stops the process if that was asked for, after `tidy_up`. Returns whether it has been
    /// stopped in any way since the last call.
    pub fn stop_if_asked(&self, tidy_up: impl FnOnce()) -> bool {
        let stops = self.is_asked_to_stop.swap(false, Ordering::Relaxed);
        if stops {
            tidy_up();
            // This fails only for a signal that the crate does not know.
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
        }
        self.was_continued.swap(false, Ordering::Relaxed) || stops
    }
}
