//! A first stage rebuilt from docs/soundness.md alone.
