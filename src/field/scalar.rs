//! A prime field, one element at a time: mulx/adx where the processor has them, else portable code.

use super::cpu::{Adx, add_with_carry, sub_with_borrow};
use super::factor::PrimeFactor;
use super::{Arithmetic, Mask, gcd};
use ark_ff::{BigInt, Field, Fp, MontBackend, MontConfig};
use core::marker::PhantomData;

pub(super) type Prime<P, const N: usize> = Fp<MontBackend<P, N>, N>;

/// A modulus p, then −1/p mod 2^64. The assembly relies on this layout.
#[repr(C)]
pub(super) struct Modulus<const N: usize> {
    pub(super) limbs: [u64; N],
    pub(super) minus_inverse: u64,
}

impl<const N: usize> Modulus<N> {
    pub(super) const fn of<P: MontConfig<N>>() -> Self {
        Self { limbs: P::MODULUS.0, minus_inverse: P::INV }
    }

    /// How many top bits of the last limb are clear.
    pub(super) const fn spare_bits(&self) -> u32 {
        self.limbs[N - 1].leading_zeros()
    }

    /// a − b mod p, without a branch, for −p ≤ a − b < p.
    #[inline(always)]
    pub(super) fn sub(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let mut borrow = 0;
        let mut difference = [0; N];
        for i in 0..N {
            difference[i] = sub_with_borrow(a[i], b[i], &mut borrow);
        }
        // Indexing, because the compiler turns a mask back into a branch.
        add_limbs(&difference, [&[0; N], &self.limbs][usize::from(borrow & 1)])
    }
}

#[inline(always)]
fn add_limbs<const N: usize>(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
    let mut carry = 0;
    let mut sum = [0; N];
    for i in 0..N {
        sum[i] = add_with_carry(a[i], b[i], &mut carry);
    }
    sum
}

#[derive(Debug)]
pub(crate) struct Scalar<P, const N: usize> {
    adx: Option<Adx>,
    config: PhantomData<P>,
}

impl<P: MontConfig<N>, const N: usize> Scalar<P, N> {
    const MODULUS: &'static Modulus<N> = &Modulus::of::<P>();
    /// The kernels need 2p to fit in the limbs. Other fields stay with arkworks.
    const FITS: bool = Self::MODULUS.spare_bits() >= 1;

    pub(super) fn new(adx: Option<Adx>) -> Self {
        Self { adx: adx.filter(|_| Self::FITS), config: PhantomData }
    }

    #[inline(never)]
    fn portable_mul(a: &Prime<P, N>, b: &Prime<P, N>) -> Prime<P, N> {
        *a * b
    }

    #[inline(never)]
    fn portable_square(a: &Prime<P, N>) -> Prime<P, N> {
        a.square()
    }
}

#[inline(always)]
fn from_limbs<P: MontConfig<N>, const N: usize>(limbs: [u64; N]) -> Prime<P, N> {
    Fp::new_unchecked(BigInt(limbs))
}

impl<P: MontConfig<N>, const N: usize> Arithmetic for Scalar<P, N> {
    type Field = Prime<P, N>;
    type Lanes = Prime<P, N>;
    type Factor = PrimeFactor<Prime<P, N>>;

    const WIDTH: usize = 1;
    const MUL_NS: f64 = 1.15 * (N * N) as f64;

    #[inline(always)]
    fn load<T>(&self, items: &[T], part: impl Fn(&T) -> &Self::Field + Copy) -> Self::Lanes {
        *part(&items[0])
    }

    #[inline(always)]
    fn store<T>(
        &self,
        lanes: &Self::Lanes,
        items: &mut [T],
        part: impl Fn(&mut T) -> &mut Self::Field + Copy,
    ) {
        *part(&mut items[0]) = *lanes;
    }

    #[inline]
    fn add(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        if !Self::FITS {
            return *a + b;
        }
        from_limbs(Self::MODULUS.sub(&add_limbs(&a.0.0, &b.0.0), &Self::MODULUS.limbs))
    }

    #[inline]
    fn sub(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        from_limbs(Self::MODULUS.sub(&a.0.0, &b.0.0))
    }

    #[inline]
    fn mul(&self, a: &Self::Lanes, b: &Self::Lanes) -> Self::Lanes {
        match self.adx {
            Some(adx) => from_limbs(adx.mul(&a.0.0, &b.0.0, Self::MODULUS)),
            None => Self::portable_mul(a, b),
        }
    }

    #[inline]
    fn square(&self, a: &Self::Lanes) -> Self::Lanes {
        match self.adx {
            Some(adx) => from_limbs(adx.square(&a.0.0, Self::MODULUS)),
            None => Self::portable_square(a),
        }
    }

    fn invert(&self, a: &Self::Lanes) -> Option<Self::Lanes> {
        // The limbs hold aR, so R²/(aR) is the Montgomery form of 1/a.
        let fast = Self::FITS.then(|| gcd::divide(&P::R2, &a.0, &P::MODULUS, P::INV)).flatten();
        fast.map(Fp::new_unchecked).or_else(|| a.inverse())
    }

    #[inline]
    fn zeros(&self, a: &Self::Lanes) -> Mask {
        (a.0.0.iter().fold(0, |any, limb| any | limb) == 0).into()
    }

    #[inline]
    fn select(&self, mask: Mask, set: &Self::Lanes, unset: &Self::Lanes) -> Self::Lanes {
        *core::hint::select_unpredictable(mask & 1 == 1, set, unset)
    }

    fn factor(&self, constant: &Self::Field) -> Self::Factor {
        PrimeFactor::new(constant)
    }

    #[inline]
    fn add_scaled(&self, sum: &mut Self::Lanes, a: &Self::Lanes, factor: &Self::Factor) {
        factor.add_to(self, sum, a);
    }
}
