//! Mathematics that the guide needs and `sliding-core`'s users do not.

pub mod answers;
pub mod census;
pub mod counts;
pub mod dealer;
pub mod graph;
pub mod heuristics;
mod layers;
pub mod mutants;
pub mod probes;
pub mod scores;
pub mod wrong_rules;
