//! What holds on whichever kernels run.

use crate::support::{checker, members};
use ark_bls12_381::{Bls12_381, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_serialize::CanonicalSerialize;
use batch_subgroup::{Checker, Element, deserialize_compressed, is_member};

#[test]
fn the_kernels_that_were_asked_for_run() {
    if let Some(name) = std::env::var_os("BATCH_SUBGROUP_KERNELS") {
        let text = format!("{:?}", Checker::new());
        assert!(
            text.contains(&format!("kernels: {name:?}")),
            "{name:?} is unknown or missing: {text}"
        );
    }
}

fn on_a_small_stack<T: Element>(member: T) {
    let work = move || {
        let batch = vec![member; 3000];
        assert!(is_member(&member) && checker(0).find_invalid(&batch).is_empty());
        let mut bytes = Vec::new();
        batch[..20].serialize_compressed(&mut bytes).unwrap();
        assert!(deserialize_compressed::<Vec<T>>(&bytes[..]).is_ok());
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(128 << 10).build();
    pool.unwrap().install(work);
}

#[test]
fn a_stack_of_128_kib_is_enough() {
    on_a_small_stack(members::<G1Affine>(1)[0]);
    on_a_small_stack(G2Affine::generator());
    on_a_small_stack(Bls12_381::pairing(G1Affine::generator(), G2Affine::generator()));
    #[cfg(feature = "cp6-782")]
    {
        use ark_cp6_782::{CP6_782, G1Affine, G2Affine};
        on_a_small_stack(G2Affine::generator());
        on_a_small_stack(CP6_782::pairing(G1Affine::generator(), G2Affine::generator()));
    }
}
