//! The loop of the prompt: read a line, and run the command, the program or the batch file.

use serde_json::{Value, json};

use super::{
    batch::Batch,
    command_line::{self, LONGEST_LINE, Redirected, is_separator, split_before},
    commands,
    screen::Output,
    shell::{Call, Setup, Shell},
    stop::{Outcome, Stop, fail},
    typing::LineEditor,
};
use crate::{
    base::text::{self, capitalised},
    drives::{DosPath, Drive, Found, Node, NotReached},
    pc::{Pc, clock::Ticks, disk_drive::DiskWork, host::Probe},
    ui,
};

const FIRST_LINE: &str = "C:\\AUTOEXEC.BAT";
/// DOS read a batch file afresh for each line.
const EACH_BATCH_LINE: Ticks = Ticks::from_millis(2);

impl Probe for DosPath {
    fn state(&self) -> Value {
        json!({ "cwd": self.to_string() })
    }
}

/// Until `EXIT`, or the power goes off.
pub fn run<'a>(pc: &'a mut Pc, setup: Setup<'a>) -> anyhow::Result<()> {
    pc.catch_break();
    let (mut shell, mut editor) = (Shell::new(pc, setup), LineEditor::default());
    let mut outcome = shell.obey(FIRST_LINE);
    loop {
        match outcome {
            Err(Stop::Exit | Stop::PowerOff) => return shell.last_failure.map_or(Ok(()), Err),
            Err(Stop::Break) => outcome = shell.show_break(),
            Ok(()) | Err(Stop::Failed(_)) => outcome = shell.read_and_obey(&mut editor),
        }
    }
}

impl Shell<'_, '_> {
    fn read_and_obey(&mut self, editor: &mut LineEditor) -> Outcome {
        self.publish();
        self.screen.begin_work();
        self.screen.recover()?;
        if self.echoes {
            self.show_prompt()?;
            self.screen.recover()?;
        }
        let line = editor.read(self)?;
        self.obey(&line)
    }

    fn show_break(&mut self) -> Outcome {
        self.screen.reset_colours()?;
        Ok("^C\n".chars().try_for_each(|character| self.screen.put(character))?)
    }

    fn publish(&mut self) {
        self.screen.pc.set_probe(Some(Box::new(self.folders.current())));
    }

    /// A batch file that names another, or itself, hands over and does not come back.
    fn obey(&mut self, line: &str) -> Outcome {
        let echoed = self.echoes;
        let mut is_a_batch = false;
        let outcome = self.with_redirection(line, |shell, mut batch| {
            is_a_batch = batch.is_some();
            while let Some(next) = batch {
                batch = shell.run_batch(&next)?;
            }
            Ok(None)
        });
        if is_a_batch {
            self.echoes = echoed;
        }
        outcome.map(drop)
    }

    /// Returns the one that it hands over to.
    fn run_batch(&mut self, batch: &Batch) -> Outcome<Option<Batch>> {
        for line in batch.lines() {
            self.screen.spend(EACH_BATCH_LINE)?;
            let line = batch.expand(line, |name| match name {
                "PATH" => &self.path,
                "PROMPT" => &self.prompt,
                _ => "",
            });
            if line.chars().count() > LONGEST_LINE {
                self.say(&format!(
                    "A line is longer than {LONGEST_LINE} characters, and is left out."
                ))?;
                continue;
            }
            if self.echoes && !line.starts_with('@') {
                self.show_prompt()?;
                self.say(&line)?;
            }
            if let Some(next) = self.with_redirection(&line, |_, next| Ok(next))? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    /// Runs a line and then `go_on`, and tells of any failure where it can be seen.
    fn with_redirection(
        &mut self,
        line: &str,
        go_on: impl FnOnce(&mut Self, Option<Batch>) -> Outcome<Option<Batch>>,
    ) -> Outcome<Option<Batch>> {
        let line = line.trim_start_matches(|it| is_separator(it) || it == '@');
        let mut before = None::<Output>;
        let outcome = match commands::named_by(line) {
            Some((command, _)) if command.is_remark() && !line.contains("/?") => Ok(None),
            _ => Redirected::of(line).and_then(|redirected| {
                before = redirected.output.map(|output| self.screen.redirect(output));
                let batch = self.run_command(&redirected)?;
                go_on(self, batch)
            }),
        };
        if let Some(before) = before {
            self.screen.redirect(before);
        }
        self.publish();
        match outcome {
            Err(Stop::Failed(words)) => {
                self.screen.finish_row()?;
                self.say(&words).map(|()| None)
            }
            other => other,
        }
    }

    /// Returns the batch file that the line names, if it does.
    fn run_command(&mut self, line: &Redirected) -> Outcome<Option<Batch>> {
        let (word, tail) = split_before(line.command, |it| is_separator(it) || it == '/');
        match (commands::named_by(line.command), line.input) {
            (Some((command, tail)), Some(file)) if command.name == "MORE" => {
                (command.run)(self, &format!("{tail} {file}"))?
            }
            (_, Some(_)) => return fail("Only MORE reads from a <"),
            (Some((command, tail)), None) if tail.trim() == "/?" => command.explain(self)?,
            (Some((command, tail)), None) => (command.run)(self, tail)?,
            _ if line.command.trim().is_empty() => {}
            _ => match Drive::split_off(word).map_err(NotReached::from)? {
                (Some(drive), "" | "\\") => {
                    self.folders.drive = self.setup.drives.root(drive)?.path.drive
                }
                _ => return self.run_file(&word.replace('"', ""), tail),
            },
        }
        Ok(None)
    }

    fn run_file(&mut self, word: &str, tail: &str) -> Outcome<Option<Batch>> {
        let Some(file) = self.find_runnable(word)? else { return fail(self.about_unknown(word)?) };
        let words = command_line::words(tail);
        match &file.node {
            Node::Program(_) => self.run_program(&file, &words).map(|()| None),
            _ if file.name().is_some_and(|name| name.extension() == "BAT") => {
                Batch::read(&file, [vec![word.to_owned()], words].concat()).map(Some)
            }
            _ => fail(format!("{} cannot be run: this PC runs only its own programs.", file.path)),
        }
    }

    fn about_unknown(&mut self, word: &str) -> Outcome<String> {
        if let Some(why) = commands::why_missing(word) {
            return Ok(why);
        }
        let known = Vec::from_iter(self.command_names()?.iter().map(|name| name.to_lowercase()));
        let meant = text::closest(word, known.iter().map(String::as_str));
        Ok(match meant {
            Some(meant) => format!(
                "No such command or program: {word}. Did you mean {}?",
                meant.to_uppercase()
            ),
            None => format!("No such command or program: {word}. HELP lists them."),
        })
    }

    fn run_program(&mut self, file: &Found, words: &[String]) -> Outcome {
        let Some(file) = file.name() else { return Ok(()) };
        self.screen.pc.use_disk(DiskWork::Transfer);
        let outcome =
            (self.setup.run)(self.screen.pc, Call { file, words, folders: &self.folders });
        if self.screen.pc.is_off() {
            self.last_failure = outcome.err();
            return Err(Stop::PowerOff);
        }
        self.screen.pc.stop_repeating();
        self.screen.repaint()?;
        let text = outcome.unwrap_or_else(|error| capitalised(&format!("{error:#}")));
        for line in text.lines() {
            // A line of source keeps its columns, for the mark beneath it.
            let is_source = line
                .trim_start()
                .trim_start_matches(|it: char| it.is_ascii_digit())
                .trim_start()
                .starts_with('|');
            let rows = if is_source {
                vec![line.to_owned()]
            } else {
                ui::wrap(line, ui::SCREEN.width - 1)
            };
            rows.iter().try_for_each(|row| self.say(row))?;
        }
        Ok(())
    }
}
