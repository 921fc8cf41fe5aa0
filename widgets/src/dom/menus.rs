//! Closes a figure's drop-down menus, which are `<details>` and would otherwise stay open.

use web_sys::Element;

use super::browser::root;
use super::element::{closest, find, find_all, focus_in_place};

const OPEN_MENU: &str = ".sliding-menu[open]";

/// Closes each menu that this element is not in.
pub fn close_others(element: &Element) {
    for menu in find_all(&root(), OPEN_MENU) {
        if !menu.contains(Some(element)) {
            menu.remove_attribute("open").ok();
        }
    }
}

/// Closes the menu that this element is in, and leaves the keyboard on the menu's button.
pub fn close_around(element: &Element) -> Option<()> {
    let menu = closest(element, OPEN_MENU)?;
    focus_in_place(find(&menu, "summary"));
    menu.remove_attribute("open").ok()
}
