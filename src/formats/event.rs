//! The decoded parts of a file, as verifiers and loaders get them.

use super::curves::Curve;
use super::error::{Error, ErrorKind, Result};
use super::part::Part;
use super::points::PointList;
use super::sink::Heading;
use alloc::{format, vec::Vec};
use core::{any::Any, ops::Range};

/// Takes the parts of a file in order, perhaps on another thread than the parser's.
///
/// Points are on the curve, but **may be outside the subgroup** until the whole file has passed. It
/// gets nothing more after an invalid point, or after its own first error.
pub(crate) trait Consumer: Send {
    /// It comes first.
    fn curve(&mut self, _: Curve) -> Result<()> {
        Ok(())
    }

    /// It comes before the section's points, and also if there is none.
    fn section(&mut self, _: &Heading) -> Result<()> {
        Ok(())
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()>;
}

pub(crate) struct Event<'a> {
    pub(crate) part: Part,
    /// For messages only.
    pub(crate) name: &'a str,
    pub(crate) value: Value<'a>,
}

pub(crate) enum Value<'a> {
    Points(Block<'a>),
    /// An entry that was left empty.
    Gap,
    Number(u64),
    Bytes(&'a [u8]),
}

/// One or more points that follow one another in a section.
pub(crate) struct Block<'a> {
    pub(crate) section: usize,
    /// Of the first, in the section.
    pub(crate) index: u64,
    /// The points that the section announced.
    pub(crate) count: Option<u64>,
    /// Their indices in the section.
    pub(crate) identities: &'a [u64],
    pub(crate) list: &'a dyn PointList,
    pub(crate) range: Range<usize>,
}

/// Each of these fails if a parser sent something else, so that no test is left out in silence.
impl<'a> Event<'a> {
    pub(crate) fn block(&self) -> Result<&Block<'a>> {
        let Value::Points(block) = &self.value else { return Err(self.stray()) };
        Ok(block)
    }

    pub(crate) fn points<P: 'static>(&self) -> Result<&'a [P]> {
        let Block { list, range, .. } = self.block()?;
        let list = (*list as &dyn Any).downcast_ref::<Vec<P>>().ok_or_else(|| self.stray())?;
        Ok(&list[range.clone()])
    }

    /// The points with their part and their name.
    pub(crate) fn piece<P: 'static>(&self) -> Result<(Part, &'a str, &'a [P])> {
        Ok((self.part, self.name, self.points()?))
    }

    /// Of a section that has only one.
    pub(crate) fn point<P: Copy + 'static>(&self) -> Result<P> {
        let (&[point], 0) = (self.points()?, self.block()?.index) else { return Err(self.stray()) };
        Ok(point)
    }

    pub(crate) fn number(&self) -> Result<u64> {
        let Value::Number(number) = self.value else { return Err(self.stray()) };
        Ok(number)
    }

    pub(crate) fn bytes(&self) -> Result<&'a [u8]> {
        let Value::Bytes(bytes) = self.value else { return Err(self.stray()) };
        Ok(bytes)
    }

    pub(crate) fn array<const N: usize>(&self) -> Result<[u8; N]> {
        self.bytes()?.try_into().map_err(|_| self.stray())
    }

    pub(crate) fn stray(&self) -> Error {
        Error::new(ErrorKind::Malformed, format!("{:?} does not belong in this file", self.part))
    }
}
