//! A damaged file of any format, with the options to read it. `fuzz/` shares this.

#[path = "../properties/damage.rs"]
mod damage;

use crate::files::{self, COMPRESSED, point};
use arbitrary::{Result, Unstructured};
use std::sync::LazyLock;

const CURVES: [&str; 5] = ["bn254", "bls12-377", "bw6-761", "bandersnatch", "jubjub"];

/// Options, bytes, and the places where their structure is.
type Sample = (String, Vec<u8>, Vec<usize>);

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let [g1, g2] = [1, 2].map(|group| hex::encode(point(COMPRESSED, group, true)));
    let powers = format!(r#""powersOfTau":{{"G1Powers":["0x{g1}"],"G2Powers":["0x{g2}"]}}"#);
    let witness = format!(r#""witness":{{"potPubkeys":["{g2}"],"blsSignatures":["","{g1}"]}}"#);
    let part = format!(r#"{{"numG1Powers":1,"numG2Powers":1,{powers},{witness}}}"#);
    let texts = [
        ("", format!("2\n1\n{g1}\n{g1}\n{g2}\n{g1}\n{g1}\n")),
        ("", format!(r#"{{"g1_lagrange":["{g1}"],"g2_monomial":["{g2}"],"x":[-1,0.5,null]}}"#)),
        ("", format!(r#"{{"transcripts":[{part}],"participantIds":["",true]}}"#)),
        ("--curve bls12-381 --format hex --group g1 --compressed", format!("{g1}\r\n0x{g1}\n")),
    ];
    let texts = texts.map(|(options, text)| {
        let marks = text.match_indices(|c: char| !c.is_alphanumeric()).map(|found| found.0);
        (options.into(), text.clone().into_bytes(), marks.collect())
    });
    let binary = files::all().into_iter().map(|file| {
        let marks = file.lengths.iter().map(|length| length.0).chain(file.boundaries);
        let points = file.points.iter().map(|point| point.2);
        (file.options, file.bytes, marks.chain(points).collect())
    });
    binary.chain(texts).collect()
});

pub fn file(u: &mut Unstructured<'_>) -> Result<(String, Vec<u8>)> {
    let (mut options, mut bytes, marks) = u.choose(&SAMPLES)?.clone();
    if u.ratio(1, 8)? {
        options = options.replace("bls12-381", u.choose(&CURVES)?);
    }
    options += u.choose(&[" --all", " --all --reject-identity"])?;
    damage::damage(&mut bytes, &marks, u).map(|()| (options, bytes))
}
