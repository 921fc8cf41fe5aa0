//! The core's tests, in one binary.
#![cfg(test)]

mod exhaustive;
mod properties;
mod support;
mod verdicts;
