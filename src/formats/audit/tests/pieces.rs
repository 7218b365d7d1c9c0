//! A large file comes to its verifier in many pieces, and a sample in few. These tests cut them.

use super::*;
use crate::formats::curves::Curve;
use crate::formats::event::{Block, Event, Value};
use crate::formats::part::{Groth16, Kzg, Part, Plonk};
use crate::formats::report::SetupReport;
use crate::formats::sink::Heading;
use crate::formats::verify::Entry;
use core::iter::once;

struct Cutter {
    verification: Verification,
    identity: Identity,
    /// The most items in a piece.
    len: usize,
    /// Whether only the first piece of each event goes on.
    drops: bool,
}

impl Cutter {
    fn hand_on(&mut self, event: &Event<'_>, value: Value<'_>) -> Result<()> {
        let event = Event { value, ..*event };
        self.verification.take(&event).and(self.identity.take(&event))
    }
}

impl Consumer for Cutter {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.verification.curve(curve).and(self.identity.curve(curve))
    }

    fn section(&mut self, heading: &Heading) -> Result<()> {
        self.verification.section(heading)
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        let item_size = match event.part {
            Part::Groth16(Groth16::Entries) => Entry::BYTES,
            Part::Plonk(Plonk::Polynomial(_) | Plonk::Basis | Plonk::C0Coefficients) => 32,
            Part::Kzg(Kzg::Lines | Kzg::PlonkLines) => 1000,
            _ => usize::MAX,
        };
        match event.value {
            Value::Points(ref block) => {
                // The first has one point, so that the second completes a pair and goes on.
                let rest = crate::engine::blocks(block.range.len() - 1, self.len).into_iter();
                let pieces =
                    Vec::from_iter(once(0..1).chain(rest.map(|at| at.start + 1..at.end + 1)));
                let count = if self.drops { 1 } else { pieces.len() };
                pieces.into_iter().take(count).try_for_each(|piece| {
                    let [index, end] = [piece.start, piece.end].map(|at| block.index + at as u64);
                    let mut identities = block.identities.to_vec();
                    identities.retain(|at| (index..end).contains(at));
                    let range = block.range.start + piece.start..block.range.start + piece.end;
                    let piece = Block { index, identities: &identities, range, ..*block };
                    self.hand_on(event, Value::Points(piece))
                })
            }
            Value::Bytes(bytes @ [_, ..]) => bytes
                .chunks(item_size.saturating_mul(self.len))
                .try_for_each(|piece| self.hand_on(event, Value::Bytes(piece))),
            _ => self.verification.take(event).and(self.identity.take(event)),
        }
    }
}

fn verify(file: &[u8], len: usize, drops: bool) -> Result<SetupReport> {
    let mut cutter =
        Cutter { verification: verification(), identity: Identity::default(), len, drops };
    let consumed = feed(file, &mut cutter);
    let (mut report, verified) = cutter.verification.finish(Some(consumed));
    cutter.identity.finish(&mut report);
    verified.map(|()| report)
}

#[test]
fn a_report_does_not_depend_on_where_the_pieces_end() {
    for name in [
        "bn254_groth16_final.zkey",
        "bn254_plonk.zkey",
        "bn254_fflonk.zkey",
        "bn254_p4_final.ptau",
        "bn254_p4_response.bin",
        "halo2_raw.srs",
        "gnark_0.16_bn254_lagrange_pk.compressed",
        "gnark_0.16_bn254_plonk_commit_pk.compressed",
        "kzg_setup_good.txt",
    ] {
        let whole = verify(&sample(name), 1 << 20, false).unwrap();
        assert_eq!(whole.failures, [""; 0], "{name}");
        for len in [1, 3] {
            assert_eq!(
                verify(&sample(name), len, false).unwrap(),
                whole,
                "{name} in pieces of {len}"
            );
        }
    }
}

#[test]
fn powers_that_repeat_are_found_at_the_start_of_a_piece() {
    use ark_bn254::{Fr, G1Projective, G2Projective};
    use ark_ec::{PrimeGroup, scalar_mul::ScalarMul};
    use ark_ff::{FftField, Field};
    let powers = Vec::from_iter((0..9).map(|i| Fr::get_root_of_unity(16).unwrap().pow([i])));
    let g2 = G2Projective::generator().batch_mul(&powers[..2]);
    let (srs, mut file) = ((G1Projective::generator().batch_mul(&powers), g2), Vec::new());
    ark_serialize::CanonicalSerialize::serialize_uncompressed(&srs, &mut file).unwrap();
    assert!(verify(&file, 1, false).unwrap().failures[0].contains("repeat from powers_g1[8]"));
}

#[test]
fn a_list_that_does_not_arrive_whole_is_an_error() {
    let error = verify(&sample("gnark_0.16_bn254_srs_pk.compressed"), 2, true).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Truncated);
}
