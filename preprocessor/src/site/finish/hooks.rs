//! Edits a page of any theme in one pass. A hook is an element that an edit needs the theme to
//! have, named by a CSS selector.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::Result;
use lol_html::html_content::{ContentType, Element};
use lol_html::{HandlerResult, RewriteStrSettings, element, end_tag, rewrite_str};
use regex::Regex;

use crate::terminal;

pub struct Hook {
    pub selector: &'static str,
    /// What a page goes without, if its theme lacks the element.
    pub provides: &'static str,
}

/// What is done to the first element that matches a hook. Each string is HTML.
pub enum Edit {
    Prepend(String),
    Append(String),
    Fill(String),
    SetAttribute(&'static str, String),
    /// Turns `src` into `data-search`, in every script whose address has this pattern.
    Defer(&'static Regex),
}

/// Remembers which hooks were missing, so that a build warns once of each.
#[derive(Default)]
pub struct Rewriter {
    missing: BTreeSet<&'static str>,
}

impl Rewriter {
    /// The page with the edits made, and warns of any that have no place in it. Of each attribute
    /// that holds words for the scripts only the first is kept, as print.html has every chapter's.
    pub fn rewrite(&mut self, file: &str, html: &str, edits: &[(Hook, Edit)]) -> Result<String> {
        let made: Vec<Rc<Cell<bool>>> = edits.iter().map(|_| Rc::default()).collect();
        let mut seen = BTreeSet::new();
        let mut settings = RewriteStrSettings::new().with_strict(false);
        settings = settings.append_element_content_handler(element!("div[hidden]", |holder| {
            let mut names = holder.attributes().iter().map(|it| it.name());
            if names.any(|name| holds_words(&name) && !seen.insert(name)) {
                holder.remove();
            }
            Ok(())
        }));
        for ((hook, edit), is_made) in edits.iter().zip(&made) {
            let handler = element!(hook.selector, |element| edit.make(element, is_made));
            settings = settings.append_element_content_handler(handler);
        }
        let html = rewrite_str(html, settings)?;

        for ((Hook { selector, provides }, _), is_made) in edits.iter().zip(&made) {
            if !is_made.get() && self.missing.insert(provides) {
                terminal::warning(&format!(
                    "the theme gives {file} no `{selector}`, so pages like it go without {provides}"
                ));
            }
        }
        Ok(html)
    }
}

fn holds_words(attribute: &str) -> bool {
    attribute.starts_with("data-") && attribute.ends_with("-words")
}

impl Edit {
    fn make(&self, element: &mut Element, is_made: &Rc<Cell<bool>>) -> HandlerResult {
        match self {
            Self::Defer(pattern) => {
                let Some(address) = element
                    .get_attribute("src")
                    .filter(|it| pattern.is_match(it))
                else {
                    return Ok(());
                };
                element.remove_attribute("src");
                element.set_attribute("data-search", &address)?;
            }
            _ if is_made.get() => {}
            Self::Prepend(html) => element.prepend(html, ContentType::Html),
            Self::Fill(html) => element.set_inner_content(html, ContentType::Html),
            Self::SetAttribute(name, value) => element.set_attribute(name, value)?,
            // A theme may leave an end tag out, so this is not made until one is met.
            Self::Append(html) => {
                let (html, name, is_made) = (html.clone(), element.tag_name(), is_made.clone());
                return element.on_end_tag(end_tag!(move |end| {
                    if end.name() == name && !is_made.replace(true) {
                        end.before(&html, ContentType::Html);
                    }
                    Ok(())
                }));
            }
        }
        is_made.set(true);
        Ok(())
    }
}
