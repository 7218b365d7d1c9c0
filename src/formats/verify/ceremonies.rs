//! The public ceremonies that we know, by the points that every file of theirs has.

use crate::formats::report::{ALPHA, BETA, SetupReport, TAU};
use alloc::{format, vec::Vec};

struct Ceremony {
    name: &'static str,
    about: &'static str,
    /// τ·g2 and, where there are any, α·g1 and β·g2.
    points: &'static [(&'static str, &'static [&'static str])],
}

/// Each is read from a real file that passes, and tests/command/compare/outside.rs does so again.
#[rustfmt::skip]
const KNOWN: [Ceremony; 2] = [
    Ceremony {
        name: "hermez",
        about: "Hermez's powersOfTau28_hez_final",
        points: &[
            (TAU, &[
                "21831381940315734285607113342023901060522397560371972897001948545212302161822",
                "17231025384763736816414546592865244497437017442647097510447326538965263639101",
                "2388026358213174446665280700919698872609886601280537296205114254867301080648",
                "11507326595632554467052522095592665270651932854513688777769618397986436103170",
            ]),
            (ALPHA, &[
                "20491192805390485299153009773594534940189261866228447918068658471970481763042",
                "9383485363053290200918347156157836566562967994039712273449902621266178545958",
            ]),
            (BETA, &[
                "6375614351688725206403948262868962793625744043794305715222011528459656738731",
                "4252822878758300859123897981450591353533073413197771768651442665752259397132",
                "10505242626370262277552901082094356697409835680220590971873171140371331206856",
                "21847035105528745403288232691147584728191162732299865338377159692350059136679",
            ]),
        ],
    },
    Ceremony {
        name: "ethereum-kzg",
        about: "Ethereum's KZG setup",
        points: &[
            (TAU, &[
                "3749701713850085193403383609513386037494151572263731328608276629425322978272408394373143740944003571525027436289778",
                "3347537128081568434923729147580015899756771550835613107520576615563260658656019591232316627827007503930666726825842",
                "194392958648403190675529552496435226424111592982833162118538452666741235889530674000225873281133418439621742897817",
                "3447898402727835650716129438012169492682148398295533958400255525306573911008434577489634554212211450783070687991119",
            ]),
        ],
    },
];

/// Says which ceremony a file is from, or that it is from none of them.
pub(super) fn name(report: &mut SetupReport) {
    let own = |name| report.fields.get(name).map(|point| (name, point));
    let own = Vec::from_iter([TAU, ALPHA, BETA].into_iter().filter_map(own));
    // The points of an ill-formed file may have nothing to do with one another.
    if own.is_empty() || !report.is_well_formed() {
        return;
    }
    let found = KNOWN.iter().find(|ceremony| {
        own.iter()
            .all(|(name, point)| ceremony.points.iter().any(|p| p.0 == *name && p.1 == *point))
    });
    report.ceremony = found.map(|ceremony| ceremony.name);
    report.origin = Some(match found {
        Some(Ceremony { about, .. }) if own[0].0 == TAU => format!("its tau is that of {about}"),
        Some(Ceremony { about, .. }) => format!("its alpha and beta are those of {about}"),
        None => format!("none that we know: not {}", KNOWN.map(|known| known.about).join(", nor ")),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file with these fields, each set to the point of Hermez's that has this index.
    fn origin(fields: &[(&str, usize)], is_flawed: bool) -> Option<alloc::string::String> {
        let mut report = SetupReport::default();
        for &(field, index) in fields {
            let point = KNOWN[0].points[index].1.iter().map(|&number| number.into());
            report.fields.insert(field.into(), point.collect());
        }
        report.require(!is_flawed, "a flaw");
        name(&mut report);
        report.origin
    }

    #[test]
    fn a_ceremony_is_named_only_if_each_point_is_its_own() {
        for (fields, start) in [
            (&[(TAU, 0)][..], "its tau is that of Hermez"),
            (&[(ALPHA, 1), (BETA, 2)], "its alpha and beta are those of Hermez"),
            (&[(ALPHA, 1), (BETA, 0)], "none that we know"),
            (&[(TAU, 2)], "none that we know"),
        ] {
            assert!(origin(fields, false).unwrap().starts_with(start), "{fields:?}");
            assert_eq!(origin(fields, true), None);
        }
    }
}
