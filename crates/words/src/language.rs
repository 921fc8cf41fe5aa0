//! The language that messages are displayed in.

use std::cell::Cell;

use sliding_phrase::{English, Language};

thread_local!(static CURRENT: Cell<&'static dyn Language> = const { Cell::new(&English) });

pub fn current() -> &'static dyn Language {
    CURRENT.get()
}

/// Puts this thread's messages in a language from now on.
pub fn set_language(language: &'static dyn Language) {
    CURRENT.set(language);
}

/// Runs `work` with this thread's messages in another language.
pub fn with_language<T>(language: &'static dyn Language, work: impl FnOnce() -> T) -> T {
    let previous = CURRENT.replace(language);
    let result = work();
    CURRENT.set(previous);
    result
}
