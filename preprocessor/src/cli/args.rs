//! The list of commands, and the choice of which to run.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use super::boards::board_options::BoardOptions;
use super::boards::{check, draw, match_images, shuffle, solve, verify};
use super::books::{build, init, install, preprocess, serve, translate};
use super::completions;
use super::status::{MATCH_STATUS_HELP, STATUS_HELP, Status, VERIFY_STATUS_HELP};
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  mdbook-sliding check \"1 2 3/4 5 6/8 7 _\"
  mdbook-sliding check --file boards.txt --each-line --goal gap-first --json
  mdbook-sliding solve --shortest \"8 6 7/2 5 4/3 _ 1\"
  mdbook-sliding verify \"1 2 3/4 _ 6/7 5 8\" --moves \"D R\" --shortest
  mdbook-sliding shuffle --width 4 --count 10 --seed 1
  mdbook-sliding init notes && mdbook-sliding serve --open notes

With no command it is the preprocessor, which mdBook runs.";

/// Can this sliding puzzle be solved, and why? Checks boards, and puts live figures in mdBook
/// books.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Says whether a board can be solved, with the working
    #[command(after_help = STATUS_HELP)]
    Check(BoardOptions),
    /// Gives the tiles to slide, to take a board to its goal
    #[command(after_help = STATUS_HELP)]
    Solve {
        #[command(flatten)]
        board: BoardOptions,
        #[command(flatten)]
        solving: solve::Options,
    },
    /// Replays a route, and says whether it arrives
    #[command(after_help = VERIFY_STATUS_HELP)]
    Verify {
        #[command(flatten)]
        board: BoardOptions,
        #[command(flatten)]
        route: verify::Options,
    },
    /// Prints fair shuffles, a board a line
    Shuffle(shuffle::Options),
    /// Reads a picture puzzle's board from two images
    #[command(after_help = MATCH_STATUS_HELP)]
    Match(match_images::Options),
    /// Draws a board or a strip of moves, as SVG or TikZ
    Draw(draw::Options),
    /// Builds a book; mdBook itself is not needed
    Build(build::Options),
    /// Previews a book, and reloads it when a file changes
    Serve(serve::Options),
    /// Makes a small starter book with live figures
    Init(init::Options),
    /// Adds the preprocessor and its assets to a book, or brings them up to date
    Install(install::Options),
    /// Updates a book's .po files, and lists what is left to translate
    Translate(translate::Options),
    /// Prints a shell's completion script
    Completions(completions::Options),
    /// Tells mdBook that a renderer is supported, as all are
    Supports {
        /// The renderer's name
        renderer: String,
    },
}

/// Runs the command in the program's arguments, and reports its error if it fails.
pub fn run() -> Status {
    match run_command(Cli::parse().command) {
        Ok(status) => status,
        Err(error) => {
            terminal::error(&format!("{error:#}"));
            Status::Failure
        }
    }
}

fn run_command(command: Option<Command>) -> Result<Status> {
    match command {
        Some(Command::Check(options)) => return check::run(options),
        Some(Command::Solve { board, solving }) => return solve::run(board, solving),
        Some(Command::Verify { board, route }) => return verify::run(board, route),
        Some(Command::Shuffle(options)) => shuffle::run(&options)?,
        Some(Command::Match(options)) => return match_images::run(&options),
        Some(Command::Build(options)) => build::run(&options)?,
        Some(Command::Draw(options)) => draw::run(&options)?,
        Some(Command::Serve(options)) => serve::run(&options)?,
        Some(Command::Init(options)) => init::run(&options)?,
        Some(Command::Install(options)) => install::run(&options)?,
        Some(Command::Translate(options)) => translate::run(&options)?,
        Some(Command::Completions(options)) => completions::run(&options, Cli::command())?,
        Some(Command::Supports { .. }) => {}
        None if io::stdin().is_terminal() => Cli::command().print_help()?,
        None => preprocess::run()?,
    }
    Ok(Status::Success)
}
