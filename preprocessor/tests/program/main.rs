//! The program, run as its users run it.
#![cfg(test)]

mod build;
mod check;
mod diagnostics;
mod directives;
mod draw;
mod each_board;
mod findable;
#[cfg(unix)]
mod full_disk;
mod images;
mod install;
mod languages;
mod layers;
mod manual;
mod many;
mod match_images;
mod po_files;
mod prose;
mod questions;
mod released;
mod settings;
mod snippets;
mod solve;
mod support;
mod themes;
mod translate;
mod vectors;
mod verify;
