//! A link to Try It Online, which holds all that it runs.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// The fields are the language, the header, the code, the footer, the input, and then any arguments.
pub(crate) fn link(fields: &[&[u8]]) -> io::Result<String> {
    let mut deflated = DeflateEncoder::new(Vec::new(), Compression::best());
    deflated.write_all(&fields.join(&0xff))?;
    Ok(format!("https://tio.run/##{}", STANDARD_NO_PAD.encode(deflated.finish()?).replace('+', "@")))
}
