//! Requests from outside that the program end.

use std::{
    ffi::c_int,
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
    /// A sleeper whom no signal can wake looks at the switch this often.
    pub const LONGEST_NAP: Duration = Duration::from_millis(140);

    /// Those that press it.
    pub fn signals() -> impl Iterator<Item = c_int> {
        let hang_up = [
            #[cfg(unix)]
            consts::SIGHUP,
        ];
        consts::TERM_SIGNALS.iter().copied().chain(hang_up)
    }

    pub fn install() -> std::io::Result<Self> {
        let pressed = Arc::new(AtomicBool::new(false));
        for signal in Self::signals() {
            flag::register(signal, pressed.clone())?;
        }
        // Caught, a file size limit fails the write instead of killing the process.
        #[cfg(unix)]
        flag::register(consts::SIGXFSZ, Arc::default())?;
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
