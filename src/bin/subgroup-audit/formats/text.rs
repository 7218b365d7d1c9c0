//! Formats with one item a line. Blank lines, spaces, case and `0x` do not matter.

use super::{only_section, use_ethereum_encoding};
use crate::Result;
use crate::audit::Audit;
use crate::input::Input;
use crate::options::Group::{G1, G2};
use crate::report::Place;

const MAX_LINE_BYTES: usize = 4096;

/// The bytes that some text spells in hexadecimal.
pub fn from_hex(text: &str) -> Result<Vec<u8>> {
    let text: String = text.split_whitespace().collect();
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(&text);
    hex::decode(digits).map_err(|_| match digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        Some(stray) => format!("'{}' is not a hexadecimal digit", stray.escape_debug()),
        None => format!("an odd number of hexadecimal digits ({}); is it cut short?", digits.len()),
    })
}

struct Lines<'a> {
    input: &'a mut Input,
    number: u64,
}

impl Lines<'_> {
    /// The next line that is not blank.
    fn next(&mut self) -> Result<Option<(String, Place)>> {
        loop {
            let (offset, line) = (self.input.offset(), self.input.line(MAX_LINE_BYTES + 1)?);
            if line.is_empty() {
                return Ok(None);
            }
            self.number += 1;
            if line.trim_ascii().contains(&b'\r') {
                return Err(
                    self.here("lines end in CR alone; save the file with LF or CRLF".into())
                );
            }
            if line.len() > MAX_LINE_BYTES {
                return Err(self.here(format!("longer than the limit of {MAX_LINE_BYTES} bytes")));
            }
            let line = String::from_utf8_lossy(&line);
            if !line.trim().is_empty() {
                return Ok(Some((line.trim().into(), Place { offset, line: Some(self.number) })));
            }
        }
    }

    fn next_hex(&mut self) -> Result<Option<(Vec<u8>, Place)>> {
        self.next()?
            .map(|(line, place)| Ok((from_hex(&line).map_err(|why| self.here(why))?, place)))
            .transpose()
    }

    fn count(&mut self, what: &str) -> Result<u64> {
        let (line, _) = self
            .next()?
            .ok_or(format!("cut short: the file ends before the number of {what} points"))?;
        line.parse().map_err(|_| self.here(format!("expected the number of {what} points")))
    }

    fn here(&self, why: String) -> String {
        format!("line {}: {why}", self.number)
    }
}

pub fn hex_lines(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    let (section, group) = only_section(audit)?;
    let (mut lines, size) = (Lines { input, number: 0 }, audit.size(group));
    let (bytes, place) = lines.next_hex()?.ok_or("the file holds no points")?;
    // A first point of about half or twice the size is a wrong option, not a bad point.
    if bytes.len().abs_diff(size) >= size / 2 - 1 {
        return Err(lines.here(format!(
            "a point of {} bytes, not {size} (are --curve, --group and --compressed right?)",
            bytes.len()
        )));
    }
    audit.push(section, &bytes, 1, place);
    while let Some((bytes, place)) = lines.next_hex()? {
        audit.push(section, &bytes, 1, place);
    }
    Ok(())
}

/// Two counts, a block of G1, one of G2 and, since EIP-7594, a second of G1.
pub fn kzg_setup(input: &mut Input, audit: &mut Audit<'_>) -> Result<()> {
    use_ethereum_encoding(audit)?;
    let mut lines = Lines { input, number: 0 };
    let (g1, g2) = (lines.count("G1")?, lines.count("G2")?);
    if g1 == 0 || g2 == 0 {
        return Err("a setup with no G1 or no G2 points is not one".into());
    }
    let mut next = lines.next_hex()?;
    for (name, group, count) in
        [("g1_lagrange", G1, g1), ("g2_monomial", G2, g2), ("g1_monomial", G1, g1)]
    {
        if next.is_none() && name == "g1_monomial" {
            audit.set_format("kzg-text (two blocks)".into());
            break;
        }
        let (section, size) = (audit.section(name, group)?, audit.size(group));
        for index in 0..count {
            let (bytes, place) =
                next.ok_or(format!("cut short: {name} has {index} of its {count} points"))?;
            if bytes.len() != size {
                return Err(lines.here(format!(
                    "{name}[{index}] has {} bytes, not {size}: it is cut short, \
                     or a count is wrong",
                    bytes.len()
                )));
            }
            audit.push(section, &bytes, 1, place);
            next = lines.next_hex()?;
        }
    }
    next.map_or(Ok(()), |_| Err(lines.here("more points than the counts announce".into())))
}
