//! Section 4.3: a scalar multiplication in R1CS, by the double-and-add gadget of arkworks.

use ark_ec::twisted_edwards::{Affine, TECurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ed_on_bls12_381_bandersnatch::Fq;
use ark_ff::{BigInteger, PrimeField};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::groups::curves::twisted_edwards::AffineVar;
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::{ConstraintSystem, SynthesisError};

use crate::table::{Table, beside, yes_or_no};

pub struct Circuit {
    /// Those of the multiplication alone: not of the bits, nor of the final equality.
    pub constraints: usize,
    pub is_satisfied: bool,
}

/// The statement that `product` is `point` times the number with these `bits`, lowest first.
/// `point` must be a member: the circuit does not test that, and the Edwards law needs it.
pub fn multiplication<C: TECurveConfig<BaseField = Fq>>(
    point: Affine<C>,
    bits: &[bool],
    product: Affine<C>,
) -> Result<Circuit, SynthesisError> {
    let system = ConstraintSystem::new_ref();
    let input = |p: Affine<C>| {
        let coordinate = |c: Fq| FpVar::new_input(system.clone(), || Ok(c));
        Ok(AffineVar::<C, FpVar<Fq>>::new(coordinate(p.x)?, coordinate(p.y)?))
    };
    let (point, product): (_, AffineVar<_, _>) = (input(point)?, input(product)?);
    let bits = Vec::<Boolean<Fq>>::new_witness(system.clone(), || Ok(bits))?;
    let before = system.num_constraints();
    let result = point.scalar_mul_le(bits.iter())?;
    let constraints = system.num_constraints() - before;
    result.enforce_equal(&product)?;
    system.finalize();
    Ok(Circuit { constraints, is_satisfied: system.is_satisfied()? })
}

pub fn table() -> Table {
    fn row<C: TECurveConfig<BaseField = Fq>>(name: &str) -> Vec<String> {
        let (point, scalar) = (Affine::<C>::generator(), -C::ScalarField::from(3u8));
        let (bits, product) = (scalar.into_bigint().to_bits_le(), (point * scalar).into_affine());
        let circuit =
            |len: usize| multiplication(point, &bits[..len], product).expect("it is a member");
        let (padded, tight) = (circuit(256), circuit(C::ScalarField::MODULUS_BIT_SIZE as usize));
        let is_satisfied = yes_or_no(padded.is_satisfied && tight.is_satisfied);
        row![name, beside(padded.constraints, 3325), tight.constraints, is_satisfied]
    }
    let mut table = Table::new(row!["Curve", "256 bits", "The bits of r", "Satisfied"]);
    table.push(row::<ark_ed_on_bls12_381_bandersnatch::EdwardsConfig>("Bandersnatch"));
    table.push(row::<ark_ed_on_bls12_381::EdwardsConfig>("Jubjub"));
    table.note("Constraints for a variable point, without one for each bit to be 0 or 1.")
}
