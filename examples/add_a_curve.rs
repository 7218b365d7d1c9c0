//! Batch checks for a curve of your own, here G1 of BW19-286. All but the last `impl` is arkworks.

use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig};
use ark_ff::{Fp320, MontBackend, MontConfig, MontFp};
use batch_subgroup::{BatchSubgroupCheck, Checker, Profile, check};

#[derive(MontConfig)]
#[modulus = "95632212245984472134802936403946655084106915589123818140895757330863289890289306647537"]
#[generator = "11"]
struct FqConfig;
type Fq = Fp320<MontBackend<FqConfig, 5>>;

#[derive(MontConfig)]
#[modulus = "640092461978108702553510497992708677407581568008745858249800559904938082888481"]
#[generator = "39"]
struct FrConfig;
type Fr = Fp320<MontBackend<FrConfig, 5>>;

struct MyCurve;

impl CurveConfig for MyCurve {
    type BaseField = Fq;
    type ScalarField = Fr;
    /// The batch test relies on this being right.
    const COFACTOR: &[u64] = &[3 * 7057 * 7057];
    const COFACTOR_INV: Fr =
        MontFp!("305235353446625547587577763897359191769082208107822045129411546257642694083939");
}

impl SWCurveConfig for MyCurve {
    type ZeroFlag = ();
    const COEFF_A: Fq = MontFp!("0");
    const COEFF_B: Fq = MontFp!("31");
    const GENERATOR: Affine<Self> = Affine::new_unchecked(
        MontFp!("0x2d17dd18029bbfc11b813c0fbb403af273d4811519c5fa9a864752602538aa89b4c1e3ea"),
        MontFp!("0x217cce9091d6dcd12b080b5bda95713082f3e0c0772719915ac514bea845c025ba3f4ba6"),
    );
}

/// An empty `impl` would do. The one line inside asks for the fast field kernels.
impl BatchSubgroupCheck for MyCurve {
    fn weierstrass() -> Profile<Affine<Self>> {
        Profile::tuned_weierstrass()
    }
}

fn main() {
    let mut points = vec![Affine::<MyCurve>::generator(); 10_000];
    println!("{}", Checker::new().plan::<Affine<MyCurve>>(points.len()));
    println!("members: {:?}", check(&points));

    let stray = (0..).find_map(|x| Affine::get_point_from_x_unchecked(Fq::from(x), true));
    points[5] = stray.expect("half of all x are on the curve");
    println!("with a stray point: {:?}", check(&points));
}
