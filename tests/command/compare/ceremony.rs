//! `--extends` and `--contribution`.

use super::{expect, extending, file, files, path, source, swapped, together};
use crate::run;
use crate::setup::section;
use batch_subgroup::formats::Verdict::{Invalid, Unchecked, Valid};
use batch_subgroup::formats::{Files, Options, audit_together};

#[test]
fn a_key_extends_those_before_it_and_no_other() {
    for (names, verdict, says) in [
        ("main-0.zkey main-1.zkey", Valid, "NOT for use"),
        ("main-1.zkey main-3.zkey", Valid, "it extends main-1.zkey by 2 contributions"),
        ("bls-1.zkey bls-3.zkey", Valid, "it extends"),
        ("main-1.zkey bellman-2.zkey", Valid, "it extends"),
        ("main-3.zkey main-3.zkey", Invalid, "no contribution that the other lacks"),
        ("main-3.zkey main-1.zkey", Invalid, "no contribution that the other lacks"),
        ("bellman-2.zkey main-3.zkey", Invalid, ": contribution 2 differs"),
        ("main-0.zkey tight-1.zkey", Invalid, "alpha, beta and IC differ"),
        ("main-0.zkey main-bad-replayed.zkey", Invalid, "the circuit hash differs"),
        ("main-0.zkey main-bad-h-spare.zkey", Invalid, "H does not follow"),
        ("main-2.zkey main-bad-l-h-cancel.zkey", Invalid, "C does not follow"),
        ("main-1.zkey pot.ptau", Unchecked, "no .zkey was given"),
        ("main-1.zkey bn254_plonk.zkey", Unchecked, "only a Groth16 key"),
        ("main-3.vk.json main-3.zkey", Unchecked, "only a Groth16 .zkey"),
    ] {
        let pair = files(names);
        expect(&extending(&pair[0], &pair[1]), verdict, says);
    }
}

#[test]
fn a_contribution_may_change_no_list_in_another_way() {
    let (old, new) = (file("main-1.zkey"), || file("main-3.zkey"));
    let mut coefficient = new();
    let value = section(&coefficient.1, 4).start + 4 + 12;
    coefficient.1[value] ^= 1;
    for (new, says) in [
        (swapped(new(), 3), "IC differs"),
        (coefficient, "the coefficients differ"),
        (swapped(new(), 5), "A differs"),
        (swapped(swapped(new(), 6), 7), "B differs"),
        (swapped(new(), 8), "C does not follow"),
        (swapped(new(), 9), "H does not follow"),
        (swapped(file("bellman-2.zkey"), 9), "H does not follow"),
    ] {
        expect(&extending(&old, &new), Invalid, says);
    }
    expect(&extending(&swapped(old, 7), &new())[1..], Invalid, "that file is invalid");
}

#[test]
fn a_contribution_is_sought_by_its_hash_as_snarkjs_prints_it() {
    let hash = |name, nth: usize| {
        let setup = together(&[file(name)]).remove(0).setup.unwrap();
        setup.contributions[nth].hash.clone().unwrap()
    };
    let (second, of_ptau) = (hash("main-3.zkey", 1), hash("pot.ptau", 0));
    let words =
        Vec::from_iter(second.as_bytes().chunks(8).map(|word| str::from_utf8(word).unwrap()));
    let printed =
        String::from_iter(words.chunks(4).map(|line| format!("\r\n\t\t{}", line.join(" "))));
    let labelled = format!("Contribution Hash: {printed}");
    let upper = format!("0x{}", second.to_uppercase());
    let cases: [(&[&str], &str, i32); 9] = [
        (&[&printed, &labelled, &upper], "main-3.zkey", 0),
        (&[&second], "main-1.zkey", 1),
        (&[&second], "main-3.zkey main-1.zkey", 1),
        (&[&second, &of_ptau], "main-3.zkey", 1),
        (&[&second, &of_ptau], "main-3.zkey pot.ptau", 0),
        (&[&of_ptau], "pot.ptau", 0),
        (&[&of_ptau], "tight.ptau", 1),
        (&[&second], "main-3.vk.json", 2),
        (&[&second[2..]], "main-3.zkey", 2),
    ];
    for (hashes, names, status) in cases {
        let paths = Vec::from_iter(names.split(' ').map(path));
        let flags = hashes.iter().flat_map(|hash| ["--contribution", hash]);
        let output = run(&Vec::from_iter(flags.chain(paths.iter().map(|path| &path[..]))), &[]);
        assert_eq!(output.status.code(), Some(status), "{names}: {output:?}");
    }
}

#[test]
fn a_demand_on_the_chain_is_never_dropped_for_points_only() {
    let (key, mut options, mut files) = (file("main-3.zkey"), Options::default(), Files::default());
    (files.sources, files.contributions, options.points_only) =
        (vec![source(&key)], vec![[0; 64]], true);
    assert_eq!(audit_together(files, &options)[0].verdict, Unchecked);
    let mut files = Files::default();
    (files.sources, files.extends) = (vec![source(&key)], Some(source(&key)));
    expect(&audit_together(files, &options)[1..], Unchecked, "not tested under points_only");
}

#[test]
fn a_contribution_may_change_neither_the_domain_nor_an_earlier_name() {
    let (old, (name, mut longer)) = (file("main-1.zkey"), file("main-3.zkey"));
    let (rows, h) = (section(&longer, 2).start + 2 * 36 + 8, section(&longer, 9));
    let doubled = 2 * h.len();
    longer[rows..][..4].copy_from_slice(&(doubled as u32 / 64).to_le_bytes());
    longer[h.start - 8..h.start].copy_from_slice(&(doubled as u64).to_le_bytes());
    longer.splice(h.end..h.end, longer[h].to_vec());
    expect(&extending(&old, &(name, longer)), Invalid, "the sizes differ");

    let mut renamed = file("main-3.zkey");
    let first_name = section(&renamed.1, 10).start + 68 + 3 * 64 + 128 + 64 + 8 + 2;
    renamed.1[first_name] ^= 1;
    expect(&extending(&old, &renamed), Invalid, "the name or the beacon of contribution 1 differs");
}

/// Files that have a path are known to be no ptau and no circuit, so less of them is kept.
#[test]
fn the_command_extends_a_key_from_its_path() {
    let output = run(&["--extends", &path("main-1.zkey"), &path("main-3.zkey")], &[]);
    assert!(output.status.success(), "{output:?}");
}
