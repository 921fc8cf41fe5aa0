//! `match`, on image files.

use image::{Rgb, RgbImage};

use crate::support::{Book, has, run};

const SIDE: u32 = 60;

/// A puzzle of 2 rows and 3 columns inside a frame. Each square has the piece from this home.
fn draw(homes: [u32; 6], gap_home: u32, frame: u32) -> RgbImage {
    RgbImage::from_fn(3 * SIDE + 2 * frame, 2 * SIDE + 2 * frame, |x, y| {
        let (x, y) = (x.wrapping_sub(frame), y.wrapping_sub(frame));
        if x >= 3 * SIDE || y >= 2 * SIDE || homes[(y / SIDE * 3 + x / SIDE) as usize] == gap_home {
            return Rgb([30, 20, 10]);
        }
        let home = homes[(y / SIDE * 3 + x / SIDE) as usize];
        let spot = (home * 16 + y % SIDE / 15 * 4 + x % SIDE / 15 + 1)
            .pow(2)
            .wrapping_mul(2_654_435_761);
        Rgb([spot >> 24, spot >> 16, spot >> 8].map(|value| value as u8))
    })
}

struct Files(Book);

impl Files {
    fn new(gap_home: u32, frame: u32) -> Self {
        let files = Self(Book::empty());
        draw([0, 1, 2, 3, 4, 5], 9, 0)
            .save(files.path("finished.png"))
            .unwrap();
        draw([1, 0, 2, 5, 3, 4], gap_home, frame)
            .save(files.path("toy.jpg"))
            .unwrap();
        files
    }

    fn path(&self, name: &str) -> String {
        self.0.path(name).to_str().unwrap().into()
    }

    fn run(&self, scrambled: &str, options: &[&str]) -> crate::support::Run {
        let [finished, scrambled] = ["finished.png", scrambled].map(|name| self.path(name));
        let words = [
            "match", &finished, &scrambled, "--width", "3", "--height", "2",
        ];
        run(&[&words, options].concat(), "")
    }
}

#[test]
fn the_board_is_printed_for_check_and_as_json() {
    let files = Files::new(5, 0);
    let output = files.run("toy.jpg", &[]);
    assert_eq!(
        (output.out.as_str(), output.err.as_str(), output.status),
        ("2 1 3/0 4 5\n", "", 0)
    );
    assert_eq!(
        files.run("toy.jpg", &["--json"]).out.trim(),
        r#"{"rows":[[2,1,3],[0,4,5]],"goal":[[1,2,3],[4,5,0]],"unsure":[],"twins":[]}"#
    );
}

#[test]
fn corners_and_the_gaps_home_can_be_given_and_check_gets_that_goal() {
    let options = [
        "--scrambled-corners",
        "20,20 200,20 200,140 20,140",
        "--gap",
        "2",
    ];
    let board = Files::new(2, 20).run("toy.jpg", &options).out;
    has(
        &run(&["check", "--json"], &board).out,
        &[r#""rows":[[2,1,0],[5,3,4]],"goal":[[1,2,0],[3,4,5]]"#],
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let files = Files::new(5, 0);
    files.0.write("list.png", "shopping list");
    RgbImage::new(200, 200)
        .save(files.path("black.png"))
        .unwrap();
    RgbImage::new(9, 9).save(files.path("tiny.png")).unwrap();
    // A JPEG's size follows its frame marker. No pixels follow that would fill this one.
    let mut huge = std::fs::read(files.path("toy.jpg")).unwrap();
    let frame = huge
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    std::fs::write(files.path("huge.jpg"), huge).unwrap();
    for (file, options, cause) in [
        ("list.png", &[][..], "list.png as a PNG or JPEG"),
        ("absent.png", &[], "cannot read"),
        (
            "huge.jpg",
            &[],
            "10000 by 10000 pixels, and the limit is 50 megapixels",
        ),
        ("black.png", &[], "take another photo"),
        ("tiny.png", &[], "too small"),
        ("toy.jpg", &["--gap", "6"], "from 0 to 5"),
        (
            "toy.jpg",
            &["--finished-corners", "0,0,9,9"],
            "eight numbers",
        ),
        (
            "toy.jpg",
            &["--finished-corners", "0,0,0,120,180,120,180,0"],
            "clockwise",
        ),
    ] {
        files.run(file, options).fails_with(&[cause]);
    }
}
