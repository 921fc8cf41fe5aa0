//! The game's view.

use sliding_core::Goal;
use sliding_words::verdict::goal_name;

use super::state::{Action, Play};
use crate::components::{Choice, Tone, banner, finished_picture, goal_picture, offers, refused};
use crate::components::{sizes, sum};
use crate::formats::Ladder;
use crate::runtime::prelude::*;

pub fn toolbar(play: &Play, mode: RenderMode) -> Toolbar {
    let now = play.game.now();
    let is_coached = play.coach.advice().is_some();
    let main = html! {
        @if play.coach.is_following() {
            (play.coach.close_button(mode))
        } @else if play.has_ladder {
            @let label = if play.level == 0 { msg::levels() } else { msg::level(play.level) };
            (mode.dropdown(label, dealing(play, mode)))
            (mode.button(Action::New, msg::new()).name(msg::new_game()))
        }
    };
    let rare = html! {
        @if play.refusal.is_none() {
            (play.coach.rare_controls(mode, now, can_move(play)))
            (mode.button(Action::Restart, msg::restart()).enabled(play.game.can_undo()))
            @if now.is_solvable() || is_coached { (sum_button(play, mode)) }
            @if let Some(address) = play.pages.checker_address(now) {
                (mode.button(Action::OpenInChecker, msg::open_in_checker()).link(address))
            }
        }
    };
    Toolbar { main, rare }
}

/// Each of these deals a game.
fn dealing(play: &Play, mode: RenderMode) -> Markup {
    let shape = play.game.now().shape();
    let level_button = |level| {
        let button = mode.button(Action::Level(level), Message::of(level));
        let button = button.unit(msg::level_unit()).pressed(level == play.level);
        if play.ladder.is_cleared(shape, level) {
            button
                .name(msg::level_solved(level))
                .class("sliding-level sliding-cleared")
        } else {
            button.name(msg::level(level)).class("sliding-level")
        }
    };
    let goal = play.game.now().goal();
    let mut goals = Choice::of_goals(Action::Goal);
    if !Goal::COMMON.contains(goal) {
        goals.push(Choice::of_goal(Action::Goal(goal.clone()), goal));
    }
    html! {
        div.sliding-full.sliding-segments {
            @for level in 1..=Ladder::TOP { (level_button(level)) }
        }
        div.sliding-full { (sizes::buttons(mode, shape)) }
        (sizes::menus(mode, shape))
        div.sliding-full {
            (mode.select(Action::Goal(goal.clone()).control(), msg::goal(), &goals))
        }
    }
}

pub fn view(play: &Play, mode: RenderMode) -> Markup {
    if let Some(refusal) = &play.refusal {
        return html! {
            div role="status" { (refused(refusal)) }
            (offers(mode, refusal, Action::Choose))
        };
    }
    let now = play.game.now();
    let mut board = play
        .game
        .board_view(mode)
        .faces(&play.labels)
        .numbered(play.shows_sum && !play.has_image, now.target())
        .counting_rows(play.shows_sum);
    if play.has_image {
        board = board.cut_from(now.target(), &[]);
    }
    if !play.is_won() {
        board = play.coach.mark(board, now);
    }
    html! {
        // Hints and routes name tiles by their numbers, so a picture's keep theirs until it is won.
        div.sliding-columns.sliding-game.sliding-picture[play.has_image]
            .sliding-numbered[play.has_image && !play.is_won()]
        {
            div.sliding-stage.sliding-won[play.is_won()] { (board) }
            (side(play, mode))
        }
    }
}

fn side(play: &Play, mode: RenderMode) -> Markup {
    let now = play.game.now();
    html! {
        div.sliding-working {
            div.sliding-progress.sliding-coached[play.coach.advice().is_some()] {
                // A route that plays itself would talk over everything else.
                div role="status" aria-live=[play.coach.is_playing().then_some("off")] {
                    @if let Some(note) = &play.assumed { p.sliding-note { (note) } }
                    @if !play.is_won() {
                        (play.coach.step(now, &play.labels, play.coach.off_button(mode)))
                    }
                    (progress(play))
                    (play.game.announcement(mode))
                }
                // Beside the result, where no button was.
                @if play.is_won() && play.has_ladder { (after_winning(play, mode)) }
            }
            (play.coach.buttons(mode, now, can_move(play), sum_button(play, mode)))
            (play.coach.route(mode, &play.labels))
            div { @if play.shows_sum { (sum::working_with_labels(now, &play.labels)) } }
            @if play.has_image {
                (finished_picture(now.target(), &[]))
            } @else {
                (goal_picture(now.goal(), now.shape(), &play.labels))
            }
        }
    }
}

fn can_move(play: &Play) -> bool {
    !play.game.now().is_solved() && !play.is_won()
}

fn sum_button(play: &Play, mode: RenderMode) -> Markup {
    html! { (mode.button(Action::ToggleSum, msg::show_the_sum()).pressed(play.shows_sum)) }
}

fn progress(play: &Play) -> Markup {
    let now = play.game.now();
    let moves = play.game.moves();
    let goal = goal_name(now.goal());
    if play.is_won() {
        let under = if play.was_helped {
            msg::in_moves_by_route(moves)
        } else {
            msg::in_moves(moves)
        };
        return banner(Tone::Yes, msg::won(), under);
    }
    if let Some(news) = play
        .coach
        .banner(&play.game, &play.labels)
        .or(play.coach.forecast(now))
    {
        return news;
    }
    if !now.is_solvable() && play.hides_verdict && !play.shows_sum {
        return banner(
            Tone::Playing,
            msg::move_count(moves),
            msg::try_to_reach(goal),
        );
    }
    if !now.is_solvable() {
        return banner(
            Tone::No,
            msg::impossible(),
            msg::game_is_impossible(moves, goal),
        );
    }
    banner(
        Tone::Playing,
        msg::move_count(moves),
        msg::game_is_solvable(goal),
    )
}

fn after_winning(play: &Play, mode: RenderMode) -> Markup {
    let button = if (1..Ladder::TOP).contains(&play.level) && !play.was_helped {
        mode.button(Action::Level(play.level + 1), msg::next_level())
    } else {
        mode.button(Action::New, msg::play_again())
    };
    html! { (button.primary()) }
}
