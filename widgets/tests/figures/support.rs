//! Drives a figure as the browser would, through the same parsers.

use proptest::test_runner::{Config, RngSeed};
use sliding_core::Direction;
use sliding_widgets::formats::link::Link;
use sliding_widgets::formats::{History, Job, Query, Record, Report, Setup, Slot};
use sliding_widgets::runtime::{Effect, Event, Grid, Key, RenderMode};
use sliding_widgets::{Keeper, figures};

pub const FOURTEEN_FIFTEEN: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

pub fn seeded(cases: u32, seed: u64) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    }
}

pub struct Driver {
    pub figure: Keeper,
    /// From the last action or event.
    pub effects: Vec<Effect>,
    kind: String,
    setup: Setup,
}

pub fn figure(kind: &str, options: &[(&str, &str)]) -> Driver {
    try_figure(kind, options).expect("the figure refuses these options")
}

fn setup(options: &[(&str, &str)]) -> Setup {
    let mut fields = Query::default();
    for (key, value) in options {
        fields.set(key, value);
    }
    Setup::new(Query::parse(&fields.encode()), "", 0)
}

/// Why a figure cannot be made with these options.
pub fn refusal(kind: &str, options: &[(&str, &str)]) -> String {
    let made = figures::named(kind).unwrap().figure(&setup(options));
    made.err().expect("it is not refused").message.to_string()
}

pub fn try_figure(kind: &str, options: &[(&str, &str)]) -> Option<Driver> {
    let setup = setup(options);
    Some(Driver {
        figure: figures::named(kind).unwrap().figure(&setup).ok()?,
        effects: Vec::new(),
        kind: kind.into(),
        setup,
    })
}

pub fn checker() -> Driver {
    figure("checker", &[("board", FOURTEEN_FIFTEEN)])
}

impl Driver {
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.effects = self.figure.on_event(event);
        self
    }

    /// Uses the control with this `data-action` and value.
    pub fn act(&mut self, action: &str, value: &str) -> &mut Self {
        self.effects = self.figure.on_control(action, value);
        self
    }

    pub fn tap(&mut self, cell: usize) -> &mut Self {
        self.send(Event::Square(Grid::Board, cell))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text))
    }

    /// `<` is Backspace, and arrows are arrows.
    pub fn keys_on(&mut self, grid: Grid, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let key = match key {
                '\n' => Key::Enter,
                '<' => Key::Backspace,
                '→' => Key::Arrow(Direction::Right),
                '←' => Key::Arrow(Direction::Left),
                '↑' => Key::Arrow(Direction::Up),
                '↓' => Key::Arrow(Direction::Down),
                key => Key::named(&key.to_string()).unwrap(),
            };
            self.send(Event::Key(grid, key));
        }
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keys_on(Grid::Board, keys)
    }

    /// Arrives at a page with this query in its address.
    pub fn open_link(&mut self, query: &str) -> &mut Self {
        self.send(Event::Link(&Link::parse(query).unwrap().reading))
    }

    /// Follows a link in the prose.
    pub fn example(&mut self, query: &str) -> &mut Self {
        self.send(Event::Example(query))
    }

    /// Finds this text under this key of the storage.
    pub fn restore(&mut self, key: &str, text: &str) -> &mut Self {
        match Record::parse(Slot::with_key(key).unwrap(), text) {
            Some(record) => self.send(Event::Stored(&record)),
            None => self,
        }
    }

    /// The same figure on a page that was loaded again.
    pub fn reloaded(&self) -> Self {
        let kind = figures::named(&self.kind).unwrap();
        let mut figure = kind.figure(&self.setup).unwrap();
        if let Some(history) = History::parse(&self.figure.history().encode()) {
            figure.resume(history);
        }
        Self {
            figure,
            effects: Vec::new(),
            kind: self.kind.clone(),
            setup: self.setup.clone(),
        }
    }

    pub fn undo(&mut self) -> &mut Self {
        self.act("undo", "")
    }

    /// Lets the timer run until it stops.
    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            if self.figure.timer().is_none() {
                return self;
            }
            self.send(Event::Tick);
        }
        panic!("the timer never stops: {}", self.text())
    }

    /// Runs the job that was just started, as a Worker would.
    pub fn run_job(&mut self) -> &mut Self {
        self.run_job_on(&[])
    }

    pub fn run_job_on(&mut self, images: &[Vec<u8>]) -> &mut Self {
        let Some(Effect::StartJob(job)) = self.effects.first() else {
            panic!("no job in {:?}", self.effects)
        };
        Job::parse(&job.encode())
            .unwrap()
            .run(images, &mut |_, _| {}, &mut |report| {
                self.send(Event::Report(&Report::parse(&report.encode())));
            });
        self.send(Event::Report(&Report::parse("")))
    }

    /// The text that was just stored under this key.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Store(record) if record.slot().key() == key => Some(record.encode()),
            _ => None,
        })
    }

    pub fn copied_link(&self) -> &str {
        let [Effect::CopyLink(link)] = &self.effects[..] else {
            panic!("no link in {:?}", self.effects)
        };
        link
    }

    pub fn forgot_link(&self) -> bool {
        self.effects.contains(&Effect::ForgetLink)
    }

    pub fn board(&self) -> String {
        self.figure.summary().0
    }

    pub fn goal(&self) -> String {
        self.figure.puzzle().unwrap().target().to_string()
    }

    pub fn verdict(&self) -> &'static str {
        self.figure.summary().1
    }

    pub fn html(&self) -> String {
        self.figure.view(RenderMode::Live).into_string()
    }

    /// How often this stands in the view's HTML.
    pub fn count(&self, html: &str) -> usize {
        self.html().matches(html).count()
    }

    /// The view's text, without its tags.
    pub fn text(&self) -> String {
        self.html()
            .split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1))
            .collect()
    }

    /// The squares as a screen reader has them, with `.` for an empty one and `_` for the gap.
    pub fn squares(&self) -> String {
        let html = self.html();
        let mut faces = Vec::new();
        for square in html.split("data-cell=").skip(1) {
            let label = square.split("aria-label=\"").nth(1).unwrap();
            faces.push(match label.split(',').next().unwrap() {
                "empty" => ".",
                "gap" => "_",
                face => face,
            });
        }
        faces.join(" ").trim_end_matches([' ', '.']).into()
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in {:?}",
            self.text()
        );
        self
    }
}
