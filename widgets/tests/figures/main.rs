//! The figures, driven natively through the same events that the browser sends.
#![cfg(test)]

mod checker;
mod play;
mod support;
mod typing;
