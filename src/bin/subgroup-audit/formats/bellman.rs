//! bellman's Groth16 parameters: uncompressed points, with big-endian 32-bit counts.

use super::{GROTH16_KEY, contributions, given_curve, singles, skip_rest};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{self, G1, G2};

const HASH_BYTES: usize = 64;
/// With a larger count, the data is no trailer unless it is a whole number of contributions.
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
    if let Some(count @ ..=MAX_CONTRIBUTIONS) = count {
        return contributions(input, audit, count, &[G1, G1, G1, G2], |input| {
            input.skip(HASH_BYTES as u64, "a contribution's hash")
        });
    }
    // A pipe tells its length only at its end, and must get the verdict of a file.
    let records_start = input.offset();
    skip_rest(
        start,
        "data after the parameters that is not a whole phase-2 trailer",
        input,
        audit,
    )?;
    let record = (3 * audit.size(G1) + audit.size(G2) + HASH_BYTES) as u64;
    match (count, input.offset() - records_start) {
        (Some(count), len @ 1..) if len.is_multiple_of(record) => Err(format!(
            "cut short, or past the limit of {MAX_CONTRIBUTIONS}: the trailer at byte {start} \
             claims {count} contributions"
        )),
        _ => Ok(()),
    }
}
