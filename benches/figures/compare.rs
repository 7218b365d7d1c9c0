//! A circuit with its ptau and its key, and `--extends`. The variable `R1CS` names poseidon.circom as
//! circom compiles it with `--O2`. snarkjs runs up to 2^`SNARKJS_MAX_LOG` rows if `SNARKJS` names
//! its program. It needs GNU time.

use crate::ceremony::measure;
use crate::command::PROGRAM;
use crate::from_secrets::ptau;
use crate::tiles::tiled;
use crate::timing::{header, max_log, row};
use std::env::{var, var_os};

pub fn compare() {
    let Some(r1cs) = var_os("R1CS") else { return println!("R1CS is not set.") };
    let r1cs = std::fs::read(r1cs).expect("the circuit opens");
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let write = |name: &str, bytes: Vec<u8>| {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).map(|()| path).expect("there is room")
    };
    let snarkjs_max_log =
        var("SNARKJS_MAX_LOG").ok().and_then(|log| log.parse().ok()).unwrap_or(12);
    header(&["Poseidon on BN254", "Clock, s", "Processor, s", "Peak, MiB"]);
    for power in (12..=max_log(20) as usize).step_by(2) {
        let circuit = tiled(&r1cs, power);
        let [old, new] = circuit.keys();
        let (old, new) = (write("1.zkey", old), write("2.zkey", new));
        let (r1cs, ptau) = (write("c.r1cs", circuit.r1cs()), write("p.ptau", ptau(power, false)));
        let both = format!("{} {}", r1cs.display(), ptau.display());
        for (what, words, says) in [
            ("circuit, ptau and key", both.clone(), "it is the key of"),
            ("two keys", old.display().to_string(), ": valid"),
            ("`--extends`", format!("--extends {}", old.display()), "it extends"),
        ] {
            row(
                &format!("2^{power} rows: {what}"),
                &measure(PROGRAM.as_os_str(), &words, &new, says),
            );
        }
        if let Some(snarkjs) = var_os("SNARKJS").filter(|_| power <= snarkjs_max_log) {
            for (what, words, last) in [("powersoftau", "", &ptau), ("zkey", &both[..], &new)] {
                let figures = measure(&snarkjs, &format!("{what} verify {words}"), last, "Ok!");
                row(&format!("2^{power} rows: `snarkjs {what} verify`"), &figures);
            }
        }
    }
}
