//! Mathematics that the guide needs and `sliding-core`'s users do not.
#![doc(hidden)]

pub mod answers;
pub mod census;
pub mod counts;
pub mod graph;
pub mod mutants;
pub mod probes;
pub mod scores;
pub mod wrong_rules;
