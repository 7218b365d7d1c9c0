//! Every point of small curves, through the code that ships.

use crate::support::{checker, is_killed_by_r};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig};
use ark_ff::{Fp64, MontBackend, MontConfig, MontFp, PrimeField};
use batch_subgroup::{BatchSubgroupCheck, Error, is_member};

macro_rules! toy_field {
    ($name:ident, $config:ident, $modulus:literal, $generator:literal) => {
        #[derive(MontConfig)]
        #[modulus = $modulus]
        #[generator = $generator]
        pub struct $config;
        pub type $name = Fp64<MontBackend<$config, 1>>;
    };
}

macro_rules! toy_curve {
    ($name:ident over $fq:ty, $fr:ty: a = $a:literal, b = $b:literal, h = $h:literal, ($x:literal, $y:literal)) => {
        #[derive(PartialEq, Eq)]
        pub struct $name;
        impl CurveConfig for $name {
            type BaseField = $fq;
            type ScalarField = $fr;
            const COFACTOR: &[u64] = &[$h];
            const COFACTOR_INV: $fr = MontFp!("0"); // Not used.
        }
        impl SWCurveConfig for $name {
            const COEFF_A: $fq = MontFp!($a);
            const COEFF_B: $fq = MontFp!($b);
            const GENERATOR: Affine<Self> = Affine::new_unchecked(MontFp!($x), MontFp!($y));
            type ZeroFlag = bool;
        }
        impl BatchSubgroupCheck for $name {}
    };
}

toy_field!(F13, F13Config, "13", "2");
toy_field!(F37, F37Config, "37", "2");
toy_field!(F601, F601Config, "601", "7");
toy_field!(F7207, F7207Config, "7207", "3");
toy_field!(F233, F233Config, "233", "3");
toy_curve!(Cofactor3 over F37, F13: a = "0", b = "4", h = 3, ("22", "12"));
toy_curve!(NonCyclic over F7207, F601: a = "0", b = "1", h = 12, ("6366", "4809"));
toy_curve!(ThroughOrigin over F233, F13: a = "1", b = "0", h = 16, ("98", "160"));

pub fn all_points<C: SWCurveConfig<BaseField: PrimeField>>() -> Vec<Affine<C>> {
    let xs = (0..C::BaseField::MODULUS.as_ref()[0]).map(C::BaseField::from);
    let mut points: Vec<_> = xs
        .flat_map(|x| [false, true].map(|y| Affine::get_point_from_x_unchecked(x, y)))
        .flatten()
        .collect();
    points.dedup();
    points.push(Affine::identity());
    points
}

fn matches_the_definition<C: BatchSubgroupCheck + SWCurveConfig<BaseField: PrimeField>>() {
    let (members, others): (Vec<_>, Vec<_>) =
        all_points::<C>().into_iter().partition(is_killed_by_r);
    assert_eq!(members.len() as u64, C::ScalarField::MODULUS.as_ref()[0]);
    assert_eq!(others.len() as u64, members.len() as u64 * (C::COFACTOR[0] - 1));
    assert!(members.contains(&Affine::generator()) && members.iter().all(is_member));
    assert!(!others.iter().any(is_member));

    let (mut checker, mut batch) =
        (checker(0).security_bits(32), members.repeat(2000 / members.len()));
    assert!(checker.plan::<Affine<C>>(batch.len()).error_bits().is_finite());
    assert_eq!(checker.check(&batch), Ok(()));
    for bad in others.iter().step_by(others.len() / 200 + 1) {
        batch[1234] = *bad;
        assert_eq!(checker.check(&batch), Err(Error::NotInSubgroup), "{bad}");
    }
}

#[test]
fn an_empty_impl_matches_the_definition_on_every_point() {
    matches_the_definition::<Cofactor3>();
    matches_the_definition::<NonCyclic>();
    matches_the_definition::<ThroughOrigin>();
}
