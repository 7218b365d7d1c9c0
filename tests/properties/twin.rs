//! Elements made from bytes, and their verdict by the definition.

use arbitrary::{Result, Unstructured};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, short_weierstrass as sw, twisted_edwards as te};
use ark_ff::{BitIteratorBE, Field, One, PrimeField, Zero};
use batch_subgroup::{Element, Reason};

pub trait Twin: Element + Default + PartialEq + std::fmt::Debug {
    /// A member, unless `hostile`. Then it is a member plus an error, or no element of the group.
    fn draw(u: &mut Unstructured<'_>, hostile: bool) -> Result<Self>;
    fn fault(&self) -> Option<Reason>;
}

fn coordinate<F: Field>(u: &mut Unstructured<'_>) -> Result<F> {
    let small = (0..F::extension_degree()).map(|_| u.arbitrary::<i8>().map(Into::into));
    Ok(F::from_base_prime_field_elems(small.collect::<Result<Vec<_>>>()?).unwrap())
}

/// The multiplication of arkworks may reduce the scalar modulo r first.
fn times<P: AffineRepr>(point: &P, scalar: impl AsRef<[u64]>) -> P::Group {
    let step = |sum: P::Group, bit| if bit { sum + sum + point } else { sum + sum };
    BitIteratorBE::without_leading_zeros(scalar).fold(P::Group::zero(), step)
}

/// Small multiples, so that equal and opposite points are common.
fn point<P: AffineRepr>(u: &mut Unstructured<'_>, stray: Option<P>) -> Result<P> {
    let mut sum = times(&P::generator(), [u.int_in_range(0..=7)?]);
    if let Some(stray) = stray {
        let torsion_only = u.arbitrary()?;
        sum += if torsion_only { times(&stray, P::ScalarField::MODULUS) } else { stray.into() };
    }
    Ok(P::Group::normalize_batch(&[if u.arbitrary()? { -sum } else { sum }])[0])
}

fn point_fault<P: AffineRepr>(point: &P, on_curve: bool) -> Option<Reason> {
    match on_curve {
        true if times(point, P::ScalarField::MODULUS).is_zero() => None,
        true => Some(Reason::NotInSubgroup),
        false => Some(Reason::NotOnCurve),
    }
}

impl<C: sw::SWCurveConfig> Twin for sw::Affine<C>
where
    Self: Element,
{
    fn draw(u: &mut Unstructured<'_>, hostile: bool) -> Result<Self> {
        if hostile && u.ratio(1, 8)? {
            let p: Self = point(u, None)?;
            let scale: C::BaseField = coordinate(u)?;
            return Ok(Self::new_unchecked(p.x * scale.pow([2]), p.y * scale.pow([3])));
        }
        let x = hostile.then(|| coordinate(u)).transpose()?;
        point(u, x.and_then(|x| Self::get_point_from_x_unchecked(x, true)))
    }

    fn fault(&self) -> Option<Reason> {
        point_fault(self, self.is_on_curve())
    }
}

impl<C: te::TECurveConfig> Twin for te::Affine<C>
where
    Self: Element,
{
    fn draw(u: &mut Unstructured<'_>, hostile: bool) -> Result<Self> {
        if hostile && u.ratio(1, 8)? {
            return Ok(Self::new_unchecked(coordinate(u)?, coordinate(u)?));
        }
        let y = hostile.then(|| coordinate(u)).transpose()?;
        point(u, y.and_then(|y| Self::get_point_from_y_unchecked(y, true)))
    }

    fn fault(&self) -> Option<Reason> {
        point_fault(self, self.is_on_curve())
    }
}

/// For fields of degree 12.
impl<E: Pairing> Twin for PairingOutput<E>
where
    Self: Element,
{
    fn draw(u: &mut Unstructured<'_>, hostile: bool) -> Result<Self> {
        let mut value = Self::generator().0.pow([u.int_in_range(0..=7)?]);
        if hostile {
            let x: E::TargetField = coordinate(u)?;
            let unitary = x.inverse().map_or(x, |inverse| x.frobenius_map(6) * inverse);
            value *= u.choose(&[unitary.frobenius_map(2) * unitary, unitary, x])?;
        }
        Ok(Self(value))
    }

    fn fault(&self) -> Option<Reason> {
        let x = self.0;
        if x.is_zero() || x.frobenius_map(4) * x != x.frobenius_map(2) {
            return Some(Reason::NotCyclotomic);
        }
        (!x.pow(E::ScalarField::MODULUS).is_one()).then_some(Reason::NotInSubgroup)
    }
}
