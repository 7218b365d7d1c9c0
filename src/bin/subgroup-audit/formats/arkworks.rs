//! What arkworks' `CanonicalSerialize` writes: fields in order, and a 64-bit count before a vector.

use super::{only_section, singles, use_given_encoding};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{self, G1, G2};
use crate::report::Place;

fn vectors(input: &mut Input, audit: &mut Audit<'_>, vectors: &[(&str, Group)]) -> Result<()> {
    vectors.iter().try_for_each(|&(name, group)| {
        let count = input.u64_le(&format!("the length of {name}"))?;
        audit.read_section(input, name, group, count).map_err(with_hint)
    })
}

fn with_hint(why: String) -> String {
    why + " (are --curve, --group and --compressed right?)"
}

pub fn vector(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let (section, _) = only_section(audit)?;
    let count = input.u64_le("the length of the vector")?;
    audit.read_points(input, section, count).map_err(with_hint)
}

pub fn map(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let (section, group) = only_section(audit)?;
    let count = input.u64_le("the length of the map")?;
    input.claim(count, 8 + audit.size(group) as u64, "the map").map_err(with_hint)?;
    (0..count).try_for_each(|_| {
        input.skip(8, "a key").and_then(|()| audit.read_points(input, section, 1))
    })
}

pub fn srs(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    use_given_encoding(audit)?;
    vectors(input, audit, &[("powers_g1", G1), ("powers_g2", G2)])
}

pub fn verifying_key(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    use_given_encoding(audit)?;
    singles(
        input,
        audit,
        &[("alpha_g1", G1), ("beta_g2", G2), ("gamma_g2", G2), ("delta_g2", G2)],
    )?;
    vectors(input, audit, &[("gamma_abc_g1", G1)])
}

pub fn proving_key(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    verifying_key(input, audit)?;
    singles(input, audit, &[("beta_g1", G1), ("delta_g1", G1)])?;
    vectors(
        input,
        audit,
        &[
            ("a_query", G1),
            ("b_g1_query", G1),
            ("b_g2_query", G2),
            ("h_query", G1),
            ("l_query", G1),
        ],
    )
}

/// Points with nothing around them.
pub fn raw(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    const POINTS_PER_READ: usize = 4096;
    let (section, group) = only_section(audit)?;
    let size = audit.size(group);
    while !input.peek()?.is_empty() {
        let place = Place { offset: input.offset(), line: None };
        let bytes = input.up_to((POINTS_PER_READ * size) as u64)?;
        if bytes.len() % size != 0 {
            return Err(with_hint(format!(
                "cut short: {} bytes are not a whole number of {size}-byte points",
                input.offset()
            )));
        }
        audit.push(section, &bytes, bytes.len() / size, place);
    }
    Ok(())
}
