//! Tests on lists of any length, in bounded memory.

mod powers;
mod spool;
mod sum;

pub(crate) use powers::{PowerLists, Side, report_powers, report_secret};
pub(crate) use spool::Spool;
pub(crate) use sum::Sum;
