//! Many boards at once: files, threads, pipes and memory.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::support::{Book, EIGHT_SEVEN, has, run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mdbook-sliding");

fn streaming(command: &str) -> Child {
    let mut program = Command::new(PROGRAM);
    program
        .args([command, "--each-line"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    program.spawn().unwrap()
}

#[test]
fn each_line_answers_before_the_input_ends_and_a_closed_pipe_ends_it_quietly() {
    for command in ["check", "solve"] {
        let mut child = streaming(command);
        let mut input = child.stdin.take().unwrap();
        let mut answer = String::new();
        input.write_all(b"1 2/3 0\n").unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut answer)
            .unwrap();
        has(&answer, &["line 1: solvable"]);
        while input.write_all(b"1 2/3 0\n").is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(0));
        assert!(ended.stderr.is_empty());
    }
}

#[test]
fn an_answer_waits_for_no_blank_or_unfinished_line_after_it() {
    for command in ["check", "solve"] {
        let mut child = streaming(command);
        let mut input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        for (text, answer) in [
            ("1 2/3 0\n1 2", "line 1: solvable"),
            ("/0 3\r\n", "line 2: solvable"),
            ("2 1/3 0\n\n \n", "line 3: unsolvable"),
        ] {
            input.write_all(text.as_bytes()).unwrap();
            let printed = answers.recv_timeout(Duration::from_secs(60));
            has(&printed.expect(text), &[answer]);
        }
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn endless_bad_lines_end_once_nobody_reads_the_errors() {
    for command in ["check", "solve"] {
        let mut child = streaming(command);
        drop(child.stderr.take());
        let mut input = child.stdin.take().unwrap();
        let is_closed = (0..1_000_000).any(|_| input.write_all(b"bad\n").is_err());
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(2));
        assert!(is_closed);
    }
}

#[test]
fn answers_and_their_order_do_not_depend_on_the_threads() {
    let boards = run(&["shuffle", "-w", "4", "-n", "12", "-s", "3"], "").out;
    let input = format!("{boards}bad\n{EIGHT_SEVEN}\n1 2/0 3\n");
    let on = |threads| {
        let solve = [
            "solve",
            "--shortest",
            "--each-line",
            "--json",
            "--threads",
            threads,
        ];
        run(&solve, &input)
    };
    let (alone, together) = (on("1"), on("4"));
    assert_eq!(alone.objects().len(), 15);
    assert_eq!(alone.out, together.out);
    together.fails_with(&["line 13: "]);
    on("0").fails_with(&["--threads"]);
}

#[test]
fn several_files_are_each_named_and_a_missing_one_stops_nothing() {
    let folder = Book::empty();
    folder.write("a.txt", "1 2\n3 0");
    folder.write("b", EIGHT_SEVEN);
    let paths = ["a.txt", "missing.txt", "b"].map(|name| folder.path(name));
    let [a, missing, b] = [0, 1, 2].map(|at| paths[at].to_str().unwrap());

    let both = run(&["check", a, b], "");
    assert_eq!(both.status, 1);
    has(&both.out, &["a.txt:\n┌", "b:\n┌"]);
    assert_eq!(run(&["check", "--file", a, "--file", b], "").out, both.out);
    assert_eq!(
        run(&["check", a], "").out,
        run(&["check", "1 2/3 0"], "").out
    );

    let all = run(&["solve", "--json", a, missing, b], "");
    all.fails_with(&["cannot open", "missing.txt"]);
    let objects = all.objects();
    let summary = objects.iter().map(|it| json!([it["file"], it["solvable"]]));
    let expected = json!([[a, true], [missing, null], [b, false]]);
    assert_eq!(json!(summary.collect::<Vec<_>>()), expected);

    let by_line = run(&["check", "--each-line", b, b], "").out;
    assert_eq!(by_line.matches("b: line 1: unsolvable").count(), 2);
}

#[test]
fn a_file_of_many_boards_suggests_each_line() {
    let boards = run(&["shuffle", "-w", "3", "-n", "5", "-s", "1"], "").out;
    run(&["check"], boards).fails_with(&["use --each-line"]);
    // The first row is a board by itself, but one such line is not enough.
    let broken = run(&["check"], "1 2 0/\n4 5 6/\n7 7 3/\n");
    broken.fails_with(&["7 is repeated"]);
    assert!(!broken.err.contains("--each-line"), "{}", broken.err);
}

/// Runs a shell command in which `$0` is the program, with so many megabytes of data allowed.
#[cfg(target_os = "linux")]
fn within(megabytes: usize, script: &str) -> String {
    let script = format!("ulimit -d {}; {script}", megabytes * 1024);
    let output = Command::new("sh").args(["-c", &script, PROGRAM]).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_method_is_streamed() {
    let script = "$0 shuffle -w 250 --height 10 -s 1 | $0 solve --method --json | wc -c";
    let bytes: usize = within(6, script).trim().parse().unwrap();
    assert!(bytes > 8_000_000, "{bytes}");
}

#[test]
#[cfg(target_os = "linux")]
fn small_tables_serve_when_large_ones_are_refused() {
    let script = "$0 solve --shortest --threads 1 '14 0 15 13/11 12 10 9/3 7 6 5/8 4 2 1'";
    has(&within(40, script), &["The shortest route: 75 moves."]);
}
