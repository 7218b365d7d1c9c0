//! The vectors of Dai, Lin, Zhao and Zhou for the BW and KSS families: for G1 (Table 4), and in
//! Frobenius for G2 and GT (Tables 2 and 5).

use crate::exact::Relation;
use num_bigint::BigInt;

/// (A, Az − 1).
fn brezing_weng(seed: i128, a: BigInt) -> Relation {
    Relation::new([1, seed]).then(&a, [0, -1])
}

pub(crate) fn bw13(seed: i128) -> Relation {
    let z = BigInt::from(seed);
    brezing_weng(seed, -(z.pow(7) + &z) * (z.pow(4) + z.pow(3) - &z - 1))
}

pub(crate) fn bw19(seed: i128) -> Relation {
    let z = BigInt::from(seed);
    brezing_weng(seed, (&z - z.pow(10)) * (z.pow(6) - z.pow(3) + 1) * (&z + 1))
}

/// (31z⁴ + 625, −17z⁴ − 625)/8750, for the eigenvalue +(z⁴ + 24)/7.
pub(crate) fn kss16(seed: i128) -> Relation {
    let z4 = BigInt::from(seed).pow(4);
    Relation::new::<BigInt>([(&z4 * 31 + 625) / 8750, (&z4 * -17 - 625) / 8750])
}

/// (A, −18A − 1) with A = (z/7)³.
pub(crate) fn kss18(seed: i128) -> Relation {
    let seventh = BigInt::from(seed / 7);
    Relation::new([1, -18]).then(&seventh, [0]).then(&seventh, [0]).then(&seventh, [0, -1])
}

/// (11u + 4, −9u − 3, 3u + 1, 3u + 1, −13u − 5, 7u + 3, u, 11u + 4), with u = (−z − 25)/70. The
/// sparse (z, 1, 0, 0, 0, −2) would accept elements of order 2.
pub(crate) fn kss16_frobenius(seed: i128) -> Relation {
    let u = BigInt::from((-seed - 25) / 70);
    Relation::new([11, -9, 3, 3, -13, 7, 1, 11]).then(&u, [4, -3, 1, 1, -5, 3, 0, 4])
}

/// (z, 3, 0, 0, −1). The paper has (2z/7, 1, 0, z/7), but z is sparse and z/7 is not.
pub(crate) fn kss18_frobenius(seed: i128) -> Relation {
    Relation::new([seed, 3, 0, 0, -1])
}

/// A vector in hexadecimal, for Cocks–Pinch curves, which have no formula.
pub(crate) fn listed(vector: [&str; 2]) -> Relation {
    Relation::new(
        vector.map(|hex| BigInt::parse_bytes(hex.as_bytes(), 16).expect("a constant is valid")),
    )
}
