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

/// Files of other versions, with the format and the curve that they must be taken for.
#[rustfmt::skip]
pub const VERSIONS: &[(&str, &str, &str)] = &[
    ("gnark_0.8_bn254_groth16_pk.raw", "gnark-groth16-pk (of gnark 0.8)", "bn254"),
    ("gnark_0.8_bn254_groth16_vk.compressed", "gnark-groth16-vk (of gnark 0.8)", "bn254"),
    ("gnark_0.8_bn254_groth16_vk.raw", "bellman (a verifying key alone)", "bn254"),
    ("gnark_0.8_bn254_srs.compressed", "gnark-srs (of gnark 0.8)", "bn254"),
    ("gnark_0.9_bls12381_groth16_pk.compressed", "gnark-groth16-pk (of gnark 0.9)", "bls12-381"),
    ("gnark_0.9_bn254_groth16_commit_pk.raw", "gnark-groth16-pk (of gnark 0.9)", "bn254"),
    ("gnark_0.9_bn254_groth16_vk.raw", "gnark-groth16-vk (of gnark 0.9 or 0.10)", "bn254"),
    ("gnark_0.9_bn254_plonk_commit_vk.compressed", "gnark-plonk-vk (of gnark 0.9)", "bn254"),
    ("gnark_0.9_bn254_srs.compressed", "gnark-srs (of gnark 0.9)", "bn254"),
    ("gnark_0.9_bw6761_srs_vk.compressed", "gnark-srs (a verifying key alone)", "bw6-761"),
    ("gnark_0.10_bn254_groth16_commit_vk.compressed", "gnark-groth16-vk (of gnark 0.9 or 0.10)", "bn254"),
    ("gnark_0.10_bn254_plonk_vk.compressed", "gnark-plonk-vk", "bn254"),
    ("gnark_0.16_bls12377_plonk_vk.compressed", "gnark-plonk-vk (version 1)", "bls12-377"),
    ("gnark_0.16_bn254_lagrange_pk.compressed", "gnark-srs (a proving key alone)", "bn254"),
    ("gnark_0.16_bn254_plonk_commit_pk.compressed", "gnark-plonk-pk (version 1)", "bn254"),
    ("gnark_0.16_bn254_srs_pk.compressed", "gnark-srs (a proving key alone)", "bn254"),
    ("snarkjs_0.1_proof.json", "snarkjs-json (Groth16 proof)", "bn254"),
    ("snarkjs_0.1_vk.json", "snarkjs-json (old Groth16 key)", "bn254"),
];

pub fn sample(name: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    let up = if env!("CARGO_PKG_NAME").ends_with("fuzz") { "/.." } else { "" };
    std::fs::read(format!("{root}{up}/tests/samples/{name}")).unwrap()
}
