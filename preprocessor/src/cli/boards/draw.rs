//! `draw`: a board, or a strip of moves, as a picture for use outside the book.

use anyhow::{Result, anyhow, bail};
use sliding_widgets::engine::fence;
use sliding_widgets::figures;
use sliding_widgets::formats::{Query, Setup};
use sliding_words::verdict;

use super::board_options::GivenBoard;
use super::question::with_choices;
use super::tikz;
use crate::cli::pipe;
use crate::terminal;

#[derive(clap::Args)]
#[group(id = "drawing")]
pub struct Options {
    #[command(flatten)]
    given: GivenBoard,
    /// The kind of picture
    #[arg(long, default_value = "svg")]
    format: Format,
    /// Tiles to pick out, such as "7 8"; with | between them, for each board of a strip
    #[arg(long, value_name = "TILES")]
    highlight: Option<String>,
    /// Tiles to slide: draws a board after each, or after each group between bars
    #[arg(short, long, value_name = "TILES")]
    moves: Option<String>,
}

// The variants have no doc comments, because clap would add them to `--help`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Tikz,
}

pub fn run(options: &Options) -> Result<()> {
    let [input] = &options.given.inputs()?[..] else {
        bail!("draw takes one board");
    };
    let text = input.whole()?;
    let reading = options.given.read(&text).map_err(|it| with_choices(&it))?;
    if let Some(assumed) = verdict::assumed(&reading.assumptions) {
        terminal::info(&assumed.to_string());
    }
    let fields = Query::default()
        .with("highlight", &options.highlight)
        .with("moves", &options.moves);
    let drawing = fence::setup(fields, vec![reading])
        .and_then(|fields| figures::drawing(&Setup::new(fields, "", 0)))
        .map_err(|error| anyhow!("{}", error.message))?;
    let picture = match options.format {
        Format::Svg => drawing.svg(),
        Format::Tikz => tikz::document(&drawing),
    };
    pipe::print(picture + "\n")
}
