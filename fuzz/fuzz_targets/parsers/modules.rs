// What the targets of the parsers share. The seeded twins in tests/command use the rest.

#[allow(dead_code)]
#[path = "../../../tests/command/damaged.rs"]
mod damaged;
#[allow(dead_code)]
#[path = "../../../tests/command/files.rs"]
mod files;
#[allow(dead_code)]
#[path = "../../../src/bin/subgroup-audit/flags.rs"]
mod flags;
#[path = "../../../tests/command/samples.rs"]
mod samples;

/// Damages a sample that has `kind` in its name, and gives it to the auditor and the loaders.
#[allow(dead_code, reason = "the target `recognise` gives no format")]
fn audit(kind: &str, data: &[u8]) -> Option<(String, Vec<u8>, batch_subgroup::formats::Report)> {
    let (flags, bytes) = damaged::file(kind, &mut arbitrary::Unstructured::new(data)).ok()?;
    damaged::load(&bytes);
    let report = damaged::audit_both_ways(&flags, &bytes);
    Some((flags, bytes, report))
}
