//! What snarkjs hashes for Z_(N−1) when its ptau has exactly N rows.
//!
//! It reads past the last power, and takes the heading of section 3 and the start of g2 for a point.
//! Those numbers exceed q, so the result depends on how its arithmetic treats unreduced operands:
//! each step subtracts q at most once, and wraps at the word size R.

use super::Engine;
use super::tape::{encode, size_of_point};
use alloc::{vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::Field;
use num_bigint::BigUint;

/// Montgomery's arithmetic, on any numbers below R.
struct Unreduced {
    q: BigUint,
    r: BigUint,
    q_inverse: BigUint,
}

impl Unreduced {
    fn reduce_once(&self, value: BigUint) -> BigUint {
        (if value >= self.q { value - &self.q } else { value }) % &self.r
    }

    fn twice(&self, a: &BigUint) -> BigUint {
        self.reduce_once(a + a)
    }

    fn sub(&self, a: &BigUint, b: &BigUint) -> BigUint {
        (if a < b { a + &self.q + &self.r - b } else { a - b }) % &self.r
    }

    fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        let multiple = (&self.r - a * b * &self.q_inverse % &self.r) % &self.r;
        self.reduce_once((a * b + multiple * &self.q) / &self.r)
    }

    /// The plain x and y of the first point minus the second, by the formulas mmadd-2007-bl.
    fn difference(&self, [x1, y1]: &[BigUint; 2], [x2, y2]: &[BigUint; 2]) -> [BigUint; 2] {
        let h = self.sub(x2, x1);
        let i = self.twice(&self.twice(&self.mul(&h, &h)));
        let (j, v) = (self.mul(&h, &i), self.mul(x1, &i));
        let rise = self.twice(&self.sub(&self.sub(&BigUint::ZERO, y2), y1));
        let x = self.sub(&self.sub(&self.mul(&rise, &rise), &j), &self.twice(&v));
        let y = self.sub(&self.mul(&self.sub(&v, &x), &rise), &self.twice(&self.mul(y1, &j)));
        let inverse = |a: &BigUint| a.modpow(&(&self.q - 2_u8), &self.q);
        let [x, y, z] = [x, y, self.twice(&h)].map(|stored| stored * inverse(&self.r));
        [x * inverse(&z).pow(2) % &self.q, y * inverse(&z).pow(3) % &self.q]
    }
}

/// The bytes that are hashed, given T_(N−1).
pub(super) fn last_z<E: Engine>(rows: usize, middle: E::G1Affine) -> Vec<u8> {
    let width = size_of_point::<E::G1Affine>() / 2;
    let limbs = <E::G1Affine as AffineRepr>::BaseField::characteristic();
    let q = limbs.iter().rfold(BigUint::ZERO, |high, &limb| (high << 64) + limb);
    let r = BigUint::from(1_u8) << (8 * width);
    let field = Unreduced { q_inverse: q.modinv(&r).expect("q is odd"), q, r };
    let stored = |bytes: &[u8], i: usize| {
        BigUint::from_bytes_be(&bytes[i * width..][..width]) * &field.r % &field.q
    };

    let (g2, middle) = (encode(&[E::G2Affine::generator()]), encode(&[middle]));
    let section_len = BigUint::from(rows) * size_of_point::<E::G2Affine>();
    let after: BigUint = (stored(&g2, 0) * &field.r + stored(&g2, 1)) << 96
        | section_len << 32
        | BigUint::from(3_u8);
    let read = [&after % &field.r, after / &field.r % &field.r];
    let difference = field.difference(&read, &[0, 1].map(|i| stored(&middle, i)));
    let padded = |digits: Vec<u8>| [vec![0; width - digits.len()], digits].concat();
    difference.map(|number| padded(number.to_bytes_be())).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are from `G1.sub` of ffjavascript 0.3.1.
    #[test]
    fn it_is_what_the_arithmetic_of_snarkjs_gives_on_both_curves() {
        fn of_generator<E: Engine>() -> alloc::string::String {
            hex::encode(last_z::<E>(1 << 15, AffineRepr::generator()))
        }
        assert_eq!(
            of_generator::<ark_bn254::Bn254>(),
            "11dcf4801718d74daf30fcb9521127687377e54ffba1ac3041bcd65ebbdc1a44\
             2e7e19cc5951ef3f1c3c048a6a80aa9c3788dc0951b14362ca007d13e658c9e8"
        );
        assert_eq!(
            of_generator::<ark_bls12_381::Bls12_381>(),
            "078c45b954450b00a9bd22bfde42cff1beea5af8b36734a3\
             6299704a86b32c2ed657b77a6b70906f39d1d4bf4a5e6700\
             0f51204183ad2694d8db149f44be70055e5c9e8cefe56a47\
             ab55e2aa6f7f4ec805a87357f5cd5cdb7d58507674994f1c"
        );
    }
}
