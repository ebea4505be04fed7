//! The number of solutions that a program states, in English or Chinese.

use crate::format::normalise;

/// A line, or a part of one between commas, in lower case.
struct Clause(String);

/// The answer of a program that counts the solutions of one board of this size.
pub fn count_among_words(output: &str, size: usize) -> Option<u128> {
    let clauses = clauses(output);
    let answer = |clause: &Clause| if clause.says_none() { Some(0) } else { clause.number(size) };
    let stated = clauses.iter().rev().filter(|clause| clause.is_a_total()).find_map(answer);
    stated.or_else(|| clauses.iter().rev().filter(|clause| !clause.is_a_cost()).find_map(answer))
}

/// The total that stands beside a program's boards. Several would be the boards' own numbers.
pub fn stated_total(output: &str, size: usize) -> Option<u128> {
    let clauses = clauses(output);
    // The size may be an echo, and a number of that many digits is a board.
    let can_be_a_total =
        |&number: &u128| number != size as u128 && number.to_string().len() != size;
    let totals = |is_wanted: fn(&Clause) -> bool| -> Vec<u128> {
        let wanted =
            clauses.iter().filter(|clause| is_wanted(clause) && clause.numbers().len() <= 2);
        wanted.filter_map(|clause| clause.number(size)).filter(can_be_a_total).collect()
    };
    match (&totals(Clause::is_a_total)[..], &totals(Clause::is_a_bare_number)[..]) {
        (&[total], _) | ([], &[total]) => Some(total),
        _ => None,
    }
}

pub fn says_there_is_none(output: &str) -> bool {
    clauses(output).iter().any(Clause::says_none)
}

fn clauses(output: &str) -> Vec<Clause> {
    let mut clauses = Vec::new();
    for line in output.lines().map(|line| normalise(line).to_lowercase()) {
        if line.contains(char::is_alphabetic) {
            clauses.extend(line.split([',', ';']).map(|part| Clause(part.to_owned())));
        } else {
            clauses.push(Clause(line));
        }
    }
    clauses
}

impl Clause {
    fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.0.contains(word))
    }

    fn says_none(&self) -> bool {
        const ENGLISH: &[&str] = &[
            "no solution",
            "no valid",
            "no possible",
            "no way",
            "no answer",
            "not exist",
            "n't exist",
            "not possible",
            "impossible",
            "unsolvable",
        ];
        self.mentions(ENGLISH) || self.mentions(&["无解", "没有解", "不存在", "没有找到", "未找到"])
    }

    /// Such as `Total time: 3`.
    fn is_a_cost(&self) -> bool {
        let names_a_cost = self.mentions(&["time", "call", "step", "node", "tries", "attempt"])
            || self.mentions(&["时", "次", "步", "节点"]);
        names_a_cost && !self.mentions(&["solution", "解"])
    }

    fn is_a_bare_number(&self) -> bool {
        let is_padded = self.0.len() > 1 && self.0.starts_with('0');
        self.0.parse::<u128>().is_ok() && !is_padded
    }

    fn is_a_total(&self) -> bool {
        let names_a_total = self.mentions(&["solutions", "ways", "total", "count"])
            || self.mentions(&["共", "总", "个解", "种", "解的个数", "解数", "方案数"]);
        let is_a_title = self.mentions(&["first", "第", "前", "["]);
        names_a_total && !is_a_title && !self.is_a_cost()
    }

    /// The last that is not the board's size, if there is one such.
    fn number(&self, size: usize) -> Option<u128> {
        let numbers = self.numbers();
        numbers.iter().rfind(|&&number| number != size as u128).or(numbers.last()).copied()
    }

    /// Those after the last colon, since a prompt has no line of its own when nobody types.
    fn numbers(&self) -> Vec<u128> {
        const UNITS: [&str; 7] = ["ms", "s", "sec", "second", "seconds", "毫秒", "秒"];
        let text = self.0.trim_end_matches([':', ' ']);
        let mut rest = text.rsplit(':').next().unwrap_or(text);
        let mut numbers = Vec::new();
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            let digits = rest[start..rest.len() - after.len()].trim_end_matches('.');
            let next_word = after.trim_start().split(|c: char| !c.is_alphabetic()).next();
            if !next_word.is_some_and(|word| UNITS.contains(&word)) {
                numbers.extend(digits.parse::<u128>());
            }
            rest = after;
        }
        numbers
    }
}
