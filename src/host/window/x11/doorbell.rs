//! Wakes a thread that sleeps on file descriptors.

use std::{
    io::{self, Read, Write},
    os::{
        fd::{AsFd, BorrowedFd},
        unix::net::UnixStream,
    },
    sync::Arc,
};

use signal_hook::low_level::pipe;

use crate::host::signals::PowerSwitch;

pub struct Doorbell {
    bell: UnixStream,
    button: Arc<UnixStream>,
}

impl Doorbell {
    /// A signal that switches the power off rings it too.
    pub fn new() -> io::Result<Self> {
        let (bell, button) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        button.set_nonblocking(true)?;
        for signal in PowerSwitch::signals() {
            pipe::register(signal, button.try_clone()?)?;
        }
        Ok(Self { bell, button: Arc::new(button) })
    }

    pub fn ringer(&self) -> impl Fn() + Send + use<> {
        let button = self.button.clone();
        // A full socket is ringing already.
        move || drop((&*button).write(&[0]))
    }

    pub fn hush(&self) {
        // It ends with an error, once there is no more to read.
        let _ = (&self.bell).read_to_end(&mut Vec::new());
    }
}

impl AsFd for Doorbell {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.bell.as_fd()
    }
}
