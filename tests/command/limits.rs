//! Input past a stated limit is refused, and input within it is not.

use crate::files::{COMPRESSED, point};
use crate::samples::sample;
use crate::setup::section;
use crate::{assert_refused, audit};

const HEX: &str = "--format hex --curve bls12-381 --group g1 --compressed";

fn with_word(file: &[u8], offset: usize, word: u32) -> Vec<u8> {
    [&file[..offset], &word.to_le_bytes(), &file[offset + 4..]].concat()
}

#[test]
fn the_counts_of_a_snarkjs_file_have_limits() {
    let file = sample("bn254_p4_final.ptau");
    let (power, records) = (section(&file, 1).end - 8, section(&file, 7).start);
    let parameters = records + 4 + 9 * 64 + 5 * 128 + 216 + 64 + 4;
    for (offset, most, cause) in
        [(8, 64, "the limit is 64"), (power, 32, "above 32"), (parameters, 1024, "limit is 1024")]
    {
        assert_refused("", &with_word(&file, offset, most + 1), cause);
        let at_the_limit = audit("", &with_word(&file, offset, most)).1;
        assert!(!at_the_limit["error"].to_string().contains(cause), "{at_the_limit}");
    }
}

#[test]
fn a_title_has_at_most_sixteen_lines() {
    let text = |lines| "my points\n".repeat(lines) + &hex::encode(point(COMPRESSED, 1, true));
    assert_eq!(audit(HEX, text(16).as_bytes()).0, 0);
    for flags in [HEX, "--format kzg-text"] {
        assert_refused(flags, text(17).as_bytes(), "line 17: a title may have at most 16 lines");
    }
}

#[test]
fn json_has_limits_in_both_its_readers() {
    for name in ["transcript_good.json", "bn254_groth16_verification_key.json"] {
        let text = String::from_utf8(sample(name)).unwrap();
        let with =
            |value: String| format!("{},\"x\":{value}}}", text.trim_end().trim_end_matches('}'));
        let nested = |depth| with("{\"x\":".repeat(depth) + "0" + &"}".repeat(depth));
        assert_eq!(audit("", nested(126).as_bytes()).0, 0);
        assert_refused("", nested(127).as_bytes(), "nested deeper");
        let names = with(format!("[{}true]", "\"a name\",".repeat(1 << 17)));
        assert_eq!(audit("", names.as_bytes()).0, 0);
    }
    let values = format!("{{\"pi_a\":[{}0]}}", "0,".repeat(1 << 20));
    assert_refused("", values.as_bytes(), "past the limit of 1048576 values");
}

#[test]
fn only_all_keeps_more_than_ten_thousand_faults() {
    use batch_subgroup::formats;
    let [good, short] = [48, 47].map(|len| hex::encode(&point(COMPRESSED, 1, true)[..len]) + "\n");
    let text = good.repeat(10_100) + &short.repeat(10_001);
    for (flags, kept) in [("", 10_000), ("--all", 10_001)] {
        let options = crate::damaged::options(&format!("{HEX} {flags}"));
        let report = formats::audit(text.as_bytes(), &options);
        assert_eq!((report.faults.len(), report.all_faults_listed), (kept, kept > 10_000));
    }
}

#[test]
#[cfg(feature = "groth16")]
fn a_false_domain_buys_no_rows() {
    let file = sample("bn254_groth16_final.zkey");
    let (domain, row) = (section(&file, 2).start + 80, section(&file, 4).start + 8);
    // The wire is out of range too, so a reader that took the rows first would name it.
    let file = with_word(&with_word(&file, domain, 1 << 31), row + 4, u32::MAX);
    let read = batch_subgroup::formats::read_zkey::<ark_bn254::Bn254>(std::io::Cursor::new(file));
    assert!(read.unwrap_err().to_string().contains("cut short: H"));
}
