//! Comments that can span lines: `/* … */`, and ASP's `%* … *%`.
//!
//! People paste a problem's statement from inside one, so what a comment holds is kept where it has
//! a line to itself.

#[derive(Default)]
pub struct Comments {
    /// What ends the comment that we are in.
    closer: Option<&'static str>,
}

/// A line without the marks of comments.
pub enum Uncommented {
    /// What stands outside them.
    Code(String),
    /// What stands inside, on a line that has nothing else.
    Comment(String),
}

impl Comments {
    pub fn is_open(&self) -> bool {
        self.closer.is_some()
    }

    pub fn strip(&mut self, line: String, is_indented: bool) -> Uncommented {
        if !self.is_open() && !line.contains(['/', '%']) {
            return Uncommented::Code(line);
        }
        let mut rest = line.as_str();
        // The margin of a Javadoc comment.
        if self.is_open() && is_indented && (rest == "*" || rest.starts_with("* ")) {
            rest = &rest[1..];
        }
        let mut outside = String::new();
        let mut inside = String::new();
        while !rest.is_empty() {
            rest = match self.closer {
                Some(closer) => self.leave(closer, rest, &mut inside),
                None => self.enter(rest, &mut outside),
            };
        }
        match outside.trim() {
            "" => Uncommented::Comment(inside.trim().to_owned()),
            code => Uncommented::Code(code.to_owned()),
        }
    }

    /// Returns what follows the end of the comment.
    fn leave<'a>(&mut self, closer: &str, text: &'a str, inside: &mut String) -> &'a str {
        let Some((comment, after)) = text.split_once(closer) else {
            inside.push_str(text);
            return "";
        };
        inside.push_str(comment);
        self.closer = None;
        after
    }

    /// Returns what follows the start of the next comment.
    fn enter<'a>(&mut self, text: &'a str, outside: &mut String) -> &'a str {
        for (index, _) in text.match_indices(['/', '%', '$']) {
            let (before, rest) = text.split_at(index);
            // `..../*...` is two rows of a picture, and `100%*` is part of a title.
            let is_apart = before.is_empty() || before.ends_with([' ', '\t', ';', ',', '|', ']']);
            if rest.starts_with("/*") && is_apart {
                self.closer = Some("*/");
            } else if opens_in_asp(rest) && (is_apart || before.ends_with('.')) {
                self.closer = Some("*%");
            } else if rest.starts_with("//") && is_apart && index > 0 {
                outside.push_str(before);
                return "";
            } else if rest.starts_with(['%', '$']) || rest.starts_with("//") {
                break;
            } else {
                continue;
            }
            outside.push_str(before);
            outside.push(' ');
            return &rest[2..];
        }
        outside.push_str(text);
        ""
    }
}

/// `%*****` is a banner, unless it is closed on its own line.
fn opens_in_asp(text: &str) -> bool {
    text.starts_with("%*") && (!text.starts_with("%**") || text[2..].contains("*%"))
}
