//! Every group of the arkworks curves, against arkworks.

use crate::support::members;
use crate::timing::{self, header, race};
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ed_on_bls12_381 as jubjub;
use ark_ed_on_bls12_381_bandersnatch as bandersnatch;
use ark_serialize::Valid;
use batch_subgroup::{BatchPairing, Element, check, is_member};

const LEN: usize = 1 << 16;
const SAMPLE: usize = 16;

fn row<T: Element + Valid>(name: &str, elements: &[T]) {
    let [arkworks, single, batch] = race([
        (SAMPLE, &|| assert!(elements[..SAMPLE].iter().all(|x| x.check().is_ok()))),
        (SAMPLE, &|| assert!(elements[..SAMPLE].iter().all(is_member))),
        (elements.len(), &|| assert!(check(elements).is_ok())),
    ]);
    timing::row(name, &[single, arkworks / single, batch, arkworks / batch]);
}

fn points<P: AffineRepr + Element>(name: &str) {
    row(name, &members::<P>(LEN));
}

fn pairing<E: BatchPairing>(name: &str) {
    points::<E::G1Affine>(&format!("{name} G1"));
    points::<E::G2Affine>(&format!("{name} G2"));
    let step = <E as Pairing>::pairing(E::G1Affine::generator(), E::G2Affine::generator());
    let walk: Vec<PairingOutput<E>> =
        std::iter::successors(Some(step), |g| Some(*g + step)).take(LEN).collect();
    row(&format!("{name} GT"), &walk);
}

pub fn against_arkworks() {
    header(&["Group", "`is_member`, µs", "Speed-up", "`check`, µs", "Speed-up"]);
    pairing::<ark_bls12_381::Bls12_381>("BLS12-381");
    pairing::<ark_bls12_377::Bls12_377>("BLS12-377");
    pairing::<ark_bn254::Bn254>("BN254");
    pairing::<ark_bw6_761::BW6_761>("BW6-761");
    pairing::<ark_bw6_767::BW6_767>("BW6-767");
    pairing::<ark_cp6_782::CP6_782>("CP6-782");
    points::<bandersnatch::EdwardsAffine>("Bandersnatch");
    points::<bandersnatch::SWAffine>("Bandersnatch, Weierstrass");
    points::<jubjub::EdwardsAffine>("Jubjub");
    points::<jubjub::SWAffine>("Jubjub, Weierstrass");
    points::<ark_ed_on_bn254::EdwardsAffine>("Baby Jubjub");
    points::<ark_ed_on_bls12_377::EdwardsAffine>("ed-on-bls12-377");
    points::<ark_ed25519::EdwardsAffine>("Ed25519");
}
