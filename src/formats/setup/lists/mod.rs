//! Tests on lists of any length, in bounded memory.

mod powers;
mod spool;
mod sum;

pub(super) use powers::{PowerLists, Side};
pub(super) use spool::Spool;
pub(super) use sum::Sum;
