#[cfg_attr(not(feature = "all-curves"), allow(dead_code, reason = "most of it needs a curve"))]
mod miller_values;
