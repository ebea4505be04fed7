//! Comments that span lines.
//!
//! People paste a problem's statement from inside `/* … */`, so those marks go and what is between
//! them stays. What is between ASP's `%* … *%` is a real comment, and goes.

#[derive(Default)]
pub struct Comments {
    is_in_c: bool,
    pub is_in_asp: bool,
}

impl Comments {
    /// What is left of the next line.
    pub fn strip(&mut self, text: &str, is_indented: bool) -> String {
        let code = self.without_asp_comments(text);
        self.without_c_marks(code.trim(), is_indented).trim().to_owned()
    }

    fn without_asp_comments(&mut self, mut rest: &str) -> String {
        let mut code = String::new();
        loop {
            if self.is_in_asp {
                let Some((_, after)) = rest.split_once("*%") else { return code };
                rest = after;
                self.is_in_asp = false;
            }
            let Some((before, after)) = rest.split_once('%') else { return code + rest };
            let Some(comment) = after.strip_prefix('*') else { return code + rest };
            // Only a comment between facts runs on. `100%*` is part of a title, and a line of
            // stars is a banner.
            let is_between_facts = before.trim().is_empty() || before.trim_end().ends_with('.');
            self.is_in_asp =
                (is_between_facts && !comment.starts_with('*')) || after.contains("*%");
            if !self.is_in_asp {
                return code + rest;
            }
            code = code + before + " ";
            rest = comment;
        }
    }

    fn without_c_marks<'a>(&mut self, mut text: &'a str, is_indented: bool) -> &'a str {
        if let Some(rest) = text.strip_prefix("/*") {
            self.is_in_c = !rest.trim_start_matches('*').starts_with('/');
            text = rest.trim_start_matches(['*', '/']);
        } else if self.is_in_c && is_indented && (text == "*" || text.starts_with("* ")) {
            text = &text[1..];
        }
        let is_only_stars = |text: &str| text.trim_matches('*').is_empty();
        if let Some(before) = text.strip_suffix("*/")
            && (self.is_in_c || is_only_stars(before))
        {
            text = if is_only_stars(before) { "" } else { before };
            self.is_in_c = false;
        }
        text.split_once(" //").map_or(text, |(code, _)| code)
    }
}
