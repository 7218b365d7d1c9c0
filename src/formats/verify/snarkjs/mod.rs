//! How snarkjs, after Zcash's ceremonies, records contributions and hashes points.

mod contribution;
mod draw;
mod encode;
mod hash_state;
mod record;

pub(crate) use contribution::{Key, State};
pub(crate) use draw::{Engine, Stream};
pub(crate) use encode::{both_encodings, uncompressed};
pub(crate) use hash_state::resume;
pub(crate) use record::{NO_CONTRIBUTION, Record, Records};
