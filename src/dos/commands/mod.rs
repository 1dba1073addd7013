//! The table of commands, and `HELP`.

mod dir;
mod environment;
mod files;
mod machine;

use super::{
    command_line::{Arguments, READ_ONLY, is_separator},
    shell::Shell,
    stop::{Outcome, Stop, fail},
};

pub struct Command {
    pub name: &'static str,
    does: &'static str,
    usage: &'static str,
    /// It is given all that follows its name.
    pub run: fn(&mut Shell, &str) -> Outcome,
}

pub const ALL: &[Command] = &[
    Command {
        name: "CD",
        does: "Changes the directory",
        run: files::cd,
        usage: "CD [drive:][path]\n\nCD.. goes up, and CD\\ to the root. Each drive keeps its own directory.",
    },
    Command { name: "CLS", does: "Clears the screen", usage: "CLS", run: machine::cls },
    Command {
        name: "DATE",
        does: "Shows the date",
        usage: "DATE [/T]\n\n  /T  The date alone",
        run: machine::date,
    },
    Command {
        name: "DIR",
        does: "Lists a directory",
        run: dir::dir,
        usage: "DIR [drive:][path][name] [/W] [/P] [/B]\n\nThe name may hold * and ?.\n  /W  Five names to a row\n  /P  A page at a time\n  /B  The names alone",
    },
    Command {
        name: "ECHO",
        does: "Shows a message",
        run: environment::echo,
        usage: "ECHO [ON | OFF | message]\n\nECHO OFF hides the lines of a batch file. ECHO. shows a blank line.",
    },
    Command {
        name: "EXIT",
        does: "Switches the PC off",
        usage: "EXIT",
        run: |_, _| Err(Stop::Exit),
    },
    Command {
        name: "HELP",
        does: "Explains a command",
        usage: "HELP [command]\n\nSo does /? after any command.",
        run: help,
    },
    Command { name: "MEM", does: "Shows the memory", usage: "MEM", run: machine::mem },
    Command {
        name: "MODE",
        does: "Changes the display",
        run: machine::mode,
        usage: "MODE [MONO | CO80]\n\nMONO is the MDA, and CO80 the colour adapter. SETUP makes a change that lasts.",
    },
    Command {
        name: "MORE",
        does: "Shows a page at a time",
        run: files::more,
        usage: "MORE file\nMORE < file\ncommand | MORE\n\nAny key turns the page, and Esc stops.",
    },
    Command {
        name: "PATH",
        does: "Says where programs are",
        run: environment::path,
        usage: "PATH [directory[;directory...]]\n\nPATH ; empties it.",
    },
    Command { name: "PAUSE", does: "Waits for a key", usage: "PAUSE", run: environment::pause },
    Command {
        name: "PROMPT",
        does: "Changes the prompt",
        run: environment::prompt,
        usage: "PROMPT [text]\n\n  $P path   $N drive   $D date   $T time   $V version   $_ new line\n  $G >      $L <       $B |      $Q =      $$ $         $H backspace\n  $E escape, as in PROMPT $E[1;33m$P$G$E[m",
    },
    Command { name: "REM", does: "Marks a remark", usage: "REM [remark]", run: |_, _| Ok(()) },
    Command {
        name: "TIME",
        does: "Shows the time",
        usage: "TIME [/T]\n\n  /T  The time alone",
        run: machine::time,
    },
    Command {
        name: "TYPE",
        does: "Shows a text or ANSI file",
        usage: "TYPE file [file...]",
        run: files::type_out,
    },
    Command { name: "VER", does: "Shows the version", usage: "VER", run: machine::ver },
];

const WOULD_WRITE: [&str; 16] = [
    "ATTRIB", "COPY", "DEL", "DELTREE", "EDIT", "EDLIN", "ERASE", "FDISK", "FORMAT", "MD", "MKDIR",
    "MOVE", "RD", "REN", "RENAME", "RMDIR",
];
const NOT_PLAIN: [&str; 6] = ["CALL", "FOR", "GOTO", "IF", "SET", "SHIFT"];

/// With what follows. No blank is needed after the name, as in `CD..` and `DIR/W`.
pub fn named_by(line: &str) -> Option<(&'static Command, &str)> {
    let (word, tail) =
        line.split_at(line.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(line.len()));
    let word = if word.eq_ignore_ascii_case("CHDIR") { "CD" } else { word };
    let is_whole =
        tail.chars().next().is_none_or(|next| is_separator(next) || ".\\/\"<>|".contains(next));
    Some((ALL.iter().find(|command| is_whole && command.name.eq_ignore_ascii_case(word))?, tail))
}

/// For a command that every other DOS had.
pub fn why_missing(word: &str) -> Option<String> {
    match word.to_uppercase().as_str() {
        word if WOULD_WRITE.contains(&word) => Some(format!("There is no {word}. {READ_ONLY}")),
        word if NOT_PLAIN.contains(&word) => {
            Some(format!("There is no {word}. Batch files here are plain lines."))
        }
        "PKUNZIP" => {
            Some("There is no need to unzip. See MORE \\USR\\MORABIS\\MORABIS.DOC".to_owned())
        }
        _ => None,
    }
}

impl Command {
    pub fn is_remark(&self) -> bool {
        self.name == "REM"
    }

    pub fn takes_only_folders(&self) -> bool {
        self.name == "CD"
    }

    pub fn explain(&self, shell: &mut Shell) -> Outcome {
        shell.say(&format!("{}.\n\n{}", self.does, self.usage))
    }
}

fn help(shell: &mut Shell, tail: &str) -> Outcome {
    let programs = shell.programs()?;
    if let Some(word) = Arguments::of(tail, 1, &[])?.names.first() {
        return match (
            named_by(word),
            programs.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)),
        ) {
            (Some((command, _)), _) => command.explain(shell),
            (_, Some((name, title))) => shell.say(&format!("{title}. {name} /? tells more.")),
            _ => fail(format!("No such command: {word}. HELP alone lists them.")),
        };
    }
    let commands = Vec::from_iter(
        ALL.iter()
            .map(|it| (it.name.to_owned(), it.does))
            .chain([("C: D:".to_owned(), "Changes the drive")]),
    );
    for table in [programs, commands] {
        let cell = |index: usize| {
            table.get(index).map_or(String::new(), |(name, does)| format!("{name:10}{does:30}"))
        };
        let rows = table.len().div_ceil(2);
        for row in 0..rows {
            shell.say((cell(row) + &cell(row + rows)).trim_end())?;
        }
        shell.say("")?;
    }
    shell.say("HELP DIR explains DIR. Tab finishes a name, ↑ brings back a line, Ctrl+C\nbreaks off, and F10, a click or a pad opens a menu. MORE \\DOS\\DOS.DOC has more.")
}
