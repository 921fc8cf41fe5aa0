//! The figures of docs/performance.md. Each is a size, a count, or a ratio of two times in one run.

mod solver;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::shell::{cargo, output, run};
use crate::{browser, conda, program};

const RUNS: usize = 7;
const FIGURES_PER_CHAPTER: usize = 10;

struct Chapter {
    path: String,
    content: String,
}

/// Arguments are files of published boards, for the shortest-route search.
pub fn task(arguments: &[String]) -> Result<()> {
    solvers(arguments)?;
    run(cargo().args(["bench", "--locked", "--quiet"]).args([
        "--package",
        "sliding-photo",
        "--bench",
        "accuracy",
    ]))?;
    let program = program::release()?;
    solver::against_first_release(&program, arguments)?;
    many_figures(&program)?;
    the_guide(&program)?;
    program::build_guide(&program, browser::GUIDE)?;
    run(browser::playwright(&program)?
        .args(["--project", "bench"])
        .args(["--workers", "1", "--reporter", "list"]))
}

fn solvers(files: &[String]) -> Result<()> {
    let mut bench = cargo();
    bench.args(["bench", "--locked", "--quiet"]);
    bench.args(["--package", "sliding-core", "--bench", "ratios", "--"]);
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

    let small = write_request(&generate_chapters(program, 100)?)?;
    let medium = write_request(&generate_chapters(program, 1000)?)?;
    let large = write_request(&generate_chapters(program, 10_000)?)?;
    let [small_time, medium_time, large_time, build_time] = median_seconds([
        &|| preprocess(program, &small),
        &|| preprocess(program, &medium),
        &|| preprocess(program, &large),
        &|| build(program, book),
    ])?;
    let small_memory = peak_memory(program, &small)?;
    let medium_memory = peak_memory(program, &medium)?;
    let large_memory = peak_memory(program, &large)?;

    let share = 100.0 * medium_time / build_time;
    println!("1,000 figures: the preprocessor is {share:.0}% of the build (at most 25%)");
    print_growth(
        "1,000",
        medium_time / small_time,
        medium_memory / small_memory,
    );
    print_growth(
        "10,000",
        large_time / medium_time,
        large_memory / medium_memory,
    );
    Ok(())
}

fn print_growth(figures: &str, time: f64, memory: f64) {
    println!(
        "ten times the figures, to {figures} (at most 12): \
         {time:.1}× the time, {memory:.1}× the memory"
    );
}

/// Our build against stock mdBook's, on a copy of the guide whose figures are already HTML.
fn the_guide(program: &Path) -> Result<()> {
    let copy = Path::new("target/bench/guide");
    let chapters = copy_guide(copy)?;
    write_expanded(program, &chapters, copy)?;
    fs::write(copy.join("book.toml"), config_without_preprocessor()?)?;

    // With no po folder, it is built in English alone, as mdBook builds it.
    let english = Path::new("target/bench/english");
    copy_guide(english)?;
    fs::copy("book.toml", english.join("book.toml"))?;

    let mdbook = conda::mdbook()?;
    let our_build = || build(program, english);
    let whole_build = || build(program, Path::new("."));
    let stock_build = || {
        let mut build = Command::new(&mdbook);
        build.arg("build").arg(copy);
        Ok(build)
    };
    let [ours, whole, stock] = median_seconds([&our_build, &whole_build, &stock_build])?;
    let ratio = ours / stock;
    println!("the guide: {ratio:.2}× the time of mdBook alone (at most 2), {ours:.2} s");
    println!(
        "in every language: {:.1}× the time of English",
        whole / ours
    );
    Ok(())
}

/// Copies the guide but for its settings and translations, and returns the chapters.
fn copy_guide(copy: &Path) -> Result<Vec<Chapter>> {
    let mut chapters = Vec::new();
    for folder in ["src", "data", "theme", "widgets/dist"] {
        for entry in WalkDir::new(folder) {
            let file = entry?.into_path();
            if file.is_dir() {
                fs::create_dir_all(copy.join(&file))?;
                continue;
            }
            fs::copy(&file, copy.join(&file))?;
            if file.extension().is_some_and(|extension| extension == "md") {
                chapters.push(Chapter {
                    path: file.strip_prefix("src")?.to_string_lossy().into_owned(),
                    content: fs::read_to_string(&file)?,
                });
            }
        }
    }
    Ok(chapters)
}

/// Writes the chapters into the book as the preprocessor returns them.
fn write_expanded(program: &Path, chapters: &[Chapter], book: &Path) -> Result<()> {
    let request = write_request(chapters)?;
    let reply = output(&mut preprocess(program, &request)?)?;
    let expanded: Value = serde_json::from_str(&reply)?;
    for (index, chapter) in chapters.iter().enumerate() {
        let content = expanded["items"][index]["Chapter"]["content"]
            .as_str()
            .context("a chapter came back empty")?;
        fs::write(book.join("src").join(&chapter.path), content)?;
    }
    Ok(())
}

fn config_without_preprocessor() -> Result<String> {
    let config = fs::read_to_string("book.toml")?;
    let tables: Vec<&str> = config
        .split("\n\n")
        .filter(|table| !table.starts_with("[preprocessor.sliding]"))
        .collect();
    Ok(tables.join("\n\n"))
}

/// Chapters that hold this many figures in all.
fn generate_chapters(program: &Path, figures: usize) -> Result<Vec<Chapter>> {
    let mut shuffle = Command::new(program);
    shuffle.args(["shuffle", "--width", "4", "--seed", "1"]);
    shuffle.args(["--count", &figures.to_string()]);
    let boards = output(&mut shuffle)?;

    let kinds = ["checker", "inversions", "slides", "swap", "play"];
    let fences: Vec<String> = boards
        .lines()
        .zip(kinds.iter().cycle())
        .map(|(board, kind)| format!("A line of prose.\n\n```sliding {kind}\n{board}\n```\n\n"))
        .collect();
    let mut chapters = Vec::new();
    for (index, fences) in fences.chunks(FIGURES_PER_CHAPTER).enumerate() {
        chapters.push(Chapter {
            path: format!("{index}.md"),
            content: fences.concat(),
        });
    }
    Ok(chapters)
}

fn write_book(book: &Path, chapters: &[Chapter]) -> Result<()> {
    let source = book.join("src");
    fs::create_dir_all(&source)?;
    fs::write(book.join("book.toml"), "")?;
    let mut summary = String::new();
    for Chapter { path, content } in chapters {
        fs::write(source.join(path), content)?;
        summary += &format!("- [{path}]({path})\n");
    }
    fs::write(source.join("SUMMARY.md"), summary)?;
    Ok(())
}

/// Writes the chapters to a file, as mdBook gives them to a preprocessor.
fn write_request(chapters: &[Chapter]) -> Result<PathBuf> {
    let context = json!({
        "root": ".",
        "config": {},
        "renderer": "html",
        "mdbook_version": "0.5.2",
    });
    let mut items = Vec::new();
    for chapter in chapters {
        items.push(json!({
            "Chapter": {
                "name": chapter.path,
                "content": chapter.content,
                "sub_items": [],
                "path": chapter.path,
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
