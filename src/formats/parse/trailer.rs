//! Bytes after the end of a format. They pass only if they cannot be points: another format, or a
//! count that is too low, would leave points there for some loader to take.

use super::parser::Parser;
use crate::formats::curves::Group::G1;
use crate::formats::error::{Error, ErrorKind, Result};
use crate::formats::input::Input;
use alloc::format;

/// Reads the rest of the file, whose first bytes `head` are already consumed.
pub(super) fn read(head: &[u8], input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let start = input.offset() - head.len() as u64;
    // Nobody can find an uncompressed point that is text, and Zcash's flags are not ASCII. In
    // other compressed layouts, half of all text is points.
    let mut is_filler = !parser.layout.is_compressed() || parser.shape(G1).zcash;
    let (mut zeros, mut text, mut bytes) = (true, true, head.to_vec());
    loop {
        zeros &= bytes.iter().all(|&byte| byte == 0);
        text &= bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
        bytes = input.up_to(1 << 16)?;
        if bytes.is_empty() {
            break;
        }
    }
    is_filler &= zeros || text;
    match input.offset() - start {
        0 => Ok(()),
        len if is_filler || len < parser.size(G1) as u64 => {
            parser.sink.unread("data after the end of the format".into(), start, len);
            Ok(())
        }
        _ => refuse(start, input, parser),
    }
}

/// Gives up on all from byte `start` to the end.
pub(super) fn refuse(start: u64, input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    input.skip_to_end()?;
    let len = input.offset() - start;
    parser.sink.unread("data after the end of the format".into(), start, len);
    let why = format!(
        "the format ends at byte {start}, and the {len} bytes after it may hold points: a count \
         is false, the file is cut short, or it has another format"
    );
    parser.sink.doubt(Error::new(ErrorKind::Unread, why))
}
