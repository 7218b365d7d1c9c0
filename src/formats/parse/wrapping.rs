//! What a download, an editor or a shell often gives in place of the file.

use super::lines;
use alloc::{format, string::String};
use infer::MatcherType;

/// From the first block.
pub(crate) fn wrapping(start: &[u8]) -> Option<String> {
    if start.starts_with(b"version https://git-lfs") {
        return Some("this is a Git LFS pointer, not the file itself: run `git lfs pull`".into());
    }
    if is_decoded_binary(start) {
        let what = "this binary file went through a text decoder, which changed its bytes: get it \
                    again, and copy or save it as binary";
        return Some(what.into());
    }
    match infer::get(start).map(|kind| (kind.matcher_type(), kind.extension(), kind.mime_type())) {
        Some((_, "html" | "xml", _)) => {
            Some("this is a web page, not the file itself: download it again".into())
        }
        Some((MatcherType::Archive, _, kind)) => {
            Some(format!("this looks like an archive ({kind}): unpack it first"))
        }
        _ => line_of_brace(start)
            .map(|line| format!("line 1: JSON allows no text before the {{ of line {line}")),
    }
}

/// Whether it is well-formed Unicode with many controls and many characters beyond ASCII. No text has
/// the former, and the bytes of a single point are never well formed.
fn is_decoded_binary(start: &[u8]) -> bool {
    const MANY: usize = 8;
    // The block may end inside a character.
    let is_utf8 = str::from_utf8(start).err().is_none_or(|error| error.error_len().is_none());
    let is_utf16 = start.starts_with(&[0xff, 0xfe]) || start.starts_with(&[0xfe, 0xff]);
    if !is_utf8 && !is_utf16 {
        return false;
    }
    let text = lines::head(start);
    let count = |is: fn(&char) -> bool| text.chars().filter(is).count();
    // Any bytes are UTF-16, but only text has mostly small characters.
    (is_utf8 || count(char::is_ascii) >= count(|_| true) / 4)
        && count(|&c| lines::is_binary(c)) >= MANY
        && count(|c| !c.is_ascii()) >= MANY
}

/// Where a JSON object starts, after a few lines of other text.
fn line_of_brace(start: &[u8]) -> Option<usize> {
    let text = lines::is_text(start).then(|| lines::head(start))?;
    let is_titled = !text.trim_start().starts_with(['{', '[']);
    let index = text.lines().take(16).position(|line| line.starts_with('{'))?;
    (is_titled && !super::solidity::is_source(start)).then_some(index + 1)
}
