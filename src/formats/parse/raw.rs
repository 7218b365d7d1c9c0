//! Points with nothing around them, and the second file that makes powers of them.

use super::parser::Parser;
use super::probe::Sign;
use super::reader::{Needs, Reader, Rule};
use super::sample::Sample;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::Options;
use crate::formats::part::Kzg;
use crate::formats::sink::Place;
use alloc::format;

const POINTS_PER_READ: usize = 1024;

pub(super) const READER: Reader = Reader { read, needs: Needs::Group, rule: Rule::None };

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let (section, size) = begin(parser)?;
    while !input.peek()?.is_empty() {
        let place = Place { offset: input.offset(), line: None };
        let bytes = input.up_to((POINTS_PER_READ * size) as u64)?;
        if bytes.len() % size != 0 {
            let len = input.offset();
            refuse!(
                Truncated,
                "cut short: {len} bytes are not a whole number of {size}-byte points"
            );
        }
        parser.sink.points(section, parser.layout, &bytes, place)?;
    }
    Ok(())
}

/// The section of a bare list, and the bytes of each point. With tau in G2, it is a list of powers.
pub(super) fn begin(parser: &mut Parser<'_>) -> Result<(usize, usize)> {
    let Some(second) = &parser.options.tau_g2 else { return parser.only_section() };
    parser.use_options()?;
    if parser.options.group == Some(G2) {
        refuse!(WrongOptions, "the powers that go with tau in G2 are in G1");
    }
    let tau = parser.section(("tau_g2 of the second file", G2, Kzg::GivenTau), Some(1))?;
    let options = Options { group: Some(G2), tau_g2: None, ..parser.options.clone() };
    let sample = Sample::of(second, &options, 2).map_err(|why| {
        Error::new(ErrorKind::WrongOptions, format!("in the file with tau in G2: {why}"))
    })?;
    let curve = parser.given_curve()?;
    let mut points = sample.distinct.iter();
    let Some((layout, bytes, place)) =
        points.find(|(layout, bytes, _)| Sign::of(curve, G2, *layout, bytes) != Sign::Generator)
    else {
        refuse!(WrongOptions, "the file with tau in G2 starts with no point but the generator");
    };
    if let [bad] = curve.list(G2).decode(*layout, bytes).invalid[..] {
        refuse!(WrongOptions, "tau in G2 is no point in this encoding: {}", bad.reason);
    }
    parser.sink.points(tau, *layout, bytes, *place)?;
    Ok((parser.section(("powers_g1", G1, Kzg::Powers), None)?, parser.size(G1)))
}
