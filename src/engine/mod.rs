//! Runs certified plans. It is compiled once: all that it knows of a group is a [`List`].

pub(crate) mod compression;
pub(crate) mod hashed_coins;
mod list;
pub(crate) mod locate;
mod on_graph;
pub(crate) mod passes;
pub(crate) mod pipeline;
mod rounds;
mod settings;
#[cfg(test)]
mod tests;
mod wave;

pub(crate) use list::{List, Sums, TestId, blocks};
pub(crate) use settings::{CoinSource, Settings};
pub(crate) use wave::{Wave, threads_for};
