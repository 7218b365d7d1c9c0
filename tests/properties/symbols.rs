//! The residue symbols agree with Euler's criterion.

use arbitrary::{Result, Unstructured};
use ark_ff::PrimeField;
use batch_subgroup::residue::{CubicField, PowerSymbol, Symbol, cubic, legendre};
use num_bigint::BigUint;

/// A number of any length, or a fraction of two. Both give Euclid unusually large quotients.
fn element<F: PrimeField>(u: &mut Unstructured<'_>) -> Result<F> {
    let mut number = || {
        let len = u.int_in_range(0..=size_of::<F>())?.min(u.len());
        let magnitude = F::from_le_bytes_mod_order(u.bytes(len)?);
        Ok(if u.arbitrary()? { -magnitude } else { magnitude })
    };
    Ok(number()? * number()?.inverse().unwrap_or(F::ONE))
}

fn by_euler<F: PrimeField>(x: &F, n: u64) -> Option<Symbol> {
    let order = Into::<BigUint>::into(F::MODULUS) - 1_u8;
    (n != 0 && &order % n == BigUint::ZERO).then(|| match x.pow((order / n).to_u64_digits()) {
        power if power.is_zero() => Symbol::Zero,
        power if power.is_one() => Symbol::Residue,
        _ => Symbol::NonResidue,
    })
}

pub fn holds<F: PrimeField>(u: &mut Unstructured<'_>) -> Result<()> {
    let (n, x) = (u.int_in_range(0..=24)?, element::<F>(u)?);
    assert_eq!(Some(legendre(&x)), by_euler(&x, 2), "{x}");
    assert_eq!(PowerSymbol::new(n).map(|power| power.symbol(&x)), by_euler(&x, n), "{x}, {n}");
    Ok(())
}

pub fn holds_for_cubes<F: CubicField + PrimeField>(u: &mut Unstructured<'_>) -> Result<()> {
    let x = element::<F>(u)?;
    assert_eq!(Some(cubic(&x)), by_euler(&x, 3), "{x}");
    Ok(())
}
