//! Times for the report. They are zero in a browser, where the standard clock panics.

use core::time::Duration;
use std::time::Instant;

pub(crate) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self((!crate::formats::IS_BROWSER).then(Instant::now))
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |start| start.elapsed())
    }
}
