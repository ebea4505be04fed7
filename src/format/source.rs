//! Lines as the readers want them: in ASCII as far as it goes, and with comment marks dealt with.
//!
//! People paste a problem's statement from inside `/* … */`, so those marks go and what is between
//! them stays. What is between ASP's `%* … *%` is a real comment, and goes.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::decode::Lines;
use super::error::{Read, SourceLine};
use super::line::normalise;

#[derive(Clone)]
pub struct Text {
    pub text: String,
    pub line: Arc<SourceLine>,
}

pub struct LineSource<R> {
    pub lines: Lines<R>,
    /// Whether any mark or comment has been left out.
    pub has_comments: bool,
    ahead: VecDeque<Text>,
    in_c_comment: bool,
    in_asp_comment: bool,
}

impl<R: BufRead> LineSource<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            has_comments: false,
            ahead: VecDeque::new(),
            in_c_comment: false,
            in_asp_comment: false,
        }
    }

    pub fn next(&mut self) -> Read<Option<Text>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The text of the line that comes after `skip` more.
    pub fn peek(&mut self, skip: usize) -> Read<Option<&str>> {
        while self.ahead.len() <= skip
            && let Some(line) = self.lines.next()?
        {
            let whole = normalise(&line.text);
            let code = self.without_asp_comments(&whole);
            let text = self.without_c_marks(&code, line.text.starts_with(char::is_whitespace));
            self.has_comments |= text != whole;
            self.ahead.push_back(Text { text, line: Arc::new(line) });
        }
        Ok(self.ahead.get(skip).map(|ahead| ahead.text.as_str()))
    }

    pub fn put_back(&mut self, text: Text) {
        self.ahead.push_front(text);
    }

    fn without_asp_comments(&mut self, mut rest: &str) -> String {
        let mut code = String::new();
        loop {
            if self.in_asp_comment {
                let Some((_, after)) = rest.split_once("*%") else { return code };
                rest = after;
                self.in_asp_comment = false;
            }
            // A line of stars after `%` is a banner, which nothing closes.
            let opens = |after: &str| {
                after.starts_with('*') && (!after.starts_with("**") || after.contains("*%"))
            };
            match rest.split_once('%').filter(|(_, after)| opens(after)) {
                None => return code + rest,
                Some((before, after)) => {
                    code += before;
                    code.push(' ');
                    rest = &after[1..];
                    self.in_asp_comment = true;
                }
            }
        }
    }

    fn without_c_marks(&mut self, text: &str, is_indented: bool) -> String {
        let mut text = text.trim();
        if let Some(rest) = text.strip_prefix("/*") {
            self.in_c_comment = !rest.trim_start_matches('*').starts_with('/');
            text = rest.trim_start_matches(['*', '/']);
        } else if self.in_c_comment && is_indented && (text == "*" || text.starts_with("* ")) {
            text = &text[1..];
        }
        let closes = |before: &&str| self.in_c_comment || before.trim_matches('*').is_empty();
        if let Some(before) = text.strip_suffix("*/").filter(closes) {
            text = if before.trim_matches('*').is_empty() { "" } else { before };
            self.in_c_comment = false;
        }
        text.split_once(" //").map_or(text, |(code, _)| code).trim().to_owned()
    }
}
