//! Bytes that wait for the other files: in memory if few, else in a temporary file without a name.
//! Reading a file twice would not do, since it could change after its points were checked.

use crate::codec::Layout;
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::spooled_file;
use crate::formats::points::{Point, PointList, Shape};
use crate::formats::verify::snarkjs::uncompressed;
use crate::parallel;
use alloc::{format, vec, vec::Vec};
use ark_ec::AffineRepr;
use core::{cell::RefCell, ops::Range};
use std::io::{self, Read, Seek, SeekFrom, Write};
use tempfile::SpooledTempFile;

/// Points are kept as the circuit hash takes them.
const LAYOUT: Layout = Layout::Snarkjs { compressed: false };
const POINTS_PER_JOB: usize = 1024;

/// Items of one size. All are written before any is read.
pub(super) struct Tape {
    file: RefCell<SpooledTempFile>,
    pub(super) item_size: usize,
    pub(super) len: usize,
}

pub(super) fn size_of_point<P: AffineRepr>() -> usize {
    Shape::of::<P>().size(LAYOUT)
}

pub(super) fn encode<P: AffineRepr>(points: &[P]) -> Vec<u8> {
    parallel::map(points.chunks(POINTS_PER_JOB), uncompressed).concat()
}

impl Tape {
    pub(super) fn new(item_size: usize) -> Self {
        Self { file: RefCell::new(spooled_file()), item_size, len: 0 }
    }

    pub(super) fn append(&mut self, items: &[u8]) -> Result<()> {
        self.len += items.len() / self.item_size;
        self.file.get_mut().write_all(items).map_err(failed)
    }

    pub(super) fn bytes(&self, items: Range<usize>) -> Result<Vec<u8>> {
        if items.end > self.len {
            refuse!(Truncated, "a list has {} items, and {} are needed", self.len, items.end);
        }
        let (mut file, mut bytes) = (self.file.borrow_mut(), vec![0; items.len() * self.item_size]);
        let start = SeekFrom::Start(items.start as u64 * self.item_size as u64);
        file.seek(start).and_then(|_| file.read_exact(&mut bytes)).map_err(failed)?;
        Ok(bytes)
    }

    pub(super) fn points<P: Point>(&self, items: Range<usize>) -> Result<Vec<P>> {
        let mut points = Vec::new();
        if !PointList::decode(&mut points, LAYOUT, &self.bytes(items)?).invalid.is_empty() {
            return Err(failed(io::ErrorKind::InvalidData.into()));
        }
        Ok(points)
    }

    pub(super) fn point<P: Point>(&self, index: usize) -> Result<P> {
        Ok(self.points(index..index + 1)?[0])
    }
}

fn failed(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot use a temporary file: {error}"))
}
