//! The page's entry in the browser's history, which a reload or Back returns to.

use wasm_bindgen::JsValue;

use super::window;

pub fn forget_query() -> Option<()> {
    let page = window().location().href().ok().filter(|page| page.contains("board="))?;
    let history = window().history().ok()?;
    history.replace_state_with_url(&history.state().ok()?, "", page.split('?').next()).ok()
}

/// Which of the page's checkers showed the reader's own board.
pub fn readers_checker() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

pub fn set_readers_checker(checker: Option<usize>) -> Option<()> {
    let state = checker.map_or(JsValue::NULL, |checker| (checker as u32).into());
    window().history().ok()?.replace_state(&state, "").ok()
}
