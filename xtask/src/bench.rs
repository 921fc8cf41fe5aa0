//! The figures of docs/performance.md. Each is a size, a count, or a ratio of two times in one run.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::shell::{cargo, output, run};
use crate::{browser, conda, program};

const RUNS: usize = 7;
const FIGURES_PER_CHAPTER: usize = 10;

/// Each chapter's text, by its path.
type Chapters = BTreeMap<String, String>;

/// Arguments are files of published boards, for the shortest-route search.
pub fn task(arguments: &[String]) -> Result<()> {
    cargo_bench("sliding-core", "ratios", arguments)?;
    cargo_bench("sliding-photo", "accuracy", &[])?;
    let program = program::release()?;
    many_figures(&program)?;
    the_guide(&program)?;
    program::build_guide(&program, browser::GUIDE)?;
    run(browser::playwright(&program)?
        .args(["--project", "bench"])
        .args(["--workers", "1", "--reporter", "list"]))
}

fn cargo_bench(package: &str, name: &str, files: &[String]) -> Result<()> {
    let mut bench = cargo();
    bench.args(["bench", "--locked", "--quiet"]);
    bench.args(["--package", package, "--bench", name, "--"]);
    for file in files {
        // Absolute, because cargo runs a benchmark in its package's folder.
        let path = fs::canonicalize(file).with_context(|| format!("cannot find {file}"))?;
        bench.arg(path);
    }
    run(&mut bench)
}

/// The preprocessor's share of a large build, and how its time and memory grow.
fn many_figures(program: &Path) -> Result<()> {
    let book = Path::new("target/bench/many");
    write_book(book, &generate_chapters(program, 1000)?)?;
    let mut requests = Vec::new();
    let mut memory = Vec::new();
    for figures in [100, 1000, 10_000] {
        let request = write_request(&generate_chapters(program, figures)?)?;
        memory.push(peak_memory(program, &request)?);
        requests.push(request);
    }
    let [time @ .., build_time] = median_seconds([
        &|| preprocess(program, &requests[0]),
        &|| preprocess(program, &requests[1]),
        &|| preprocess(program, &requests[2]),
        &|| build(program, book),
    ])?;

    let share = 100.0 * time[1] / build_time;
    println!("1,000 figures: the preprocessor is {share:.0}% of the build");
    for (at, figures) in [(1, "1,000"), (2, "10,000")] {
        println!(
            "ten times the figures, to {figures}: {:.1}× the time, {:.1}× the memory",
            time[at] / time[at - 1],
            memory[at] / memory[at - 1],
        );
    }
    Ok(())
}

/// Our build against stock mdBook's, on a copy of the guide whose figures are already HTML.
fn the_guide(program: &Path) -> Result<()> {
    let english = copy_guide("target/bench/english")?;
    let expanded = copy_guide("target/bench/guide")?;
    expand_in_place(program, expanded)?;

    let mdbook = conda::mdbook()?;
    let [ours, whole, stock] = median_seconds([
        &|| build(program, english),
        &|| build(program, Path::new(".")),
        &|| {
            let mut stock = Command::new(&mdbook);
            stock.arg("build").arg(expanded);
            Ok(stock)
        },
    ])?;
    let (to_stock, to_english) = (ours / stock, whole / ours);
    println!("the guide: {to_stock:.2}× the time of mdBook alone, {ours:.2} s");
    println!("in every language: {to_english:.1}× the time of English");
    Ok(())
}

/// Copies the guide without its translations, so that it is built in English alone.
fn copy_guide(copy: &str) -> Result<&Path> {
    fs::create_dir_all(copy)?;
    run(Command::new("cp").args(["--recursive", "--parents"]).args([
        "book.toml",
        "src",
        "data",
        "theme",
        "sliding",
        copy,
    ]))?;
    Ok(Path::new(copy))
}

/// Replaces a book's chapters with what the preprocessor makes of them, and takes it off the book.
fn expand_in_place(program: &Path, book: &Path) -> Result<()> {
    let source = book.join("src");
    let mut chapters = Chapters::new();
    for entry in fs::read_dir(&source)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if name.ends_with(".md") {
            chapters.insert(name, fs::read_to_string(entry.path())?);
        }
    }
    let reply = output(&mut preprocess(program, &write_request(&chapters)?)?)?;
    let reply: Value = serde_json::from_str(&reply)?;
    for (index, path) in chapters.keys().enumerate() {
        let content = reply["items"][index]["Chapter"]["content"].as_str();
        fs::write(source.join(path), content.context("no chapter came back")?)?;
    }

    let config = fs::read_to_string(book.join("book.toml"))?;
    let mut tables: Vec<&str> = config.split("\n\n").collect();
    tables.retain(|table| !table.starts_with("[preprocessor.sliding]"));
    Ok(fs::write(book.join("book.toml"), tables.join("\n\n"))?)
}

/// Chapters that hold this many figures in all.
fn generate_chapters(program: &Path, figures: usize) -> Result<Chapters> {
    let mut shuffle = Command::new(program);
    shuffle.args(["shuffle", "--width", "4", "--seed", "1"]);
    shuffle.args(["--count", &figures.to_string()]);
    let kinds = ["checker", "inversions", "slides", "swap", "play"];
    let mut chapters = Chapters::new();
    for (index, board) in output(&mut shuffle)?.lines().enumerate() {
        let kind = kinds[index % kinds.len()];
        let path = format!("{}.md", index / FIGURES_PER_CHAPTER);
        *chapters.entry(path).or_default() +=
            &format!("A line of prose.\n\n```sliding {kind}\n{board}\n```\n\n");
    }
    Ok(chapters)
}

fn write_book(book: &Path, chapters: &Chapters) -> Result<()> {
    let source = book.join("src");
    fs::create_dir_all(&source)?;
    fs::write(book.join("book.toml"), "")?;
    let mut summary = String::new();
    for (path, content) in chapters {
        fs::write(source.join(path), content)?;
        summary += &format!("- [{path}]({path})\n");
    }
    Ok(fs::write(source.join("SUMMARY.md"), summary)?)
}

/// Writes the chapters to a file, as mdBook gives them to a preprocessor.
fn write_request(chapters: &Chapters) -> Result<PathBuf> {
    let context = json!({
        "root": ".",
        "config": {},
        "renderer": "html",
        "mdbook_version": "0.5.2",
    });
    let mut items = Vec::new();
    for (path, content) in chapters {
        items.push(json!({
            "Chapter": {
                "name": path,
                "content": content,
                "sub_items": [],
                "path": path,
                "parent_names": [],
            },
        }));
    }
    let file = format!("target/bench/request-{}.json", chapters.len());
    fs::write(&file, json!([context, { "items": items }]).to_string())?;
    Ok(file.into())
}

fn build(program: &Path, book: &Path) -> Result<Command> {
    let site = std::path::absolute("target/bench/site")?;
    let mut build = Command::new(program);
    build.arg("build").arg(book).arg("--dest-dir").arg(site);
    Ok(build)
}

fn preprocess(program: &Path, request: &Path) -> Result<Command> {
    let mut preprocessor = Command::new(program);
    preprocessor.stdin(File::open(request)?);
    Ok(preprocessor)
}

/// Each command's median time. They take turns, because a shared machine's speed drifts.
fn median_seconds<const N: usize>(commands: [&dyn Fn() -> Result<Command>; N]) -> Result<[f64; N]> {
    let mut seconds = [const { Vec::new() }; N];
    for _ in 0..RUNS {
        for (make_command, seconds) in commands.iter().zip(&mut seconds) {
            let mut command = make_command()?;
            let start = Instant::now();
            run_silently(&mut command)?;
            seconds.push(start.elapsed().as_secs_f64());
        }
    }
    Ok(seconds.map(median))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// In kilobytes. GNU `time` starts the preprocessor, because a direct child of xtask would count
/// xtask's peak as its own.
fn peak_memory(program: &Path, request: &Path) -> Result<f64> {
    let report = "target/bench/peak";
    let mut time = Command::new(conda::program("time", "time=1.10")?);
    time.args(["--format", "%M", "--output", report]);
    time.arg(program).stdin(File::open(request)?);
    run_silently(&mut time)?;
    Ok(fs::read_to_string(report)?.trim().parse()?)
}

fn run_silently(command: &mut Command) -> Result<()> {
    run(command.stdout(Stdio::null()).stderr(Stdio::null()))
}
