//! `completions`: a shell's completion script.

use anyhow::Result;
use clap_complete::Shell;

use super::pipe;

#[derive(clap::Args)]
pub struct Options {
    /// The shell
    shell: Shell,
}

pub fn run(options: &Options, mut program: clap::Command) -> Result<()> {
    // Generated into memory, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let name = env!("CARGO_BIN_NAME");
    clap_complete::generate(options.shell, &mut program, name, &mut script);
    pipe::print(script)
}
