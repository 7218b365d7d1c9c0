mod extremes;
mod intervals;
