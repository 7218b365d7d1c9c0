//! What the comparisons add to the report of each file.

use super::File;
use super::file::Role;
use super::matching::{Run, Ties};
use super::pair::Miss;
use crate::formats::error::{Error, ErrorKind};
use crate::formats::report::{Report, SetupReport, Verdict};
use crate::formats::verify::{IN_THE_TEXT, NOT_COMPARED, ONLY_DELTA, THE_VALUES};
use alloc::{format, string::String, vec::Vec};

/// The changes to one report.
#[derive(Default)]
pub(super) struct Findings {
    misses: Vec<Miss>,
    summary: Option<String>,
    checked: Vec<String>,
    not_checked: Vec<&'static str>,
    warnings: Vec<String>,
    /// The starts of the sentences, on what was not shown and what to run, that no longer hold.
    settled: Vec<&'static str>,
}

impl Findings {
    pub(super) fn miss(&mut self, miss: Miss) {
        self.misses.push(miss);
    }

    pub(super) fn covers(&mut self, what: String) {
        self.checked.push(what);
    }

    pub(super) fn apply(self, role: Role, report: &mut Report) {
        let Some(setup) = &mut report.setup else { return };
        if role == Role::Circuit && (self.summary.is_some() || !self.misses.is_empty()) {
            (report.error, *setup) = (None, SetupReport::default());
        }
        if role == Role::Predecessor && self.summary.is_some() {
            setup.forgive_public_secrets();
        }
        for sentences in [&mut setup.not_checked, &mut setup.next_steps] {
            sentences.retain(|own| !self.settled.iter().any(|start| own.starts_with(start)));
        }
        self.summary.iter().for_each(|summary| setup.summarise(summary));
        self.checked.into_iter().for_each(|what| setup.covers(what));
        self.not_checked.into_iter().for_each(|what| setup.omits(what));
        report.warnings.extend(self.warnings);
        let is_settled = self.misses.iter().any(|miss| matches!(miss, Miss::Differs(_)));
        for miss in self.misses {
            match miss {
                Miss::Differs(why) => setup.fail(why),
                Miss::CannotTell(_) if is_settled => {}
                Miss::CannotTell(why) => {
                    _ = report.error.get_or_insert(Error::new(ErrorKind::NotCompared, why))
                }
            }
        }
    }
}

fn plural(count: usize) -> String {
    format!("{count} contribution{}", if count == 1 { "" } else { "s" })
}

impl Run<'_> {
    pub(super) fn findings(&self, index: usize, all: &[Ties]) -> Findings {
        let (file, ties) = (&self.files[index], &all[index]);
        let mut found = Findings { misses: ties.misses.clone(), ..Findings::default() };
        match self.roles[index] {
            _ if file.standing().is_err() => {}
            Role::Circuit => self.of_a_circuit(index, all, &mut found),
            Role::Predecessor => self.of_a_predecessor(file, &mut found),
            Role::Key => self.of_a_key(file, ties, &mut found),
            role @ (Role::JsonKey | Role::Contract) => {
                self.of_a_verifier(role, ties, all, &mut found)
            }
            Role::Ptau | Role::Other => {}
        }
        found
    }

    fn name(&self, indices: &[usize]) -> Option<&str> {
        indices.first().map(|&index| &self.files[index].name[..])
    }

    fn of_a_key(&self, key: &File, ties: &Ties, found: &mut Findings) {
        let own = plural(key.setup().map_or(0, |setup| setup.contributions.len()));
        let (mut clauses, mut rest) = (Vec::new(), ", but it came without its circuit");
        match (self.name(&ties.circuits), self.name(&ties.ptaus)) {
            (Some(circuit), Some(ptau)) => {
                clauses.push(format!("it is the key of {circuit} from {ptau}, after {own}"));
                found.covers(format!(
                    "every point and the circuit hash follow from {circuit} and {ptau}"
                ));
                found.settled = Vec::from([THE_VALUES, NOT_COMPARED, ONLY_DELTA, "subgroup-audit"]);
                rest = "";
            }
            (_, Some(ptau)) if key.is_plonk() => {
                clauses.push(format!("its commitments, and its powers are those of {ptau}"));
                found.covers(format!("its powers are those of {ptau}"));
                found.settled = Vec::from(["where the powers came from", "subgroup-audit"]);
                rest = ", but a PLONK or FFLONK key is compared with no circuit";
            }
            (_, Some(ptau)) => {
                clauses.push(format!("its {own}, and its alpha, beta and H are those of {ptau}"));
                found.covers(format!("alpha, beta and H are those of {ptau}"));
                found.settled = Vec::from([THE_VALUES, NOT_COMPARED]);
                found
                    .not_checked
                    .push("that the key belongs to any circuit, and so IC, A, B and C");
            }
            (_, None) => {}
        }
        if let (Some(extension), Some((_, old))) =
            (&ties.extension, self.all(Role::Predecessor).next())
        {
            clauses.push(format!("it extends {} by {}", old.name, plural(extension.contributions)));
            found.covers(format!("it differs from {} by its contributions alone", old.name));
        }
        if ties.has_wiped_spare {
            found.not_checked.push(
                "what the spare point of H was before it was wiped: a coordinator who planted one \
                 can forge, unless each contributor compared the key that they received",
            );
        }
        found.summary = (!clauses.is_empty()).then(|| clauses.join("; ") + rest);
    }

    fn of_a_verifier(&self, role: Role, ties: &Ties, all: &[Ties], found: &mut Findings) {
        let claim = match (ties.key, self.name(&ties.ptaus)) {
            (Some(key), _) => {
                found.settled = Vec::from([
                    THE_VALUES,
                    NOT_COMPARED,
                    "where the powers came from",
                    "that the key belongs",
                ]);
                // A proving key's own report has the command to run.
                found.settled.extend(self.has(Role::Key).then_some("subgroup-audit"));
                let claim = format!("it holds the key of {}", self.files[key].name);
                if self.files[key].report.verdict != Verdict::Valid || !all[key].misses.is_empty() {
                    found.summary = Some(format!("{claim}, which itself did not pass"));
                    return;
                }
                claim
                    + if all[key].circuits.is_empty() {
                        ", which came without its circuit"
                    } else {
                        ""
                    }
            }
            (None, Some(ptau)) => {
                found
                    .not_checked
                    .push("that a ceremony made the key: anyone can copy those points");
                format!(
                    "it starts from the points of {ptau}, but it came without its proving key and its circuit"
                )
            }
            (None, None) => return,
        };
        found.covers(claim.clone());
        found.summary =
            Some(if role == Role::Contract { format!("{claim}; {IN_THE_TEXT}") } else { claim });
    }

    fn of_a_predecessor(&self, old: &File, found: &mut Findings) {
        if old.role() != Role::Key || old.is_plonk() {
            found.miss(Miss::CannotTell("only a Groth16 .zkey can be extended".into()));
        } else if !self.has(Role::Key) {
            found.miss(Miss::CannotTell("no .zkey was given to extend it".into()));
        } else if let Some(flaw) = old.setup().ok().and_then(|setup| setup.failures.first()) {
            found.summary = Some(format!("as a key to build on, and NOT for use: {flaw}"));
        }
    }

    fn of_a_circuit(&self, index: usize, all: &[Ties], found: &mut Findings) {
        let keys = || self.all(Role::Key).map(|(at, key)| (key, &all[at]));
        let differs = |ties: &Ties| ties.misses.iter().any(|miss| matches!(miss, Miss::Differs(_)));
        let is_stray = |(key, ties): &(&File, &Ties)| {
            !key.is_plonk()
                && ties.circuits.is_empty()
                && (differs(ties) || matches!(key.standing(), Err(Miss::Differs(_))))
        };
        let open = keys().find_map(|(key, ties)| {
            let (_, why) = ties.open_circuits.iter().find(|open| open.0 == index)?;
            Some(Miss::CannotTell(why.clone()).against("", key))
        });
        if let Some((key, _)) = keys().find(|(_, ties)| ties.circuits.contains(&index)) {
            found.summary = Some(format!("it is the circuit of {}", key.name));
            found
                .not_checked
                .push("that the circuit is the one in your source, or says what you mean");
        } else if let Some((key, _)) = keys().find(is_stray) {
            found.miss(Miss::Differs(format!(
                "no key was found to be of this circuit: see {}",
                key.name
            )));
        } else if let Some(open) = open {
            found.miss(open);
        } else if keys().any(|(key, _)| key.is_plonk()) {
            found.miss(Miss::CannotTell(
                "its Groth16 key is missing: a PLONK or FFLONK key is compared with no circuit"
                    .into(),
            ));
        } else if keys().next().is_some() {
            found.miss(Miss::CannotTell(
                "its Groth16 key is missing, or could not be checked".into(),
            ));
        }
        let repeat = self.files[index].kept.repeats.first_row;
        found.warnings.extend(repeat.map(|row| {
            format!("row {row} names a wire twice: a key adds the values, but `snarkjs r1cs` shows only the last")
        }));
    }

    /// Each key with records must have the contribution, or be from a ptau that has it. Without
    /// such a key, each ptau must.
    pub(super) fn seek(&self, hash: &[u8; 64], all: &[Ties], findings: &mut [Findings]) {
        let hash = hex::encode(hash);
        let place = |&index: &usize| {
            let (name, setup) = (&self.files[index].name, self.files[index].setup().ok()?);
            let at = setup.contributions.iter().position(|own| own.hash.as_ref() == Some(&hash))?;
            Some(format!("the hash {hash:.16}... is that of contribution {} of {name}", at + 1))
        };
        let has_chain = |&index: &usize| {
            self.roles[index] != Role::Predecessor
                && self.files[index].setup().is_ok_and(|setup| setup.circuit_hash.is_some())
        };
        let mut holders = Vec::from_iter((0..self.files.len()).filter(has_chain));
        if holders.is_empty() {
            holders.extend(self.all(Role::Ptau).map(|(index, _)| index));
        }
        if holders.is_empty() {
            let why = "no file has a chain of contributions in which to look for the hash";
            findings.iter_mut().for_each(|found| found.miss(Miss::CannotTell(why.into())));
        }
        for index in holders.into_iter().filter(|&index| self.files[index].standing().is_ok()) {
            match [index].iter().chain(&all[index].ptaus).find_map(place) {
                Some(place) => findings[index].covers(place),
                None => findings[index]
                    .miss(Miss::Differs(format!("no contribution has the hash {hash}"))),
            }
        }
    }
}
