//! A profile and some of its elements, as the engine sees them. Only this is compiled for each type.

use super::Profile;
use crate::bounds::Cofactor;
use crate::engine::{List, Sums, TestId, Wave, blocks, threads_for};
use crate::error::{Invalid, Rejected};
use crate::group::{Buckets, Elements, Marks, Summand};
use crate::parallel;
use crate::plan::{Method, Plan};
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

pub(crate) struct ProfiledList<'g, 'a, T> {
    pub(super) profile: &'g Profile<T>,
    pub(super) elements: Elements<'a, T>,
}

impl<T: Summand> Profile<T> {
    /// The elements of all parts, in order.
    pub(crate) fn list<'a>(&self, parts: &[&'a [T]]) -> ProfiledList<'_, 'a, T> {
        ProfiledList { profile: self, elements: Elements::new(parts) }
    }
}

impl<T: Summand> ProfiledList<'_, '_, T> {
    fn append(&mut self, part: Vec<T>) -> Range<usize> {
        let start = self.elements.len();
        self.elements.append(part);
        start..self.elements.len()
    }

    /// The sums of the buckets that `list` gives for each run. They come in one vector, since the
    /// next stage reads a list of many parts more slowly.
    fn sums_by_run(
        &self,
        runs: &[Range<usize>],
        list: &(dyn Fn(&Range<usize>) -> Buckets + Sync),
    ) -> Result<Vec<T>, Rejected> {
        let sums_of = |run| (self.profile.law.sums)(&self.elements, &list(run));
        if let [only] = runs {
            return sums_of(only);
        }
        let mut sums = Vec::new();
        parallel::resize(&mut sums, runs.iter().map(Range::len).sum(), T::identity());
        let jobs = runs.iter().zip(parallel::split(&mut sums, runs.iter().map(Range::len)));
        let outcomes =
            parallel::map(jobs, |(run, out)| sums_of(run).map(|own| out.copy_from_slice(&own)));
        outcomes.into_iter().collect::<Result<(), _>>().map(|()| sums)
    }
}

impl<'g, T: Summand> List<'g> for ProfiledList<'g, '_, T> {
    fn len(&self) -> usize {
        self.elements.len()
    }

    fn window<'w>(
        &'w self,
        range: Range<usize>,
        blanked: Option<&'w Marks>,
    ) -> Box<dyn List<'g> + 'w> {
        Box::new(ProfiledList {
            profile: self.profile,
            elements: self.elements.window(range, blanked),
        })
    }

    fn has_cofactor_one(&self) -> bool {
        self.profile.facts.cofactor == Cofactor::One
    }

    fn plan(&self, len: usize, bits: u32, method: Method) -> Plan {
        let (facts, costs) = self.profile.facts_and_costs(crate::arch::Backend::active());
        Plan::new(&facts, &costs, len, bits, method)
    }

    fn describe_group(&self, out: &mut Vec<u8>) {
        T::describe_group(out);
        // This crate's kernels write Montgomery limbs, and arkworks writes integers.
        out.push(self.profile.law.field.tuned.into());
    }

    fn faults(&self, range: Range<usize>) -> Vec<Invalid> {
        (self.profile.law.faults)(&self.elements.block(range))
    }

    fn identities(&self, range: Range<usize>) -> Vec<bool> {
        self.elements.block(range).iter().map(T::is_identity).collect()
    }

    fn verdicts(&self, test: TestId, indices: &mut dyn Iterator<Item = usize>) -> Vec<bool> {
        let test = match test {
            TestId::Exact => &self.profile.exact,
            TestId::Filter(index) => &self.profile.filters[index],
        };
        let mut gathered = Vec::with_capacity(indices.size_hint().0);
        for index in indices {
            gathered.push(*self.elements.get(index));
        }
        test.verdicts(&gathered)
    }

    fn write(&self, range: Range<usize>, out: &mut Vec<u8>) {
        (self.profile.law.write)(&self.elements.block(range), out);
    }

    fn sums(&self, waves: &mut dyn Iterator<Item = Wave>) -> Result<Sums<'g>, Rejected> {
        let mut sums = self.profile.list(&[]);
        for wave in waves {
            let runs = wave.runs();
            sums.append(self.sums_by_run(&runs.ranges, &|run| runs.list(run))?);
        }
        Ok(Box::new(sums))
    }

    fn append_sums(&mut self, buckets: &Buckets) -> Result<Range<usize>, Rejected> {
        let sums = match threads_for(buckets.entries.len()) {
            1 => (self.profile.law.sums)(&self.elements, buckets),
            threads => {
                let runs = blocks(buckets.len(), buckets.len().div_ceil(threads));
                self.sums_by_run(&runs, &|run| copy_of(buckets, run))
            }
        };
        Ok(self.append(sums?))
    }

    fn append_rotations(&mut self, range: Range<usize>) -> Range<usize> {
        let rotate = self.profile.rotation.expect("the chain is certified for this group");
        let mut rotated = self.elements.block(range).into_owned();
        rotated.iter_mut().for_each(|element| *element = rotate(element));
        self.append(rotated)
    }

    fn miller_values(&self) -> Result<Sums<'g>, Rejected> {
        let values = self.profile.miller_values.as_ref();
        values.expect("the chain is certified for this group").of(&self.elements)
    }
}

fn copy_of(buckets: &Buckets, run: &Range<usize>) -> Buckets {
    let starts = &buckets.starts[run.start..=run.end];
    let entries = buckets.entries[starts[0] as usize..starts[run.len()] as usize].to_vec();
    Buckets { starts: starts.iter().map(|start| start - starts[0]).collect(), entries }
}
