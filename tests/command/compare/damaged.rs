//! Damaged circuits and contracts beside their key, and what must hold of them. `fuzz/` shares this.

use super::contracts;
use super::damage::damage;
use arbitrary::{Result, Unstructured};
use batch_subgroup::formats::{Files, Options, Report, Source, Verdict, audit, audit_together};

fn together(all: &[&[u8]]) -> Vec<Report> {
    let mut files = Files::default();
    files.sources = all.iter().map(|&bytes| Source::stream("file", bytes)).collect();
    audit_together(files, &Options::default())
}

/// A circuit alone never passes, and with a key it passes only if its rows are the key's.
pub fn circuit(u: &mut Unstructured<'_>) -> Result<()> {
    let honest = include_bytes!("../../keys/main.r1cs");
    let marks =
        Vec::from_iter((0..honest.len()).step_by(4).filter(|&at| honest[at + 1..at + 4] == [0; 3]));
    let mut bytes = honest.to_vec();
    damage(&mut bytes, &marks, u)?;
    let alone = audit(&bytes[..], &Options::default());
    assert_eq!(alone.verdict, Verdict::Unchecked);
    if alone.sha256.is_some() {
        let others = [
            &include_bytes!("../../keys/tight.ptau")[..],
            include_bytes!("../../keys/tight-1.zkey"),
        ];
        if together(&[&bytes, others[0], others[1]])[2].verdict == Verdict::Valid {
            // circom writes the rows first. Those of C may come in another order.
            let len = u32::from_le_bytes(honest[16..20].try_into().unwrap()) as usize;
            let sum =
                |file: &[u8]| file[24..24 + len].iter().map(|&byte| u64::from(byte)).sum::<u64>();
            assert_eq!(sum(&bytes), sum(honest));
        }
    }
    Ok(())
}

/// A contract passes beside a key only if it still has that key's points.
pub fn contract(u: &mut Unstructured<'_>) -> Result<()> {
    let text = if u.arbitrary()? { contracts::newer() } else { contracts::older() };
    let marks = text.match_indices(|c: char| !c.is_alphanumeric()).map(|found| found.0);
    let mut bytes = text.clone().into_bytes();
    damage(&mut bytes, &Vec::from_iter(marks), u)?;
    let reports = together(&[&bytes, include_bytes!("../../keys/main-3.vk.json")]);
    assert!(!reports[0].headline().contains(char::is_control));
    if reports[0].headline().contains("it holds the key") {
        let damaged = String::from_utf8_lossy(&bytes).replace('_', "");
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| word.len() > 70);
        assert!(numbers.into_iter().all(|number| damaged.contains(number)));
    }
    Ok(())
}
