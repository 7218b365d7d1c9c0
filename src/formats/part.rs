//! What the parts of a file mean, whichever program wrote it.
//!
//! A parser gives each part a type from here and a name. Verifiers match the types exhaustively,
//! and only reports see the names.

macro_rules! parts {
    ($($(#[$doc:meta])* $kind:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Part {
            /// Points of which nothing is known.
            Bare,
            /// The points of a proof.
            Proof,
            $($(#[$doc])* $kind($kind),)*
        }

        $(impl From<$kind> for Part {
            fn from(part: $kind) -> Self {
                Self::$kind(part)
            }
        })*
    };
}

parts! {
    Groth16,
    Plonk,
    Ptau,
    /// Of a challenge or a response.
    Challenge,
    /// Of the contributions to a `Groth16` or a `Ptau`.
    Record,
    Kzg,
    GnarkPlonk,
    Ethereum,
    Circuit,
}

/// Of an .r1cs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Circuit {
    /// Three numbers.
    Wires,
    PublicSignals,
    Rows,
    /// Bytes: a matrix, a row, a wire and a plain value for each entry, row by row.
    Entries,
    /// A mark: all entries have come.
    End,
}

/// Of a proving key or a verifying key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Groth16 {
    Alpha,
    BetaG1,
    BetaG2,
    Gamma,
    DeltaG1,
    DeltaG2,
    /// A point for the constant, and one for each public input.
    Inputs,
    /// The same without rows of their own, so that an unused constant has the identity.
    GnarkInputs,
    A,
    B1,
    B2,
    /// These three leave out the identities.
    FiniteA,
    FiniteB1,
    FiniteB2,
    L,
    H,
    /// Numbers in the header of a zkey.
    Wires,
    PublicSignals,
    Rows,
    EntryCount,
    /// Bytes: a matrix, a row, a wire and a value for each entry of A and B.
    Entries,
    /// Bytes that the records of a zkey start from.
    CircuitHash,
    /// The same after bellman's parameters, whose ceremonies differ in how they hash to G2.
    TrailerHash,
    /// Bytes: the pairing of alpha and beta, as arkworks writes it.
    AlphaBeta,
    /// The same in snarkjs 0.1, whose pairing is another power of it.
    OldAlphaBeta,
    /// Bytes: the inverse of `Rows`, a root of unity, a coset's shift, and the inverses of those two.
    GnarkDomain,
    /// Pairs in G2, whose ratio is the secret of a commitment.
    CommitmentKeys,
    /// The one pair of an old key that has no commitment.
    UnusedCommitmentKey,
    CommitmentBasis,
    /// A number in a contract: 1 if its code bounds the public signals by the wrong modulus.
    Contract,
}

/// Of a PLONK or FFLONK key of snarkjs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plonk {
    /// A number, 1 or 0. It comes first.
    IsFflonk,
    /// Two numbers.
    Rows,
    PublicSignals,
    /// Bytes: a little-endian scalar.
    Constant(Constant),
    /// The same times 2^256.
    StoredConstant(Constant),
    /// One for each `Polynomial`, in that order.
    Commitments,
    /// Single commitments in a verifying key.
    Selector,
    Permutation,
    /// The one commitment of FFLONK.
    C0,
    TauG2,
    Powers,
    /// Bytes: stored scalars, the coefficients and then four times as many values.
    Polynomial(Polynomial),
    /// The same for the first polynomials of the Lagrange basis.
    Basis,
    C0Coefficients,
    /// Bytes that say which signal each cell holds.
    Wiring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constant {
    K1,
    K2,
    W,
    W3,
    W4,
    W8,
    Wr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polynomial {
    Qm,
    Ql,
    Qr,
    Qo,
    Qc,
    S1,
    S2,
    S3,
}

/// The four lists of powers in a ceremony.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    TauG1,
    TauG2,
    Alpha,
    Beta,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ptau {
    /// Two numbers.
    Power,
    CeremonyPower,
    Powers(Series),
    BetaG2,
    /// Blocks of 1, 2, 4, ... points.
    Lagrange(Series),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    /// Bytes: the hash of the file before.
    Previous,
    /// A mark: the file is of Zcash's ceremony, which hashes in another way.
    OfZcash,
    Powers(Series),
    BetaG2,
    KeyG1,
    KeyG2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    /// A number. It comes first.
    Count,
    G1,
    G2,
    /// Bytes.
    HashState,
    Hash,
    Parameters,
    /// A number.
    Type,
    /// A mark.
    End,
}

/// Of the setups of halo2, gnark and arkworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kzg {
    /// In G1, from the generator.
    Powers,
    /// gnark writes a Lagrange block as it writes powers.
    PowersOrBlock,
    /// Such a block, in a file that has nothing else.
    LoneBlock,
    GnarkBlock,
    Halo2Block,
    /// Powers that start from any point.
    ScaledG1,
    ScaledG2,
    /// The generators, and tau times that of G2.
    G1,
    G2,
    TauG2,
    /// Bytes: what gnark precomputes for pairings with `G2` and `TauG2`.
    Lines,
    /// The same, in the order of a PLONK key.
    PlonkLines,
    /// Tau times the generator of G2, from a second file.
    GivenTau,
    /// A mark: the file ends after its points in G1.
    NoVerifyingKey,
}

/// Of a PLONK key of gnark, beside those of its `Kzg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GnarkPlonk {
    /// Two numbers. This one comes first.
    Rows,
    PublicInputs,
    /// Bytes: three big-endian scalars.
    SizeInverse,
    Root,
    Shift,
    Permutation,
    Selector,
    /// Bytes: big-endian 64-bit numbers.
    CommitmentRows,
}

/// Of Ethereum's setup, and of the files of its ceremony.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ethereum {
    /// A number for the setup that the next list belongs to.
    Owner,
    PowersG1,
    PowersG2,
    Block,
    /// The first list of a text. Avail has powers there.
    BlockOrPowers,
    Products,
    PublicKeys,
    Signatures,
    /// Of a single contribution.
    PublicKey,
    Signature,
    /// A number: the length of a list with an entry for each participant.
    Participants,
    /// A mark: a setup is complete.
    End,
}

impl Part {
    /// The index from which a sound file has no identity in it.
    pub(crate) fn finite_from(self) -> u64 {
        use Groth16::{A, B1, B2, CommitmentBasis, GnarkInputs, L};
        match self {
            Self::Bare
            | Self::Groth16(A | B1 | B2 | L | CommitmentBasis)
            | Self::Groth16(Groth16::UnusedCommitmentKey)
            | Self::GnarkPlonk(GnarkPlonk::Selector)
            | Self::Plonk(Plonk::Selector) => u64::MAX,
            Self::Groth16(GnarkInputs) => 1,
            Self::Plonk(Plonk::Commitments) => Polynomial::S1 as u64,
            _ => 0,
        }
    }
}
