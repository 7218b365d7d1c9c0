//! Which files are compared with which.

use super::extension::{self, Extension};
use super::file::Role;
use super::pair::{Context, Miss, Outcome, require, same_fields};
use super::{Engine, File, circuit, powers, with_engine};
use crate::setup::quotient::Spare;
use alloc::{string::String, vec::Vec};

const NOT_FROM: &str = "it is not from";
const NOT_OF: &str = "it is not the key of";

/// The files, by index, that a key or a verifier was found to belong to.
#[derive(Default)]
pub(super) struct Ties {
    pub(super) ptaus: Vec<usize>,
    pub(super) circuits: Vec<usize>,
    /// Those that it was not found to differ from, with why they were not compared to the end.
    pub(super) open_circuits: Vec<(usize, String)>,
    /// The key that a verifier holds.
    pub(super) key: Option<usize>,
    pub(super) extension: Option<Extension>,
    pub(super) has_wiped_spare: bool,
    /// For each kind of partner that was given and none of which fits, why.
    pub(super) misses: Vec<Miss>,
}

pub(super) struct Run<'a> {
    pub(super) files: &'a [File],
    pub(super) roles: &'a [Role],
}

impl Ties {
    /// One partner that fits is enough. Otherwise a flaw is certain only if each differs.
    fn any<T>(&mut self, outcomes: impl IntoIterator<Item = Outcome<T>>) -> Vec<T> {
        let (mut found, mut misses) = (Vec::new(), Vec::new());
        for outcome in outcomes {
            outcome.map_or_else(|miss| misses.push(miss), |fit| found.push(fit));
        }
        if found.is_empty() {
            let doubt = misses.iter().find(|miss| matches!(miss, Miss::CannotTell(_))).cloned();
            self.misses.extend(doubt.map_or(misses, |doubt| Vec::from([doubt])));
        }
        found
    }
}

impl Run<'_> {
    pub(super) fn all(&self, role: Role) -> impl Iterator<Item = (usize, &File)> {
        self.files.iter().enumerate().filter(move |(index, _)| self.roles[*index] == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Compares one file with those that it must belong to.
    pub(super) fn ties(&self, index: usize, cx: &mut Context<'_>) -> Ties {
        let (file, mut ties) = (&self.files[index], Ties::default());
        match self.roles[index] {
            // It cannot pass, whatever it belongs to.
            _ if file.standing().is_err() => {}
            Role::Key if !file.is_plonk() => {
                with_engine!(file.report.curve, E => self.groth16_key::<E>(file, &mut ties, cx));
            }
            Role::JsonKey | Role::Contract if self.has(Role::Key) => {
                self.verifier(file, Role::Key, &mut ties)
            }
            Role::Contract if self.has(Role::JsonKey) => {
                self.verifier(file, Role::JsonKey, &mut ties)
            }
            Role::Key | Role::JsonKey | Role::Contract => {
                ties.ptaus = ties.any(self.all(Role::Ptau).map(|(index, ptau)| {
                    let outcome = ptau.standing().and_then(|()| powers::same_secrets(file, ptau));
                    outcome.map(|()| index).map_err(|miss| miss.against(NOT_FROM, ptau))
                }));
                if self.roles[index] == Role::Key && self.has(Role::Predecessor) {
                    ties.misses
                        .push(Miss::CannotTell("only a Groth16 key can extend another".into()));
                }
            }
            Role::Circuit | Role::Ptau | Role::Predecessor | Role::Other => {}
        }
        ties
    }

    fn verifier(&self, verifier: &File, of_keys: Role, ties: &mut Ties) {
        let holds = |key: &File| {
            key.standing()?;
            require(verifier.is_plonk() == key.is_plonk(), "the protocol differs")?;
            let names = verifier.setup()?.fields.keys().chain(key.setup()?.fields.keys());
            let names = alloc::collections::BTreeSet::from_iter(names.map(String::as_str));
            same_fields([verifier, key], names)
        };
        let outcomes = self.all(of_keys).map(|(index, key)| {
            holds(key)
                .map(|()| index)
                .map_err(|miss| miss.against("it does not hold the key of", key))
        });
        ties.key = ties.any(outcomes).first().copied();
    }

    fn groth16_key<E: Engine>(&self, key: &File, ties: &mut Ties, cx: &mut Context<'_>) {
        let extensions = self.all(Role::Predecessor).map(|(_, old)| {
            let outcome = old.standing().and_then(|()| extension::verify::<E>(key, old, cx));
            outcome.map_err(|miss| miss.against("it does not extend", old))
        });
        ties.extension = ties.any(extensions).pop();

        let ptaus = ties.any(self.all(Role::Ptau).map(|(index, ptau)| {
            let secrets = ptau.standing().and_then(|()| powers::same_secrets(key, ptau));
            let spare = secrets.and_then(|()| powers::quotient::<E>(key, ptau, cx));
            spare.map(|spare| (index, spare)).map_err(|miss| miss.against(NOT_FROM, ptau))
        }));
        ties.ptaus = ptaus.iter().map(|&(index, _)| index).collect();
        ties.has_wiped_spare = ptaus.iter().any(|&(_, spare)| spare == Spare::Wiped)
            || ties.extension.as_ref().is_some_and(|extension| extension.wipes_spare);

        let mut outcomes = Vec::new();
        for (index, circuit) in self.all(Role::Circuit) {
            let outcome = self.of_circuit::<E>([key, circuit], &ptaus, cx);
            if let Err(Miss::CannotTell(why)) = &outcome {
                ties.open_circuits.push((index, why.clone()));
            }
            outcomes.push(outcome.map(|()| index).map_err(|miss| miss.against(NOT_OF, circuit)));
        }
        ties.circuits = ties.any(outcomes);
    }

    /// `ptaus` are those that the key is from. They have the same secrets, and may differ in size.
    fn of_circuit<E: Engine>(
        &self,
        [key, circuit]: [&File; 2],
        ptaus: &[(usize, Spare)],
        cx: &mut Context<'_>,
    ) -> Outcome {
        circuit.standing()?;
        circuit::outline::<E>(key, circuit, cx)?;
        let why = "the ptau that the key was made from is missing";
        let mut outcome = Err(Miss::CannotTell(why.into()));
        for &(ptau, spare) in ptaus {
            if let Err(Miss::CannotTell(_)) = outcome {
                outcome = circuit::wires::<E>([key, circuit, &self.files[ptau]], spare, cx);
            }
        }
        outcome
    }
}
