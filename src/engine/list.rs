//! The seam between the engine and the groups. Calls are by the block, so `dyn` costs nothing.

use super::Wave;
use crate::error::{Invalid, Rejected};
use crate::group::{Buckets, Marks};
use crate::plan::{Method, Plan};
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

/// A list that borrows nothing but its group.
pub(crate) type Sums<'g> = Box<dyn List<'g> + 'g>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum TestId {
    Exact,
    Filter(usize),
}

/// Elements of one group, which lives for `'g`.
pub(crate) trait List<'g>: Sync {
    fn len(&self) -> usize;
    /// The elements in `range`, of which `blanked` read as the identity.
    fn window<'w>(
        &'w self,
        range: Range<usize>,
        blanked: Option<&'w Marks>,
    ) -> Box<dyn List<'g> + 'w>;

    /// Whether every element of the ambient group is a member.
    fn has_cofactor_one(&self) -> bool;
    /// What to do with `len` elements of this group.
    fn plan(&self, len: usize, bits: u32, method: Method) -> Plan;
    /// Appends the constants that define the group.
    fn describe_group(&self, out: &mut Vec<u8>);

    /// The values in `range` that are outside the ambient group, counted from its start. All other
    /// methods may take it that there is none.
    fn faults(&self, range: Range<usize>) -> Vec<Invalid>;
    /// Whether each element in `range` is the identity.
    fn identities(&self, range: Range<usize>) -> Vec<bool>;
    fn verdicts(&self, test: TestId, indices: &mut dyn Iterator<Item = usize>) -> Vec<bool>;
    /// Appends bytes of one length for each element, which no other element gives.
    fn write(&self, range: Range<usize>, out: &mut Vec<u8>);

    /// The sums of all buckets, pass after pass. Only one wave of passes exists at a time.
    fn sums(&self, waves: &mut dyn Iterator<Item = Wave>) -> Result<Sums<'g>, Rejected>;
    /// Appends the sum of each bucket, and says where.
    fn append_sums(&mut self, buckets: &Buckets) -> Result<Range<usize>, Rejected>;
    /// Appends ω times each element in `range`, for a group whose facts allow it.
    fn append_rotations(&mut self, range: Range<usize>) -> Range<usize>;
    /// The Miller values of all elements, for a group whose facts have them.
    fn miller_values(&self) -> Result<Sums<'g>, Rejected>;
}

impl<'g> dyn List<'g> + '_ {
    pub(crate) fn sums_of(&self, passes: impl Into<Wave>) -> Result<Sums<'g>, Rejected> {
        self.sums(&mut core::iter::once(passes.into()))
    }
}

/// `0..len` in ranges of `size`; the last may be shorter.
pub(crate) fn blocks(len: usize, size: usize) -> Vec<Range<usize>> {
    (0..len).step_by(size).map(|start| start..start + size.min(len - start)).collect()
}
