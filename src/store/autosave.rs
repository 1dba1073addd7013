//! Saving behind the player's back, off the thread that plays.

use std::{
    io,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{envelope::Stored, slot::Slot};

/// Between writes, so that a held key does not keep the disk busy. With the write before it and
/// the write after it, this must stay within the quarter of a second that a crash may cost.
const REST: Duration = Duration::from_millis(80);

struct Mailbox<T> {
    /// Only the newest value matters.
    pending: Option<T>,
    failure: Option<io::Error>,
    is_failing: bool,
    is_closed: bool,
}

struct Shared<T> {
    mailbox: Mutex<Mailbox<T>>,
    news: Condvar,
    /// Held from taking a value until it is written, so that an older one never lands last.
    slot: Mutex<Slot>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Stored> Shared<T> {
    fn write_pending(&self) {
        let slot = lock(&self.slot);
        let Some(value) = lock(&self.mailbox).pending.take() else { return };
        let outcome = slot.save(&value);
        let mut mailbox = lock(&self.mailbox);
        // One failure is news; a run of them is the same news.
        if !std::mem::replace(&mut mailbox.is_failing, outcome.is_err()) {
            mailbox.failure = outcome.err();
        }
    }

    fn serve(&self) {
        loop {
            let is_idle =
                |mailbox: &mut Mailbox<T>| mailbox.pending.is_none() && !mailbox.is_closed;
            let woken = self.news.wait_while(lock(&self.mailbox), is_idle);
            let is_closed = woken.map_or(true, |mailbox| mailbox.is_closed);
            self.write_pending();
            if is_closed {
                return;
            }
            drop(
                self.news
                    .wait_timeout_while(lock(&self.mailbox), REST, |mailbox| !mailbox.is_closed),
            );
        }
    }
}

/// Dropping it writes what is pending, which also happens when a panic unwinds.
pub struct Autosave<T> {
    shared: Arc<Shared<T>>,
    writer: Option<JoinHandle<()>>,
}

impl<T: Stored + Send + 'static> Autosave<T> {
    pub fn start(slot: Slot) -> Self {
        let mailbox = Mutex::new(Mailbox {
            pending: None,
            failure: None,
            is_failing: false,
            is_closed: false,
        });
        let shared = Arc::new(Shared { mailbox, news: Condvar::new(), slot: Mutex::new(slot) });
        let theirs = shared.clone();
        Self { shared, writer: Some(thread::spawn(move || theirs.serve())) }
    }

    pub fn offer(&self, value: T) {
        if lock(&self.shared.mailbox).pending.replace(value).is_none() {
            self.shared.news.notify_one();
        }
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        lock(&self.shared.mailbox).failure.take()
    }

    pub fn finish_pending(&self) {
        self.shared.write_pending();
    }

    /// Fails if the newest value is not on disk.
    pub fn close(self) -> io::Result<()> {
        self.finish_pending();
        let mut mailbox = lock(&self.shared.mailbox);
        let failure =
            mailbox.failure.take().unwrap_or_else(|| io::Error::other("writing still fails"));
        if mailbox.is_failing { Err(failure) } else { Ok(()) }
    }

    /// Supersedes whatever is pending.
    pub fn store_now(&self, value: &T) -> io::Result<()> {
        let slot = lock(&self.shared.slot);
        lock(&self.shared.mailbox).pending = None;
        slot.save(value)
    }
}

impl<T> Drop for Autosave<T> {
    fn drop(&mut self) {
        lock(&self.shared.mailbox).is_closed = true;
        self.shared.news.notify_one();
        // If the writer panicked, that has been reported already.
        let _ = self.writer.take().map(JoinHandle::join);
    }
}
