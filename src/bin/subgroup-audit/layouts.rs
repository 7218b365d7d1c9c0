//! How each format writes one point, and the check of a buffer of them.

use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{BigInt, Field, Fp, MontBackend, MontConfig, PrimeField};
use batch_subgroup::{BatchSubgroupCheck, Checker, Element, Encoding, Reason};
use rayon::prelude::*;

/// Positions in the buffer.
#[derive(Default)]
pub struct Findings {
    pub invalid: Vec<(usize, Reason)>,
    pub identities: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Codec {
    /// The bytes of one point.
    pub size: fn(Encoding) -> usize,
    /// It owns the bytes, so that it can free them before the check needs its own memory.
    pub check: fn(&mut Checker, Vec<u8>, Encoding) -> Findings,
}

/// The encoding of arkworks.
pub const fn library<P: AffineRepr + Element>() -> Codec {
    Codec {
        size: Encoding::size::<P>,
        check: |checker, bytes, encoding| by_library::<P>(checker, &bytes, encoding),
    }
}

/// The same on BLS12-381, except that all zeros is the pair (0, 0), as Zcash specifies. arkworks
/// reads it as the identity.
pub const fn zcash<P: AffineRepr + Element>() -> Codec {
    Codec {
        size: Encoding::size::<P>,
        check: |checker, bytes, encoding| {
            let mut findings = by_library::<P>(checker, &bytes, encoding);
            let unflagged =
                findings.identities.extract_if(.., |i| bytes[*i * encoding.size::<P>()] == 0);
            findings.invalid.extend(unflagged.map(|i| (i, Reason::NotOnCurve)));
            findings
        },
    }
}

fn by_library<P: AffineRepr + Element>(
    checker: &mut Checker,
    bytes: &[u8],
    encoding: Encoding,
) -> Findings {
    let decoded = checker.decode_each::<P>(bytes, encoding);
    findings(&decoded.elements, decoded.invalid.iter().map(|bad| (bad.index, bad.reason)).collect())
}

/// Points that did not decode are the identity in `points`, and are not counted as one.
fn findings<P: AffineRepr>(points: &[P], mut invalid: Vec<(usize, Reason)>) -> Findings {
    invalid.sort_unstable_by_key(|(index, _)| *index);
    let is_identity =
        |&i: &usize| points[i].is_zero() && invalid.binary_search_by_key(&i, |bad| bad.0).is_err();
    Findings {
        identities: (0..points.len()).into_par_iter().filter(is_identity).collect(),
        invalid,
    }
}

fn by_parser<P: AffineRepr + Element>(
    checker: &mut Checker,
    bytes: Vec<u8>,
    parse: impl Fn(&[u8]) -> Result<P, Reason> + Sync,
) -> Findings {
    let chunks = bytes.par_chunks_exact(Encoding::uncompressed().size::<P>());
    let unparsed = std::sync::Mutex::new(Vec::new());
    let or_identity = |(index, bytes)| {
        parse(bytes).unwrap_or_else(|reason| {
            unparsed.lock().expect("no holder panics").push((index, reason));
            P::zero()
        })
    };
    let points: Vec<P> = chunks.enumerate().map(or_identity).collect();
    drop(bytes);
    let mut invalid = unparsed.into_inner().expect("no holder panics");
    invalid.extend(checker.find_invalid(&points).iter().map(|bad| (bad.index, bad.reason)));
    findings(&points, invalid)
}

/// x then y. A coefficient that is out of range leaves its coordinate with too few.
fn point<C: SWCurveConfig>(
    bytes: &[u8],
    coordinate: impl Fn(&[u8]) -> Option<C::BaseField>,
) -> Result<Affine<C>, Reason> {
    let (x, y) = bytes.split_at(bytes.len() / 2);
    coordinate(x)
        .zip(coordinate(y))
        .map(|(x, y)| Affine::new_unchecked(x, y))
        .ok_or(Reason::OutOfRange)
}

/// snarkjs: little-endian Montgomery form, as arkworks has in memory. (0, 0) is the identity.
pub const fn montgomery<C, P, const N: usize>() -> Codec
where
    C: BatchSubgroupCheck
        + SWCurveConfig<ZeroFlag = (), BaseField: Field<BasePrimeField = Fp<MontBackend<P, N>, N>>>,
    P: MontConfig<N>,
{
    Codec {
        size: Encoding::size::<Affine<C>>,
        check: |checker, bytes, _| {
            let coordinate = |bytes: &[u8]| {
                let limbs = bytes
                    .as_chunks()
                    .0
                    .as_chunks::<N>()
                    .0
                    .iter()
                    .map(|words| BigInt(words.map(u64::from_le_bytes)));
                Field::from_base_prime_field_elems(
                    limbs.filter(|limbs| *limbs < P::MODULUS).map(Fp::new_unchecked),
                )
            };
            by_parser(checker, bytes, |bytes| point::<C>(bytes, coordinate))
        },
    }
}

/// bellman_ce on BN254: big-endian, highest coefficient first, two flags in the first byte.
pub const fn bellman_bn254<C>() -> Codec
where
    C: BatchSubgroupCheck + SWCurveConfig<BaseField: Field<BasePrimeField = ark_bn254::Fq>>,
{
    Codec {
        size: Encoding::size::<Affine<C>>,
        check: |checker, bytes, _| {
            let coordinate = |bytes: &[u8]| {
                let numbers = bytes.as_chunks().0.as_chunks::<4>().0.iter().rev();
                let limbs =
                    numbers.map(|&[a, b, c, d]| BigInt([d, c, b, a].map(u64::from_be_bytes)));
                Field::from_base_prime_field_elems(limbs.filter_map(ark_bn254::Fq::from_bigint))
            };
            by_parser(checker, bytes, |bytes| {
                match (bytes[0], bytes[1..].iter().all(|&byte| byte == 0)) {
                    (0x40, true) => Ok(Affine::identity()),
                    (0x40.., _) => Err(Reason::BadFlags),
                    (0, true) => Err(Reason::NotOnCurve),
                    _ => point::<C>(bytes, coordinate),
                }
            })
        },
    }
}
