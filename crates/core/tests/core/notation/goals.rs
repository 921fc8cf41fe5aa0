//! A start and a goal in one text, and this guide's own links.

use sliding_core::{Goal, read_link, read_pasted};

use super::{EIGHT, all_refused};

const START: &str = "2 8 3\n1 0 4\n7 6 5";
const GOAL: &str = "1 2 3\n8 0 4\n7 6 5";
const START_LIST: &str = "[[2,8,3],[1,0,4],[7,6,5]]";
const GOAL_LIST: &str = "[[1,2,3],[8,0,4],[7,6,5]]";
const LINK: &str = "https://example.org/v1.2/?board=2,8,3/1,0,4/7,6,5";

#[track_caller]
fn has_the_spiral_goal(text: &str) {
    let reading = read_pasted(text, None, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(reading.puzzle.board().to_string(), EIGHT, "{text}");
    assert_eq!(*reading.puzzle.goal(), Goal::Spiral, "{text}");
    assert!(
        reading
            .notes
            .contains(&"the goal read from the text".into()),
        "{text}"
    );
}

#[test]
fn labels_tell_the_start_from_the_goal() {
    for (start, goal) in [
        ("Start:", "Goal:"),
        ("Initial state", "Final state"),
        ("初始状态：", "目标状态："),
        ("起点", "终点"),
        ("初态", "终态"),
        ("初期状態", "ゴール"),
        ("Начальное состояние:", "Целевое состояние:"),
        ("Estado inicial:", "Estado objetivo:"),
        ("Início", "Destino"),
        ("Startzustand:", "Zielzustand:"),
        ("État initial :", "But :"),
        ("# start", "# goal"),
    ] {
        has_the_spiral_goal(&format!("{start}\n{START}\n{goal}\n{GOAL}"));
        has_the_spiral_goal(&format!("{goal}\n{GOAL}\n\n{start}\n{START}"));
    }
    for text in [
        &format!("I have this:\n{START}\nand I want this:\n{GOAL}"),
        &format!("Q2 (10 marks). Use A*. The start is\n{START}\nand the goal is\n{GOAL}"),
        &format!("{START}\n↓\n{GOAL}"),
        &format!("{START}\nGoal: spiral"),
        &format!("goal_state = {GOAL_LIST}\ninitialState = {START_LIST}"),
        &format!("{START_LIST} # start\n{GOAL_LIST} # goal"),
        &format!("goal = B({GOAL_LIST})\nstart = B({START_LIST}, goal=goal)"),
        "283104765->123804765",
        "solve(\"283104765\", goal=[1,2,3,8,0,4,7,6,5])",
        "./solver --start 283104765 --goal 123804765",
    ] {
        has_the_spiral_goal(text);
    }
}

#[test]
fn a_goal_is_known_by_its_name_in_the_menu_of_any_language() {
    for (goal, names) in [
        (
            Goal::Spiral,
            ["Goal: Spiral.", "Meta: espiral", "目标：螺旋"],
        ),
        (
            Goal::GapFirst,
            ["Goal: gap first", "Meta: hueco primero", "目标：空格在前"],
        ),
    ] {
        for name in names {
            for text in [format!("{name}\n{START}"), format!("{START}\n{name}")] {
                let reading = read_pasted(&text, None, None).unwrap();
                assert_eq!(*reading.puzzle.goal(), goal, "{text}");
            }
        }
    }
}

#[test]
fn a_goal_is_read_after_to_or_an_equals_sign() {
    for words in [
        " to gap-first",
        "\nGoal: blank first",
        "\ngoal = 'gap-first'",
        "\nGoal: gap-first",
    ] {
        let text = format!("{EIGHT}{words}");
        let reading = read_pasted(&text, None, None).unwrap();
        assert_eq!(*reading.puzzle.goal(), Goal::GapFirst, "{text}");
    }
    let linked = read_link("?board=1,2/3,0+to+gap-first").unwrap();
    assert_eq!(*linked.puzzle.goal(), Goal::GapFirst);
}

#[test]
fn a_goal_that_is_not_read_is_asked_for_and_a_given_one_settles_it() {
    for words in [
        "\nGoal: gap first or last",
        "\nGoal: standard (gap first)",
        "\nGoal: spiral\nGoal: standard",
        "\nGoal state: sorted",
        "\n# Goal: the snake",
        "\ngoal = list(range(9))",
        "  # goal = list(range(9))",
        "\nfinal_state = list(range(9))",
        "\nGOAL_STATE = tuple(range(9))",
        "\nThe goal has the blank in the top left corner.",
        "\nwith the blank first",
        "\n要拼成螺旋形",
        "\nen espiral",
        " to gap-frist",
        "\nit should end with the blank in the middle",
    ] {
        let text = format!("{EIGHT}{words}");
        let error = read_pasted(&text, None, None).expect_err(&text);
        assert_eq!(
            *error.cause(),
            sliding_core::Cause::GoalNeeded,
            "{text}: {error}"
        );
        let settled = read_pasted(&text, Some("spiral"), None).unwrap();
        assert_eq!(settled.puzzle.board().to_string(), EIGHT);
    }
}

#[test]
fn a_passing_word_about_the_goal_raises_no_question() {
    for words in [
        "Can I reach the goal?",
        "I never get to the goal state.",
        "这个能完成吗？",
        "# goal test 3",
        "solved = False",
    ] {
        let reading = read_pasted(&format!("{words}\n{START}"), None, None);
        assert_eq!(*reading.expect(words).puzzle.goal(), Goal::Standard);
    }
}

#[test]
fn labels_that_were_used_are_not_said_to_be_left_out() {
    let reading = read_pasted(&format!("Start:\n{START}\nGoal:\n{GOAL}"), None, None).unwrap();
    assert_eq!(reading.notes, ["the goal read from the text"]);
}

#[test]
fn they_may_stand_side_by_side() {
    for text in [
        "2 8 3      1 2 3\n1   4  =>  8   4\n7 6 5      7 6 5",
        "Goal   Start\n1 2 3  2 8 3\n8 0 4  1 0 4\n7 6 5  7 6 5",
        "2 8 3    1 2 3\n1 _ 4    8 _ 4\n7 6 5    7 6 5\nStart State  Goal State",
        "Start: 2 8 3  Goal: 1 2 3\n1 0 4  8 0 4\n7 6 5  7 6 5",
        "|2|8|3|    |1|2|3|\n|1| |4| -> |8| |4|\n|7|6|5|    |7|6|5|",
        "[2,8,3]    [1,2,3]\n[1,0,4] -> [8,0,4]\n[7,6,5]    [7,6,5]",
    ] {
        has_the_spiral_goal(text);
    }
}

#[test]
fn without_labels_they_are_two_boards() {
    for text in [
        &format!("{START}\n\n{GOAL}"),
        &format!("3\n{START}\n{GOAL}"),
        &format!("{START}\n{GOAL}\n{START}"),
        &format!("This works:\n{START}\nbut this does not:\n{GOAL}"),
        &format!("{START}\nGoal\n\n{GOAL}\nStart"),
        &format!("solve({START_LIST}, {GOAL_LIST})"),
        "solve(\"283104765\", [1,2,3,8,0,4,7,6,5])",
        "2 8 3   1 2 3\n1 0 4   8 0 4\n7 6 5   7 6 5",
    ] {
        all_refused(&[(text, "two boards")]);
    }
}

#[test]
fn a_goal_is_never_judged_in_place_of_its_start() {
    for (text, cause) in [
        ("Start: 283104766\nGoal: 123804765", "6 is repeated"),
        (
            "Start: 283104765\nGoal: 123804766",
            "The goal cannot be read",
        ),
        ("solve(scrambled, goal=[1,2,3,0])", "is called the goal"),
        ("Goal: 1 2/3 0", "is called the goal"),
        ("b = load()\ngoal = [1,2,3,0]", "is called the goal"),
    ] {
        let error = read_pasted(text, None, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_given_goal_wins_and_a_note_says_so() {
    let text = format!("Start:\n{START}\nGoal:\n{GOAL}");
    for text in [text, format!("{LINK}&goal=spiral")] {
        let is_noted = |goal| {
            let reading = read_pasted(&text, Some(goal), None).unwrap();
            assert_eq!(reading.puzzle.goal().name(), goal);
            reading
                .notes
                .iter()
                .any(|note| note.contains("was not read"))
        };
        assert!(is_noted("standard") && !is_noted("spiral"));
    }
}

#[test]
fn a_goal_that_is_commented_out_is_not_used() {
    let text = format!("start = {START_LIST}\n# goal = {GOAL_LIST}");
    let reading = read_pasted(&text, None, None).unwrap();
    assert_eq!(*reading.puzzle.goal(), Goal::Standard);
}

#[test]
fn a_link_is_read_whatever_follows_it() {
    for ending in ["", ".", ")", ").", "。", "&for=play,"] {
        has_the_spiral_goal(&format!("See ({LINK}&goal=spiral{ending} please"));
        let reading = read_link(&format!("?board=2,8,3/1,0,4/7,6,5{ending}")).unwrap();
        assert_eq!(reading.puzzle.board().to_string(), EIGHT);
    }
    has_the_spiral_goal(&format!("<a href=\"{LINK}&amp;goal=spiral#top\">this</a>"));
    assert!(read_link("?board=1,2/3,.").is_ok());
    for (text, cause) in [
        ("https://example.org/?board=1,2,3/4,5,6", "cut short"),
        (
            &format!("{LINK}\n{GOAL}"),
            "a link to a board, and other numbers",
        ),
    ] {
        let error = read_pasted(text, None, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
