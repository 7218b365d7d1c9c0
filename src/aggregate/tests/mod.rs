mod buckets;
mod compression;
mod rounds;

/// A large group, in which a wrong sum cannot be right by chance.
type Wide = crate::testing::Toy<1_000_000_007>;
