//! The self-test, the prompt and the drives.

mod ansi;
mod batch;
mod boot;
mod commands;
mod guards;
mod manual;

use crate::rig::*;

/// A home with these files in the folder `d`.
fn home_with(files: &[(&str, &[u8])]) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("d")).unwrap();
    files.iter().for_each(|(name, bytes)| home.write(&format!("d/{name}"), bytes));
    home
}

fn on_drive_d(home: &Home) -> Player {
    let mut player = home.start("dos --drive d --speed max");
    player.enter("D:");
    player
}

impl Player {
    fn enter(&mut self, line: &str) -> &mut Self {
        self.send(&format!("type {line}")).keys("enter")
    }

    /// The rows that a line puts on a clear screen, up to the next prompt.
    fn answer(&mut self, line: &str) -> String {
        let screen = self.enter("CLS").enter(line).screen();
        let rows = Vec::from_iter(screen.trim().lines().map(str::trim_end));
        rows[1..rows.len() - 1].join("\n").trim_matches('\n').to_owned()
    }

    fn last_row(&mut self) -> String {
        self.screen().trim_end().lines().last().unwrap().to_owned()
    }

    fn program(&mut self) -> serde_json::Value {
        self.state()["program"].take()
    }
}
