//! Shares work out on the caller's rayon pool with the feature `parallel`, and runs it in place
//! without.

use alloc::vec::Vec;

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

/// Boxed, so that rayon is compiled once and not for each group.
#[cfg(feature = "parallel")]
struct Job<'a>(alloc::boxed::Box<dyn FnOnce() + Send + 'a>);

#[cfg(feature = "parallel")]
impl<'a> Job<'a> {
    fn new(work: impl FnOnce() + Send + 'a) -> Self {
        Self(alloc::boxed::Box::new(work))
    }
}

#[cfg(feature = "parallel")]
fn run(jobs: Vec<Job<'_>>) {
    use rayon::prelude::*;
    jobs.into_par_iter().with_max_len(1).for_each(|job| job.0());
}
