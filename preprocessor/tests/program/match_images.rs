//! `match`, on image files.

use image::{Rgb, RgbImage, imageops};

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
fn a_turned_toy_in_a_webp_needs_no_corners_and_no_size() {
    let files = Files::new(5, 0);
    let mut table = RgbImage::from_pixel(300, 320, Rgb([200, 190, 170]));
    let toy = imageops::rotate90(&draw([1, 0, 2, 5, 3, 4], 5, 8));
    imageops::overlay(&mut table, &toy, 70, 40);
    table.save(files.path("toy.webp")).unwrap();
    let [finished, toy] = ["finished.png", "toy.webp"].map(|name| files.path(name));
    assert_eq!(run(&["match", &finished, &toy], "").out, "2 1 3/0 4 5\n");
}

#[test]
fn the_corners_of_a_large_image_are_in_its_own_pixels() {
    let files = Files::new(5, 0);
    let mut wide = RgbImage::new(3000, 130);
    imageops::overlay(&mut wide, &draw([1, 0, 2, 5, 3, 4], 5, 0), 2800, 0);
    wide.save(files.path("wide.png")).unwrap();
    let corners = ["--scrambled-corners", "2980,120 2800,120 2800,0 2980,0"];
    assert_eq!(files.run("wide.png", &corners).out, "2 1 3/0 4 5\n");
}

#[test]
fn the_gaps_home_is_found_from_the_images() {
    for gap_home in 0..6 {
        let files = Files::new(gap_home, 0);
        let found = files.run("toy.jpg", &[]);
        let given = files.run("toy.jpg", &["--gap", &gap_home.to_string()]);
        assert_eq!((found.status, found.out), (0, given.out));
    }
}

#[test]
fn a_doubt_gives_no_board_unless_it_is_accepted_and_twins_can_always_be_solved() {
    let files = Files(Book::empty());
    draw([0, 0, 2, 3, 4, 5], 9, 0)
        .save(files.path("finished.png"))
        .unwrap();
    for homes in [[0, 2, 0, 3, 4, 5], [0, 2, 0, 4, 3, 5]] {
        draw(homes, 5, 0).save(files.path("toy.jpg")).unwrap();
        let doubted = files.run("toy.jpg", &[]);
        assert_eq!((doubted.out.as_str(), doubted.status), ("", 1));
        has(&doubted.err, &["squares 0, 2,", "1 and 2", "--accept"]);

        let as_json = files.run("toy.jpg", &["--json"]);
        assert_eq!(as_json.status, 1);
        has(&as_json.out, &[r#""rows":[["#, r#""unsure":[0,2]"#]);

        let accepted = files.run("toy.jpg", &["--accept"]);
        assert_eq!(accepted.status, 0);
        assert_eq!(run(&["check"], &accepted.out).status, 0);
    }
}

#[test]
fn a_jpeg_must_have_its_own_end_and_may_have_more_after_it() {
    let files = Files::new(5, 0);
    let whole = std::fs::read(files.path("toy.jpg")).unwrap();
    // A segment that holds an end marker, as a thumbnail's does.
    let jpeg = [&whole[..2], &[0xff, 0xe5, 0, 4, 0xff, 0xd9], &whole[2..]].concat();
    let run_on = |bytes: &[u8]| {
        std::fs::write(files.path("toy.jpg"), bytes).unwrap();
        files.run("toy.jpg", &[])
    };
    assert_eq!(run_on(&[&jpeg[..], b"a phone's video"].concat()).status, 0);
    for length in [jpeg.len() * 2 / 3, jpeg.len() - 20] {
        run_on(&jpeg[..length]).fails_with(&["cut short"]);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let files = Files::new(5, 0);
    files.0.write("list.png", "shopping list");
    files
        .0
        .write("phone.jpg", "\0\0\0\x18ftypheic\0\0\0\0mif1heic");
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
        ("list.png", &[][..], "list.png as a PNG, JPEG or WebP"),
        (
            "phone.jpg",
            &[],
            "HEIC photo, which cannot be opened here. Export it",
        ),
        ("absent.png", &[], "cannot read"),
        (
            "huge.jpg",
            &[],
            "10000 by 10000 pixels, and the limit is 70 megapixels",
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
