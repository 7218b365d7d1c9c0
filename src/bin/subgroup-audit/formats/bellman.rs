//! bellman's Groth16 parameters: uncompressed points, and a big-endian 32-bit count before a vector.

use super::{GROTH16_KEY, contributions, given_curve, singles, skip_rest};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{self, G1, G2};

const HASH_BYTES: usize = 64;
/// A larger count is taken as a sign that the data is no trailer.
const MAX_CONTRIBUTIONS: u64 = 1 << 16;

pub fn read(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let curve = given_curve(audit)?;
    audit.set_curve(
        curve,
        curve.bellman.ok_or("bellman files are on bls12-381 or bn254")?,
        false,
    )?;
    singles(input, audit, GROTH16_KEY)?;
    vectors(input, audit, &[("ic", G1)])?;
    if input.peek()?.is_empty() {
        audit.set_format("bellman (a verifying key alone)".into());
        return Ok(());
    }
    vectors(input, audit, &[("h", G1), ("l", G1), ("a", G1), ("b_g1", G1), ("b_g2", G2)])?;
    trailer(input, audit)
}

fn vectors(input: &mut Input, audit: &mut Audit<'_>, vectors: &[(&str, Group)]) -> Result<()> {
    vectors.iter().try_for_each(|&(name, group)| {
        let count = u32::from_be_bytes(input.bytes(&format!("the length of {name}"))?);
        audit.read_section(input, name, group, count.into())
    })
}

/// A phase-2 ceremony appends a hash, a count and its contributions. Nothing marks them as such.
fn trailer(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let start = input.offset();
    let head = input.up_to(HASH_BYTES as u64 + 4)?;
    let count = head
        .get(HASH_BYTES..)
        .and_then(|count| Some(u64::from(u32::from_be_bytes(count.try_into().ok()?))));
    let record = (3 * audit.size(G1) + audit.size(G2) + HASH_BYTES) as u64;
    let whole_records = input.remaining().is_some_and(|len| len > 0 && len.is_multiple_of(record));
    match count {
        Some(count) if count <= MAX_CONTRIBUTIONS || whole_records => {
            contributions(input, audit, count, &[G1, G1, G1, G2], |input| {
                input.skip(HASH_BYTES as u64, "a contribution's hash")
            })
        }
        _ => {
            let what = "data after the parameters that is not a whole phase-2 trailer";
            skip_rest(start, what, input, audit)
        }
    }
}
