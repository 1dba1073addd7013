//! `CLS`, `VER`, `MEM`, `DATE`, `TIME` and `MODE`.

use crate::{
    base::calendar::LocalTime,
    dos::{
        command_line::Arguments,
        dates,
        prompt::VERSION,
        self_test::MEMORY,
        shell::Shell,
        stop::{Outcome, fail},
    },
    pc::video::{COLUMNS, ROWS, adapter::Adapter},
};

/// In K: what DOS 3.3 and ANSI.SYS took. Our programs are not held to what is left.
const RESIDENT: u32 = 58;

pub fn cls(shell: &mut Shell, _: &str) -> Outcome {
    shell.screen.write("\x1b[2J")
}

pub fn ver(shell: &mut Shell, tail: &str) -> Outcome {
    Arguments::none(tail)?;
    shell.say(&format!("\n{VERSION}"))
}

pub fn mem(shell: &mut Shell, tail: &str) -> Outcome {
    Arguments::none(tail)?;
    shell.say("")?;
    let rows = [
        (MEMORY, "of conventional memory"),
        (RESIDENT, "held by DOS and ANSI.SYS"),
        (MEMORY - RESIDENT, "free for a program"),
    ];
    rows.iter().try_for_each(|(kilobytes, what)| {
        shell.say(&format!("{:10} bytes {what}", kilobytes * 1024))
    })
}

pub fn date(shell: &mut Shell, tail: &str) -> Outcome {
    tell(shell, tail, "date", dates::date)
}

pub fn time(shell: &mut Shell, tail: &str) -> Outcome {
    tell(shell, tail, "time", dates::time)
}

fn tell(shell: &mut Shell, tail: &str, what: &str, spell: fn(LocalTime) -> String) -> Outcome {
    if tail.trim_start().starts_with(|it: char| it.is_ascii_digit()) {
        return fail(format!("The {what} is your own computer's, and cannot be set from here."));
    }
    let now = spell((shell.setup.calendar.now)());
    match Arguments::of(tail, 0, &["/T"])?.has("/T") {
        true => shell.say(now.trim()),
        false => shell.say(&format!("The {what} is {}", now.trim())),
    }
}

pub fn mode(shell: &mut Shell, tail: &str) -> Outcome {
    let config = *shell.screen.pc.config();
    if config.adapter != Adapter::Mda {
        shell.colour_adapter = config.adapter;
    }
    let adapter = match Arguments::of(tail, 1, &[])?
        .names
        .first()
        .map(|word| word.to_uppercase())
        .as_deref()
    {
        None | Some("CON" | "CON:") => {
            let (display, processor) = (config.adapter.description(), config.speed.processor());
            return shell.say(&format!("\nDisplay:    {display}\nText:       {COLUMNS} columns, {ROWS} lines\nProcessor:  {processor}"));
        }
        Some("MONO") => Adapter::Mda,
        Some("CO80" | "BW80") => shell.colour_adapter,
        Some("80") => config.adapter,
        Some("40" | "CO40" | "BW40") => return fail("This PC has only 80 columns."),
        Some(other) => return fail(format!("Unknown mode: {other}. The modes are MONO and CO80.")),
    };
    shell.screen.pc.switch_adapter(adapter);
    shell.screen.reset_colours()?;
    cls(shell, "")
}
