//! `mdbook-sliding`: an mdBook preprocessor for sliding-puzzle figures, and their command line.
//!
//! Each module uses only those below it:
//!
//! - [`cli`]: the commands, their arguments and their output.
//! - [`site`]: a book's folder, and the site that is built from it.
//! - [`book`]: the preprocessor, which replaces the directives in chapters.
//! - [`language`]: a book's `.po` files.
//! - [`settings`]: what book.toml says to the preprocessor.
//! - [`assets`]: the scripts and stylesheet that figures need.
//! - [`drawing`]: a board as plain text.
//! - [`paths`]: a path with `/` on every platform.
//! - [`spelling`]: which word a misspelt one was meant to be.
//! - [`terminal`]: messages on standard error.

mod assets;
mod book;
mod cli;
mod drawing;
mod image_file;
mod language;
mod paths;
mod settings;
mod site;
mod spelling;
mod terminal;

fn main() -> std::process::ExitCode {
    std::process::ExitCode::from(cli::run() as u8)
}
