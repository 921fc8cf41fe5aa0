//! The command line.

use std::io::IsTerminal;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{boards, book, site};

const EXAMPLES: &str = "\
Examples:
  mdbook-sliding check \"1 2 3/4 5 6/8 7 _\"
  mdbook-sliding check --file boards.txt --each-line --goal gap-first --json
  mdbook-sliding build --open

With no command it is the preprocessor, which mdBook runs.";

/// Can this sliding puzzle be solved, and why? Checks boards, and puts live figures in mdBook books.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Says whether a board can be solved, with the working
    #[command(after_help = boards::STATUS_HELP)]
    Check(boards::Options),
    /// Builds a book; mdBook itself is not needed
    Build(site::build::Options),
    /// Tells mdBook that a renderer is supported, as all are
    Supports {
        /// The renderer's name
        renderer: String,
    },
}

impl Cli {
    /// Runs the command, and gives its exit status.
    pub fn run(self) -> Result<u8> {
        match self.command {
            Some(Command::Check(options)) => return boards::check(&options),
            Some(Command::Build(options)) => site::build::build(&options)?,
            Some(Command::Supports { .. }) => {}
            None if std::io::stdin().is_terminal() => Self::command().print_help()?,
            None => book::protocol::serve()?,
        }
        Ok(0)
    }
}
