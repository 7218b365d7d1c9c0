//! Shares work out on the caller's rayon pool with the feature `parallel`, and runs it in place
//! without.

mod deal;

use alloc::vec::Vec;
pub(crate) use deal::{DEAL_BLOCK, Deal};

/// How many threads share the work.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// `work` of each item, in order.
pub(crate) fn map<I: Send, R: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> R + Sync,
) -> Vec<R> {
    let items: Vec<I> = items.into_iter().collect();
    #[cfg(feature = "parallel")]
    if items.len() > 1 && threads() > 1 {
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let work = &work;
        let jobs = items.into_iter().zip(&mut results);
        run(jobs.map(|(item, out)| Job::new(move || *out = Some(work(item)))).collect());
        return results.into_iter().map(|result| result.expect("every job has run")).collect();
    }
    items.into_iter().map(work).collect()
}

/// The first answer that `search` gives, in the order of the items. Stops soon after finding it.
pub(crate) fn find_first<I: Sync, R: Send>(
    items: &[I],
    search: impl Fn(&I) -> Option<R> + Sync,
) -> Option<R> {
    const ITEMS_PER_THREAD: usize = 64;
    if items.len() <= 1 || threads() == 1 {
        return items.iter().find_map(search);
    }
    let mut waves = items.chunks(ITEMS_PER_THREAD * threads());
    waves.find_map(|wave| map(wave, &search).into_iter().flatten().next())
}

/// Runs `here` on the calling thread, while the pool runs `elsewhere`. With one thread,
/// `elsewhere` comes first.
pub(crate) fn alongside<A, B: Send>(
    here: impl FnOnce() -> A,
    elsewhere: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "parallel")]
    if threads() > 1 {
        let mut other = None;
        let job = Job::new(|| other = Some(elsewhere()));
        let own = rayon::in_place_scope(|scope| {
            scope.spawn(|_| job.run());
            here()
        });
        return (own, other.expect("the scope waits for its job"));
    }
    let other = elsewhere();
    (here(), other)
}

/// `Vec::resize`. The first write to a page of memory is slow, so the threads share that.
pub(crate) fn resize<T: Copy + Send + Sync>(items: &mut Vec<T>, len: usize, value: T) {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        const BYTES_PER_JOB: usize = 128 << 10;
        let (new, per_job) = (items.len()..len, BYTES_PER_JOB.div_ceil(size_of::<T>().max(1)));
        if new.len() >= 4 * per_job && threads() > 1 {
            items.par_extend(new.into_par_iter().with_min_len(per_job).map(|_| value));
        }
    }
    items.resize(len, value);
}

/// Consecutive parts of `items`, with the given lengths.
pub(crate) fn split<T>(mut items: &mut [T], lens: impl Iterator<Item = usize>) -> Vec<&mut [T]> {
    lens.map(|len| items.split_off_mut(..len).expect("the parts fit")).collect()
}

/// Boxed, so that rayon is compiled once and not for each group.
#[cfg(feature = "parallel")]
struct Job<'a>(alloc::boxed::Box<dyn FnOnce() + Send + 'a>);

#[cfg(feature = "parallel")]
impl<'a> Job<'a> {
    fn new(work: impl FnOnce() + Send + 'a) -> Self {
        Self(alloc::boxed::Box::new(work))
    }

    fn run(self) {
        self.0();
    }
}

#[cfg(feature = "parallel")]
fn run(jobs: Vec<Job<'_>>) {
    use rayon::prelude::*;
    jobs.into_par_iter().with_max_len(1).for_each(Job::run);
}
