//! The switches that `weave.py` puts into a copy of the library. `MUTANTS` lists those to turn on.
//! With `MUTANT_LOG`, a run lists in that file each mutant that could have changed it.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::io::Write;

const UNSEEN: u8 = 0;
const OFF: u8 = 1;
const ON: u8 = 2;

static STATES: [AtomicU8; 1 << 15] = [const { AtomicU8::new(UNSEEN) }; 1 << 15];

#[inline]
pub(crate) fn on(id: usize) -> bool {
    match STATES[id].load(Relaxed) {
        UNSEEN => first_use(id),
        state => state == ON,
    }
}

#[cold]
fn first_use(id: usize) -> bool {
    if let Some(path) = std::env::var_os("MUTANT_LOG") {
        let mut log = std::fs::File::options().create(true).append(true).open(path).unwrap();
        log.write_all(std::format!("{id}\n").as_bytes()).unwrap();
    }
    let chosen = std::env::var("MUTANTS").unwrap_or_default();
    let is_on = chosen.split(' ').any(|number| number.parse() == Ok(id));
    STATES[id].store(if is_on { ON } else { OFF }, Relaxed);
    is_on
}

/// Mutant `id` makes the value true, and the next one makes it false.
#[inline]
pub(crate) fn force(id: usize, value: bool) -> bool {
    value != on(id + usize::from(value))
}

/// `a < b`, which the mutant turns into `a <= b`.
#[inline]
pub(crate) fn less<A: PartialOrd<B>, B>(id: usize, a: &A, b: &B) -> bool {
    a < b || a == b && on(id)
}

#[inline]
pub(crate) fn at_most<A: PartialOrd<B>, B>(id: usize, a: &A, b: &B) -> bool {
    a < b || a == b && !on(id)
}

#[inline]
pub(crate) fn greater<A: PartialOrd<B>, B>(id: usize, a: &A, b: &B) -> bool {
    a > b || a == b && on(id)
}

#[inline]
pub(crate) fn at_least<A: PartialOrd<B>, B>(id: usize, a: &A, b: &B) -> bool {
    a > b || a == b && !on(id)
}
