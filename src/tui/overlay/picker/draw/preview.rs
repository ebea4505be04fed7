//! The right side of the picker: what the selected entry holds.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::{Board, Position};
use crate::survey::Answer;
use crate::text::{Count, Lang};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::{Fit, Tile};
use crate::tui::canvas::fit_text::{head, shown_name, tail};
use crate::tui::canvas::panel::Panel;
use crate::tui::overlay::picker::Picker;
use crate::tui::overlay::picker::disk::Disk;
use crate::tui::overlay::picker::entry::Entry;
use crate::tui::overlay::picker::glimpse::Glimpse;
use crate::tui::overlay::unfinished::Unfinished;
use crate::tui::store::games::Progress;

impl Picker {
    pub(super) fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let Canvas { lang, theme, .. } = *canvas;
        let Some(entry) = self.selected() else { return };
        let mut panel = Panel::new(area.width, theme);
        match &entry {
            Entry::Unfinished(Unfinished::Edits(edits)) => {
                panel.title(head(&entry.title(lang), area.width.into()));
                self.draw_board(canvas, area, panel, &edits.board);
            }
            // It has no count, which would tell whether the queens so far are right.
            Entry::Unfinished(Unfinished::Game(left)) => {
                let Progress { attempt, time, .. } = &left.game.progress;
                panel.title(head(&entry.title(lang), area.width.into()));
                panel.text(size_and_mode(&attempt.board, lang), theme.quiet());
                panel.text(lang.played_for(&lang.clock(*time)), theme.plain());
                draw_below(canvas, area, panel, &attempt.board);
            }
            Entry::Parent(_) | Entry::Folder(_) | Entry::File(_) | Entry::Unfinished(_) => {
                panel.title(head(&entry.title(lang), area.width.into()));
                self.draw_glimpse(canvas, area, panel);
            }
            Entry::Preset { board, .. } => {
                panel.title(entry.name());
                self.draw_board(canvas, area, panel, board);
            }
            Entry::Board { page, board, name } => {
                let number = lang.board_number(Count(*page as u128 + 1));
                panel.title(head(&name.as_deref().map_or(number, shown_name), area.width.into()));
                self.draw_board(canvas, area, panel, board);
            }
        }
    }

    fn draw_glimpse(&self, canvas: &mut Canvas, area: Rect, mut panel: Panel) {
        let Canvas { lang, theme, .. } = *canvas;
        let is_stale = self.reader.is_opening() || self.disk().is_some_and(Disk::is_listing);
        match if is_stale { &None } else { &self.reader.glimpse } {
            None => {
                panel.text(lang.reading_it(), theme.quiet());
            }
            Some(Glimpse::Problem(error)) if error.doubt().is_some() => {
                panel.text(lang.has_two_readings(), theme.plain());
            }
            Some(Glimpse::Problem(error)) => {
                panel.text(lang.cannot_be_opened(), theme.problem());
                panel.text(lang.read_error(error), theme.plain());
            }
            Some(Glimpse::Entries(entries)) if entries.is_empty() => {
                panel.text(lang.empty_folder(), theme.quiet());
            }
            Some(Glimpse::Entries(entries)) => {
                for entry in entries.iter().take(area.height.into()) {
                    panel.line([Span::styled(
                        tail(&entry.label(), area.width.into()),
                        theme.quiet(),
                    )]);
                }
            }
            Some(Glimpse::Start(first)) => {
                panel.text(lang.reading_it(), theme.quiet());
                return self.draw_board(canvas, area, panel, first);
            }
            Some(Glimpse::Draft { edited, count }) => {
                if *count > 1 {
                    panel.text(lang.one_of_the_boards(Count(*count as u128)), theme.plain());
                }
                return self.draw_board(canvas, area, panel, edited);
            }
            Some(Glimpse::Boards { first, count }) => {
                if *count > 1 {
                    panel.text(lang.first_of_the_boards(Count(*count as u128)), theme.plain());
                }
                return self.draw_board(canvas, area, panel, first);
            }
        }
        canvas.panel(area, panel);
    }

    /// The panel, a line or two about the board, and below them as much of it as fits.
    fn draw_board(&self, canvas: &mut Canvas, area: Rect, mut panel: Panel, board: &Board) {
        let Canvas { lang, theme, .. } = *canvas;
        panel.text(size_and_mode(board, lang), theme.quiet());
        match self.counts.of(board) {
            Answer::Pending => panel.text(lang.counting(), theme.quiet()),
            Answer::Known(count) => panel.text(lang.solutions_below(count), theme.strong()),
            Answer::OutOfReach => panel.text(lang.no_quick_count(), theme.quiet()),
        };
        draw_below(canvas, area, panel, board);
    }
}

fn size_and_mode(board: &Board, lang: Lang) -> String {
    format!("{0}×{0}  {1}", board.size(), lang.mode(board.mode()))
}

fn draw_below(canvas: &mut Canvas, area: Rect, panel: Panel, board: &Board) {
    let area = canvas.panel(area, panel);
    let tile = |at| Tile::of(board.get(at));
    if canvas.miniature(area, board.size(), tile).is_none() {
        let fit = Fit::new(board.size(), area.width, area.height);
        canvas.small_board(area, fit, Position::default(), tile);
    }
}
