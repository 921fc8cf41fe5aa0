//! No command: mdBook sends a book as JSON, and gets it back with its directives replaced.

use std::io::{self, BufWriter, Read, Write};

use anyhow::{Context, Result, ensure};
use mdbook_preprocessor::Preprocessor;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::book::{Sliding, check_setup};
use crate::language::Catalogue;

const OLD_VERSIONS: [&str; 4] = ["0.1.", "0.2.", "0.3.", "0.4."];

pub fn run() -> Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;

    // Older versions send other JSON, so the version is read before anything else.
    let version = mdbook_version(&input)?;
    let is_old = OLD_VERSIONS.iter().any(|old| version.starts_with(old));
    ensure!(
        !is_old,
        "mdbook-sliding needs mdBook 0.5, and this is {version}. \
         Upgrade mdBook, or run `mdbook-sliding build`"
    );

    let parsed = mdbook_preprocessor::parse_input(input.as_slice());
    let (context, book) = parsed.with_context(|| {
        format!("cannot read a book from mdBook {version}; mdbook-sliding is made for 0.5")
    })?;
    check_setup(&context.root, &context.config, &book, &version)?;
    let sliding = Sliding {
        catalogue: Catalogue::load(&context.root, &context.config)?.into(),
        warns: true,
    };
    let book = sliding.run(&context, book)?;

    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, &book)?;
    Ok(output.flush()?)
}

fn mdbook_version(input: &[u8]) -> Result<String> {
    #[derive(Deserialize)]
    struct Sender {
        mdbook_version: String,
    }

    let (sender, _book): (Sender, IgnoredAny) = serde_json::from_slice(input).context(
        "standard input is not a book from mdBook; to check a board, run `mdbook-sliding check`",
    )?;
    Ok(sender.mdbook_version)
}
