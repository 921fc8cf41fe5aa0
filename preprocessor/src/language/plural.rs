//! A `.po` file's `Plural-Forms`, such as `nplurals=2; plural=(n != 1);`. The rule is in C.

use std::sync::LazyLock;

use regex::Regex;
use sliding_words::translation::COUNTS;

static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,500});?\s*$").expect("it is valid")
});

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]+|[=!<>]=|&&|\|\||\S").expect("it is valid"));

/// From the loosest binding to the tightest.
const OPERATORS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["+", "-"],
    &["*", "/", "%"],
];

pub const ENGLISH: &str = "nplurals=2; plural=(n != 1);";

pub struct PluralRule {
    pub form_count: usize,
    tokens: Vec<String>,
}

impl PluralRule {
    pub fn parse(header: &str) -> Option<Self> {
        let parts = HEADER.captures(header)?;
        let tokens = TOKEN.find_iter(&parts[2]);
        let rule = Self {
            form_count: parts[1].parse().ok()?,
            tokens: tokens.map(|token| token.as_str().into()).collect(),
        };
        let has_form = |count| {
            rule.form(count)
                .is_some_and(|it| it < rule.form_count as u64)
        };
        (0..COUNTS).all(has_form).then_some(rule)
    }

    /// Whether so few counts take this form that it can say them in words, as "ein Zug" does.
    /// Russian's first form cannot, as it is for 21 and 31 too.
    pub fn is_rare(&self, form: usize) -> bool {
        let counts = (0..COUNTS).filter(|count| self.form(*count) == Some(form as u64));
        counts.count() <= 2
    }

    pub fn form(&self, count: u64) -> Option<u64> {
        let mut rest = Evaluation {
            tokens: &self.tokens,
            count,
        };
        rest.conditional().filter(|_| rest.tokens.is_empty())
    }
}

struct Evaluation<'a> {
    tokens: &'a [String],
    count: u64,
}

impl<'a> Evaluation<'a> {
    fn take(&mut self, wanted: &[&str]) -> Option<&'a str> {
        self.tokens
            .first()
            .filter(|it| wanted.contains(&it.as_str()))?;
        self.tokens.split_off_first().map(String::as_str)
    }

    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(0)?;
        if self.take(&["?"]).is_none() {
            return Some(condition);
        }
        let then = self.conditional()?;
        self.take(&[":"])?;
        let otherwise = self.conditional()?;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn binary(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut value = self.binary(level + 1)?;
        while let Some(operator) = self.take(operators) {
            value = apply(value, operator, self.binary(level + 1)?)?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        match self.tokens.split_off_first()?.as_str() {
            "n" => Some(self.count),
            "!" => Some((self.operand()? == 0).into()),
            "(" => self.conditional().filter(|_| self.take(&[")"]).is_some()),
            number => number.parse().ok(),
        }
    }
}

fn apply(left: u64, operator: &str, right: u64) -> Option<u64> {
    match operator {
        "||" => Some((left != 0 || right != 0).into()),
        "&&" => Some((left != 0 && right != 0).into()),
        "==" => Some((left == right).into()),
        "!=" => Some((left != right).into()),
        "<" => Some((left < right).into()),
        "<=" => Some((left <= right).into()),
        ">" => Some((left > right).into()),
        ">=" => Some((left >= right).into()),
        "+" => left.checked_add(right),
        "-" => Some(left.wrapping_sub(right)),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => left.checked_rem(right),
    }
}
