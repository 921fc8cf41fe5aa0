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

/// The least time and peak memory of seven runs, in seconds and megabytes.
fn measure(command: impl Fn() -> Result<Command>) -> Result<(f64, f64)> {
    let mut least = (f64::MAX, f64::MAX);
    for _ in 0..7 {
        let (mut command, start) = (command()?, Instant::now());
        let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        ensure!(used.status.success(), "{command:?} failed");
        least = (least.0.min(start.elapsed().as_secs_f64()), least.1.min(used.rusage.maxrss as f64 / 1e6));
    }
    Ok(least)
}

fn build(program: &Path, book: &Path) -> Result<Command> {
    let mut build = Command::new(program);
    build.arg("build").arg(book).arg("--dest-dir").arg(std::path::absolute("target/bench/site")?);
    Ok(build)
}

/// The preprocessor alone, given these chapters as mdBook gives them.
fn preprocess(program: &Path, chapters: &[(String, String)]) -> Result<impl Fn() -> Result<Command>> {
    let chapter = |(path, content): &(String, String)| json!({ "Chapter": { "name": path, "content": content, "sub_items": [], "path": path, "parent_names": [] } });
    let context = json!({ "root": ".", "config": {}, "renderer": "html", "mdbook_version": "0.5.2" });
    let request = "target/bench/request.json";
    fs::write(
        request,
        json!([context, { "items": chapters.iter().map(chapter).collect::<Vec<_>>() }]).to_string(),
    )?;
    Ok(move || {
        let mut preprocessor = Command::new(program);
        preprocessor.stdin(File::open(request)?);
        Ok(preprocessor)
    })
}

fn many_figures(program: &Path) -> Result<()> {
    let mut alone = Vec::new();
    for figures in [100, 1000, 10_000] {
        let boards = output(Command::new(program).args([
            "shuffle",
            "--width",
            "4",
            "--seed",
            "1",
            "--count",
            &figures.to_string(),
        ]))?;
        let kinds = ["checker", "inversions", "slides", "swap", "play"].iter().cycle();
        let fences: Vec<String> = boards
            .lines()
            .zip(kinds)
            .map(|(board, kind)| format!("A line of prose.\n\n```sliding {kind}\n{board}\n```\n\n"))
            .collect();
        let chapters: Vec<_> =
            fences.chunks(10).enumerate().map(|(at, fences)| (format!("{at}.md"), fences.concat())).collect();
        let book = Path::new("target/bench/many");
        fs::create_dir_all(book.join("src"))?;
        alone.push(measure(preprocess(program, &chapters)?)?);
        if figures == 1000 {
            fs::write(book.join("book.toml"), "")?;
            fs::write(
                book.join("src/SUMMARY.md"),
                chapters.iter().map(|(path, _)| format!("- [{path}]({path})\n")).collect::<String>(),
            )?;
            chapters
                .iter()
                .try_for_each(|(path, content)| fs::write(book.join("src").join(path), content))?;
            let whole = measure(|| build(program, book))?.0;
            println!(
                "1,000 figures: the preprocessor is {:.0}% of the build (at most 25%)",
                100.0 * alone[1].0 / whole
            );
        }
    }
    for (pair, to) in alone.windows(2).zip(["1,000", "10,000"]) {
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
    let ours = measure(|| build(program, Path::new(".")))?.0;
    let theirs = measure(|| {
        let mut build = Command::new(&mdbook);
        build.arg("build").arg(copy);
        Ok(build)
    })?
    .0;
    println!("the guide: {:.2}× the time of mdBook alone (at most 2), {ours:.2} s", ours / theirs);
    Ok(())
}
