use super::read;
use ark_groth16::VerifyingKey;
use ark_serialize::CanonicalDeserialize;
use batch_subgroup::deserialize_uncompressed;

#[test]
#[ignore = "reads the public files"]
fn penumbras_verifying_keys_load() {
    let keys = [("spend", 6), ("output", 4), ("delegator_vote", 70), ("nullifier_derivation", 68)];
    for (name, in_g1) in keys {
        let bytes = read(&format!("penumbra/{name}_vk.param"));
        let mut reader = &bytes[..];
        let key: VerifyingKey<ark_bls12_377::Bls12_377> =
            deserialize_uncompressed(&mut reader).unwrap();
        assert_eq!((1 + key.gamma_abc_g1.len(), reader.len()), (in_g1, 0), "{name}");
        assert_eq!(key, VerifyingKey::deserialize_uncompressed_unchecked(&bytes[..]).unwrap());
    }
}

#[test]
#[ignore = "reads the public files"]
#[cfg(feature = "bn254")]
fn zerokits_proving_key_loads_and_leaves_the_matrices_unread() {
    use ark_groth16::ProvingKey;

    let bytes = read("zerokit/rln_final_depth10.arkzkey");
    let mut reader = &bytes[..];
    let key: ProvingKey<ark_bn254::Bn254> = deserialize_uncompressed(&mut reader).unwrap();
    assert_eq!((bytes.len() - reader.len(), reader.len()), (1_352_048, 586_712));
    let in_g1 = [&key.vk.gamma_abc_g1, &key.a_query, &key.b_g1_query, &key.h_query, &key.l_query];
    assert_eq!((in_g1.map(Vec::len), key.b_g2_query.len()), ([6, 3404, 3404, 4096, 3398], 3404));
    assert!(key == ProvingKey::deserialize_uncompressed_unchecked(&bytes[..]).unwrap());
}
