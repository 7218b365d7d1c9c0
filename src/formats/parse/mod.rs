//! Where the points are in each format.

mod arkworks;
mod bellman;
mod ceremony;
mod container;
mod gnark;
mod halo2;
mod hex_text;
mod json;
mod kzg_json;
mod kzg_text;
mod lines;
mod parser;
mod ptau;
mod r1cs;
mod recognise;
mod snarkjs_json;
mod solidity;
mod trailer;
mod zkey;

use super::error::{Result, refuse};
use super::input::Input;
use super::options::{Format, Options, PointEncoding};
use super::sink::Sink;
use parser::Parser;
pub(crate) use recognise::wrapping;

/// Reads a file to its end, and tells `sink` all that it holds.
pub(crate) fn file(input: &mut Input<'_>, options: &Options, sink: &mut dyn Sink) -> Result<()> {
    let start = input.peek()?;
    if start.is_empty() {
        refuse!(Malformed, "the file is empty");
    }
    let format = options.format.map_or_else(|| recognise::format(start), Ok)?;
    sink.format(format);
    if options.encoding != PointEncoding::Arkworks && !matches!(format, Format::Hex | Format::Raw) {
        refuse!(WrongOptions, "only hex and raw take an encoding; {} has its own", format.name());
    }
    let read = match format {
        Format::Ptau => container::read::<ptau::Header>,
        Format::Zkey => container::read::<zkey::Header>,
        Format::SnarkjsJson => snarkjs_json::read,
        Format::R1cs => container::read::<r1cs::Header>,
        Format::Solidity => solidity::read,
        Format::KzgText => kzg_text::read,
        Format::KzgJson => kzg_json::read,
        Format::ArkVec => arkworks::vector,
        Format::ArkMap => arkworks::map,
        Format::ArkSrs => arkworks::srs,
        Format::ArkGroth16Pk => arkworks::proving_key,
        Format::ArkGroth16Vk => arkworks::verifying_key,
        Format::Bellman => bellman::own,
        Format::SnarkjsBellman => bellman::of_snarkjs,
        Format::Challenge => ceremony::challenge,
        Format::Response => ceremony::response,
        Format::Halo2 => halo2::read,
        Format::GnarkGroth16Pk => gnark::proving_key,
        Format::GnarkGroth16Vk => gnark::verifying_key,
        Format::GnarkSrs => gnark::srs,
        Format::Hex => hex_text::read,
        Format::Raw => arkworks::raw,
    };
    read(input, &mut Parser::new(options, sink))?;
    // Formats that allow a trailer have read it.
    if !input.peek()?.is_empty() {
        refuse!(Unread, "the format ends at byte {}, but the file goes on", input.offset());
    }
    Ok(())
}
