//! The curves that Miller values decide, on every coset of their subgroup.

use crate::Element;
use crate::bounds::Stage;
use crate::engine::{List, pipeline};
use crate::plan::Method;
use crate::testing::{coins, rng};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BitIteratorBE, PrimeField, Zero};
use rand_core::RngCore;

/// r·P by double-and-add. On an incomplete Edwards law, a non-member may give no point at all.
fn times_r<P: AffineRepr>(point: &P) -> P::Group {
    let step = |sum: P::Group, bit| if bit { sum + sum + point } else { sum + sum };
    BitIteratorBE::new(P::ScalarField::MODULUS).fold(P::Group::zero(), step)
}

fn random_points<P: AffineRepr>(len: usize) -> Vec<P> {
    let (mut rng, mut bytes) = (rng(5), [0; 33]);
    let point = || {
        rng.fill_bytes(&mut bytes);
        P::from_random_bytes(&bytes)
    };
    core::iter::repeat_with(point).flatten().take(len).collect()
}

fn values_decide<P: AffineRepr + Element>() {
    // With 8 cosets at most, 100 random points meet them all. Their multiples are the torsion.
    let (profile, mut points) = (P::profile(), random_points::<P>(100));
    let multiples: Vec<_> = points.iter().map(times_r).collect();
    let torsion = P::Group::normalize_batch(&multiples);
    points.extend(torsion.into_iter().filter(|point| (profile.law.faults)(&[*point]).is_empty()));
    let members: Vec<_> = points.iter().map(|point| times_r(point).is_zero()).collect();
    assert_eq!(profile.exact.verdicts(&points), members);

    let mut batch: Vec<P> = points.iter().zip(&members).filter(|p| *p.1).map(|p| *p.0).collect();
    let plan = profile.list(&[]).plan(batch.len(), 40, Method::TwoStep);
    assert!(matches!(plan.chain.stages(), [Stage::Values(_), Stage::Rounds(_)]), "{plan}");
    assert!(batch.contains(&P::zero()));
    for (i, (point, member)) in points.into_iter().zip(members).enumerate() {
        let place = i % batch.len();
        let displaced = core::mem::replace(&mut batch[place], point);
        let verdict = pipeline::run(&plan.chain, &profile.list(&[&batch]), &mut coins(i as u64));
        assert_eq!(verdict.is_ok(), member, "{point}");
        batch[place] = displaced;
    }
}

#[test]
#[cfg(feature = "bandersnatch")]
fn two_legendre_symbols_decide_bandersnatch() {
    values_decide::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>();
    values_decide::<ark_ed_on_bls12_381_bandersnatch::SWAffine>();
}

#[test]
#[cfg(feature = "jubjub")]
fn an_eighth_power_symbol_decides_jubjub() {
    values_decide::<ark_ed_on_bls12_381::EdwardsAffine>();
    values_decide::<ark_ed_on_bls12_381::SWAffine>();
}

#[test]
#[cfg(feature = "baby-jubjub")]
fn an_eighth_power_symbol_decides_baby_jubjub() {
    values_decide::<ark_ed_on_bn254::EdwardsAffine>();
}

#[test]
#[cfg(feature = "ed-on-bls12-377")]
fn a_fourth_power_symbol_decides_ed_on_bls12_377() {
    values_decide::<ark_ed_on_bls12_377::EdwardsAffine>();
}

/// With the default features, no curve takes this path. The 2-part of G1 of BLS12-377 is too large
/// for two symbols to decide it, but they do decide which points are doubles.
#[test]
#[cfg(feature = "bls12-377")]
fn two_legendre_symbols_decide_which_points_of_bls12_377_are_doubles() {
    use crate::tate::{ResidueTest, TatePairing};
    use ark_bls12_377::{Fq, G1Affine, g1::Config};
    use ark_ff::{AdditiveGroup, Field};

    let root = ((-Fq::from(3)).sqrt().unwrap() + Fq::ONE) / Fq::from(2);
    let pairing = |x| TatePairing::<Config>::new(ResidueTest::of_order(2), x, Fq::ZERO);
    let profile = crate::Profile::weierstrass_by_tate(
        [pairing(-Fq::ONE), pairing(root)].into_iter().collect::<Vec<_>>().leak(),
    );
    let mut rng = rng(6);
    let random = core::iter::repeat_with(|| {
        G1Affine::get_point_from_x_unchecked(ark_ff::UniformRand::rand(&mut rng), true)
    });
    let points = Vec::from_iter(random.flatten().take(40));
    let mut batch =
        Vec::from_iter(points.iter().map(|p| (*p + p).into_affine()).chain([G1Affine::zero()]));
    let chain = profile.list(&[]).plan(batch.len(), 40, Method::TwoStep).chain;
    assert!(matches!(chain.stages(), [Stage::Values(2), Stage::Rounds(_)]));
    assert_eq!(pipeline::run(&chain, &profile.list(&[&batch]), &mut coins(0)), Ok(()));
    let is_double = |p: &G1Affine| [Fq::ONE, -root].iter().all(|e| (p.x + e).legendre().is_qr());
    assert!(points.iter().any(is_double) && !points.iter().all(is_double));
    for (i, point) in points.iter().enumerate() {
        let displaced = core::mem::replace(&mut batch[i], *point);
        let verdict = pipeline::run(&chain, &profile.list(&[&batch]), &mut coins(i as u64));
        assert_eq!(verdict.is_ok(), is_double(point));
        batch[i] = displaced;
    }
}
