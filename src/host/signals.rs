//! Requests from outside that the program end.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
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
        Ok(Self(pressed))
    }

    pub fn check(&self) -> Result<(), PowerOff> {
        if self.0.load(Ordering::Relaxed) { Err(PowerOff) } else { Ok(()) }
    }
}
