#[cfg(any(
    feature = "bandersnatch",
    feature = "jubjub",
    feature = "baby-jubjub",
    feature = "ed-on-bls12-377"
))]
mod miller_values;
