//! How snarkjs, after Zcash's ceremonies, records contributions and hashes points.

mod contribution;
mod draw;
mod encode;
mod hash_state;
mod record;

pub(super) use contribution::{Key, State};
pub(super) use draw::{Engine, Stream};
pub(super) use encode::{both_encodings, uncompressed};
pub(super) use hash_state::resume;
pub(super) use record::{Record, Records};
