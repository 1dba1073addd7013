//! `CD`, `TYPE` and `MORE`.

use std::io::Read;

use crate::{
    dos::{
        command_line::Arguments,
        decoding,
        screen::Output,
        shell::Shell,
        stop::{Outcome, fail},
    },
    drives::{Drive, Found},
    pc::{ansi::END_OF_FILE, clock::Ticks},
};

/// Small, so that even an XT looks for a break several times a second.
const BYTES_AT_A_TIME: usize = 64;
/// A disk of the day gave about half a megabyte a second.
const EACH_READ: Ticks = Ticks(Ticks::PER_SECOND / 8000);

pub fn cd(shell: &mut Shell, tail: &str) -> Outcome {
    let typed = match &Arguments::of(tail, usize::MAX, &[])?.names[..] {
        [] => String::new(),
        [name] => name.clone(),
        _ => tail.trim().to_owned(),
    };
    if let Ok((drive, "")) = Drive::split_off(&typed) {
        let drive = shell.setup.drives.root(drive.unwrap_or(shell.folders.drive))?.path.drive;
        return shell.say(&shell.folders.on(drive).to_string());
    }
    let folder = shell.find_folder(&typed)?;
    shell.folders.set(folder.path);
    Ok(())
}

pub fn type_out(shell: &mut Shell, tail: &str) -> Outcome {
    let names = Arguments::of(tail, usize::MAX, &[])?.names;
    if names.is_empty() {
        return fail("Name a file to show.");
    }
    names.iter().try_for_each(|name| {
        let file = shell.find_file(name)?;
        show(shell, &file)
    })
}

pub fn more(shell: &mut Shell, tail: &str) -> Outcome {
    let before = shell.screen.redirect(Output::Paged);
    let outcome = type_out(shell, tail);
    shell.screen.redirect(before);
    outcome
}

fn show(shell: &mut Shell, file: &Found) -> Outcome {
    let (mut contents, mut decoder) =
        (file.node.open()?, decoding::encoding(file.charset()).new_decoder());
    let mut bytes = [0; BYTES_AT_A_TIME];
    loop {
        shell.screen.spend(EACH_READ)?;
        let count = contents.read(&mut bytes)?;
        // No byte becomes more than three, and a few may be left over from the last read.
        let mut decoded = String::with_capacity(4 * BYTES_AT_A_TIME);
        _ = decoder.decode_to_string(&bytes[..count], &mut decoded, count == 0);
        let ended = decoded.split_once(char::from(END_OF_FILE)).map(|(text, _)| text);
        shell.screen.write(&String::from_iter(
            ended.unwrap_or(&decoded).chars().map(decoding::of_the_code_page),
        ))?;
        if count == 0 || ended.is_some() {
            return Ok(());
        }
    }
}
