//! The measurements of Masson, Sanso and Zhang.

use std::hint::black_box;

use ark_ed_on_bls12_381 as jubjub;
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, EdwardsProjective, Fq, Fr};
use ark_ff::Field;
use batch_subgroup::curves::bandersnatch::mul_glv;

use super::{each, figure, max_log, members, race, random};
use crate::bandersnatch::models::{EDWARDS_PSI, edwards_psi};
use crate::bandersnatch::msm::{self, Glv};
use crate::table::{Table, beside};

const SAMPLE: usize = 100;

pub fn glv() -> Table {
    let (theirs, their_scalars) =
        (members::<jubjub::EdwardsAffine>(1)[0], random::<jubjub::Fr>(SAMPLE));
    let (points, scalars, glv) =
        (members::<EdwardsAffine>(SAMPLE), random::<Fr>(SAMPLE), Glv::new());
    let times = race([
        (SAMPLE, &each(&their_scalars, |k| theirs * k)),
        (SAMPLE, &each(&scalars, |k| points[0] * k)),
        (SAMPLE, &each(&scalars, |k| mul_glv(&points[0], k))),
        (SAMPLE, &each(&points, |p| edwards_psi([p.x, p.y, black_box(Fq::ONE)], EDWARDS_PSI))),
        (SAMPLE, &each(&scalars, |&k| glv.halves(k))),
    ]);
    let rows = [
        ("Jubjub, by arkworks", 75.0),
        ("Bandersnatch, by arkworks", 78.0),
        ("Bandersnatch, by `mul_glv`", 44.0),
        ("The endomorphism", 2.4),
        ("Halving a scalar", 0.75),
    ];
    let mut table = Table::new(row!["Operation", "µs"]);
    for ((name, printed), ours) in rows.into_iter().zip(times) {
        table.push(row![name, beside(figure(ours), printed)]);
    }
    table.note(format!(
        "GLV saves {:.0}% [42%] of Jubjub's time.",
        100.0 * (1.0 - times[2] / times[0])
    ))
}

pub fn msm() -> Table {
    let mut table = Table::new(row!["Points", "`mul_glv` on each", "MSM", "MSM with GLV"]);
    let glv = Glv::new();
    for log in (1..=max_log(13)).step_by(2) {
        let len = 1 << log;
        let (points, scalars) = (&members::<EdwardsAffine>(len), &random::<Fr>(len));
        let some = len.min(SAMPLE);
        let singles = || points[..some].iter().zip(scalars).map(|(p, k)| mul_glv(p, k));
        let times = race([
            (some, &|| _ = black_box(singles().sum::<EdwardsProjective>())),
            (len, &|| _ = black_box(msm::plain(points, scalars))),
            (len, &|| _ = black_box(glv.msm(points, scalars))),
        ]);
        table.push([row![len], times.map(figure).to_vec()].concat());
    }
    table.note("Microseconds a point. [An MSM wins above 4 points, and GLV helps it up to 128.]")
}
