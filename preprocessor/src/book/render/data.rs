//! A data fence: its entries, through the template of its kind.

use sliding_words::{Message, msg};
use tera::Context;

use super::rules;
use super::templates::Templates;
use crate::book::diagnostic::Diagnostic;
use crate::book::resolve::{Data, Entries};

/// The page for the fence's place, which may hold more directives.
pub fn data(data: &Data, templates: &Templates) -> Result<String, Diagnostic> {
    let mut context = Context::new();
    match &data.entries {
        Entries::Questions(questions) => context.insert("entries", questions),
        Entries::Sources(sources) => {
            context.insert("entries", sources);
            context.insert("supports_label", &msg::source_supports().to_string());
        }
        Entries::Moments(moments) => {
            context.insert("entries", moments);
            context.insert("source_label", &msg::source().to_string());
            context.insert("source_for", &Message::around(&msg::source_for));
        }
        Entries::WrongRules => context.insert("entries", &rules::reports()),
    }
    context.insert("caption", &data.caption);
    templates
        .render(data.kind.name(), context)
        .map_err(|error| Diagnostic::error(format!("{error:#}"), data.span))
}
