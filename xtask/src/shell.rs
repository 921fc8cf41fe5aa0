//! Running other programs.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The workspace's folder.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// A command without the variables that `cargo run` set for this program: build scripts watch
/// some of them, and would rebuild each time they came and went.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// `cargo`, as a [`command`].
pub fn cargo() -> Command {
    command("cargo")
}

/// A program on the PATH, or an error that says where to get it.
pub fn on_path(name: &str, remedy: &str) -> Result<Command> {
    let path =
        which::which(name).with_context(|| format!("`{name}` is not on the PATH: {remedy}"))?;
    Ok(command(path))
}

/// Runs the command, and fails unless it succeeds.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {}", shown(command)))?;
    ensure!(status.success(), "{} failed", shown(command));
    Ok(())
}

/// Runs the command, and gives what it printed. A failure quotes its errors.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot start {}", shown(command)))?;
    ensure!(
        output.status.success(),
        "{} failed:\n{}",
        shown(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// The command line, for an error message.
fn shown(command: &Command) -> String {
    let mut words = vec![command.get_program().to_string_lossy()];
    for argument in command.get_args() {
        words.push(argument.to_string_lossy());
    }
    format!("`{}`", words.join(" "))
}
