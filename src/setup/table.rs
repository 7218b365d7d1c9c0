//! Points seen as rows of one width, which are summed column by column.

use crate::engine::Wave;
use crate::error::Rejected;
use crate::group::{Buckets, Elements, Entry, Law, Summand};
use crate::parallel;
use alloc::vec::Vec;
use core::ops::Range;

/// At least one row, unless there is no point. The last row ends with the points.
#[derive(Clone, Copy)]
pub(super) struct Table<'a, T> {
    pub(super) points: &'a [T],
    pub(super) width: usize,
    /// From the start of a row to that of the next.
    stride: usize,
}

impl<'a, T: Summand> Table<'a, T> {
    pub(super) fn side_by_side(points: &'a [T], width: usize) -> Self {
        assert!(points.len().is_multiple_of(width), "the rows are whole");
        Self { points, width, stride: width }
    }

    /// Any two neighbours share a row.
    pub(super) fn overlapping(points: &'a [T], width: usize) -> Self {
        assert!((2..=points.len()).contains(&width), "there is a row, and a pair in it");
        Self { points, width, stride: width - 1 }
    }

    pub(super) fn len(&self) -> usize {
        self.points.len().checked_sub(self.width).map_or(0, |rest| rest.div_ceil(self.stride) + 1)
    }

    fn start(&self, row: usize) -> usize {
        (row * self.stride).min(self.points.len() - self.width)
    }

    /// For a range that is not empty.
    pub(super) fn part(&self, rows: Range<usize>) -> Self {
        let points = &self.points[self.start(rows.start)..self.start(rows.end - 1) + self.width];
        Self { points, ..*self }
    }

    /// The row that each bucket sums to, side by side.
    pub(super) fn bucket_sums(&self, law: &Law<T>, wave: &Wave) -> Result<Vec<T>, Rejected> {
        let (points, runs) = (Elements::new(&[self.points]), wave.runs());
        let runs =
            parallel::map(&runs.ranges, |run| (law.sums)(&points, &self.by_column(runs.list(run))));
        let mut runs = runs.into_iter();
        let mut sums = runs.next().expect("there is always a run")?;
        for run in runs {
            sums.extend(run?);
        }
        Ok(sums)
    }

    /// The columns of a bucket have one length, so they fall into neighbouring lanes.
    fn by_column(&self, of_rows: Buckets) -> Buckets {
        if self.width == 1 {
            return of_rows;
        }
        let mut of_points = Buckets::new();
        of_points.entries.reserve_exact(of_rows.entries.len() * self.width);
        for ends in of_rows.starts.windows(2) {
            let rows = &of_rows.entries[ends[0] as usize..ends[1] as usize];
            for column in 0..self.width {
                let point = |row: &Entry| self.start(row.index()) + column;
                of_points.push(rows.iter().map(|row| Entry::new(point(row), row.is_negative())));
            }
        }
        of_points
    }
}
