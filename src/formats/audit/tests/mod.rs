mod damage;
mod pieces;

use super::*;
use crate::formats::error::Result;
use crate::formats::report::Verdict;
use crate::testing::coins;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(alloc::format!("{SAMPLES}/{name}")).unwrap()
}

fn verification() -> Verification {
    Verification::new(&Options::default(), Depth::Whole, Some(coins(1)))
}

/// Shows a whole file to one consumer.
fn feed(file: &[u8], consumer: &mut dyn Consumer) -> Result<()> {
    let (options, mut reader) = (Options::default(), std::io::Cursor::new(file));
    let mut input = Input::of_seekable(&mut reader).unwrap();
    let mut batches = Batches::new(&options, checker_from(None));
    let mut outcome = stage::run(&mut input, &options, &|_| Ok(ALL), &mut batches, &mut [consumer]);
    outcome.parsed.and(outcome.consumed.remove(0))
}

#[test]
fn without_coins_a_setup_is_never_called_valid() {
    let report =
        |name| run(Input::of_stream(&mut &sample(name)[..]), &Options::default(), None, None);
    for name in
        ["bn254_p4_one.ptau", "bn254_groth16_final.zkey", "bn254_plonk.zkey", "kzg_setup_good.txt"]
    {
        let Report { verdict, error, .. } = report(name);
        assert_eq!((verdict, error.unwrap().kind()), (Verdict::Unchecked, ErrorKind::Io), "{name}");
    }
    assert_eq!(report("bn254_groth16_verification_key.json").verdict, Verdict::Valid);
}
