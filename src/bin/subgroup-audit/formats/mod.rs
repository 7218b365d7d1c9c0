//! Where the points are in each format.

mod arkworks;
mod bellman;
mod json;
mod ptau;
mod snarkjs;
mod text;
mod zkey;

use crate::Result;
use crate::audit::Audit;
use crate::curves::{CURVES, Curve};
use crate::input::Input;
use crate::options::{Format, Group, Options, name_of};
use crate::report::Report;
use std::time::Instant;

const AFTER_THE_END: &str = "data after the end of the format";
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// How both bellman and snarkjs begin a key.
const GROTH16_KEY: &[(&str, Group)] = &[
    ("alpha_g1", Group::G1),
    ("beta_g1", Group::G1),
    ("beta_g2", Group::G2),
    ("gamma_g2", Group::G2),
    ("delta_g1", Group::G1),
    ("delta_g2", Group::G2),
];

/// Checks one file to its end.
pub fn check(input: Result<Input>, options: &Options) -> Report {
    let (start, mut audit) = (Instant::now(), Audit::new(options));
    let outcome = input.and_then(|mut input| {
        read(&mut input, &mut audit)?;
        skip_rest(input.offset(), AFTER_THE_END, &mut input, &mut audit)?;
        audit.flush();
        audit.wait();
        Ok(input.sha256())
    });
    let mut report = audit.into_report();
    match outcome {
        Ok(sha256) => report.sha256 = Some(sha256),
        Err(why) => report.error = Some(why),
    }
    Report { seconds: start.elapsed().as_secs_f64(), ..report }
}

/// Reports all from byte `start` to the end as not understood.
fn skip_rest(start: u64, what: &str, input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    input.skip_to_end()?;
    match input.offset() - start {
        0 => Ok(()),
        len => audit.not_understood(what.into(), start, len),
    }
}

/// Hands every point of the file to `audit`.
fn read(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let start = input.peek()?;
    if start.is_empty() {
        return Err("the file is empty".into());
    }
    let is_text = |format| matches!(format, Format::KzgText | Format::KzgJson | Format::Hex);
    if audit.options.format.is_none_or(is_text)
        && matches!(start, [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..])
    {
        return Err("the file looks like UTF-16 text; save it as UTF-8".into());
    }
    let format = audit.options.format.map_or_else(|| recognise(start), Ok)?;
    if is_text(format) && start.starts_with(BYTE_ORDER_MARK) {
        input.skip(BYTE_ORDER_MARK.len() as u64, "the byte-order mark")?;
    }
    audit.set_format(name_of(format));
    let reader = match format {
        Format::Ptau => snarkjs::read::<ptau::Header>,
        Format::Zkey => snarkjs::read::<zkey::Header>,
        Format::KzgText => text::kzg_setup,
        Format::KzgJson => json::read,
        Format::ArkVec => arkworks::vector,
        Format::ArkMap => arkworks::map,
        Format::ArkSrs => arkworks::srs,
        Format::ArkGroth16Pk => arkworks::proving_key,
        Format::ArkGroth16Vk => arkworks::verifying_key,
        Format::Bellman => bellman::read,
        Format::Hex => text::hex_lines,
        Format::Raw => arkworks::raw,
    };
    reader(input, audit)
}

fn recognise(start: &[u8]) -> Result<Format> {
    let text = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start();
    let first_word = text.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    match () {
        _ if start.starts_with(b"ptau") => Ok(Format::Ptau),
        _ if start.starts_with(b"zkey") => Ok(Format::Zkey),
        _ if text.starts_with(b"{") && !start.contains(&0) => Ok(Format::KzgJson),
        _ if (1..=20).contains(&first_word.len()) && first_word.iter().all(u8::is_ascii_digit) => {
            Ok(Format::KzgText)
        }
        _ => Err("the file does not say what it is: give --format (ark-vec, ark-map, ark-srs, \
                  ark-groth16-pk, ark-groth16-vk, bellman, hex or raw) and --curve"
            .into()),
    }
}

fn given_curve(audit: &Audit<'_>) -> Result<&'static Curve> {
    audit
        .options
        .curve
        .ok_or("this format does not name its curve: give --curve, as in --curve bls12-381".into())
}

/// Takes the curve and the compression from the options.
fn use_given_encoding(audit: &mut Audit<'_>) -> Result<()> {
    let curve = given_curve(audit)?;
    audit.set_curve(curve, curve.arkworks, audit.options.compressed)
}

/// The section of a format that holds points of one group, and that group.
fn only_section(audit: &mut Audit<'_>) -> Result<(usize, Group)> {
    use_given_encoding(audit)?;
    let only_one = (given_curve(audit)?.arkworks.len() == 1).then_some(Group::G1);
    let group = audit
        .options
        .group
        .or(only_one)
        .ok_or("this format does not name its group: give --group g1 or --group g2")?;
    Ok((audit.section("points", group)?, group))
}

/// Ethereum's files hold compressed points of BLS12-381.
fn use_ethereum_encoding(audit: &mut Audit<'_>) -> Result<()> {
    let curve = CURVES.iter().find(|curve| curve.name == "bls12-381").expect("it is in the table");
    audit.set_curve(curve, curve.arkworks, true)
}

/// Single points, each a section of its own.
fn singles(input: &mut Input, audit: &mut Audit<'_>, points: &[(&str, Group)]) -> Result<()> {
    points.iter().try_for_each(|&(name, group)| audit.read_section(input, name, group, 1))
}

/// The points of ceremony contributions, each of which has the groups in `shape` and then a tail.
fn contributions(
    input: &mut Input,
    audit: &mut Audit<'_>,
    count: u64,
    shape: &[Group],
    tail: fn(&mut Input) -> Result<()>,
) -> Result<()> {
    let sections = [
        audit.section("contributions.g1", Group::G1)?,
        audit.section("contributions.g2", Group::G2)?,
    ];
    input.claim(
        count,
        shape.iter().map(|&group| audit.size(group) as u64).sum(),
        "the list of contributions",
    )?;
    (0..count).try_for_each(|_| {
        shape
            .iter()
            .try_for_each(|&group| audit.read_points(input, sections[group as usize], 1))?;
        tail(input)
    })
}
