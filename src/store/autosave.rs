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

/// Before a write that failed is tried again, unless a newer value comes first.
const RETRY: Duration = Duration::from_secs(1);

struct Mailbox<T> {
    /// Only the newest value matters.
    pending: Option<T>,
    /// Not to be written, but like those that will be.
    sample: Option<T>,
    /// The value whose write failed, for as long as no later write has worked.
    unwritten: Option<T>,
    /// Until the player is told.
    failure: Option<io::Error>,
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

impl<T> Mailbox<T> {
    /// After this, a failure is news again.
    fn clear(&mut self) {
        self.pending = None;
        self.unwritten = None;
        self.failure = None;
    }
}

impl<T: Stored> Shared<T> {
    /// Fails if the newest value is not on disk.
    fn write_pending(&self) -> io::Result<()> {
        let slot = lock(&self.slot);
        let mut mailbox = lock(&self.mailbox);
        let unwritten = mailbox.unwritten.take();
        let was_failing = unwritten.is_some();
        let Some(value) = mailbox.pending.take().or(unwritten) else { return Ok(()) };
        drop(mailbox);
        let outcome = slot.save(&value);
        let mut mailbox = lock(&self.mailbox);
        match &outcome {
            Ok(()) => mailbox.failure = None,
            Err(error) => {
                mailbox.unwritten = Some(value);
                // One failure is news; a run of them is the same news.
                if !was_failing {
                    mailbox.failure = Some(io::Error::new(error.kind(), error.to_string()));
                }
            }
        }
        outcome
    }

    /// Waits until there is something to write, and returns whether that is the last.
    fn wait_for_work(&self) -> bool {
        let is_idle = |mailbox: &mut Mailbox<T>| {
            mailbox.pending.is_none() && mailbox.sample.is_none() && !mailbox.is_closed
        };
        let mailbox = lock(&self.mailbox);
        if mailbox.unwritten.is_some() {
            let woken = self.news.wait_timeout_while(mailbox, RETRY, is_idle);
            woken.map_or(true, |(mailbox, _)| mailbox.is_closed)
        } else {
            self.news.wait_while(mailbox, is_idle).map_or(true, |mailbox| mailbox.is_closed)
        }
    }

    fn serve(&self) {
        loop {
            let is_closed = self.wait_for_work();
            let sample = lock(&self.mailbox).sample.take();
            if let Some(sample) = sample.filter(|_| !is_closed) {
                lock(&self.slot).prepare(&sample);
                continue;
            }
            // A failure waits in the mailbox.
            let _ = self.write_pending();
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
            sample: None,
            unwritten: None,
            failure: None,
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

    /// Makes the first save of such a value as quick as the later ones.
    pub fn prepare(&self, sample: T) {
        lock(&self.shared.mailbox).sample = Some(sample);
        self.shared.news.notify_one();
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        lock(&self.shared.mailbox).failure.take()
    }

    /// A failure is left for `take_failure`.
    pub fn finish_pending(&self) {
        let _ = self.shared.write_pending();
    }

    /// Nothing that was offered before is written after this.
    pub fn discard_pending(&self) {
        let _slot = lock(&self.shared.slot);
        lock(&self.shared.mailbox).clear();
    }

    /// Fails if the newest value is not on disk.
    pub fn close(self) -> io::Result<()> {
        self.shared.write_pending()
    }

    /// If it works, it supersedes whatever is pending.
    pub fn store_now(&self, value: &T) -> io::Result<()> {
        let slot = lock(&self.shared.slot);
        slot.save(value)?;
        lock(&self.shared.mailbox).clear();
        Ok(())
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
