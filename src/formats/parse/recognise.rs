//! Tells the format of a file from its structure, before the parse. Every rule is tried, and exactly
//! one must fit.

use super::probe::Probe;
use super::reader::{Needs, Rule, Test};
use super::{first_key, reader, wrapping};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::{Format, Options};
use alloc::{format, string::String, vec, vec::Vec};

/// One way to read a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fit {
    pub(crate) format: Format,
    /// Missing where the file names it.
    pub(crate) curve: Option<Curve>,
    /// Present where the format needs them.
    pub(crate) compressed: Option<bool>,
    pub(crate) group: Option<Group>,
}

impl Fit {
    /// Every way to read a format that has points at its start.
    pub(super) fn all_of(format: Format) -> Vec<Self> {
        let (needs, mut all) = (reader(format).needs, Vec::new());
        let compressions: &[_] =
            if needs >= Needs::Compression { &[Some(false), Some(true)] } else { &[None] };
        for &curve in Curve::ALL.iter().filter(|curve| curve.has_pairing() || needs == Needs::Group)
        {
            let groups = match needs {
                Needs::Group if curve.has_pairing() => vec![Some(Group::G1), Some(Group::G2)],
                _ => vec![None],
            };
            for group in groups {
                let way = |&compressed| Self { format, curve: Some(curve), compressed, group };
                all.extend(compressions.iter().map(way));
            }
        }
        all
    }

    /// Whether the options say nothing else. `compressed` says something only if it is set.
    fn suits(self, given: &Options) -> bool {
        fn agree<T: PartialEq>(own: Option<T>, given: Option<T>) -> bool {
            own.zip(given).is_none_or(|(own, given)| own == given)
        }
        agree(self.curve, given.curve)
            && agree(self.group, given.group)
            && agree(self.compressed, given.compressed.then_some(true))
    }

    /// Whether the file is read in this way under these options.
    pub(crate) fn is_given(self, given: &Options) -> bool {
        given.format == Some(self.format)
            && self.suits(given)
            && (is_open(self.format, given) || self.compressed != Some(!given.compressed))
    }

    pub(crate) fn options(self, given: &Options) -> Options {
        Options {
            format: Some(self.format),
            curve: self.curve.or(given.curve),
            compressed: self.compressed.unwrap_or(false),
            group: self.group,
            ..given.clone()
        }
    }

    /// As in `ark-vec on bn254 in g2, compressed`.
    pub(crate) fn describe(self) -> String {
        let mut text = String::from(self.format.name());
        text.extend(self.curve.map(|curve| format!(" on {}", curve.name())));
        text.extend(self.group.map(|group| format!(" in {}", group.name())));
        text.extend((self.compressed == Some(true)).then_some(", compressed"));
        text
    }

    fn passes(self, input: &mut Input<'_>, tests: &[Test]) -> Result<bool> {
        let Some(curve) = self.curve else { return Ok(false) };
        Probe::run(input, curve, |probe| {
            probe.layout = curve.native(self.compressed == Some(true));
            probe.group = self.group.unwrap_or(Group::G1);
            tests.iter().all(|test| test(probe) == Some(true))
        })
    }
}

/// Whether the options leave out something that the format needs.
fn is_open(format: Format, given: &Options) -> bool {
    match (reader(format).needs, given.curve) {
        (Needs::Nothing, _) => false,
        (Needs::Group, Some(curve)) => curve.has_pairing() && given.group.is_none(),
        (_, curve) => curve.is_none(),
    }
}

/// The ways to read the start of the file as one of `formats`.
pub(crate) fn starts(input: &mut Input<'_>, formats: &[Format]) -> Result<Vec<Fit>> {
    let mut fits = Vec::new();
    for &format in formats {
        match reader(format).rule {
            Rule::None => {}
            Rule::Named(is_named) => {
                let fit = Fit { format, curve: None, compressed: None, group: None };
                fits.extend(is_named(input.peek()?).then_some(fit));
            }
            Rule::Starts(starts) | Rule::Shares { starts, .. } => {
                for fit in Fit::all_of(format) {
                    fits.extend(fit.passes(input, &[starts])?.then_some(fit));
                }
            }
        }
    }
    Ok(fits)
}

/// The one of `fits` that the file is. Only within a family can the rest of the file decide, for
/// there the formats have the same points at their start.
pub(crate) fn only(input: &mut Input<'_>, fits: &[Fit]) -> Result<Fit> {
    let names =
        |fits: &[Fit], between| Vec::from_iter(fits.iter().map(|fit| fit.describe())).join(between);
    let family = |fit: &Fit| match reader(fit.format).rule {
        Rule::Shares { family, .. } => Some((family, fit.curve, fit.compressed)),
        _ => None,
    };
    let mut going_on = Vec::new();
    for &fit in fits {
        let has_kin = fits.iter().any(|other| *other != fit && family(other) == family(&fit));
        match reader(fit.format).rule {
            Rule::Shares { starts, goes_on, .. }
                if has_kin && !fit.passes(input, &[starts, goes_on])? => {}
            _ => going_on.push(fit),
        }
    }
    let is_outdone = |fit: &Fit| going_on.iter().any(|other| family(other) == family(fit));
    let left = fits.iter().filter(|fit| going_on.contains(fit) || !is_outdone(fit));
    match &Vec::from_iter(left.copied())[..] {
        [] => refuse!(
            NeedsFormat,
            "its start fits no format that has a structure: it may be a bare list of points, a \
             format that is not read, or damaged in its first points"
        ),
        &[fit] => Ok(fit),
        left if going_on.is_empty() => refuse!(
            NeedsFormat,
            "it starts like {}, but goes on like none of them: it may be cut short, damaged, or of \
             a format or version that is not read",
            names(left, ", or ")
        ),
        left => refuse!(
            Ambiguous,
            "it fits more than one format, and their readers get different points: {}",
            names(left, "; ")
        ),
    }
}

/// The options under which the file is parsed: those given, with the format and all that it needs.
/// It consumes nothing, also from a pipe.
pub(crate) fn settle(input: &mut Input<'_>, given: &Options) -> Result<Options> {
    if input.peek()?.is_empty() {
        refuse!(Malformed, "the file is empty");
    }
    match given.format {
        Some(format) if is_open(format, given) => {
            let fits = starts(input, &[format])?.into_iter().filter(|fit| fit.suits(given));
            // Otherwise the parser says what is missing.
            Ok(match Vec::from_iter(fits)[..] {
                [fit] => fit.options(given),
                _ => given.clone(),
            })
        }
        Some(_) => Ok(given.clone()),
        None => {
            let fits = starts(input, Format::ALL)?;
            let start = input.peek()?;
            if fits.is_empty()
                && let Some(what) = wrapping(start).or_else(|| first_key::lack(start))
            {
                refuse!(Malformed, "{what}");
            }
            let fit = only(input, &fits)?;
            if !fit.suits(given) {
                refuse!(
                    WrongOptions,
                    "the file is {}, but another curve, group or compression was given",
                    fit.describe()
                );
            }
            Ok(fit.options(given))
        }
    }
}

/// Fails if the file has the magic number of `format`, and a reader of another format could load it.
pub(crate) fn refuse_second_format(input: &mut Input<'_>, format: Format) -> Result<()> {
    let fits = starts(input, Format::ALL)?;
    if fits.iter().any(|fit| fit.format == format) { only(input, &fits).map(drop) } else { Ok(()) }
}
