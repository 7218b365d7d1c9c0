//! The pairing of a BN curve.

/// Defines G1, G2 and the pairing of a BN curve, over the `Fr` and the tower in scope.
///
/// `psi` holds the two factors of the twisted Frobenius map.
macro_rules! bn {
    (
        $(#[$doc:meta])*
        $name:ident, seed: $seed:expr, twist: $twist:ident, psi: $psi:expr, g1: $g1:tt, g2: $g2:tt,
    ) => {
        source_group!(g1, G1Affine, G1Projective, Fq, a: "0", $g1);
        source_group!(g2, G2Affine, G2Projective, Fq2, a: ["0", "0"], $g2);

        $(#[$doc])*
        pub type $name = ark_ec::bn::Bn<Config>;

        /// The parameters of the pairing.
        #[derive(Clone, Copy, Debug)]
        pub struct Config;

        impl ark_ec::bn::BnConfig for Config {
            const X: &[u64] =
                &[i128::unsigned_abs($seed) as u64, (i128::unsigned_abs($seed) >> 64) as u64];
            const X_IS_NEGATIVE: bool = $seed < 0;
            const ATE_LOOP_COUNT: &[i8] =
                $crate::curves::family::bn_pairing::LoopCount::new(6 * $seed + 2).digits();
            const TWIST_TYPE: ark_ec::bn::TwistType = ark_ec::bn::TwistType::$twist;
            const TWIST_MUL_BY_Q_X: Fq2 = $psi.x;
            const TWIST_MUL_BY_Q_Y: Fq2 = $psi.y;
            type Fp = Fq;
            type Fp2Config = Fq2Config;
            type Fp6Config = Fq6Config;
            type Fp12Config = Fq12Config;
            type G1Config = g1::Config;
            type G2Config = g2::Config;
        }
    };
}

/// The non-adjacent form of an absolute value, at compile time.
pub(crate) struct LoopCount {
    digits: [i8; 128],
    len: usize,
}

impl LoopCount {
    pub(crate) const fn new(value: i128) -> Self {
        let (mut rest, mut digits, mut len) = (value.unsigned_abs(), [0; 128], 0);
        while rest != 0 {
            if rest % 2 == 1 {
                digits[len] = 2 - (rest % 4) as i8;
            }
            rest = rest / 2 + (digits[len] < 0) as u128;
            len += 1;
        }
        Self { digits, len }
    }

    /// Lowest first. The last is 1, as arkworks' loops assume.
    pub(crate) const fn digits(&self) -> &[i8] {
        self.digits.split_at(self.len).0
    }
}
