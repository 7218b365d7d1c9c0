//! The share of processor time that runs on one thread alone, which limits the gain of many cores.
//!
//! On two cores, work that takes the time W and the processor time C has both busy for C − W, and
//! one alone for 2W − C. Time in which neither is busy counts twice, so waiting for a disk or for
//! another program can only raise the figure. It needs Linux.

use std::time::Instant;

const TURNS: usize = 7;
/// The unit of /proc/self/stat, on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

/// Seconds that this process has run, on all threads and in the children that it has waited for.
pub fn processor_time() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("this is Linux");
    let (_, after_name) = stat.rsplit_once(')').expect("the name is in brackets");
    let times = after_name.split_whitespace().skip(11).take(4);
    times.map(|ticks| ticks.parse::<f64>().expect("a number")).sum::<f64>() / TICKS_PER_SECOND
}

/// The median share in per cent, or `None` unless the process has exactly two cores, as under
/// `taskset -c 0,1`. `work` may use a pool of two threads or run a command, and should take half a
/// second or more. What it returns is dropped after the clocks are read.
pub fn percent_alone<R>(work: impl Fn() -> R) -> Option<f64> {
    std::thread::available_parallelism().ok().filter(|cores| cores.get() == 2)?;
    let turn = |_| {
        let (start, before) = (Instant::now(), processor_time());
        let _result = work();
        let (wall, used) = (start.elapsed().as_secs_f64(), processor_time() - before);
        100.0 * (2.0 * wall - used) / used
    };
    let mut shares: [f64; TURNS] = std::array::from_fn(turn);
    shares.sort_by(f64::total_cmp);
    Some(shares[TURNS / 2])
}
