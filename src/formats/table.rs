//! The table of formats. Each row names the `Reader` that its file under `parse` defines.

/// An enum of values that the command knows by name.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal $about:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $(#[doc = $about] $variant,)*
        }

        impl $kind {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the command.
            #[must_use]
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// A line that describes it.
            #[must_use]
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about,)* }
            }
        }
    };
}
pub(super) use named;

macro_rules! formats {
    ($($variant:ident $name:literal $reader:path, $about:literal;)*) => {
        named! {
            /// A kind of file. All but `Hex` and `Raw` are recognised by their structure.
            Format { $($variant $name $about,)* }
        }

        /// The readers, in the order of [`Format::ALL`]. Their paths start in `parse`.
        macro_rules! readers {
            () => { [$($reader),*] };
        }
        pub(super) use readers;
    };
}

formats! {
    Ptau "ptau" ptau::READER, "snarkjs powers of tau";
    Zkey "zkey" zkey::READER, "snarkjs Groth16, PLONK or FFLONK key";
    SnarkjsJson "snarkjs-json" snarkjs_json::READER, "snarkjs verification key or proof, in JSON";
    R1cs "r1cs" r1cs::READER, "circom circuit, to compare with its ptau and its key";
    Solidity "solidity" solidity::READER, "Groth16 verifier contract of snarkjs";
    KzgText "kzg-text" kzg_text::READER, "Ethereum's KZG setup, in text";
    KzgJson "kzg-json" kzg_json::READER, "Ethereum's KZG setup, or a ceremony transcript or contribution, in JSON";
    ArkVec "ark-vec" arkworks::VECTOR, "arkworks vector of points";
    ArkMap "ark-map" arkworks::MAP, "arkworks map from integers to points";
    ArkSrs "ark-srs" arkworks::SRS, "arkworks vector of G1, then vector of G2";
    ArkGroth16Pk "ark-groth16-pk" ark_groth16::PROVING_KEY, "arkworks Groth16 proving key, or .arkzkey";
    ArkGroth16Vk "ark-groth16-vk" ark_groth16::VERIFYING_KEY, "arkworks Groth16 verifying key";
    Bellman "bellman" bellman::OWN, "bellman Groth16 parameters, with any phase-2 trailer";
    SnarkjsBellman "snarkjs-bellman" bellman::OF_SNARKJS, "the same as snarkjs exports them, with zeros for infinity";
    Challenge "challenge" ceremony::CHALLENGE, "challenge file of a powers-of-tau ceremony";
    Response "response" ceremony::RESPONSE, "response file of a powers-of-tau ceremony";
    Halo2 "halo2" halo2::READER, "halo2 KZG parameters on BN254 or BLS12-381, raw or processed";
    GnarkGroth16Pk "gnark-groth16-pk" gnark::groth16_pk::READER, "gnark Groth16 proving key: compressed, raw or dumped";
    GnarkGroth16Vk "gnark-groth16-vk" gnark::groth16_vk::READER, "gnark Groth16 verifying key: compressed or raw";
    GnarkPlonkPk "gnark-plonk-pk" gnark::plonk::PROVING_KEY, "gnark PLONK proving key: compressed or raw";
    GnarkPlonkVk "gnark-plonk-vk" gnark::plonk::VERIFYING_KEY, "gnark PLONK verifying key";
    GnarkSrs "gnark-srs" gnark::srs::READER, "gnark KZG setup, or either half of one: compressed, raw or dumped";
    Hex "hex" hex_text::READER, "points in hexadecimal, as a rule one a line";
    Raw "raw" raw::READER, "points one after another";
}
