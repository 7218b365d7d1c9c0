//! Tests on lists of any length, in bounded memory.

mod basis;
mod powers;
mod spool;
mod sum;

pub(super) use basis::Basis;
pub(super) use powers::PowerLists;
pub(super) use spool::Spool;
pub(super) use sum::Sum;
