//! Ties the code to the machine-checked proof.
