//! Real gamepads, through gilrs, on a thread that sleeps until one of them is touched.

mod held;
mod translate;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use gilrs::{
    EventType, Filter, Gilrs, GilrsBuilder,
    ev::filter::{Jitter, axis_dpad_to_button, deadzone},
};

use crate::pc::{host::Event, input::pad::PadEvent};
use held::Held;
use translate::{Layout, translate};

/// All pads act as one, and may come and go. Where the system has no pad support there are none.
pub struct Gamepads {
    events: Receiver<PadEvent>,
    is_any_connected: Arc<AtomicBool>,
}

impl Gamepads {
    /// `wake` is called on another thread, whenever there is something new to [`Self::poll`].
    pub fn open(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, events) = mpsc::channel();
        let is_any_connected = Arc::<AtomicBool>::default();
        let builder = GilrsBuilder::new().with_force_feedback(false);
        // `filtered` does both of these.
        if let Ok(gilrs) = builder.with_default_filters(false).set_update_state(false).build() {
            let listener = Listener { gilrs, sender, is_any_connected: is_any_connected.clone() };
            listener.count_pads();
            thread::spawn(move || listener.run(wake));
        }
        Self { events, is_any_connected }
    }

    pub fn is_any_connected(&self) -> bool {
        self.is_any_connected.load(Ordering::Relaxed)
    }

    pub fn poll(&mut self) -> Vec<Event> {
        self.events.try_iter().map(Event::Pad).collect()
    }
}

struct Listener {
    gilrs: Gilrs,
    sender: Sender<PadEvent>,
    is_any_connected: Arc<AtomicBool>,
}

impl Listener {
    fn run(mut self, wake: impl Fn()) {
        let mut held = Held::default();
        loop {
            let event = self.wait();
            let Some(event) = self.filtered(event) else { continue };
            if matches!(event.event, EventType::Connected | EventType::Disconnected) {
                self.count_pads();
            }
            let mut news = translate(event.event, Layout::of(self.gilrs.gamepad(event.id)));
            news.retain(|news| held.is_news(event.id.into(), *news));
            if news.iter().any(|news| self.sender.send(*news).is_err()) {
                return;
            }
            if !news.is_empty() {
                wake();
            }
        }
    }

    /// gilrs returns with nothing after each burst. For a pad that has been pulled out it does so
    /// at once and every time, until the system says that it is gone.
    fn wait(&mut self) -> gilrs::Event {
        loop {
            if let Some(event) = (0..4).find_map(|_| self.gilrs.next_event_blocking(None)) {
                return event;
            }
            thread::sleep(Duration::from_millis(4));
        }
    }

    /// gilrs's own filters, but for one thing: they take a button's value to start at 0, and so
    /// would drop the first Up or Left of a D-pad that is two axes.
    fn filtered(&mut self, event: gilrs::Event) -> Option<gilrs::Event> {
        let gilrs = &mut self.gilrs;
        let event = match event.event {
            EventType::ButtonChanged(..) => event,
            _ => event
                .filter_ev(&axis_dpad_to_button, gilrs)
                .filter_ev(&Jitter::new(), gilrs)
                .filter_ev(&deadzone, gilrs)?,
        };
        gilrs.update(&event);
        Some(event)
    }

    fn count_pads(&self) {
        self.is_any_connected.store(self.gilrs.gamepads().next().is_some(), Ordering::Relaxed);
    }
}
