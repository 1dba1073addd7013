//! Requests from outside that the program end.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use signal_hook::{consts, flag};

use crate::pc::PowerOff;

/// Turns Ctrl+C, SIGTERM and SIGHUP into an orderly [`PowerOff`].
pub struct PowerSwitch(Arc<AtomicBool>);

impl PowerSwitch {
    pub fn install() -> std::io::Result<Self> {
        let pressed = Arc::new(AtomicBool::new(false));
        for signal in consts::TERM_SIGNALS {
            flag::register(*signal, pressed.clone())?;
        }
        #[cfg(unix)]
        {
            flag::register(consts::SIGHUP, pressed.clone())?;
            // Caught, a file size limit fails the write instead of killing the process.
            flag::register(consts::SIGXFSZ, Arc::default())?;
        }
        #[cfg(windows)]
        super::windows_console::terminate_on_closing()?;
        Ok(Self(pressed))
    }

    pub fn check(&self) -> Result<(), PowerOff> {
        if self.0.load(Ordering::Relaxed) { Err(PowerOff) } else { Ok(()) }
    }

    /// Does work that may block for ever, as on a full pipe, and abandons it if the power goes off.
    /// The system resumes such a call after a caught signal, so it needs a thread of its own.
    pub fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PowerOff> {
        /// Work that is not stuck gets this long to finish, even with the power off.
        const GRACE: Duration = Duration::from_millis(500);
        let (sender, outcome) = mpsc::channel();
        thread::spawn(move || sender.send(work()));
        loop {
            match outcome.recv_timeout(GRACE) {
                Err(RecvTimeoutError::Timeout) => self.check()?,
                outcome => return outcome.or(Err(PowerOff)),
            }
        }
    }
}
