//! The heat map's marks and its legend.

use ratatui::text::Span;

use crate::board::Position;
use crate::picture::Mark;
use crate::solver::HeatMap;
use crate::survey::Answer;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::HEAT_LEVELS;
use crate::tui::canvas::panel::Panel;

/// The heat map, scaled to the most used square that is not in every solution.
pub struct Heat<'a> {
    pub usage: &'a HeatMap,
    pub total: u128,
    hottest: u128,
}

impl<'a> Heat<'a> {
    pub fn new(usage: &'a HeatMap, total: u128) -> Self {
        let hottest =
            usage.rows().iter().flatten().copied().filter(|&used| used < total).max().unwrap_or(0);
        Self { usage, total, hottest }
    }

    /// Never 0 or 100, which are told apart by their own signs.
    fn percent(&self, used: u128) -> u8 {
        ((200 * used + self.total) / (2 * self.total)).clamp(1, 99) as u8
    }

    pub fn mark(&self, at: Position) -> Mark {
        match self.usage.at(at) {
            0 => Mark::Unused,
            used if used == self.total => Mark::AlwaysUsed,
            used => Mark::Used {
                level: (used * u128::from(HEAT_LEVELS)).div_ceil(self.hottest) as u8,
                percent: self.percent(used),
            },
        }
    }
}

pub fn legend(
    count: &Answer<u128>,
    canvas: &Canvas,
    panel: &mut Panel,
    heat: Option<&Heat>,
    shows_levels: bool,
) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let swatch = |mark: Mark, sign: char| {
        Span::styled(
            format!(" {sign} "),
            mark.colours(false).map_or(theme.plain(), |(ink, paper)| theme.ink_on(ink, paper)),
        )
    };
    panel.title(lang.heat_title());
    match (heat, count) {
        (Some(heat), _) => {
            let levels = (1..=HEAT_LEVELS).map(|level| Mark::Used { level, percent: 0 });
            if heat.hottest > 0 {
                if shows_levels || theme.colour {
                    panel
                        .line(levels.map(|mark| {
                            swatch(mark, if shows_levels { mark.sign() } else { ' ' })
                        }));
                }
                panel.text(lang.heat_scale(heat.percent(heat.hottest).into()), theme.quiet());
            }
            let entry = |(mark, label): (Mark, String)| {
                [swatch(mark, mark.sign()), Span::styled(format!(" {label}  "), theme.quiet())]
            };
            panel.line(
                [(Mark::Unused, lang.heat_none()), (Mark::AlwaysUsed, lang.heat_all())]
                    .into_iter()
                    .flat_map(entry),
            )
        }
        (None, Answer::Known(0)) => panel.text(lang.heat_needs_solutions(), theme.quiet()),
        (None, Answer::OutOfReach) => panel.text(lang.too_large(), theme.quiet()),
        (None, _) => panel.text(lang.still_working(), theme.quiet()),
    };
}
