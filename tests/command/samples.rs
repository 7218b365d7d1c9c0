//! Files that the real programs wrote. `fuzz/` shares this.

/// Each file with its options, and the points that a separate decoder counted.
#[rustfmt::skip]
pub const SAMPLES: &[(&str, &str, u64)] = &[
    ("bn254_groth16_final.zkey", "", 50),
    ("bls12381_groth16_final.zkey", "", 50),
    ("bn254_fflonk.zkey", "", 92),
    ("bn254_old_section_12.ptau", "", 246),
    ("bn254_p4_final.ptau", "", 278),
    ("bn254_plonk.zkey", "", 23),
    ("transcript_good.json", "", 52),
    ("bn254_groth16_export.params", "--format snarkjs-bellman --curve bn254", 49),
    ("bn254_p4_challenge.bin", "--format challenge --curve bn254", 80),
    ("bn254_p4_response.bin", "--format response --curve bn254", 89),
    ("bls12381_p4_response.bin", "--format response", 89),
    ("bn254_groth16_verification_key.json", "", 7),
    ("bls12381_groth16_verification_key.json", "", 7),
    ("bn254_groth16_proof.json", "", 3),
    ("bn254_plonk_verification_key.json", "", 9),
    ("bn254_plonk_proof.json", "", 9),
    ("bn254_fflonk_verification_key.json", "", 2),
    ("bn254_fflonk_proof.json", "", 4),
    ("halo2_processed.srs", "--format halo2", 34),
    ("halo2_raw.srs", "--format halo2", 34),
    ("gnark_bn254_groth16_commit_pk.compressed", "--format gnark-groth16-pk --curve bn254", 40),
    ("gnark_bn254_groth16_commit_pk.raw", "--format gnark-groth16-pk --curve bn254", 40),
    ("gnark_bn254_groth16_commit_pk.dump", "--format gnark-groth16-pk --curve bn254", 40),
    ("gnark_bn254_groth16_commit_vk.compressed", "--format gnark-groth16-vk --curve bn254", 11),
    ("gnark_bn254_groth16_commit_vk.raw", "--format gnark-groth16-vk --curve bn254", 11),
    ("gnark_bls12377_groth16_commit_vk.compressed", "--format gnark-groth16-vk --curve bls12-377", 11),
    ("gnark_bls12381_groth16_commit_vk.raw", "--format gnark-groth16-vk --curve bls12-381", 11),
    ("gnark_bw6761_groth16_commit_vk.compressed", "--format gnark-groth16-vk --curve bw6-761", 11),
    ("gnark_bn254_kzg_srs.compressed", "--format gnark-srs --curve bn254", 22),
    ("gnark_bn254_kzg_srs.dump", "--format gnark-srs --curve bn254", 22),
    ("kzg_setup_good.txt", "", 36),
];

pub fn sample(name: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    let up = if env!("CARGO_PKG_NAME").ends_with("fuzz") { "/.." } else { "" };
    std::fs::read(format!("{root}{up}/tests/samples/{name}")).unwrap()
}
