//! The scalars in the header of a PLONK or FFLONK key, which a verifier trusts.

use crate::formats::curves::Curve;
use crate::formats::error::Result;
use crate::formats::part::Constant::{self, K1, K2, W, W3, W4, W8, Wr};
use crate::formats::part::Plonk;
use crate::formats::report::SetupReport;
use crate::formats::verify::context::needed;
use crate::setup::plonk::are_disjoint_cosets;
use crate::setup::{SNARKJS_GENERATOR, root_of_unity};
use alloc::format;
use ark_ff::PrimeField;

pub(super) struct Constants<F> {
    pub(super) is_fflonk: Option<bool>,
    pub(super) rows: Option<u64>,
    curve: Curve,
    values: [Option<F>; 7],
}

impl<F: PrimeField> Constants<F> {
    pub(super) fn new(curve: Curve) -> Self {
        Self { is_fflonk: None, rows: None, curve, values: [None; 7] }
    }

    pub(super) fn is_fflonk(&self) -> Result<bool> {
        needed(self.is_fflonk, Plonk::IsFflonk)
    }

    pub(super) fn rows(&self) -> Result<u64> {
        needed(self.rows, Plonk::Rows)
    }

    pub(super) fn set(&mut self, which: Constant, value: F) {
        self.values[which as usize] = Some(value);
    }

    /// Many shifts would do. And snarkjs derives w3 and wr from constants of BN254 on any curve,
    /// where it then cannot prove.
    pub(super) fn is_fixed(&self, which: Constant) -> bool {
        match which {
            K1 | K2 => false,
            W3 | Wr => self.curve == Curve::Bn254,
            W | W4 | W8 => true,
        }
    }

    pub(super) fn verify(&self, report: &mut SetupReport) -> Result<()> {
        let get = |which: Constant| needed(self.values[which as usize], Plonk::Constant(which));
        let root = |order: u64| root_of_unity::<F>(SNARKJS_GENERATOR, order.try_into().ok()?);
        let (rows, w) = (self.rows()?, root(self.rows()?));
        let mut test = |name: &str, holds| {
            report.test(
                "the constants fit the domain",
                holds,
                format!("{name} is impossible for a domain of {rows} rows"),
            );
        };
        test("k1 or k2", are_disjoint_cosets(rows, [get(K1)?, get(K2)?]));
        // A proving key does not state it.
        test("w", w.is_some() && self.values[W as usize].is_none_or(|stated| Some(stated) == w));
        if self.is_fflonk()? {
            let [w3, w4, w8, wr] = [get(W3)?, get(W4)?, get(W8)?, get(Wr)?];
            test("w4", Some(w4) == root(4));
            test("w8", Some(w8) == root(8));
            test("w3", !self.is_fixed(W3) || !w3.is_one() && w3.pow([3]).is_one());
            test("wr", !self.is_fixed(Wr) || Some(wr.pow([3])) == w);
        }
        Ok(())
    }
}
