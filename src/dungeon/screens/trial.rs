//! `mc try`: a game that stores nothing, and whose source can be read again.

use super::{
    order::{RELOAD_HINT, RELOAD_KEY},
    session::{Backing, EndingNotes, Reloaded, Session},
};
use crate::{
    base::text::{capitalised, printable},
    dungeon::{module::Named, save::Run, sounds::Sound, words::Tone},
    pc::{Pc, PowerOff},
    ui::{Role, Scene, widgets::viewer::Page},
};

impl Session {
    pub fn trial(run: Run, reload: impl Fn() -> anyhow::Result<Reloaded> + 'static) -> Self {
        let (adventure, seed) = (run.adventure(), run.seed());
        let mut session = Self::backed_by(Backing::Trial(Box::new(reload)), run, adventure);
        session.say(format!("Trying seed {seed}. F5 reloads the source."));
        session
    }

    /// Returns whether it did. Errors are shown over `under`, or else over the map.
    pub(super) fn reload(&mut self, pc: &mut Pc, under: Option<Scene>) -> Result<bool, PowerOff> {
        loop {
            let Backing::Trial(reload) = &self.backing else { return Ok(false) };
            let Err(error) = reload().and_then(|reloaded| self.take_up_edit(reloaded)) else {
                pc.play(&Sound::Saved.tune());
                return Ok(true);
            };
            pc.play(&Sound::Refusal.tune());
            let (page, title) = (page_of(&error), "Not reloaded: the old game goes on");
            let map = self.scene();
            if !page.view_offering(pc, under.unwrap_or(&map), title, (RELOAD_KEY, RELOAD_HINT))? {
                return Ok(false);
            }
        }
    }

    fn take_up_edit(&mut self, reloaded: Reloaded) -> anyhow::Result<()> {
        let level = self.view().level_id().id_in(self.game().module()).to_owned();
        self.run = self.run.carried_over(&reloaded.adventure)?;
        self.adventure = reloaded.adventure;
        self.ending_notes = EndingNotes::default();
        self.run.log.add("Reloaded.", Tone::Good);
        if self.view().level_id().id_in(self.game().module()) != level {
            self.warn(format!("There is no level {level} now, so you are back at the start."));
        }
        if reloaded.has_warnings {
            self.warn("There are warnings, as mc check prints them.");
        }
        Ok(())
    }
}

fn page_of(error: &anyhow::Error) -> Page {
    let mut page = Page::default();
    for line in printable(&capitalised(&format!("{error:#}"))).lines() {
        page.add(line, if line.starts_with("error") { Role::Danger } else { Role::Text });
    }
    page
}
