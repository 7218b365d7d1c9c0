//! Edits that keep most of a valid input, so that a parser gets far into it.

use arbitrary::{Result, Unstructured};

/// Counts and lengths at which something changes.
const NUMBERS: [u64; 10] = [0, 1, 2, 15, 65, 1 << 16, (1 << 31) - 1, 1 << 31, 1 << 46, u64::MAX];

/// `marks` are the places where the structure is, which most edits aim at.
pub fn damage(bytes: &mut Vec<u8>, marks: &[usize], u: &mut Unstructured<'_>) -> Result<()> {
    let place = |u: &mut Unstructured<'_>, len: usize| match u.ratio(2, 3)? {
        true => Ok(len.min(*u.choose(marks)?)),
        false => u.int_in_range(0..=len),
    };
    for _ in 0..u.int_in_range(0..=4)? {
        let (at, other) = (place(u, bytes.len())?, place(u, bytes.len())?);
        let (removed, inserted) = match u.int_in_range(0..=6)? {
            0 => (1, vec![bytes.get(at).unwrap_or(&0) ^ 1 << u.int_in_range(0..=7)?]),
            1 => (1, vec![u.arbitrary()?]),
            2 => {
                let width = *u.choose(&[4, 8])?;
                (width, u.choose(&NUMBERS)?.to_le_bytes()[..width].to_vec())
            }
            3 => (at.abs_diff(other), Vec::new()),
            4 => (0, bytes[at.min(other)..at.max(other)].to_vec()),
            5 => (bytes.len(), Vec::new()),
            _ => (u.int_in_range(0..=8)?, u.arbitrary::<&[u8]>()?.to_vec()),
        };
        bytes.splice(at..bytes.len().min(at + removed), inserted);
    }
    Ok(())
}
