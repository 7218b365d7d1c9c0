//! Stages that turn a list of elements into a shorter list of random sums.
//!
//! Members stay members. A list with a bad element stays bad, except with the probability that
//! `plan` computes. Nothing here knows more of a group than [`Summand`](crate::group::Summand) and
//! [`AddPairs`](crate::group::AddPairs).

mod accumulator;
pub(crate) mod buckets;
pub(crate) mod compression;
pub(crate) mod rounds;
#[cfg(test)]
mod tests;
