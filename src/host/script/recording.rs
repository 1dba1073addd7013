//! The speaker's samples, into the `--wav` file.

use std::{
    fs::File,
    io::{self, BufWriter, Seek},
    path::Path,
};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::{host::signals::PowerSwitch, pc::speaker::SAMPLE_RATE};

const SPEC: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub struct Recording {
    writer: WavWriter<BufWriter<File>>,
    spool: Option<Spool>,
}

/// A WAV begins with its length, so one that is meant for a pipe waits in a file until it is whole.
struct Spool {
    file: File,
    pipe: File,
}

impl Recording {
    /// `None` if the power went off while a pipe had no reader.
    pub fn create(path: &Path, power: &PowerSwitch) -> anyhow::Result<Option<Self>> {
        let path = path.to_owned();
        let Ok(output) = power.wait_for(|| File::create(path)) else { return Ok(None) };
        let mut output = output?;
        let (file, spool) = if output.stream_position().is_ok() {
            (output, None)
        } else {
            let file = tempfile::tempfile()?;
            (file.try_clone()?, Some(Spool { file, pipe: output }))
        };
        Ok(Some(Self { writer: WavWriter::new(BufWriter::new(file), SPEC)?, spool }))
    }

    pub fn add(&mut self, samples: &[f32]) -> anyhow::Result<()> {
        let mut writer = self.writer.get_i16_writer(samples.len() as u32);
        for sample in samples {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        Ok(writer.flush()?)
    }

    pub fn finish(self, power: &PowerSwitch) -> anyhow::Result<()> {
        self.writer.finalize()?;
        let Some(Spool { mut file, mut pipe }) = self.spool else { return Ok(()) };
        file.rewind()?;
        match power.wait_for(move || io::copy(&mut file, &mut pipe)) {
            Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}
