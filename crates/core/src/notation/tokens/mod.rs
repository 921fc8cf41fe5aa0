//! Tokens: the pieces of a clean text, each with its position. Spaces and separators make none.

mod lexer;
mod scanner;
mod source;
mod token;

pub(super) use scanner::scan;
pub(super) use source::Source;
pub(super) use token::{Kind, Token, meanings};
