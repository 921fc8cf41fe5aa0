//! The figures, driven natively through the same events that the browser sends.
#![cfg(test)]

mod checker;
mod coach;
mod engine;
mod following;
mod keeper;
mod lessons;
mod model;
mod monkey;
mod offers;
mod packs;
mod patch;
mod photos;
mod picture;
mod play;
mod practice;
mod probes;
mod proof;
mod released;
mod sharing;
mod shelf;
mod support;
mod typing;
mod verify;
