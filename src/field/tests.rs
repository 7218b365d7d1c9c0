use super::plain::Arkworks;
use super::scalar::{Prime, Scalar};
use super::*;
use crate::testing::{edge_values, rng};
use alloc::{vec, vec::Vec};
use ark_ff::{Fp, MontBackend, MontConfig, PrimeField, Zero};

fn agrees_with_arkworks<A: Arithmetic>(f: &A) {
    let values = edge_values::<A::Field>();
    let read = |lanes: &A::Lanes, len: usize| {
        let mut out = vec![A::Field::ZERO; len];
        f.store(lanes, &mut out, |x| x);
        out
    };
    for (turn, k) in values.iter().enumerate() {
        let (factor, kk) = (f.factor(k), f.splat(k));
        // Every chunk length occurs, so spare lanes are tried too.
        for a in values.chunks(1 + turn % A::WIDTH) {
            let aa = f.load(a, |x| x);
            let expect =
                |op: &dyn Fn(A::Field) -> A::Field| a.iter().map(|x| op(*x)).collect::<Vec<_>>();
            assert_eq!(read(&f.add(&aa, &kk), a.len()), expect(&|x| x + k));
            assert_eq!(read(&f.sub(&aa, &kk), a.len()), expect(&|x| x - k));
            assert_eq!(read(&f.mul(&aa, &kk), a.len()), expect(&|x| x * k));
            let mut sum = kk;
            f.add_scaled(&mut sum, &aa, &factor);
            assert_eq!(read(&sum, a.len()), expect(&|x| x * k + k));
            for (lane, x) in a.iter().enumerate() {
                assert_eq!(has_lane(f.equal(&aa, &kk), lane), x == k);
                let chosen = if has_lane(turn as Mask, lane) { x } else { k };
                assert_eq!(read(&f.select(turn as Mask, &aa, &kk), a.len())[lane], *chosen);
            }
            if turn < 8 {
                assert_eq!(read(&f.square(&aa), a.len()), expect(&|x| x.square()));
                assert_eq!(read(&f.neg(&aa), a.len()), expect(&|x| -x));
                let inverses: Option<Vec<_>> = a.iter().map(Field::inverse).collect();
                assert_eq!(f.invert(&aa).map(|inverse| read(&inverse, a.len())), inverses);
            }
        }
    }
}

fn all_kernels_agree<F: TunedField>() {
    agrees_with_arkworks(&F::narrow());
    if let Some(wide) = F::wide() {
        agrees_with_arkworks(&wide);
    }
}

fn prime_field_agrees<P: MontConfig<N>, const N: usize>()
where
    Prime<P, N>: TunedField,
{
    all_kernels_agree::<Prime<P, N>>();
    agrees_with_arkworks(&Scalar::<P, N>::new(None));
}

macro_rules! prime_field {
    ($test:ident, $limbs:literal, $modulus:literal) => {
        #[test]
        fn $test() {
            #[derive(MontConfig)]
            #[modulus = $modulus]
            #[generator = "3"]
            struct Config;
            prime_field_agrees::<Config, $limbs>();
            gcd_finishes_below_its_cap::<Config, $limbs>();
        }
    };
}

// The largest primes with no, one and two spare bits put the kernels' bounds under most strain.
prime_field!(
    kernels_agree_on_256_bits,
    4,
    "115792089237316195423570985008687907853269984665640564039457584007913129639747"
);
prime_field!(
    kernels_agree_on_255_bits,
    4,
    "57896044618658097711785492504343953926634992332820282019728792003956564819949"
);
prime_field!(
    kernels_agree_on_254_bits,
    4,
    "28948022309329048855892746252171976963317496166410141009864396001978282409739"
);
prime_field!(
    kernels_agree_on_319_bits,
    5,
    "1067993517960455041197510853084776057301352261178326384973520803911109862890320275011481043467493"
);
prime_field!(
    kernels_agree_on_383_bits,
    6,
    "19701003098197239606139520050071806902539869635232723333974146702122860885748605305707133127442457820403313995153377"
);
prime_field!(
    kernels_agree_on_382_bits,
    6,
    "9850501549098619803069760025035903451269934817616361666987073351061430442874302652853566563721228910201656997576599"
);
prime_field!(
    kernels_agree_on_767_bits,
    12,
    "776259046150354467574489744231251277628443008558348305569526019013025476343188443165439204414323238975243865348565536603085790022057407195722143637520590569602227488010424952775132642815799222412631499596858234375446423426908027847"
);
prime_field!(
    kernels_agree_on_831_bits,
    13,
    "14319451959237480602209391966837419245360869586085326264720724851155532002676452079672642132912314187714679754609499860037198430378536688350222513020782289810256437153989606051133400630739489388122520004115872623737965276803368791807679393553237145779"
);

#[test]
fn bls12_fields_and_towers_agree_with_arkworks() {
    prime_field_agrees::<ark_bls12_381::FqConfig, 6>();
    prime_field_agrees::<ark_bls12_377::FqConfig, 6>();
    all_kernels_agree::<ark_bls12_381::Fq2>();
    all_kernels_agree::<ark_bls12_377::Fq2>();
    all_kernels_agree::<ark_bls12_381::Fq12>();
    agrees_with_arkworks(&Arkworks::<ark_bls12_381::Fq>::new());
}

/// The fallback would hide a GCD that never converges, so this calls it directly.
fn gcd_finishes_below_its_cap<P: MontConfig<N>, const N: usize>() {
    let mut rng = rng(1);
    let random = (0..300).map(|_| ark_std::UniformRand::rand(&mut rng));
    for x in edge_values::<Fp<MontBackend<P, N>, N>>().into_iter().chain(random) {
        let symbol =
            (!x.is_zero()).then(|| x.pow(Prime::<P, N>::MODULUS_MINUS_ONE_DIV_TWO) == Fp::ONE);
        assert_eq!(gcd::jacobi_is_one(&x.into_bigint(), &P::MODULUS), symbol, "{x}");
        assert_eq!(gcd::jacobi_is_one(&x.0, &P::MODULUS), symbol, "{x}");
        if P::MODULUS_HAS_SPARE_BIT {
            assert_eq!(
                gcd::divide(&P::R2, &x.0, &P::MODULUS, P::INV),
                x.inverse().map(|y| y.0),
                "{x}"
            );
        }
    }
}
