//! Which tables a game gets, of those that are left to its seed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use crate::base::dice::{Rng, Seed};

#[derive(Clone, Copy)]
pub enum Dealing {
    By(Seed),
    /// Every deal begins at this option. The compiler goes round, to see each option once.
    From(usize),
}

pub struct Dealer {
    dealing: Dealing,
    /// Every option that there is, and whether it was dealt.
    options: RefCell<BTreeMap<String, bool>>,
    /// The most options of any deal, or 0 if the module has none.
    pub largest: Cell<usize>,
    /// What was dealt, in words.
    pub account: RefCell<Vec<String>>,
}

impl Dealer {
    pub fn new(dealing: Dealing) -> Self {
        Self {
            dealing,
            options: RefCell::default(),
            largest: Cell::new(0),
            account: RefCell::default(),
        }
    }

    /// The places of `count` among so many. Saves rely on a seed dealing alike for good.
    pub fn draw(&self, deal: &str, among: usize, count: usize) -> Vec<usize> {
        self.largest.set(self.largest.get().max(among));
        let mut places = Vec::from_iter(0..among);
        match self.dealing {
            Dealing::By(seed) => Rng::new(seed, &format!("deal {deal}")).shuffle(&mut places),
            Dealing::From(first) => places.rotate_left(first % among.max(1)),
        }
        places.truncate(count);
        places
    }

    /// Returns whether the option is new.
    pub fn note(&self, option: &str, is_dealt: bool) -> bool {
        self.account.borrow_mut().extend(is_dealt.then(|| format!("`{option}`")));
        self.options.borrow_mut().insert(option.to_owned(), is_dealt).is_none()
    }

    pub fn has_dealt(&self, option: &str) -> Option<bool> {
        self.options.borrow().get(&option.trim().to_lowercase()).copied()
    }

    pub fn options(&self) -> Vec<String> {
        self.options.borrow().keys().cloned().collect()
    }
}
