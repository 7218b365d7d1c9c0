//! Each kernel against arkworks, on given values. `fuzz/` shares this file.

use crate::field::{Arithmetic, Mask, SquareRoots, TunedField, gcd, has_lane};
use alloc::{vec, vec::Vec};
use arbitrary::{Result, Unstructured};
use ark_ff::{
    AdditiveGroup, BigInt, BigInteger, Field, Fp, MontBackend, MontConfig, PrimeField, Zero,
};

pub(crate) type Prime<P, const N: usize> = Fp<MontBackend<P, N>, N>;
type Property = fn(&mut Unstructured<'_>) -> Result<()>;

/// The largest primes of a length put the kernels' bounds under most strain.
macro_rules! fields {
    ($($config:ident, $limbs:tt, $modulus:tt;)*) => {
        $(
            #[derive(MontConfig)]
            #[modulus = $modulus]
            #[generator = "3"]
            pub(crate) struct $config;
        )*

        pub(crate) const PROPERTIES: &[Property] = &[
            $(in_prime_field::<$config, $limbs>,)*
            in_extension::<ark_bls12_381::Fq12, _, 6>,
            roots::<ark_bls12_377::Fq, _, 6>,
            roots::<ark_bls12_377::Fq2, _, 6>,
            roots::<ark_bls12_381::Fq2, _, 6>,
        ];
    };
}

fields! {
    Bits256, 4, "115792089237316195423570985008687907853269984665640564039457584007913129639747";
    Bits255, 4, "57896044618658097711785492504343953926634992332820282019728792003956564819949";
    Bits254, 4, "28948022309329048855892746252171976963317496166410141009864396001978282409739";
    Bits319, 5, "1067993517960455041197510853084776057301352261178326384973520803911109862890320275011481043467493";
    Bits383, 6, "19701003098197239606139520050071806902539869635232723333974146702122860885748605305707133127442457820403313995153377";
    Bits382, 6, "9850501549098619803069760025035903451269934817616361666987073351061430442874302652853566563721228910201656997576599";
    Bits447, 7, "363419362147803445274661903944002267176820680343659030140745099590319644056698961663095525356881782780381260803133088966767300814307003";
    Bits511, 8, "6703903964971298549787012499102923063739682910296196688861780721860882015036773488400937149083451713845015929093243025426876941405973284973216824503041861";
    Bits575, 9, "123665200736552267030251260509823595017565674550605919957031528046448612553265933585158200530621522494798835713008069669675682517153375604983773077550946583958303386074348511";
    Bits639, 10, "2281220308811097609320585802850145662446614253624279965289596258949637583604338693252956405658685699889321154786797203655344352360687718999126330659861107094125997337180132475041437096123301389";
    Bits703, 11, "42081087212386988057927919063041029324402718422585390875986247224549857234376646576909332290220707609815863750849425741704155458001470430905022518165215046799641789369027556785533310063074581738170346013886250479";
    Bits767, 12, "776259046150354467574489744231251277628443008558348305569526019013025476343188443165439204414323238975243865348565536603085790022057407195722143637520590569602227488010424952775132642815799222412631499596858234375446423426908027847";
    Bits831, 13, "14319451959237480602209391966837419245360869586085326264720724851155532002676452079672642132912314187714679754609499860037198430378536688350222513020782289810256437153989606051133400630739489388122520004115872623737965276803368791807679393553237145779";
}

/// Up to nine elements, given by their Montgomery limbs. Those of 0, all ones and p carry furthest.
fn elements<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<Vec<F>>
where
    F: Field<BasePrimeField = Prime<P, N>>,
    P: MontConfig<N>,
{
    let count = u.int_in_range(1..=9)?;
    let mut coefficient = || {
        let mut limbs = P::MODULUS;
        for limb in &mut limbs.0 {
            let (any, bit): (u64, u32) = (u.arbitrary()?, u.int_in_range(0..=63)?);
            *limb = *u.choose(&[any, 0, !0, *limb, limb.wrapping_sub(1), 1 << bit, !0 >> bit])?;
        }
        limbs.0[N - 1] &= !0 >> P::MODULUS.0[N - 1].leading_zeros();
        if limbs >= P::MODULUS {
            limbs.sub_with_borrow(&P::MODULUS);
        }
        Ok(Fp::new_unchecked(BigInt(limbs.0)))
    };
    let mut element = || {
        let coefficients = (0..F::extension_degree()).map(|_| coefficient());
        Ok(F::from_base_prime_field_elems(coefficients.collect::<Result<Vec<_>>>()?).unwrap())
    };
    (0..count).map(|_| element()).collect()
}

fn in_prime_field<P: MontConfig<N>, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    Prime<P, N>: TunedField<BasePrimeField = Prime<P, N>>,
{
    let values = elements::<Prime<P, N>, P, N>(u)?;
    all_kernels_agree(&values);
    gcd_finishes_below_its_cap(values[0]);
    Ok(())
}

fn in_extension<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    F: TunedField<BasePrimeField = Prime<P, N>>,
    P: MontConfig<N>,
{
    elements::<F, P, N>(u).map(|values| all_kernels_agree(&values))
}

fn roots<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    F: SquareRoots<BasePrimeField = Prime<P, N>>,
    P: MontConfig<N>,
{
    elements::<F, P, N>(u).map(|values| roots_agree(&F::tables(), &values))
}

pub(crate) fn roots_agree<F: SquareRoots>(tables: &F::Tables, values: &[F]) {
    let mut roots = values.to_vec();
    let found = F::take_roots(tables, &mut roots);
    for ((x, root), found) in values.iter().zip(roots).zip(found) {
        assert_eq!((found, root.square() == *x), (!x.legendre().is_qnr(), found), "{x}");
    }
}

pub(crate) fn all_kernels_agree<F: TunedField>(values: &[F]) {
    agrees_with_arkworks(&F::narrow(), values);
    if let Some(wide) = F::wide() {
        agrees_with_arkworks(&wide, values);
    }
}

pub(crate) fn agrees_with_arkworks<A: Arithmetic>(f: &A, values: &[A::Field]) {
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

/// The fallback would hide a GCD that never converges, so this calls it directly.
pub(crate) fn gcd_finishes_below_its_cap<P: MontConfig<N>, const N: usize>(x: Prime<P, N>) {
    let symbol = (!x.is_zero()).then(|| x.pow(Prime::<P, N>::MODULUS_MINUS_ONE_DIV_TWO) == Fp::ONE);
    assert_eq!(gcd::jacobi_is_one(&x.into_bigint(), &P::MODULUS), symbol, "{x}");
    assert_eq!(gcd::jacobi_is_one(&x.0, &P::MODULUS), symbol, "{x}");
    if P::MODULUS_HAS_SPARE_BIT {
        let quotient = gcd::divide(&P::R2, &x.0, &P::MODULUS, P::INV);
        assert_eq!(quotient, x.inverse().map(|y| y.0), "{x}");
    }
}
