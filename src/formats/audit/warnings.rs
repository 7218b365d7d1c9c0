//! Valid points that make a broken setup.

use crate::formats::curves::{Curve, Group};
use crate::formats::points::Coordinates;
use crate::formats::report::Section;
use crate::formats::sink::Role;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// The first two points of each section, by section and index, unless they are the identity.
pub(super) type Firsts = BTreeMap<(usize, u64), Coordinates>;

pub(super) const NO_CONTRIBUTION: &str =
    "there is no contribution, so the secrets are those that the file began with";

pub(super) fn of_points(
    curve: Curve,
    sections: &[Section],
    roles: &[Role],
    firsts: &Firsts,
) -> Vec<String> {
    let generator = |group: Group| {
        let mut list = curve.list(group);
        list.push_generator();
        list.coordinates(0)
    };
    let mut warnings = Vec::new();
    for (id, (Section { name, group, identities, .. }, &role)) in
        sections.iter().zip(roles).enumerate()
    {
        if role != Role::Any && *identities > 0 {
            warnings.push(format!(
                "{name} has the point at infinity, {identities} in all, where a sound file has none"
            ));
        }
        let (first, second) = (firsts.get(&(id, 0)), firsts.get(&(id, 1)));
        if role == Role::Powers
            && first.is_some_and(|first| Some(first) != generator(*group).as_ref())
        {
            warnings.push(format!("{name} does not start with the generator"));
        }
        let tau = match role {
            Role::Powers | Role::ScaledPowers => sign_between(first, second),
            Role::Tau => sign_between(first, generator(*group).as_ref()),
            _ => None,
        };
        warnings.extend(tau.map(|sign| format!("tau = {sign}1 in {name}: the secret is known")));
    }
    let point = |role| firsts.get(&(roles.iter().position(|&other| other == role)?, 0));
    if let Some(sign) = sign_between(point(Role::Gamma), point(Role::Delta)) {
        warnings.push(format!("gamma = {sign}delta: anyone can forge proofs"));
    }
    warnings
}

/// "" for equal points and "-" for opposite ones, on a Weierstrass curve.
fn sign_between(p: Option<&Coordinates>, q: Option<&Coordinates>) -> Option<&'static str> {
    let (p, q) = p.zip(q).filter(|(p, q)| p[0] == q[0])?;
    Some(if p == q { "" } else { "-" })
}
