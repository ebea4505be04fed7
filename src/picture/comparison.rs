//! What each search costs, in queens placed: as bars for one board, and as a table for open boards.

use super::shapes::{FROM_THE_LEFT, FROM_THE_RIGHT, Picture, text};
use super::slide::{FOOT, TYPE, WIDTH};
use crate::board::Mode;
use crate::search::{Figure, Growth, SearchCost, Strategy};
use crate::text::Lang;

/// The screen and the slide both draw this.
pub struct Comparison {
    /// Empty until the searches have been run.
    pub bars: Vec<CostBar>,
    /// Likewise.
    pub growth: Vec<GrowthColumn>,
    /// In the order of the bars, and of a column's figures.
    pub searches: Vec<Strategy>,
}

pub struct CostBar {
    /// Of the longest.
    pub share: f64,
    pub figure: String,
    /// How it compares with the textbook search.
    pub ratio: String,
    /// No search is cheaper, and some are dearer.
    pub is_cheapest: bool,
}

pub struct GrowthColumn {
    pub heading: String,
    pub figures: Vec<String>,
}

impl Comparison {
    pub fn new(mode: Mode, costs: &[SearchCost], growth: &[Growth], lang: Lang) -> Self {
        let searches = Strategy::offered(mode);
        let offered = costs.iter().filter(|cost| searches.contains(&cost.strategy));
        let placed: Vec<Figure> = offered.map(|cost| cost.effort.figure(|of| of.placed)).collect();
        let most = placed.iter().map(|figure| figure.value).fold(0.0, f64::max);
        let least = placed.iter().map(|figure| figure.value).fold(most, f64::min);
        let bar = |(&strategy, &figure): (&Strategy, &Figure)| CostBar {
            share: figure.value / most.max(1.0),
            figure: figure.to_string(),
            ratio: match strategy {
                Strategy::Textbook => lang.the_baseline(),
                _ => lang.ratio(figure, placed[0]),
            },
            is_cheapest: figure.value == least && least < most,
        };
        let column = |open: &Growth| GrowthColumn {
            heading: format!("{0}×{0}", open.size),
            figures: searches
                .iter()
                .map(|&search| open.placed[search as usize].to_string())
                .collect(),
        };
        Self {
            bars: searches.iter().zip(&placed).map(bar).collect(),
            growth: growth.iter().map(column).collect(),
            searches,
        }
    }
}

impl Picture {
    pub fn of_comparison(comparison: &Comparison, caption: String, lang: Lang) -> Self {
        const NAMES: f64 = 150.0;
        const LONGEST_BAR: f64 = 520.0;
        const BAR_ROW: f64 = 62.0;
        const TABLE_ROW: f64 = 40.0;
        const COLUMN: f64 = (WIDTH - NAMES) / MOST_COLUMNS as f64;
        const MOST_COLUMNS: usize = 6;
        let written = |x, y, words: &str| text((x, y), TYPE, FROM_THE_LEFT, words);
        let table = FOOT - 4.0 * TABLE_ROW;
        let mut shapes = written(0.0, table - TABLE_ROW, &lang.growth_title());
        shapes += &text((WIDTH, table - TABLE_ROW), TYPE, FROM_THE_RIGHT, &lang.is_an_estimate());
        for (row, search) in comparison.searches.iter().enumerate() {
            let y = BAR_ROW * (row + 1) as f64;
            shapes += &written(0.0, y, search.name());
            shapes += &written(0.0, table + TABLE_ROW * (row + 1) as f64, search.name());
            let Some(bar) = comparison.bars.get(row) else { continue };
            let length = (LONGEST_BAR * bar.share).max(1.0);
            let grey = if bar.is_cheapest { "#000" } else { "#888" };
            shapes += &format!(
                "<rect x=\"{NAMES}\" y=\"{}\" width=\"{length:.1}\" height=\"36\" fill=\"{grey}\"/>\n",
                y - 26.0
            );
            shapes +=
                &written(NAMES + length + 14.0, y, &lang.caption_with(&bar.figure, &bar.ratio));
        }
        for (index, column) in comparison.growth.iter().take(MOST_COLUMNS).enumerate() {
            let right = NAMES + COLUMN * (index + 1) as f64;
            for (row, words) in [&column.heading].into_iter().chain(&column.figures).enumerate() {
                shapes +=
                    &text((right, table + TABLE_ROW * row as f64), TYPE, FROM_THE_RIGHT, words);
            }
        }
        Self::slide(caption, shapes, "")
    }
}
