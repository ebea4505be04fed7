//! Stacks panes of several possible heights into columns.

use ratatui::layout::Rect;

use crate::tui::views::watch::pane::Pane;

/// Places panes in order until one does not fit. `heights` gives those that a pane can use,
/// least first; in each column, spare rows go to the earlier panes.
pub fn arrange(
    panes: impl Iterator<Item = Pane>,
    columns: &[Rect],
    heights: impl Fn(Pane) -> Vec<u16>,
) -> Vec<(Pane, Rect)> {
    let mut panes = panes.peekable();
    let mut places = Vec::new();
    for column in columns {
        let mut chosen = Vec::new();
        let mut spare = column.height + 1;
        while let Some(pane) = panes.next_if(|&pane| chosen.is_empty() || heights(pane)[0] < spare)
        {
            spare = spare.saturating_sub(heights(pane)[0] + 1);
            chosen.push(pane);
        }
        let mut y = column.y;
        for pane in chosen {
            let least = heights(pane)[0];
            let height =
                heights(pane).into_iter().rfind(|&height| height <= least + spare).unwrap_or(least);
            places.push((pane, Rect { y, height, ..*column }.intersection(*column)));
            y += height + 1;
            spare -= height - least;
        }
    }
    places
}
