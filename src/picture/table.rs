//! What each search costs, as a table with a bar under each figure.

use super::shapes::{Picture, text};
use crate::board::Board;
use crate::search::{Figure, Growth, SearchCost, Strategy, arrangements};
use crate::text::{Lang, short};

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

impl BarTable {
    /// A column for each search that is offered, and one for no pruning. This board comes first.
    pub fn of_costs(board: &Board, costs: &[SearchCost], growth: &[Growth], lang: Lang) -> Self {
        let mode = board.mode();
        let offered = Strategy::offered(mode);
        let here: Vec<_> = costs.iter().map(|cost| cost.effort.figure(|of| of.placed)).collect();
        // The scale is the searches', so that they can be told apart. No pruning soon runs off it.
        let scaled: Vec<_> = growth.iter().flat_map(|open| open.placed).collect();
        let scaled = if scaled.is_empty() { &here } else { &scaled };
        let largest = scaled.iter().map(|placed| placed.value).fold(10.0, f64::max);
        let decades = 1.2 * largest.log10();
        let bar = |figure: Figure| Bar {
            figure: short(figure),
            share: figure.value.max(1.0).log10() / decades,
        };
        let row = |label: String, size: usize, placed: &[Figure]| {
            let figures = offered.iter().map(|&strategy| placed[strategy as usize]);
            BarRow { label, bars: figures.chain([arrangements(size, mode)]).map(bar).collect() }
        };

        let mut rows = vec![if here.is_empty() {
            BarRow { label: lang.this_board(), bars: Vec::new() }
        } else {
            row(lang.this_board(), board.size(), &here)
        }];
        rows.extend(
            growth.iter().map(|open| row(lang.open_board(open.size), open.size, &open.placed)),
        );
        let names = offered.iter().map(|strategy| strategy.name().to_owned());
        Self { headings: names.chain([lang.try_all()]).collect(), rows }
    }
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
