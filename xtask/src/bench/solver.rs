//! The shortest-route search, against the first release's in the same run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::median_seconds;
use crate::program;
use crate::shell::{cargo, command, output, run};

const FIRST_RELEASE: &str = "0f37ea6";
const FOLDER: &str = "target/bench/first-release";
const HARDEST: &str = "0 12 14 13/15 11 9 10/8 3 6 2/4 7 5 1";

/// `files` are published boards, as for the core's benchmark.
pub fn against_first_release(ours: &Path, files: &[String]) -> Result<()> {
    let first = build_first_release()?;
    let shuffle = ["shuffle", "--width", "4", "--count", "500", "--seed", "1"];
    let uniform = output(Command::new(ours).args(shuffle))?;
    let mut works = vec![
        ("500 uniform 4×4 boards", uniform, "standard"),
        ("a board of 80 moves", HARDEST.into(), "standard"),
    ];
    for file in files {
        works.push((file, tiles_in(file)?, "gap-first"));
    }
    for (name, boards, goal) in works {
        let file = Path::new(FOLDER).join("boards.txt");
        fs::write(&file, boards)?;
        let solve = |program: &Path| {
            let mut solve = Command::new(program);
            solve.args(["solve", "--shortest", "--each-line", "--goal", goal]);
            solve.arg("--file").arg(&file);
            Ok(solve)
        };
        let [now, then] = median_seconds([&|| solve(ours), &|| solve(&first)])?;
        let ratio = now / then;
        println!("{name}: {ratio:.2}× the wall time of {FIRST_RELEASE}, {now:.2} s");
    }
    Ok(())
}

fn tiles_in(file: &str) -> Result<String> {
    let table = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let tiles = table.lines().filter_map(|line| line.split('\t').nth(1));
    Ok(tiles.collect::<Vec<_>>().join("\n"))
}

fn build_first_release() -> Result<PathBuf> {
    if !Path::new(FOLDER).exists() {
        run(command("git").args(["clone", "--quiet", "--no-checkout", ".", FOLDER]))?;
    }
    run(command("git").args(["-C", FOLDER, "checkout", "--quiet", FIRST_RELEASE]))?;
    let build = ["build", "--release", "--locked", "--target-dir", "target"];
    run(cargo().current_dir(FOLDER).args(build))?;
    Ok(Path::new(FOLDER)
        .join("target/release")
        .join(program::file_name()))
}
