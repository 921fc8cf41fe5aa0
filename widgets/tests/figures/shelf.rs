//! Work outlasts its tab, whatever a link or another tab does.

use std::collections::BTreeMap;

use sliding_widgets::formats::Record;
use sliding_widgets::runtime::Effect;

use crate::support::{BOARD, Driver, FOURTEEN_FIFTEEN, GAME, checker, figure, photo};

/// `localStorage`.
#[derive(Default)]
struct Browser(BTreeMap<&'static str, String>);

impl Browser {
    fn open(&self, mut tab: Driver, is_first_checker: bool) -> Driver {
        for key in Record::KEYS {
            if let Some(text) = self.0.get(key) {
                tab.restore(key, text);
            }
        }
        let stored = |key: &str| self.0.get(key).cloned();
        tab.figure.reopen(is_first_checker, &stored);
        tab
    }

    fn front_page(&self) -> Driver {
        self.open(checker(), true)
    }

    fn game(&self) -> Driver {
        let game = figure("play", &[("board", FOURTEEN_FIFTEEN), ("ladder", "yes")]);
        self.open(game, false)
    }

    /// Carries out the effects of the tab's last change.
    fn keep(&mut self, tab: &Driver) {
        for effect in &tab.effects {
            match effect {
                Effect::Store(record) => self.0.extend([record.encode()]),
                Effect::Shelve(change) => {
                    let key = change.shelf.key();
                    let text = change.apply(self.0.get(key).map(String::as_str));
                    self.0.extend(text.map(|text| (key, text)));
                }
                _ => {}
            }
        }
    }

    fn press(&mut self, tab: &mut Driver, keys: &str) {
        for key in keys.chars() {
            self.keep(tab.keys(&key.to_string()));
        }
    }
}

#[test]
fn the_front_page_reopens_on_the_readers_board_whole_or_not() {
    let mut browser = Browser::default();
    browser.keep(browser.front_page().act("swap", ""));
    assert_eq!(browser.front_page().board(), FOURTEEN_FIFTEEN);

    browser.press(&mut browser.front_page(), "5,1,7");
    assert_eq!(browser.open(checker(), false).board(), FOURTEEN_FIFTEEN);
    let mut later = browser.front_page();
    browser.press(&mut later, "3");
    assert_eq!(later.squares(), "5 1 7 3");

    browser.keep(later.paste("2 1/3 0"));
    browser.keep(later.act("clear", "board"));
    browser.keep(browser.front_page().open_link("?board=3,1/2,0"));
    let mut last = browser.front_page();
    assert_eq!(last.board(), "2 1/3 0");
    assert_eq!(last.undo().squares(), "5 1 7 3");
}

#[test]
fn a_half_typed_text_is_kept_until_it_is_cancelled() {
    let mut browser = Browser::default();
    browser.keep(browser.front_page().act("text", "5 1 7 3/9"));
    let mut later = browser.front_page();
    assert_eq!(later.count("5 1 7 3/9"), 1);
    browser.keep(later.act("close-text", ""));
    assert_eq!(browser.front_page().count("5 1 7 3/9"), 0);
}

#[test]
fn the_front_page_opens_on_a_version_1_board() {
    let browser = Browser([(BOARD, "v=1&board=2,1/3,0".into())].into());
    assert_eq!(browser.front_page().board(), "2 1/3 0");
}

#[test]
fn a_game_that_a_link_replaced_comes_back_with_undo() {
    let mut browser = Browser::default();
    browser.press(&mut browser.game(), "↓→");
    let record = "v=1&board=1,2,3/4,5,6/7,8,0&level=0&path=8,5,4&at=2";
    let version_1 = Browser([(GAME, record.into())].into());
    for mut browser in [browser, version_1] {
        browser.keep(browser.game().open_link("?board=1,2/0,3"));
        browser.keep(browser.game().open_link("?board=1,0/3,2"));
        let mut later = browser.game();
        assert_eq!(later.board(), "1 0/3 2");
        later.undo().says("2 moves");
    }
}

#[test]
fn two_tabs_that_take_turns_leave_one_game_each() {
    let mut browser = Browser::default();
    let [mut first, mut second] = [browser.game(), browser.game()];
    browser.keep(second.open_link("?board=1,2,3/4,5,6/8,7,0"));
    for key in ["↓", "→", "↓"] {
        browser.press(&mut second, key);
        browser.press(&mut first, key);
    }
    let mut later = browser.game();
    assert_eq!(later.board(), first.board());
    assert_eq!(later.undo().undo().undo().undo().board(), second.board());
    later.undo().undo().undo();
    assert_eq!(later.undo().board(), "1 2 3/4 5 6/8 7 0");
}

#[test]
fn work_on_a_picture_outlasts_another_tabs() {
    let mut browser = Browser::default();
    let picture = || figure("picture", &[("board", "1 2/3 0")]);
    for (mut tab, id) in [picture(), picture()].into_iter().zip([7, 8]) {
        browser.keep(tab.act("image", &photo(id)));
    }
    let mut later = browser.open(picture(), false);
    assert!(later.html().contains("--sliding-photo-8"));
    assert!(later.undo().html().contains("--sliding-photo-7"));
    let mut emptied = Browser::default();
    emptied.keep(later.act("forget", ""));
    assert!(emptied.0.is_empty());
}
