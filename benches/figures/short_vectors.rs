//! BN446: the short vector (z + 1, z, z, −2z) against the earlier test (6z², −1). Both are written
//! on the arithmetic of arkworks, so that only the vector differs.

use crate::timing::{header, race};
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{PrimeGroup, bn::BnConfig};
use ark_ff::Field;
use batch_subgroup::curves::bn446::{Bn446, Config, G1Affine, G2Affine, G2Projective};
use batch_subgroup::is_member;
use num_bigint::BigUint;

fn row<G: PrimeGroup>(name: &str, g: G, phi: impl Fn(G) -> G, ours: &dyn Fn()) {
    let z = Config::X.iter().rev().fold(BigUint::ZERO, |high, limb| (high << 64_u8) + *limb);
    let eigenvalue = (&z * &z * 6_u8).to_u64_digits();
    let short = || {
        let times_z = g.mul_bigint(Config::X);
        assert!(g + times_z + phi(times_z + phi(times_z - phi(times_z.double()))) == G::ZERO);
    };
    let [earlier, short, ours] =
        race([(1, &|| assert!(g.mul_bigint(&eigenvalue) == phi(g))), (1, &short), (1, ours)]);
    println!("| {name} | {earlier:.0} | {short:.0} | {:.2} | {ours:.0} |", short / earlier);
}

pub fn bn446() {
    let psi = |p: G2Projective| {
        let [x, y, z] = [p.x, p.y, p.z].map(|c| c.frobenius_map(1));
        G2Projective::new_unchecked(x * Config::TWIST_MUL_BY_Q_X, y * Config::TWIST_MUL_BY_Q_Y, z)
    };
    let (q, g) =
        (G2Affine::generator(), Bn446::pairing(G1Affine::generator(), G2Affine::generator()));
    header(&["Group", "Earlier test, µs", "Short vector, µs", "Ratio", "`is_member`, µs"]);
    row("G2", q.into_group(), psi, &|| assert!(is_member(&q)));
    row("GT", g, |g| PairingOutput(g.0.frobenius_map(1)), &|| assert!(is_member(&g)));
}
