//! A script's lines, read on a thread so that a signal is noticed while the next is awaited.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{base::files::KIB, host::signals::PowerSwitch, pc::PowerOff};

const LONGEST_LINE: u64 = 64 * KIB;

pub struct Lines(Receiver<io::Result<String>>);

impl Lines {
    /// The path `-` is standard input.
    pub fn open(path: &Path, power: &PowerSwitch) -> io::Result<Self> {
        let bytes: Box<dyn Read + Send> = if path == "-" {
            Box::new(io::stdin())
        } else {
            // Opening a pipe waits for its writer.
            let path = path.to_owned();
            match power.wait_for(|| File::open(path)) {
                Ok(file) => Box::new(file?),
                Err(PowerOff) => Box::new(io::empty()),
            }
        };
        let (sender, receiver) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
            let mut text = BufReader::new(text);
            while let Some(line) = read_line(&mut text).transpose() {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self(receiver))
    }

    /// `None` at the script's end, or when the power is switched off.
    pub fn next(&self, power: &PowerSwitch) -> Option<io::Result<String>> {
        loop {
            power.check().ok()?;
            match self.0.recv_timeout(Duration::from_millis(20)) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
    }
}

fn read_line(text: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = String::new();
    let length = text.take(LONGEST_LINE + "\r\n".len() as u64).read_line(&mut line)?;
    if line.trim_end_matches(['\r', '\n']).len() as u64 > LONGEST_LINE {
        return Err(io::Error::other("the line is longer than the limit of 64 KiB"));
    }
    Ok((length > 0).then_some(line))
}
