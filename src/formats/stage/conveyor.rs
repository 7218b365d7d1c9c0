//! Lets the caller fill the next items while the other threads work on the last ones, in order.

/// Takes a full item, and leaves one that `work` has emptied, or a new one.
pub(super) type Send<'a, T> = &'a mut dyn FnMut(&mut T);

pub(super) fn run<T: Default + core::marker::Send, R>(
    work: &mut (dyn FnMut(&mut T) + core::marker::Send),
    produce: impl FnOnce(Send<'_, T>) -> R,
) -> R {
    #[cfg(feature = "parallel")]
    if crate::parallel::threads() > 1 {
        return overlapped(work, produce);
    }
    produce(work)
}

/// The caller never waits for a job that has not begun, so a busy pool cannot stall it.
#[cfg(feature = "parallel")]
fn overlapped<T: Default + core::marker::Send, R>(
    work: &mut (dyn FnMut(&mut T) + core::marker::Send),
    produce: impl FnOnce(Send<'_, T>) -> R,
) -> R {
    use alloc::{collections::VecDeque, vec::Vec};
    use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
    const MAX_WAITING: usize = 4;
    /// A small part of what an item takes.
    const PAUSE: core::time::Duration = core::time::Duration::from_micros(50);

    // A panic reaches the caller through the scope.
    fn lock<U>(mutex: &Mutex<U>) -> MutexGuard<'_, U> {
        mutex.lock().unwrap_or_else(PoisonError::into_inner)
    }
    let (full, empty, work) =
        (Mutex::new(VecDeque::new()), Mutex::new(Vec::new()), Mutex::new(work));
    let next = || lock(&full).pop_front();
    let drain = |work: &mut dyn FnMut(&mut T)| {
        while let Some(mut item) = next() {
            work(&mut item);
            lock(&empty).push(item);
        }
    };
    let try_to_drain = || match work.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        unlocked => {
            drain(&mut *unlocked.expect("no earlier item made the work panic"));
            true
        }
    };
    let produced = rayon::in_place_scope(|scope| {
        produce(&mut |item| {
            let spare = lock(&empty).pop().unwrap_or_default();
            lock(&full).push_back(core::mem::replace(item, spare));
            scope.spawn(|_| _ = try_to_drain());
            while lock(&full).len() >= MAX_WAITING && !try_to_drain() {
                // A thread of the pool must help with the work that it waits for.
                if rayon::yield_now() != Some(rayon::Yield::Executed) {
                    std::thread::sleep(PAUSE);
                }
            }
        })
    });
    drain(&mut *lock(&work));
    produced
}

#[cfg(all(test, feature = "parallel"))]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use rayon::prelude::*;

    #[test]
    fn items_arrive_once_and_in_order_even_if_every_thread_is_a_producer() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        let one_run = |_| {
            let mut seen = Vec::new();
            let mut work = |item: &mut u32| seen.extend(crate::parallel::map([*item, 0], |k| k));
            run(&mut work, |send| (1..500).for_each(|mut item| send(&mut item)));
            assert!(seen.into_iter().eq((1..500).flat_map(|item| [item, 0])));
        };
        pool.install(|| (0..8).into_par_iter().for_each(one_run));
    }
}
