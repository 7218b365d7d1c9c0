//! Prime fields and their constants.

/// Defines a prime field and its config. The derive macro reads decimal strings only.
macro_rules! prime_field {
    (
        $(#[$doc:meta])*
        $field:ident, $config:ident, limbs: $limbs:tt, generator: $generator:tt,
        modulus: $modulus:tt $(,)?
    ) => {
        #[doc = concat!("The parameters of [`", stringify!($field), "`].")]
        #[derive(Clone, Copy, Debug, ark_ff::MontConfig)]
        #[modulus = $modulus]
        #[generator = $generator]
        pub struct $config;

        $(#[$doc])*
        pub type $field = ark_ff::Fp<ark_ff::MontBackend<$config, $limbs>, $limbs>;
    };
}

/// A field constant: a string in a prime field, or a list of coefficients in an extension. In an
/// extension of odd degree above 3, a string in braces stands for an element of the prime field.
macro_rules! element {
    ([$c0:tt, $c1:tt $(,)?]) => {
        ark_ff::QuadExtField::new(element!($c0), element!($c1))
    };
    ([$c0:tt, $c1:tt, $c2:tt $(,)?]) => {
        ark_ff::CubicExtField::new(element!($c0), element!($c1), element!($c2))
    };
    ([$($c:literal),+ $(,)?]) => {
        $crate::curves::research::odd_degree::OddExtension::new([$(element!($c)),+])
    };
    ({ $constant:literal }) => {
        $crate::curves::research::odd_degree::OddExtension::constant(element!($constant))
    };
    ($value:literal) => {
        ark_ff::MontFp!($value)
    };
}
