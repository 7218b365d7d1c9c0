//! Rewrites a point of plain integers as the bytes of arkworks.

use super::{Layout, Shape};
use crate::error::Reason;

enum Flags {
    Identity,
    Finite { larger: bool },
}

/// Fills `out`, which is as long as `point`; on an error, with the identity. A `Halo2` point gets
/// the smaller y, since its parity is known only after the square root.
pub(crate) fn transcode(
    shape: Shape,
    layout: Layout,
    strict: bool,
    point: &[u8],
    out: &mut [u8],
) -> Result<(), Reason> {
    out.copy_from_slice(point);
    if matches!(layout, Layout::Halo2 { .. }) {
        out.reverse();
    }
    let flags = take_flags(shape, layout, strict, out);
    let finite = if let Ok(Flags::Finite { larger }) = flags { Some(larger) } else { None };
    if finite.is_none() {
        out.fill(0);
    }
    if shape.zcash {
        out[0] |= finite.map_or(0x40, |larger| if larger { 0x20 } else { 0 });
        out[0] |= if layout.is_compressed() { 0x80 } else { 0 };
    } else {
        out.chunks_mut(shape.coordinate).for_each(<[u8]>::reverse);
        out[out.len() - 1] |= finite.map_or(0x40, |larger| if larger { 0x80 } else { 0 });
    }
    flags.map(drop)
}

/// Reads and clears the flags of a big-endian point.
fn take_flags(
    shape: Shape,
    layout: Layout,
    strict: bool,
    point: &mut [u8],
) -> Result<Flags, Reason> {
    let three_flags = shape.spare == 0xe0;
    // The mask, and its value for the smaller y, for the larger one and for the identity.
    let (mask, smaller, larger, identity) = match layout {
        Layout::Gnark { compressed: true } if three_flags => (0xe0, 0x80, Some(0xa0), 0xc0),
        Layout::Gnark { compressed: true } => (0xc0, 0x80, Some(0xc0), 0x40),
        Layout::Gnark { compressed: false } if !three_flags => (0xc0, 0, None, 0),
        Layout::BellmanCompressed => (0xc0, 0, Some(0x80), 0x40),
        Layout::Halo2 { odd } => (0xc0, 0, Some(odd), odd ^ 0xc0),
        _ => (shape.spare, 0, None, 0x40),
    };
    let flags = point[0] & mask;
    point[0] &= !mask;
    let is_zero = point.iter().all(|&byte| byte == 0);
    if is_zero && flags == identity {
        return Ok(Flags::Identity);
    }
    if is_zero && flags == 0 {
        match layout {
            Layout::Gnark { compressed: false } if strict => return Err(Reason::NonCanonical),
            Layout::Gnark { compressed: false } | Layout::Bellman => return Ok(Flags::Identity),
            _ => {}
        }
    }
    if flags != smaller && Some(flags) != larger {
        return Err(Reason::BadFlags);
    }
    // These bits would pass for flags of arkworks.
    if point.chunks(shape.coordinate).any(|coordinate| coordinate[0] & shape.spare != 0) {
        return Err(Reason::OutOfRange);
    }
    Ok(Flags::Finite { larger: flags != smaller && !matches!(layout, Layout::Halo2 { .. }) })
}
