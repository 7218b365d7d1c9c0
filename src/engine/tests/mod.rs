mod compression;
mod hashed_coins;
mod locate;
mod passes;
mod pipeline;
mod proofs;
mod rounds;
#[cfg(feature = "groth16")]
mod settings;
