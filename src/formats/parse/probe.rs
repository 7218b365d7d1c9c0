//! What the rule of a format sees of a file: a cursor that consumes nothing.

use crate::batch::Checker;
use crate::codec::Layout;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Error, Result};
use crate::formats::input::Input;
use crate::formats::points::Shape;
use crate::plan::Method;
use alloc::vec::Vec;

/// No real list is longer.
const MAX_COUNT: u64 = u32::MAX as u64;
/// A list is judged by so many of its first points.
pub(super) const SAMPLE_POINTS: u64 = 32;
/// Among the first points of a format.
const MAX_FAILURES: usize = 2;
/// Up to this size, chance makes up to half of all strings a compressed member.
pub(super) const MAX_WEAK_BYTES: usize = 33;

/// What the bytes of one point say of a guess at its curve and layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Against,
    /// The identity, which looks alike on many curves.
    Silent,
    /// A member, as other bytes may be by chance.
    Weak,
    /// A member, or a whole point on the curve, as no bytes are by chance.
    Strong,
    Generator,
}

impl Sign {
    pub(super) fn of(curve: Curve, group: Group, layout: Layout, bytes: &[u8]) -> Self {
        let mut point = curve.list(group);
        let decoded = point.decode(layout, bytes);
        let is_member = || point.are_members(0..1, &mut Checker::new().method(Method::Exact));
        match (&decoded.invalid[..], &decoded.identities[..]) {
            ([_, ..], _) => Self::Against,
            (_, [_, ..]) => Self::Silent,
            _ if point.starts_with_generator() => Self::Generator,
            _ if !layout.is_compressed() => Self::Strong,
            _ if !is_member() => Self::Against,
            _ if bytes.len() <= MAX_WEAK_BYTES => Self::Weak,
            _ => Self::Strong,
        }
    }
}

/// Each read returns `None` at the end of the file.
pub(super) struct Probe<'p, 'a> {
    input: &'p mut Input<'a>,
    error: Option<Error>,
    pub(super) curve: Curve,
    /// For the formats that hold one group.
    pub(super) group: Group,
    /// From where the input stands.
    pub(super) at: u64,
    /// Of the points that come next. With gnark's, each point's flags say whether it is compressed.
    pub(super) layout: Layout,
}

impl<'p, 'a> Probe<'p, 'a> {
    /// Fails only if the input does.
    pub(super) fn run<T>(
        input: &'p mut Input<'a>,
        curve: Curve,
        rule: impl FnOnce(&mut Self) -> T,
    ) -> Result<T> {
        let (group, layout) = (Group::G1, curve.native(false));
        let mut probe = Self { input, error: None, curve, group, at: 0, layout };
        let outcome = rule(&mut probe);
        probe.error.map_or(Ok(outcome), Err)
    }

    /// Runs `read`, and comes back.
    pub(super) fn ahead<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let (at, layout, outcome) = (self.at, self.layout, read(self));
        (self.at, self.layout) = (at, layout);
        outcome
    }

    /// Whether `read`, run ahead, gets to its end and says yes.
    pub(super) fn holds(&mut self, read: impl FnOnce(&mut Self) -> Option<bool>) -> bool {
        self.ahead(read) == Some(true)
    }

    pub(super) fn bytes(&mut self, len: usize) -> Option<Vec<u8>> {
        let bytes = self.input.look(self.at, len).map_err(|why| self.error = Some(why)).ok()?;
        self.at += len as u64;
        (bytes.len() == len).then_some(bytes)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    pub(super) fn u32_be(&mut self) -> Option<u64> {
        self.array().map(u32::from_be_bytes).map(u64::from)
    }

    pub(super) fn u64_be(&mut self) -> Option<u64> {
        self.array().map(u64::from_be_bytes)
    }

    /// The length of a vector of arkworks, if a real one can have it.
    pub(super) fn count_le(&mut self) -> Option<u64> {
        self.array().map(u64::from_le_bytes).filter(|&count| count <= MAX_COUNT)
    }

    /// Whether the file ends exactly here.
    pub(super) fn ends(&mut self) -> bool {
        self.holds(|probe| {
            probe.at = probe.at.checked_sub(1)?;
            Some(probe.bytes(1).is_some() && probe.bytes(1).is_none())
        })
    }

    pub(super) fn shape(&self, group: Group) -> Shape {
        (self.curve.groups()[group as usize].shape)()
    }

    /// The bytes of the next point.
    fn size(&mut self, group: Group) -> Option<usize> {
        if let Layout::Gnark { .. } = self.layout {
            let [first] = self.ahead(Self::array)?;
            self.layout = super::gnark::layout_of(self.shape(group), first);
        }
        Some(self.shape(group).size(self.layout))
    }

    /// Passes over points, all as long as the first.
    pub(super) fn skip(&mut self, group: Group, count: u64) -> Option<()> {
        if count > 0 {
            self.at += (count <= MAX_COUNT).then_some(count)? * self.size(group)? as u64;
        }
        Some(())
    }

    pub(super) fn point(&mut self, group: Group) -> Option<Sign> {
        let bytes = self.size(group).and_then(|size| self.bytes(size))?;
        Some(Sign::of(self.curve, group, self.layout, &bytes))
    }

    /// Whether all but a few of the single points in these groups are valid, and one in G2 is, which is never
    /// chance. The others may be the faults that the parser is to find.
    pub(super) fn singles(&mut self, groups: &[Group]) -> Option<bool> {
        let (mut failed, mut is_certain) = (0, false);
        for &group in groups {
            match self.point(group)? {
                Sign::Against if failed == MAX_FAILURES => return Some(false),
                Sign::Against => failed += 1,
                sign => is_certain |= group == Group::G2 && sign != Sign::Silent,
            }
        }
        Some(is_certain)
    }

    pub(super) fn is_generator(&mut self, group: Group) -> bool {
        self.point(group) == Some(Sign::Generator)
    }

    /// What the first of `count` points say together, with `gap` bytes before each.
    pub(super) fn list(&mut self, group: Group, count: u64, gap: u64) -> Sign {
        // The x of a whole point of arkworks is a compressed point too.
        let is_whole = |probe: &mut Self| {
            (probe.at, probe.layout) = (probe.at + gap, Layout::Arkworks { compressed: false });
            Some(matches!(probe.point(group)?, Sign::Strong | Sign::Generator))
        };
        if self.layout == (Layout::Arkworks { compressed: true }) && self.holds(is_whole) {
            return Sign::Against;
        }
        self.ahead(|probe| {
            let (mut weak, mut failed) = (Vec::new(), 0);
            for _ in 0..count.min(SAMPLE_POINTS) {
                probe.at += gap;
                let start = probe.ahead(Self::array::<8>);
                // The generator of BN254 and the identity of an Edwards curve are both 1.
                let is_long = probe.size(group) > Some(MAX_WEAK_BYTES);
                match probe.point(group) {
                    Some(Sign::Against) if failed == MAX_FAILURES => return Sign::Against,
                    Some(Sign::Against) => failed += 1,
                    Some(Sign::Silent) => {}
                    Some(_) if is_long => return Sign::Strong,
                    Some(_) if weak.contains(&start) => {}
                    Some(_) => weak.push(start),
                    None => break,
                }
            }
            match weak.len() {
                0 => Sign::Against,
                len if (len + MAX_FAILURES) as u64 >= SAMPLE_POINTS => Sign::Strong,
                _ => Sign::Weak,
            }
        })
    }
}
