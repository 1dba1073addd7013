//! `ECHO`, `PATH`, `PROMPT` and `PAUSE`.

use crate::dos::{command_line::is_separator, prompt::BARE, shell::Shell, stop::Outcome};

pub fn echo(shell: &mut Shell, tail: &str) -> Outcome {
    match tail.trim().to_uppercase().as_str() {
        "" => return shell.say(if shell.echoes { "ECHO is on" } else { "ECHO is off" }),
        "ON" => shell.echoes = true,
        "OFF" => shell.echoes = false,
        _ => {
            // The first character only parts the message from the command.
            let message = String::from_iter(tail.chars().skip(1));
            shell.screen.write(&format!("{message}\n"))?;
        }
    }
    Ok(())
}

pub fn path(shell: &mut Shell, tail: &str) -> Outcome {
    match (tail.trim(), shell.path.as_str()) {
        ("", "") => shell.say("The PATH is empty."),
        ("", path) => shell.say(&format!("PATH={path}")),
        (path, _) => {
            shell.path = path.trim_start_matches(is_separator).to_uppercase();
            Ok(())
        }
    }
}

pub fn prompt(shell: &mut Shell, tail: &str) -> Outcome {
    let codes = tail.trim_start_matches(is_separator);
    shell.prompt = if codes.is_empty() { BARE } else { codes }.to_owned();
    Ok(())
}

pub fn pause(shell: &mut Shell, _: &str) -> Outcome {
    shell.screen.write("Press a key to go on . . . ")?;
    shell.screen.wait_for_key("")?;
    shell.screen.write("\n")
}
