//! The list to choose from, in a question, in the help and in the picker.
//!
//! It knows its items only by their indices. Filtering keeps their order, and selects the best match.

use std::cmp::Reverse;
use std::ops::Range;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::actions::{InList, Movement};
use super::line::TypedLine;
use crate::text::padded;
use crate::tui::canvas::panel::window;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Action, Key};

pub struct List {
    /// The items that pass the filter, in order.
    shown: Vec<usize>,
    /// Of the selected item, in `shown`.
    place: usize,
    /// With those that the filter hides.
    length: usize,
}

/// What a key asks of the list's owner.
pub enum Pressed {
    Choose,
    Close,
    /// The typed line has changed.
    Filter,
}

impl List {
    pub fn new(length: usize, selected: usize) -> Self {
        Self { shown: (0..length).collect(), place: selected, length }
    }

    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    pub fn selected(&self) -> Option<usize> {
        self.shown.get(self.place).copied()
    }

    /// False if the item is not shown, as when the mouse points at an older frame.
    pub fn select(&mut self, item: usize) -> bool {
        self.shown.binary_search(&item).map(|place| self.place = place).is_ok()
    }

    pub fn move_by(&mut self, movement: Movement) {
        self.place = movement.applied_to(self.place, self.shown.len());
    }

    /// A key that is not the list's own goes to the `line`.
    pub fn press(&mut self, event: KeyEvent, line: &mut TypedLine) -> Option<Pressed> {
        match InList::of_key(Key::from(event).unshifted()) {
            Some(InList::Choose) => Some(Pressed::Choose),
            Some(InList::Close) => Some(Pressed::Close),
            Some(InList::Move(movement)) => {
                self.move_by(movement);
                None
            }
            None => {
                let before = line.text().to_owned();
                line.edit(event);
                (line.text() != before).then_some(Pressed::Filter)
            }
        }
    }

    pub fn filter(&mut self, mut match_of: impl FnMut(usize) -> Option<Match>) {
        let matches: Vec<_> =
            (0..self.length).filter_map(|item| Some((item, match_of(item)?))).collect();
        self.shown = matches.iter().map(|&(item, _)| item).collect();
        self.place = (0..matches.len()).min_by_key(|&place| Reverse(matches[place].1)).unwrap_or(0);
    }

    /// The places that are in sight on so many rows.
    pub fn window(&self, rows: u16) -> Range<usize> {
        window(self.shown.len(), rows.into(), self.place)
    }

    /// As much of it around the selected item as fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, line_of: impl Fn(usize) -> Line<'static>) {
        for (row, &item) in area.rows().zip(&self.shown[self.window(area.height)]) {
            self.draw_item(canvas, row, item, line_of(item));
        }
    }

    pub fn draw_item(&self, canvas: &mut Canvas, row: Rect, item: usize, line: Line<'static>) {
        let line = if self.selected() == Some(item) {
            Line::styled(padded(&line.to_string(), row.width.into()), canvas.theme.lit())
        } else {
            line
        };
        canvas.lines(row, [line]);
        canvas.targets.add(row, Target::Item(item));
    }
}

/// Where in a text the typed words are, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    InsideAWord,
    StartOfAWord,
    Start,
    Exact,
}

/// Words that must all be in a text, in any order and any case.
///
/// It is not fuzzy, because a crate that is fast at that takes longer to compile than the solver.
pub struct Query<'a> {
    typed: &'a str,
    words: Vec<String>,
}

impl<'a> Query<'a> {
    pub fn new(typed: &'a str) -> Self {
        Self { typed, words: typed.split_whitespace().map(str::to_lowercase).collect() }
    }

    pub fn find_in(&self, text: &str) -> Option<Match> {
        if text == self.typed {
            return Some(Match::Exact);
        }
        let text = text.to_lowercase();
        let match_at = |(index, _): (usize, &str)| match text[..index].chars().next_back() {
            None => Match::Start,
            Some(before) if before.is_alphanumeric() => Match::InsideAWord,
            Some(_) => Match::StartOfAWord,
        };
        let mut worst = Match::Start;
        for word in &self.words {
            // Most texts lack it, and this says so much sooner.
            if !text.contains(word) {
                return None;
            }
            worst = worst.min(text.match_indices(word).map(match_at).max()?);
        }
        Some(worst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filtered(names: &[&str], typed: &str) -> (Vec<usize>, Option<usize>) {
        let mut list = List::new(names.len(), 0);
        list.filter(|item| Query::new(typed).find_in(names[item]));
        (list.shown.clone(), list.selected())
    }

    #[test]
    fn any_text_matches_as_text() {
        let names = ["八皇后", "!a$.txt", "Moat-12.TXT", "İ"];
        assert_eq!(filtered(&names, " ").0, [0, 1, 2, 3]);
        assert_eq!(filtered(&names, "皇后").0, [0]);
        assert_eq!(filtered(&names, "!a$").0, [1]);
        assert_eq!(filtered(&names, "txt moat").0, [2]);
        assert_eq!(filtered(&names, &"后t".repeat(2000)), (vec![], None));
    }

    #[test]
    fn the_order_stays_and_the_best_match_is_selected() {
        let names = ["data", "my at", "attack", "AT", "at"];
        for length in 1..=names.len() {
            let best = if names[length - 1] == "AT" { 2 } else { length - 1 };
            assert_eq!(filtered(&names[..length], "at"), ((0..length).collect(), Some(best)));
        }
    }
}
