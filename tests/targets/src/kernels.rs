//! This target's own kernels against arkworks.

use crate::field::{HasKernels, Tuned};
use crate::kernel_twin::*;
use crate::on_seeds;
use arbitrary::{Result, Unstructured};
use ark_ff::{Field, MontConfig};

fn limbs<P: MontConfig<N>, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    Prime<P, N>: HasKernels<BasePrimeField = Prime<P, N>>,
{
    let values = elements::<Prime<P, N>, P, N>(u)?;
    agrees_with_arkworks::<_, Tuned, _>(&<Prime<P, N> as HasKernels>::on_limbs(), &values);
    gcd_finishes_below_its_cap(values[0]);
    Ok(())
}

/// Limbs, and the lanes that this target must have.
fn every_kernel<F, P, const N: usize>(u: &mut Unstructured<'_>) -> Result<()>
where
    F: HasKernels + Field<BasePrimeField = Prime<P, N>>,
    P: MontConfig<N>,
{
    let values = elements::<F, P, N>(u)?;
    agrees_with_arkworks::<F, Tuned, _>(&F::on_limbs(), &values);
    if cfg!(target_family = "wasm") {
        agrees_with_arkworks::<F, Tuned, _>(&F::on_digits().unwrap(), &values);
    }
    if cfg!(target_feature = "simd128") {
        agrees_with_arkworks::<F, Tuned, _>(&F::on_doubles().unwrap(), &values);
    }
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn kernels() {
    const SEEDS: u64 = 60;
    on_seeds(SEEDS, every_kernel::<Prime<Bits255, 4>, _, 4>);
    on_seeds(SEEDS, every_kernel::<ark_bn254::Fq2, _, 4>);
    on_seeds(SEEDS, every_kernel::<ark_bls12_381::Fq, _, 6>);
    // No, one and two spare bits; then every other length.
    macro_rules! on_limbs {
        ($($config:ty, $limbs:literal;)*) => {$(on_seeds(SEEDS, limbs::<$config, $limbs>);)*};
    }
    on_limbs! { Bits256, 4; Bits383, 6; Bits254, 4; }
    // WebAssembly computes on limbs only where its digits do not fit.
    #[cfg(not(target_family = "wasm"))]
    on_limbs! {
        Bits319, 5; Bits447, 7; Bits511, 8; Bits575, 9; Bits639, 10; Bits703, 11; Bits831, 13;
    }
    on_limbs! { Bits767, 12; }
}
