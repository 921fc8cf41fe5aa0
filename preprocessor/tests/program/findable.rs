//! What a built site tells search engines, chats and a phone's home screen.

use image::RgbImage;
use serde_json::{Value, json};

use crate::support::{Book, SLIDING, has};

fn book_in_two_languages() -> Book {
    let book = Book::new(&[
        ("index.md", "# Home"),
        (
            "a b/two.md",
            "<!-- description: \"Odd\" & <even>. -->\n# Two",
        ),
    ]);
    book.set("book", "description = 'The whole book.'");
    book.write("po/de.po", "msgid \"Home\"\nmsgstr \"Start\"\n");
    RgbImage::new(40, 20).save(book.path("src/p.png")).unwrap();
    book.set(SLIDING, "picture = 'p.png'");
    book
}

#[test]
fn each_page_has_its_description_picture_and_other_languages() {
    let book = book_in_two_languages();
    book.run("build").built_cleanly();
    let page = book.read("book/a b/two.html");
    has(
        &page,
        &[
            r#"name="description" content="&quot;Odd&quot; &amp; &lt;even&gt;.""#,
            r#""og:description" content="&quot;Odd&quot; &amp; &lt;even&gt;.""#,
            r#""og:image" content="../p.png""#,
            r#""og:image:width" content="40""#,
            r#"hreflang="de" href="../de/a%20b/two.html""#,
        ],
    );
    has(
        &book.read("book/de/index.html"),
        &[
            r#""og:description" content="The whole book.""#,
            r#"hreflang="x-default" href="../index.html""#,
        ],
    );
    assert!(!page.contains("canonical") && !page.contains("rel=\"manifest\""));
    assert!(!book.path("book/sitemap.xml").exists());
}

#[test]
fn an_address_adds_canonical_links_and_a_sitemap() {
    let book = book_in_two_languages();
    book.set("output.html", "site-url = 'https://example.org/guide'");
    book.run("build").built_cleanly();
    has(
        &book.read("book/de/index.html"),
        &[
            r#"rel="canonical" href="https://example.org/guide/de/""#,
            r#"hreflang="en" href="https://example.org/guide/""#,
            r#""og:image" content="https://example.org/guide/de/p.png""#,
        ],
    );
    let sitemap = book.read("book/sitemap.xml");
    let places = sitemap.split("<loc>https://example.org/guide/").skip(1);
    let mut paths = Vec::from_iter(places.map(|rest| rest.split('<').next().unwrap()));
    paths.sort();
    assert_eq!(paths, ["", "a%20b/two.html", "de/", "de/a%20b/two.html"]);
    assert!(!book.read("book/404.html").contains("canonical"));
}

#[test]
fn each_language_has_a_manifest_and_a_worker_that_keeps_only_its_own_files() {
    let book = book_in_two_languages();
    RgbImage::new(8, 8).save(book.path("src/i.png")).unwrap();
    book.set(SLIDING, "offline = true\nicons = ['i.png']");
    book.run("build").built_cleanly();
    let manifest: Value = serde_json::from_str(&book.read("book/de/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["lang"], "de");
    assert_eq!(
        manifest["icons"],
        json!([{ "src": "i.png", "sizes": "8x8" }])
    );
    let worker = book.read("book/sw.js");
    has(&worker, &["\"a%20b/two.html\": ", "\"i.png\": \"sha256-"]);
    assert!(!worker.contains("\"de/"));
}

#[test]
fn a_picture_that_is_missing_fails_the_build() {
    let book = Book::of("# One");
    book.set(SLIDING, "picture = 'lost.png'");
    book.run("build").fails_with(&["book.toml names lost.png"]);
}
