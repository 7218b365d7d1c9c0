//! What to try next, in the words of the command. Each of its flags is a field of `Options`.

use crate::error::Reason;
use crate::formats::error::ErrorKind;
use crate::formats::options::{Format, Options, PointEncoding};
use crate::formats::report::Report;
use alloc::{format, string::String, vec::Vec};

pub(super) fn add(report: &mut Report, options: &Options) {
    let has_zeros = report.faults.iter().any(|fault| fault.reason == Reason::UnflaggedZeros);
    if has_zeros && options.format == Some(Format::Bellman) {
        let warning = "bellman reads such zeros as a point off the curve. snarkjs writes them for \
                       infinity: if snarkjs will read the file, give --format snarkjs-bellman";
        report.warnings.push(warning.into());
    }
    let advice = report.error.as_ref().map(|error| of_error(error.kind(), report, options));
    report.error = report
        .error
        .take()
        .zip(advice)
        .map(|(error, advice)| error.reworded(|why| format!("{why}{advice}")));
}

fn of_error(kind: ErrorKind, report: &Report, options: &Options) -> String {
    use Format::{ArkGroth16Pk, ArkGroth16Vk, ArkMap, ArkSrs, ArkVec, Hex, Raw};
    let trusts_flags = matches!(
        options.format,
        Some(ArkVec | ArkMap | ArkSrs | ArkGroth16Pk | ArkGroth16Vk | Hex | Raw)
    );
    match (kind, &report.suggestion) {
        (ErrorKind::NeedsCurve, Some(fit)) => format!(": give {}", spell(fit, options)),
        (ErrorKind::NeedsGroup, Some(fit)) => {
            format!(": give --group, as in {}", spell(fit, options))
        }
        (_, Some(fit)) => format!(": try {}", spell(fit, options)),
        (ErrorKind::NeedsFormat, _) => ": give --format, from the list in --help".into(),
        (ErrorKind::Ambiguous, _) if options.format.is_none() => {
            ": give --format, for the program that will read it".into()
        }
        (ErrorKind::OverBudget, _) => ": raise --hash-budget".into(),
        (ErrorKind::NeedsCurve, _) => ": give --curve, as in --curve bls12-381".into(),
        (ErrorKind::NeedsGroup, _) => ": give --group g1 or --group g2".into(),
        (ErrorKind::Truncated | ErrorKind::TooLarge | ErrorKind::WrongOptions, _)
            if trusts_flags =>
        {
            " (are --curve, --group and --compressed right?)".into()
        }
        _ => String::new(),
    }
}

/// The flags that say how the points of a file are written.
fn spell(options: &Options, given: &Options) -> String {
    let encoding = Some(options.encoding).filter(|&given| given != PointEncoding::Arkworks);
    let format = options.format.filter(|_| options.format != given.format);
    let flags = [
        format.map(|format| format!("--format {}", format.name())),
        options.curve.map(|curve| format!("--curve {}", curve.name())),
        options.group.map(|group| format!("--group {}", group.name())),
        options.compressed.then(|| "--compressed".into()),
        encoding.map(|encoding| format!("--encoding {}", encoding.name())),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
