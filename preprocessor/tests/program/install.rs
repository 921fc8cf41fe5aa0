//! `init` and `install`, and the help that the program gives.

use crate::support::{Book, EIGHT_SEVEN, fence, has, run};

const CONFIG: &str = "# My notes\n[book]\ntitle = 'Mine'   # keep\n\n\
    [output.html]\nadditional-css = [\n  \"own.css\", # first\n]\n\n[output.markdown]\n";

#[test]
fn init_makes_a_book_that_builds_and_never_overwrites_one() {
    let book = Book::empty();
    assert_eq!(book.run("init").status, 0);
    has(
        &book.page("index.html"),
        &[
            "data-kind=\"checker\"",
            "data-kind=\"play\"",
            "has 1 inversion",
        ],
    );
    book.write("src/puzzle.md", "mine");
    book.run("init").fails_with(&["already exists", "install"]);
    assert_eq!(book.read("src/puzzle.md"), "mine");
}

#[test]
fn install_keeps_comments_settings_and_line_ends_and_can_be_run_again() {
    for line_end in ["\n", "\r\n"] {
        let book = Book::of(&fence(EIGHT_SEVEN));
        book.write("book.toml", &CONFIG.replace('\n', line_end));
        book.write("own.css", "");
        assert_eq!(book.run("install").status, 0);
        let installed = book.read("book.toml");
        has(
            &installed,
            &[
                &format!("# My notes{line_end}"),
                "title = 'Mine'   # keep",
                "# first",
                "\"own.css\"",
                r#"renderers = ["html", "markdown"]"#,
            ],
        );
        has(&book.run("install").err, &["up to date"]);
        assert_eq!(book.read("book.toml"), installed);
        has(&book.page("html/one.html"), &["<figure"]);
        has(&book.read("book/markdown/one.md"), &["```text"]);
    }
}

#[test]
fn install_gives_its_entry_a_line_of_its_own_and_leaves_a_namesake_alone() {
    for comma in [",", ""] {
        let book = Book::of(&fence(EIGHT_SEVEN));
        let list = |entries: &str| format!("[output.html]\nadditional-css = [\n  {entries}\n]\n");
        book.write(
            "book.toml",
            &list(&format!("\"css/sliding.css\"{comma} # mine")),
        );
        book.write("css/sliding.css", ".sliding { color: red }");
        assert_eq!(book.run("install").status, 0);
        has(
            &book.read("book.toml"),
            &[&list(&format!(
                "\"css/sliding.css\", # mine\n  \"sliding/sliding.css\"{comma}"
            ))],
        );
        assert_eq!(book.read("css/sliding.css"), ".sliding { color: red }");
        book.page("one.html");
    }
}

#[test]
fn assets_are_found_where_the_author_moved_them() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    std::fs::rename(book.path("sliding"), book.path("moved")).unwrap();
    book.run("build")
        .fails_with(&["sliding/sliding.js is missing: run `mdbook-sliding install`"]);
    book.write(
        "book.toml",
        &book.read("book.toml").replace("sliding/", "moved/"),
    );
    has(&book.run("install").err, &["up to date"]);
}

#[test]
fn the_packs_go_among_the_chapters_wherever_those_are() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    std::fs::remove_dir_all(book.path("src/sliding")).unwrap();
    std::fs::rename(book.path("src"), book.path("text")).unwrap();
    book.write("book.toml", "book.src = \"text\"\n");
    assert_eq!(book.run("install").status, 0);
    book.page("one.html");
    let files = std::fs::read_dir(book.path("text/sliding")).unwrap();
    let packs = Vec::from_iter(files.map(|it| it.unwrap().file_name().display().to_string()));
    for pack in &packs {
        assert_eq!(
            book.read(&format!("book/sliding/{pack}")),
            book.read(&format!("text/sliding/{pack}"))
        );
    }
    std::fs::remove_file(book.path("text/sliding").join(&packs[0])).unwrap();
    has(
        &book.run("build").err,
        &[&format!("{} is missing", packs[0])],
    );
}

#[test]
fn install_understands_inline_and_dotted_tables() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.write(
        "book.toml",
        "output.html.no-section-label = true\n\
         preprocessor = { sliding = { after = [\"index\"] } }\n",
    );
    assert_eq!(book.run("install").status, 0);
    has(
        &book.read("book.toml"),
        &["after = [\"index\"]", "sliding/sliding.js"],
    );
    book.page("one.html");
}

#[test]
fn stale_assets_are_reported_and_replaced_but_edited_ones_are_kept() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    let from_another_release = "/* Written by `mdbook-sliding install`, \
        which replaces it unless it is edited. e40c292c */\na";
    book.write("sliding/sliding.js", from_another_release);
    has(
        &book.run("build").err,
        &["sliding/sliding.js is stale", "mdbook-sliding install"],
    );
    assert_eq!(book.run("install").status, 0);
    book.page("one.html");

    let edited = book.read("sliding/sliding.css").replace("44px", "40px");
    book.write("sliding/sliding.css", &edited);
    book.run("install").fails_with(&["has been edited"]);
    assert_eq!(book.read("sliding/sliding.css"), edited);
}

#[test]
fn build_and_install_agree_about_an_empty_or_edited_asset() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.write("sliding/sliding.css", "");
    let remedy = "sliding.css is empty: run `mdbook-sliding install`";
    has(&book.run("build").err, &[remedy]);
    assert_eq!(book.run("install").status, 0);
    book.page("one.html");

    book.write("sliding/sliding.css", "p { color: red }");
    let remedy = "sliding.css has been edited, or is not ours: move it aside";
    has(&book.run("build").err, &[remedy]);
    book.run("install").fails_with(&[remedy]);
}

#[test]
fn a_chapter_called_embed_keeps_its_page() {
    let book = Book::new(&[("embed.md", &fence(EIGHT_SEVEN))]);
    assert!(!book.path("src/embed.html").exists());
    has(&book.page("embed.html"), &["no-embed-page"]);
}

#[test]
fn a_book_without_the_assets_or_with_a_broken_config_is_told_so() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.write("book.toml", "");
    has(&book.run("build").err, &["does not list sliding.js"]);
    book.write("book.toml", "[output.html]\nadditional-js = 3");
    book.run("install")
        .fails_with(&["`additional-js` is not a list"]);
    book.write("book.toml", "[book");
    book.run("install").fails_with(&["not valid TOML"]);
    Book::empty()
        .run("install")
        .fails_with(&["mdbook-sliding init"]);
}

#[test]
fn there_is_help_a_version_and_completions() {
    has(&run(&["--help"], "").out, &["Examples:", "shuffle"]);
    has(&run(&["--version"], "").out, &[env!("CARGO_PKG_VERSION")]);
    has(&run(&["completions", "bash"], "").out, &["--each-line"]);
}
