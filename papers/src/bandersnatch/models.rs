//! Section 3: the Weierstrass, Montgomery and twisted Edwards models, each with its ψ.

use std::ops::{Add, Mul, Sub};

use ark_ec::{AffineRepr, CurveGroup};
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, Fq, Fr};
use ark_ff::MontFp;
use num_bigint::BigInt;

use super::{LAMBDA, integer, modulus};
use crate::arithmetic::{Counts, Field, Fp, Point, PrimeField, Weierstrass, count};
use crate::integers::constant;
use crate::table::{Table, beside, yes_or_no};

/// b and c of ψ in the Edwards model.
pub const EDWARDS_PSI: [Fq; 2] = [
    MontFp!("0x52c9f28b828426a561f00d3a63511a882ea712770d9af4d6ee0f014d172510b4"),
    MontFp!("0x6cc624cf865457c3a97c6efd6c17d1078456abcfff36f4e9515c806cdf650b3d"),
];

/// In projective coordinates, over any field type. The identity gives (0 : 0 : 0).
pub fn edwards_psi<T>([x, y, z]: [T; 3], [b, c]: [T; 2]) -> [T; 3]
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let (xy, yy, zz) = (x * y, y * y, z * z);
    let bzz = b * zz;
    let h = yy - bzz;
    [c * (zz - yy) * h, b * (yy + bzz) * xy, h * xy]
}

pub struct ShortWeierstrass {
    pub curve: Weierstrass<Fp>,
    pub generator: Point<Fp>,
    /// Minus the x of the point that ψ kills, then the other constants of ψ.
    shift: Fp,
    t: Fp,
    u_squared: Fp,
    u_cubed: Fp,
}

impl ShortWeierstrass {
    pub fn new(fq: &'static PrimeField) -> Self {
        let element = |text| fq.element(&constant(text));
        let u = element("0x50281ac0f92fc1b20fd897a16bf2b9e132bdcb06721c589296cf82245cf9382d");
        Self {
            curve: Weierstrass { a: element("-3763200000"), b: element("-78675968000000") },
            generator: Point {
                x: element("0xa76451786f95a802c0982bbd0abd68e41b92adc86c8859b4f44679b21658710"),
                y: element("0x44d150c8b4bd14f79720d021a839e7b7eb4ee43844b30243126a72ac2375490a"),
            },
            shift: element("44800"),
            t: element("2257920000"),
            u_squared: u.square(),
            u_cubed: u.square() * u,
        }
    }

    /// The paper's fractions, divided out: x + t/(x + 44800) and y·(1 − t/(x + 44800)²).
    pub fn psi(&self, Point { x, y }: Point<Fp>) -> Option<Point<Fp>> {
        let inverse = Some(x + self.shift).filter(|below| !below.is_zero())?.inverse();
        let term = self.t * inverse;
        Some(Point {
            x: self.u_squared * (x + term),
            y: self.u_cubed * y * (x.small(1) - term * inverse),
        })
    }
}

/// X and Z of a point ±P on By² = x³ + Ax² + x.
#[derive(Clone, Copy, Debug)]
pub struct XOnly(pub Fp, pub Fp);

impl PartialEq for XOnly {
    fn eq(&self, other: &Self) -> bool {
        let is_point = |p: &Self| !p.0.is_zero() || !p.1.is_zero();
        is_point(self) && is_point(other) && self.0 * other.1 == other.0 * self.1
    }
}

pub struct Montgomery {
    pub a: Fp,
    b: Fp,
    pub generator: Fp,
}

impl Montgomery {
    pub fn new(fq: &'static PrimeField) -> Self {
        let element = |text| fq.element(&constant(text));
        Self {
            a: element("0x4247698f4e32ad45a293959b4ca17afa4a2d2317e4c6ce5023e1fd63d1b5de98"),
            b: element("0x300c3385d13bedb7c9e229e185c4ce8b1dd3b71366bb97c30855c0aa41d62727"),
            generator: element(
                "0x67c5b5fed18254e8acb66c1e38f33ee0975ae6876f9c5266a883f4604024b3b8",
            ),
        }
    }

    /// Whether `x` belongs to a point of the curve, of an order above 2.
    pub fn contains(&self, x: Fp) -> bool {
        (self.b * x * ((x + self.a) * x + x.small(1))).pow(&(x.size() / 2)) == x.small(1)
    }

    /// The paper's c is A + 2.
    pub fn psi(&self, XOnly(x, z): XOnly) -> XOnly {
        let xz = x * z;
        XOnly(-(x - z).square() - (self.a + x.small(2)) * xz, xz.times(2))
    }

    /// Montgomery's ladder, for x ≠ 0 and a scalar that is not negative.
    pub fn ladder(&self, x: Fp, scalar: &BigInt) -> XOnly {
        let (zero, one) = (x.small(0), x.small(1));
        let quarter = (self.a + x.small(2)) * x.small(4).inverse();
        let double_and_add = |XOnly(px, pz), XOnly(qx, qz)| {
            let (sum, difference): (Fp, Fp) = (px + pz, px - pz);
            let (u, v): (Fp, Fp) = (difference * (qx + qz), sum * (qx - qz));
            let (ss, dd) = (sum.square(), difference.square());
            let doubled = XOnly(ss * dd, (ss - dd) * (dd + quarter * (ss - dd)));
            (doubled, XOnly((u + v).square(), x * (u - v).square()))
        };
        let (mut low, mut high) = (XOnly(one, zero), XOnly(x, one));
        for i in (0..scalar.bits()).rev() {
            if scalar.bit(i) {
                (high, low) = double_and_add(high, low);
            } else {
                (low, high) = double_and_add(low, high);
            }
        }
        low
    }
}

/// For the Weierstrass, Montgomery and Edwards models: whether ψ multiplies `k` times the
/// generator by λ, and what ψ costs. `k` is not zero.
pub fn check_psi(k: Fr) -> [(bool, Counts); 3] {
    let fq = PrimeField::new(&modulus::<Fq>());
    let (once, twice) = (integer(k), integer(k * LAMBDA));

    let model = ShortWeierstrass::new(fq);
    let p = model.curve.mul(model.generator, &once).expect("k is not zero");
    let weierstrass =
        (model.psi(p) == model.curve.mul(model.generator, &twice), count(|| model.psi(p)));

    let model = Montgomery::new(fq);
    let p = model.ladder(model.generator, &once);
    let holds =
        model.contains(model.generator) && model.psi(p) == model.ladder(model.generator, &twice);
    let montgomery = (holds, count(|| model.psi(p)));

    let convert = |x: Fq| fq.element(&integer(x));
    let [p, image] = [k, k * LAMBDA].map(|k| (EdwardsAffine::generator() * k).into_affine());
    let z = fq.element(&once);
    let (p, constants) = ([convert(p.x) * z, convert(p.y) * z, z], EDWARDS_PSI.map(convert));
    let [x, y, z] = edwards_psi(p, constants);
    let holds = !z.is_zero() && [x, y] == [convert(image.x) * z, convert(image.y) * z];
    [weierstrass, montgomery, (holds, count(|| edwards_psi(p, constants)))]
}

pub fn table() -> Table {
    let mut table = Table::new(row!["Model", "psi = lambda", "Products", "Inversions"]);
    let names = ["Weierstrass, affine", "Montgomery, X and Z", "Edwards, projective"];
    for ((name, printed), (holds, cost)) in
        names.into_iter().zip([0, 0, 9]).zip(check_psi(Fr::from(7)))
    {
        let products = cost.products + cost.squarings;
        let products = if printed == 0 { products.to_string() } else { beside(products, printed) };
        table.push(row![name, yes_or_no(holds), products, cost.inversions]);
    }
    table
}
