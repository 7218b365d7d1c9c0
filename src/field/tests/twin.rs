//! Each kernel against arkworks, on given values. `fuzz/` and `tests/targets/` share this file.

use crate::arch::portable::{EmulatedFma, EmulatedIfma, EmulatedSimd128, Narrow};
use crate::arch::{self, Backend};
use crate::field::{Arithmetic, HasKernels, Mask, SquareRoots, Tuned, gcd, has_lane};
use alloc::{vec, vec::Vec};
use arbitrary::{Result, Unstructured};
use ark_ff::{BigInt, BigInteger, Field, Fp, MontBackend, MontConfig, PrimeField, Zero};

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
            in_extension::<ark_bls12_377::Fq2, _, 6>,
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
pub(crate) fn elements<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<Vec<F>>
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
    Prime<P, N>: AllKernels<BasePrimeField = Prime<P, N>>,
{
    let values = elements::<Prime<P, N>, P, N>(u)?;
    all_kernels_agree(&values);
    gcd_finishes_below_its_cap(values[0]);
    Ok(())
}

fn in_extension<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    F: AllKernels<BasePrimeField = Prime<P, N>>,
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
    let mut roots = Vec::from_iter(values.iter().map(<F as HasKernels>::stored));
    let found = F::take_roots(tables, &mut roots);
    for ((x, root), found) in values.iter().zip(roots).zip(found) {
        let root = <F as HasKernels>::from_stored(root);
        assert_eq!((found, root.square() == *x), (!x.legendre().is_qnr(), found), "{x}");
    }
}

/// This processor's kernels, and the lanes of the others.
pub(crate) trait AllKernels:
    HasKernels
    + HasKernels<Narrow>
    + HasKernels<EmulatedSimd128>
    + HasKernels<EmulatedFma>
    + HasKernels<EmulatedIfma>
{
}

impl<F> AllKernels for F where
    F: HasKernels
        + HasKernels<Narrow>
        + HasKernels<EmulatedSimd128>
        + HasKernels<EmulatedFma>
        + HasKernels<EmulatedIfma>
{
}

/// Says once for each test that `backend` did not run. The harness cannot skip a test that has
/// begun, and it hides `eprintln!`, so this writes to the stream itself.
pub(crate) fn report_skipped(backend: Backend) {
    use std::io::Write;
    std::thread_local!(static REPORTED: core::cell::Cell<u8> = const { core::cell::Cell::new(0) });
    let (bit, thread) = (1 << backend as u8, std::thread::current());
    if REPORTED.replace(REPORTED.get() | bit) & bit == 0 {
        let (name, test) = (backend.name(), thread.name().unwrap_or("a test"));
        let line =
            std::format!("SKIPPED: the {name} kernels are absent or switched off in {test}\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
}

/// Reports each back end of x86-64 whose own instructions do not run here.
pub(crate) fn report_absent_kernels() {
    let doubles = <ark_bls12_381::Fq as HasKernels>::on_doubles();
    let limbs = std::format!("{:?}", <ark_bls12_381::Fq as HasKernels>::on_limbs());
    for (backend, runs) in [
        (Backend::Adx, limbs.contains("Adx")),
        (Backend::Fma, doubles.is_some()),
        (Backend::Ifma, arch::digit_lanes().is_some()),
    ] {
        if !runs {
            report_skipped(backend);
        }
    }
}

pub(crate) fn all_kernels_agree<F: AllKernels>(values: &[F]) {
    fn on_digits<F: HasKernels<K>, K>(values: &[F]) {
        F::on_digits().inspect(|f| agrees_with_arkworks::<F, K, _>(f, values));
    }
    fn on_doubles<F: HasKernels<K>, K>(values: &[F]) {
        // Other sizes have no doubles, and need not be compiled once more.
        if const { F::OnDoubles::WIDTH > 1 } {
            F::on_doubles().inspect(|f| agrees_with_arkworks::<F, K, _>(f, values));
        }
    }
    report_absent_kernels();
    agrees_with_arkworks::<F, Tuned, _>(&<F as HasKernels>::on_limbs(), values);
    on_digits::<F, Tuned>(values);
    on_doubles::<F, Tuned>(values);
    // They are slow, and share all but their lanes with the above.
    let some = &values[..values.len().min(72 / F::extension_degree() as usize)];
    on_digits::<F, Narrow>(some);
    on_doubles::<F, EmulatedSimd128>(some);
    on_doubles::<F, EmulatedFma>(some);
    on_digits::<F, EmulatedIfma>(some);
}

pub(crate) fn agrees_with_arkworks<F, K, A>(f: &A, values: &[F])
where
    F: HasKernels<K>,
    A: Arithmetic<Element = F::Stored>,
{
    for (turn, &k) in values.iter().enumerate() {
        let (factor, kk, mask) = (f.factor(&k.stored()), f.splat(&k.stored()), turn as Mask);
        // Every chunk length occurs, so spare lanes are tried too.
        for a in values.chunks(1 + turn % A::WIDTH) {
            let aa = f.load(&Vec::from_iter(a.iter().map(F::stored)), |x| x);
            let expect = |lanes: &A::Lanes, op: &dyn Fn(F, bool) -> F| {
                let mut out = vec![k.stored(); a.len()];
                f.store(lanes, &mut out, |x| x);
                for (lane, (&x, out)) in a.iter().zip(out).enumerate() {
                    let expected = op(x, has_lane(mask, lane));
                    assert_eq!(F::from_stored(out), expected, "from {x} and {k}");
                    assert_eq!(has_lane(f.zeros(lanes), lane), expected.is_zero());
                }
            };
            let (sum, product) = (f.add(&aa, &kk), f.mul(&aa, &kk));
            expect(&sum, &|x, _| x + k);
            expect(&product, &|x, _| x * k);
            expect(&f.sub(&aa, &kk), &|x, _| x - k);
            expect(&f.sub_both(&aa, &sum, &product), &|x, _| -k - x * k);
            expect(&f.select(mask, &aa, &kk), &|x, set| if set { x } else { k });
            let mut scaled = kk;
            f.add_scaled(&mut scaled, &aa, &factor);
            expect(&scaled, &|x, _| x * k + k);
            expect(&f.scaled(&aa, &factor), &|x, _| x * k);

            let small = 15 - (turn % 15) as u8;
            expect(&f.times(&sum, small), &|x, _| (x + k) * F::from(small));

            let (plain, signed) = (f.difference(&aa, &kk), f.signed_difference(mask, &aa, &kk));
            let signed_value = |x: F, negate: bool| if negate { -x } else { x } - k;
            expect(&f.reduced(&signed), &signed_value);
            expect(&f.mul_unreduced(&sum, &plain), &|x, _| (x + k) * (x - k));
            expect(&f.sum_of_products([&aa, &kk], [&signed, &f.unreduced(&sum)]), &|x, negate| {
                x * signed_value(x, negate) + k * (x + k)
            });
            let mut advanced = sum;
            expect(&f.mul_and_advance(&mut advanced, &plain, &signed), &|x, _| (x + k) * (x - k));
            expect(&advanced, &|x, negate| (x + k) * signed_value(x, negate));
            // Equal values in different forms.
            assert_eq!(f.may_be_zero(&f.difference(&f.sub(&sum, &kk), &aa)), A::ALL);
            for (lane, x) in a.iter().enumerate() {
                assert_eq!(has_lane(f.equal(&aa, &kk), lane), *x == k);
                assert!(has_lane(f.may_be_zero(&plain), lane) || *x != k);
            }
            if turn < 8 {
                expect(&f.square(&aa), &|x, _| x.square());
                expect(&f.negate(mask, &aa), &|x, negate| if negate { -x } else { x });
                expect(&f.add(&f.one(), &f.zero()), &|_, _| F::ONE);
                let radix = F::from(2_u8).pow([64 * <F as HasKernels<K>>::kind().limbs as u64]);
                expect(&f.as_integers(&aa), &|x, _| x * radix);
                let from = core::array::from_fn(|lane| (3 * lane + turn) as u8);
                let mut moved = vec![k.stored(); A::WIDTH];
                f.store(&f.shuffle(&aa, from), &mut moved, |x| x);
                for (moved, from) in moved.into_iter().zip(from) {
                    let source = (usize::from(from) % A::WIDTH).min(a.len() - 1);
                    assert_eq!(F::from_stored(moved), a[source]);
                }
                let inverse = f.invert(&aa);
                assert_eq!(inverse.is_some(), !a.contains(&F::ZERO));
                inverse.inspect(|inverse| expect(inverse, &|x, _| x.inverse().unwrap()));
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
