//! A table with a bar under each figure.

use super::picture::{Picture, text};

#[derive(Clone)]
pub struct BarTable {
    pub headings: Vec<String>,
    pub rows: Vec<BarRow>,
}

#[derive(Clone)]
pub struct BarRow {
    pub label: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone)]
pub struct Bar {
    pub figure: String,
    /// Of the column's width. One that is off the scale has more than 1.
    pub share: f64,
}

const LABELS: f64 = 90.0;
const COLUMN: f64 = 130.0;
const LONGEST_BAR: f64 = 115.0;
const ROW: f64 = 34.0;

impl Picture {
    pub fn of_table(table: &BarTable, caption: String) -> Self {
        let written = |x, y, words: &str| text((x, y), 13.0, " text-anchor=\"start\"", words);
        let left = |column: usize| LABELS + COLUMN * column as f64;
        let mut shapes = String::new();
        let mut y = 14.0;
        for (column, heading) in table.headings.iter().enumerate() {
            shapes += &written(left(column), y, heading);
        }
        for row in &table.rows {
            y += ROW;
            shapes += &written(0.0, y, &row.label);
            for (column, bar) in row.bars.iter().enumerate() {
                let x = left(column);
                let length = LONGEST_BAR * bar.share.min(1.0);
                shapes += &written(x, y - 6.0, &bar.figure);
                shapes += &format!(
                    "<rect x=\"{x}\" y=\"{}\" width=\"{length:.1}\" height=\"9\" fill=\"#555\"/>\n",
                    y - 2.0
                );
                if bar.share > 1.0 {
                    shapes += &written(x + length + 2.0, y + 6.0, "›");
                }
            }
        }
        Self { width: left(table.headings.len()), height: y + 10.0, shapes, caption }
    }
}
