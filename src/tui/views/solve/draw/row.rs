//! One solution as a row of the list: each colour's columns, and which of them changed.

use unicode_width::UnicodeWidthStr;

/// Between the two colours.
pub const DIVIDER: &str = " │";
const GAP: &str = "…";
/// The columns that a cut row keeps of its start.
const START: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    /// Each column under that of the row above.
    Aligned,
    /// One space before each. Every solution takes the same width even so.
    Spaced,
    /// Single digits, side by side.
    Tight,
}

/// How the rows of one list are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowFormat {
    size: usize,
    spacing: Spacing,
    /// Whether each colour has a line of its own.
    pub is_stacked: bool,
    /// How many columns of a colour there is room for.
    room: usize,
}

pub struct Piece {
    pub text: String,
    pub has_changed: bool,
}

impl RowFormat {
    /// The clearest in which a solution is whole within `width`, or else one that cuts it.
    pub fn new(size: usize, colours: usize, width: usize, may_stack: bool) -> Self {
        let format = |spacing, is_stacked| Self { size, spacing, is_stacked, room: size };
        let may_stack = may_stack && colours > 1;
        let side_by_side = width.saturating_sub((colours - 1) * DIVIDER.width()) / colours;
        let width_for = |is_stacked| if is_stacked { width } else { side_by_side };
        let clearest_first = [
            format(Spacing::Aligned, false),
            format(Spacing::Spaced, false),
            format(Spacing::Tight, false),
            format(Spacing::Aligned, may_stack),
            format(Spacing::Spaced, may_stack),
        ];
        let mut formats = clearest_first
            .into_iter()
            .filter(|format| size <= 10 || format.spacing != Spacing::Tight);
        match formats.find(|format| format.whole_width() <= width_for(format.is_stacked)) {
            Some(whole) => whole,
            None => {
                let aligned = format(Spacing::Aligned, may_stack);
                Self { room: width_for(may_stack) / aligned.cell("0").width(), ..aligned }
            }
        }
    }

    pub fn is_whole(self) -> bool {
        self.room >= self.size
    }

    fn whole_width(self) -> usize {
        let cells = (0..self.size).map(|column| self.cell(&column.to_string()).width());
        self.margin().width() + cells.sum::<usize>()
    }

    fn cell(self, text: &str) -> String {
        match self.spacing {
            Spacing::Aligned if self.size > 10 => format!("{text:>3}"),
            Spacing::Aligned | Spacing::Spaced => format!(" {text}"),
            Spacing::Tight => text.to_owned(),
        }
    }

    /// What goes before a colour's columns, so that they never touch what is to their left.
    pub fn margin(self) -> &'static str {
        if self.spacing == Spacing::Tight { " " } else { "" }
    }

    /// One colour's columns. `before` has those of the solution that it is compared with.
    pub fn pieces(self, columns: &[u8], before: Option<&[u8]>) -> Vec<Piece> {
        let has_changed = |row: usize| before.is_some_and(|before| before[row] != columns[row]);
        let first_change = (0..self.size).find(|&row| has_changed(row));
        let piece = |row: Option<usize>| match row {
            Some(row) => {
                Piece { text: self.cell(&columns[row].to_string()), has_changed: has_changed(row) }
            }
            None => Piece { text: self.cell(GAP), has_changed: false },
        };
        self.rows_kept(first_change).into_iter().map(piece).collect()
    }

    /// The start, and then as much as fits from the first change on. `None` is a gap.
    fn rows_kept(self, first_change: Option<usize>) -> Vec<Option<usize>> {
        let mut rows: Vec<Option<usize>> = (0..self.size).map(Some).collect();
        if self.is_whole() {
            return rows;
        }
        let start = START.min(self.room.saturating_sub(3));
        let end_that_fits = self.size - self.room.saturating_sub(start + 1);
        let resumes_at = first_change.unwrap_or(self.size).min(end_that_fits);
        if resumes_at > start + 1 {
            rows.splice(start..resumes_at, [None]);
        }
        if rows.len() > self.room {
            rows.truncate(self.room.saturating_sub(1));
            rows.push(None);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A row of fourteen whose columns differ from `first_change` on, with those starred.
    fn row(width: usize, first_change: usize) -> String {
        let columns: Vec<u8> = (0..14).collect();
        let mut before = columns.clone();
        before[first_change..].reverse();
        let pieces = RowFormat::new(14, 1, width, false).pieces(&columns, Some(&before));
        let word =
            |piece: &Piece| piece.text.trim().to_owned() + if piece.has_changed { "*" } else { "" };
        pieces.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_long_row_keeps_its_start_and_what_changed() {
        assert_eq!(row(32, 12), "0 1 2 3 4 5 6 7 8 9 10 11 12* 13*");
        assert_eq!(row(21, 12), "0 1 … 10 11 12* 13*");
        assert_eq!(row(21, 6), "0 1 … 6* 7* 8* …");
        assert_eq!(row(21, 2), "0 1 2* 3* 4* 5* …");
        assert_eq!(row(9, 6), "… 6* …");
        assert_eq!(row(0, 6), "…");
    }
}
