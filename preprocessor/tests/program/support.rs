//! Runs the program, and makes tiny books for it to work on.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use snapbox::cmd::{Command, cargo_bin};
use tempfile::TempDir;

pub const EIGHT_SEVEN: &str = "1 2 3/4 5 6/8 7 _";

/// The preprocessor's table in book.toml.
pub const SLIDING: &str = "preprocessor.sliding";

pub fn program() -> Command {
    Command::new(cargo_bin!("mdbook-sliding")).env_remove("CLICOLOR_FORCE")
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = program()
        .args(arguments)
        .stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// A build that succeeded, and said only where the site is.
    #[track_caller]
    pub fn built_cleanly(&self) {
        assert_eq!(self.status, 0, "{}", self.err);
        assert_eq!(self.err.lines().count(), 1, "{}", self.err);
    }

    #[track_caller]
    pub fn built_with_warnings(&self, count: usize) {
        assert_eq!(self.status, 0, "{}", self.err);
        assert_eq!(self.err.matches("warning: ").count(), count, "{}", self.err);
    }

    #[track_caller]
    pub fn fails_with(&self, phrases: &[&str]) {
        assert_eq!(self.status, 2, "{}", self.err);
        has(&self.err, phrases);
    }
}

#[track_caller]
pub fn has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

pub fn fence(body: &str) -> String {
    format!("```sliding checker\n{body}\n```\n")
}

/// A tiny book in a temporary folder.
pub struct Book(TempDir);

impl Book {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn new(chapters: &[(&str, &str)]) -> Self {
        let book = Self::empty();
        book.write("book.toml", "[book]\ntitle = \"Test\"\n");
        let mut summary = String::new();
        for (path, content) in chapters {
            summary += &format!("- [Chapter](<{path}>)\n");
            book.write(&format!("src/{path}"), content);
        }
        book.write("src/SUMMARY.md", &summary);
        assert_eq!(book.run("install").status, 0);
        book
    }

    pub fn of(content: &str) -> Self {
        Self::new(&[("one.md", content)])
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, content: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), content).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Adds a line to one of book.toml's tables.
    pub fn set(&self, table: &str, line: &str) {
        let (config, heading) = (self.read("book.toml"), format!("[{table}]\n"));
        has(&config, &[&heading]);
        let config = config.replace(&heading, &format!("{heading}{line}\n"));
        self.write("book.toml", &config);
    }

    pub fn run(&self, command: &str) -> Run {
        let mut words: Vec<&str> = command.split(' ').collect();
        let root = self.path("");
        words.push(root.to_str().unwrap());
        run(&words, "")
    }

    pub fn build_to(&self, folder: &str) -> Run {
        run(
            &[
                "build",
                self.path("").to_str().unwrap(),
                "-d",
                self.path(folder).to_str().unwrap(),
            ],
            "",
        )
    }

    /// Builds with no warning, and gives a page's main text.
    #[track_caller]
    pub fn page(&self, file: &str) -> String {
        self.run("build").built_cleanly();
        let page = self.read(&format!("book/{file}"));
        let (_, rest) = page.split_once("<main>").unwrap();
        let (main, _) = rest.split_once("</main>").unwrap();
        main.into()
    }
}

/// What mdBook sends to a preprocessor, for a book of one chapter.
pub fn request(version: &str, renderer: &str, content: &str) -> String {
    let context =
        json!({ "root": ".", "config": {}, "renderer": renderer, "mdbook_version": version });
    let chapter = json!({ "name": "One", "content": content, "number": null, "sub_items": [],
        "path": "one.md", "source_path": "one.md", "parent_names": [] });
    json!([context, { "items": [{ "Chapter": chapter }] }]).to_string()
}

/// A chapter as it comes back through mdBook's protocol.
#[track_caller]
pub fn preprocessed(renderer: &str, content: &str) -> String {
    let run = run(&[], request("0.5.9", renderer, content));
    assert_eq!(run.err, "");
    assert_eq!(run.status, 0);
    run.objects()[0]["items"][0]["Chapter"]["content"]
        .as_str()
        .unwrap()
        .into()
}
