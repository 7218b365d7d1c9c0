//! Where the points are in each format, and how to tell the formats apart.

mod ark_groth16;
mod arkworks;
mod bellman;
mod ceremony;
mod container;
mod first_key;
mod gnark;
mod halo2;
mod hex_text;
mod json;
mod kzg_json;
mod kzg_text;
mod lines;
mod parser;
mod probe;
mod ptau;
mod r1cs;
mod raw;
mod reader;
pub(crate) mod recognise;
mod sample;
mod snarkjs_json;
mod solidity;
mod trailer;
mod wrapping;
mod zkey;

use super::error::{Result, refuse};
use super::input::Input;
use super::options::{Format, Options, PointEncoding};
use super::sink::Sink;
use super::table::readers;
use parser::Parser;
use reader::{Reader, Rule};
pub(crate) use sample::options_of_list;
pub(crate) use wrapping::wrapping;

fn reader(format: Format) -> &'static Reader {
    const READERS: &[Reader] = &readers!();
    &READERS[format as usize]
}

/// Whether files of the format have a magic number, or its words.
pub(crate) fn names_itself(format: Format) -> bool {
    matches!(reader(format).rule, Rule::Named(_))
}

/// Reads a file to its end, and tells `sink` all that it holds.
pub(crate) fn file(input: &mut Input<'_>, given: &Options, sink: &mut dyn Sink) -> Result<()> {
    let options = recognise::settle(input, given)?;
    settled_file(input, &options, sink)
}

fn settled_file(input: &mut Input<'_>, options: &Options, sink: &mut dyn Sink) -> Result<()> {
    let Some(format) = options.format else { refuse!(NeedsFormat, "no format is given") };
    sink.format(format);
    let (name, is_bare) = (format.name(), matches!(format, Format::Hex | Format::Raw));
    if options.encoding != PointEncoding::Arkworks && !is_bare {
        refuse!(WrongOptions, "only hex and raw take an encoding; {name} has its own");
    }
    if options.tau_g2.is_some() && !is_bare {
        refuse!(WrongOptions, "only hex and raw take tau from a second file, and this is {name}");
    }
    (reader(format).read)(input, &mut Parser::new(options, sink))?;
    // Formats that allow a trailer have read it.
    if !input.peek()?.is_empty() {
        refuse!(Unread, "the format ends at byte {}, but the file goes on", input.offset());
    }
    Ok(())
}
