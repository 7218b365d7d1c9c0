//! Runs certified plans. It is compiled once: all that it knows of a group is a [`List`].

pub(crate) mod compression;
pub(crate) mod hashed_coins;
mod list;
pub(crate) mod locate;
pub(crate) mod passes;
pub(crate) mod pipeline;
mod rounds;
mod settings;
#[cfg(test)]
mod tests;

#[cfg(feature = "setup")]
pub(crate) use list::blocks;
pub(crate) use list::{List, Sums, TestId};
pub(crate) use settings::{CoinSource, Settings};
