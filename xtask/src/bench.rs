//! The figures of docs/performance.md. Each is a size, a count, or a ratio of two times in this run.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use wait4::Wait4;

use crate::shell::{cargo, output, run};
use crate::{browser, conda, release};

/// Arguments are files of published boards, for the shortest-route search.
pub fn task(arguments: &[String]) -> Result<()> {
    let files: Result<Vec<_>> = arguments
        .iter()
        .map(|file| fs::canonicalize(file).with_context(|| format!("cannot find {file}")))
        .collect();
    run(cargo()
        .args(["bench", "--locked", "--quiet", "--package", "sliding-core", "--bench", "ratios", "--"])
        .args(files?))?;
    let program = release::program("release")?;
    many_figures(&program)?;
    the_guide(&program)?;
    browser::build_guide(&program)?;
    run(browser::playwright(&program)?.args(["--project", "bench", "--workers", "1", "--reporter", "list"]))
}

/// Each command's median time and peak memory over seven runs, in seconds and megabytes. They take
/// turns, because a shared machine's speed drifts.
fn measure(commands: &[&dyn Fn() -> Result<Command>]) -> Result<Vec<(f64, f64)>> {
    const RUNS: usize = 7;
    let mut runs = vec![Vec::new(); commands.len()];
    for _ in 0..RUNS {
        for (command, runs) in commands.iter().zip(&mut runs) {
            let (mut command, start) = (command()?, Instant::now());
            let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
            ensure!(used.status.success(), "{command:?} failed");
            runs.push((start.elapsed().as_secs_f64(), used.rusage.maxrss as f64 / 1e6));
        }
    }
    runs.iter_mut().for_each(|runs| runs.sort_by(|a, b| a.0.total_cmp(&b.0)));
    Ok(runs.iter().map(|runs| runs[RUNS / 2]).collect())
}

fn build(program: &Path, book: &Path) -> Result<Command> {
    let mut build = Command::new(program);
    build.arg("build").arg(book).arg("--dest-dir").arg(std::path::absolute("target/bench/site")?);
    Ok(build)
}

/// The preprocessor alone, given these chapters as mdBook gives them.
fn preprocess<'a>(
    program: &'a Path,
    chapters: &[(String, String)],
) -> Result<impl Fn() -> Result<Command> + use<'a>> {
    let chapter = |(path, content): &(String, String)| json!({ "Chapter": { "name": path, "content": content, "sub_items": [], "path": path, "parent_names": [] } });
    let context = json!({ "root": ".", "config": {}, "renderer": "html", "mdbook_version": "0.5.2" });
    let request = format!("target/bench/request-{}.json", chapters.len());
    // A chapter at a time: a child's peak memory is never less than its parent's.
    let items: Vec<String> = chapters.iter().map(|one| chapter(one).to_string()).collect();
    fs::write(&request, format!(r#"[{context}, {{"items": [{}]}}]"#, items.join(",")))?;
    Ok(move || {
        let mut preprocessor = Command::new(program);
        preprocessor.stdin(File::open(&request)?);
        Ok(preprocessor)
    })
}

/// Chapters of ten figures each.
fn chapters(program: &Path, figures: usize) -> Result<Vec<(String, String)>> {
    let options = ["shuffle", "--width", "4", "--seed", "1", "--count"];
    let boards = output(Command::new(program).args(options).arg(figures.to_string()))?;
    let kinds = ["checker", "inversions", "slides", "swap", "play"].iter().cycle();
    let fences: Vec<String> = boards
        .lines()
        .zip(kinds)
        .map(|(board, kind)| format!("A line of prose.\n\n```sliding {kind}\n{board}\n```\n\n"))
        .collect();
    Ok(fences.chunks(10).enumerate().map(|(at, fences)| (format!("{at}.md"), fences.concat())).collect())
}

fn many_figures(program: &Path) -> Result<()> {
    let (book, thousand) = (Path::new("target/bench/many"), chapters(program, 1000)?);
    fs::create_dir_all(book.join("src"))?;
    fs::write(book.join("book.toml"), "")?;
    let summary: String = thousand.iter().map(|(path, _)| format!("- [{path}]({path})\n")).collect();
    fs::write(book.join("src/SUMMARY.md"), summary)?;
    thousand.iter().try_for_each(|(path, content)| fs::write(book.join("src").join(path), content))?;

    let alone = |figures| preprocess(program, &chapters(program, figures)?);
    let costs = measure(&[&alone(100)?, &alone(1000)?, &alone(10_000)?, &|| build(program, book)])?;
    println!(
        "1,000 figures: the preprocessor is {:.0}% of the build (at most 25%)",
        100.0 * costs[1].0 / costs[3].0
    );
    for (pair, to) in costs.windows(2).zip(["1,000", "10,000"]) {
        println!(
            "ten times the figures, to {to} (at most 12): {:.1}× the time, {:.1}× the memory",
            pair[1].0 / pair[0].0,
            pair[1].1 / pair[0].1
        );
    }
    Ok(())
}

/// Against stock mdBook on a copy of the guide whose figures are already HTML.
fn the_guide(program: &Path) -> Result<()> {
    let (copy, mdbook) = (Path::new("target/bench/guide"), conda::mdbook()?);
    let mut chapters = Vec::new();
    for entry in ["src", "theme", "widgets/dist"].iter().flat_map(walkdir::WalkDir::new) {
        let file = entry?.into_path();
        if file.is_dir() {
            fs::create_dir_all(copy.join(&file))?
        } else {
            _ = fs::copy(&file, copy.join(&file))?
        }
        if file.extension().is_some_and(|kind| kind == "md") {
            chapters
                .push((file.strip_prefix("src")?.to_string_lossy().into_owned(), fs::read_to_string(&file)?));
        }
    }
    let expanded: Value = serde_json::from_str(&output(&mut preprocess(program, &chapters)?()?)?)?;
    for (item, (path, _)) in expanded["items"].as_array().into_iter().flatten().zip(&chapters) {
        fs::write(
            copy.join("src").join(path),
            item["Chapter"]["content"].as_str().context("a chapter came back empty")?,
        )?;
    }
    let config = fs::read_to_string("book.toml")?;
    let tables = config.split("\n\n").filter(|table| !table.starts_with("[preprocessor.sliding]"));
    fs::write(copy.join("book.toml"), tables.collect::<Vec<_>>().join("\n\n"))?;
    let stock = || {
        let mut build = Command::new(&mdbook);
        build.arg("build").arg(copy);
        Ok(build)
    };
    let costs = measure(&[&|| build(program, Path::new(".")), &stock])?;
    let (ours, theirs) = (costs[0].0, costs[1].0);
    println!("the guide: {:.2}× the time of mdBook alone (at most 2), {ours:.2} s", ours / theirs);
    Ok(())
}
