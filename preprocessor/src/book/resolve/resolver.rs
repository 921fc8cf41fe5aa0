//! Chooses how to resolve a node, by its form and its kind.

use std::path::PathBuf;

use sliding_widgets::formats::Pages;

use super::assumptions;
use super::data::{self, Data};
use super::figure::{self, ResolvedFigure};
use super::link::{self, Link};
use crate::book::diagnostic::Diagnostic;
use crate::book::kinds::DataKind;
use crate::book::syntax::{Fence, Form, Node, Plain};
use crate::book::values::{self, Value};
use crate::settings::BookGoal;

/// What directives need to know about the whole book.
pub struct Resolver {
    pub link_targets: Pages,
    /// The folder of book.toml, which data files are named from.
    pub root: PathBuf,
    pub goal: BookGoal,
}

pub enum Resolved<'a> {
    Figure(ResolvedFigure<'a>),
    Data(Data<'a>),
    Value(Value),
    Link(Link),
    Plain(&'a Plain),
}

impl Resolver {
    /// `content` is the text that the node is in: a chapter, or a page made from a data file.
    pub fn resolve<'a>(
        &self,
        node: &'a Node,
        content: &str,
        is_from_data: bool,
    ) -> Result<Resolved<'a>, Vec<Diagnostic>> {
        let span = &node.span;
        let resolved = match &node.form {
            Form::Fence(fence) => return self.fence(fence, &content[span.clone()], is_from_data),
            Form::Value(text) => values::evaluate(text, &self.goal, span).map(Resolved::Value),
            Form::Link { board, words } => {
                link::resolve(board, &self.goal, words, span, &self.link_targets)
                    .map(Resolved::Link)
            }
            Form::Plain(plain) => Ok(Resolved::Plain(plain)),
        };
        let resolved = resolved.map_err(|error| vec![error])?;
        let errors = match &resolved {
            Resolved::Link(Link { reading, .. })
            | Resolved::Value(Value {
                reading: Some(reading),
                ..
            }) => assumptions::errors(reading, span),
            _ => Vec::new(),
        };
        if errors.is_empty() {
            Ok(resolved)
        } else {
            Err(errors)
        }
    }

    fn fence<'a>(
        &self,
        fence: &'a Fence,
        written: &str,
        is_from_data: bool,
    ) -> Result<Resolved<'a>, Vec<Diagnostic>> {
        if let Some(kind) = DataKind::named(&fence.kind) {
            if is_from_data {
                let message = "a data file cannot name another";
                return Err(vec![Diagnostic::error(message, &fence.heading)]);
            }
            return data::resolve(kind, fence, &self.root).map(Resolved::Data);
        }
        match figure::resolve(fence, &self.goal, &self.link_targets) {
            Ok(figure) => Ok(Resolved::Figure(figure)),
            // An unclosed fence causes errors of its own, which would hide the real one.
            Err(errors) => match fence.unclosed(written) {
                Some(cause) => Err(vec![cause]),
                None => Err(errors),
            },
        }
    }
}
