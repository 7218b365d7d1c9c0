//! `formats` where there is no clock, no file and no generator of the system.

use batch_subgroup::formats::{self, Options, Verdict};
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use std::io::Cursor;

const PTAU: &[u8] = include_bytes!("../../samples/bn254_p4_final.ptau");
const SWAPPED: &[u8] = include_bytes!("../../samples/bn254_swapped_powers.ptau");
const GROTH16: &[u8] = include_bytes!("../../samples/bn254_groth16_final.zkey");
const PLONK: &[u8] = include_bytes!("../../samples/bn254_plonk.zkey");
const KZG: &[u8] = include_bytes!("../../samples/kzg_setup_good.txt");

#[unsafe(no_mangle)]
pub extern "C" fn audits() {
    let (options, rng) = (&Options::default(), &mut ChaCha20Rng::seed_from_u64(1));
    let mut verdict = |file| formats::audit_with_rng(Cursor::new(file), options, rng).verdict;
    assert_eq!([PTAU, GROTH16, PLONK, KZG].map(&mut verdict), [Verdict::Valid; 4]);
    assert_eq!(verdict(SWAPPED), Verdict::Invalid);
    // From a pipe, all sections of this key wait for its header.
    assert_eq!(formats::audit(PLONK, options).verdict, Verdict::Unchecked);

    let read = |file| formats::read_ptau::<ark_bn254::Bn254>(Cursor::new(file), 31, 2).is_ok();
    assert!(read(PTAU) && !read(SWAPPED) && formats::read_kzg_setup(KZG).is_ok());
}
