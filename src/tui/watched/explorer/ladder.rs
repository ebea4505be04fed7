//! A tree of any size, as a line for each level. Each line divides one bar of the line above into
//! its branches, which are as wide as their steps.
//!
//! ```text
//! B row 0 ▐0 ✓45     ▌▐1 ✓26  ▌▐2      ▌ 3 ·······
//! W row 0 ▐0 ×  ▌▐1                ▌ 4 ···········
//! ```

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::TreeOptions;
use super::look::{DEAD_END, Look, SOLUTION};
use crate::search::{Effort, NodeStatus, Order, Outline, Prospect, Slot};
use crate::text::short;
use crate::tui::canvas::{Canvas, Target};

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    outline: &Outline,
    order: Order,
    options: TreeOptions,
) {
    let wanted = &outline.wanted;
    let lang = canvas.lang;
    let first = wanted.root().len();
    let widest = lang.slot_label(order, Slot { line: order.size - 1, ..outline.forks[0].slot });
    let margin = widest.width() as u16 + 1;
    let rows = (area.height / (order.full_depth() - first).max(1) as u16).clamp(1, 4);
    let room = usize::from(area.height / rows);
    // Scrolling a third of the picture at a time keeps it still while the search goes up and down.
    let hidden = (wanted.focus().len() + 2 - first)
        .saturating_sub(room)
        .next_multiple_of(room.div_ceil(3).max(1));
    let first = (first + hidden)
        .min(wanted.focus().len())
        .min(order.full_depth().saturating_sub(room).max(first));

    for (depth, line) in (first..outline.forks.len()).zip(0..room as u16) {
        let above = &outline.spine[..depth];
        if options.hides_future && wanted.position.status_of(above) == NodeStatus::ToCome {
            break;
        }
        let y = area.y + line * rows;
        let bars = Rect::new(
            area.x + margin,
            y,
            area.width.saturating_sub(margin),
            rows.saturating_sub(1).max(1),
        );
        let fork = &outline.forks[depth];
        if depth < order.full_depth() {
            canvas.put(area, area.x, y, &lang.slot_label(order, fork.slot), canvas.theme.quiet());
        }
        if !fork.branches.is_empty() {
            level(canvas, bars, outline, depth, options);
        } else if !options.hides_future || wanted.position.has_explored(above, order.size) {
            let (sign, word, style) = if depth == order.full_depth() {
                (SOLUTION, lang.legend_solution(), canvas.theme.good())
            } else {
                (DEAD_END, lang.legend_dead_end(), canvas.theme.problem())
            };
            let is_to_come = wanted.position.status_of(above) == NodeStatus::ToCome;
            canvas.put(
                bars,
                bars.x,
                y,
                &format!(" {sign} {word}"),
                if is_to_come { Look::ToCome.edge(canvas.theme) } else { style },
            );
        }
    }
}

fn level(canvas: &mut Canvas, area: Rect, outline: &Outline, depth: usize, options: TreeOptions) {
    let wanted = &outline.wanted;
    let theme = canvas.theme;
    let branches = &outline.forks[depth].branches;
    let steps: Vec<_> = branches.iter().map(|branch| branch.below.with_its_queen().steps).collect();
    let has_gaps = usize::from(area.width) >= 3 * branches.len();
    let mut bars: Vec<_> =
        branches.iter().zip(spans(&steps, area.width + u16::from(has_gaps))).collect();
    // Where bars are too many to have a cell each, the opened one is drawn last and so is seen.
    let is_opened = |index: u8| outline.spine.get(depth) == Some(&index);
    bars.sort_by_key(|(branch, _)| is_opened(branch.index));

    for (branch, (start, end)) in bars {
        let path = [&outline.spine[..depth], &[branch.index]].concat();
        let status = wanted.position.status_of(&path);
        let is_secret = options.hides_future && status != NodeStatus::Done;
        if is_secret && status == NodeStatus::ToCome {
            continue;
        }
        let mut look = Look::of(wanted, &path, branch.below.prospect() == Prospect::Solutions);
        let is_on_the_way = wanted.chosen.as_ref().is_some_and(|chosen| chosen.starts_with(&path));
        look = if is_on_the_way && look != Look::Current { Look::Chosen } else { look };
        let mut style = look.node(theme);
        if look == Look::Chosen && wanted.chosen.as_ref() != Some(&path) {
            style = style.not_underlined().not_bold();
        }
        let fill = match look {
            Look::ToCome if is_opened(branch.index) => "━",
            Look::ToCome => "·",
            Look::Barren | Look::Fruitful if !theme.colour => "─",
            _ => " ",
        };
        let width = (end - start).saturating_sub(has_gaps.into()).max(1);
        let bar = Rect { x: area.x + start, width, ..area }.intersection(area);
        for y in bar.top()..bar.bottom() {
            let fill = if y == bar.y || fill == " " { fill } else { "·" };
            canvas.put(bar, bar.x, y, &fill.repeat(width.into()), style.not_underlined());
        }
        let index = branch.index;
        let outcome = if is_secret { String::new() } else { outcome(branch.below) };
        let labels = [
            format!(" {index} {outcome} "),
            format!("{index} {outcome}"),
            format!(" {index} "),
            index.to_string(),
        ];
        let label = labels
            .into_iter()
            .find(|label| label.width() <= width.into() && (has_gaps || index < 10));
        canvas.put(bar, bar.x, bar.y, &label.unwrap_or_default(), style);
        canvas.targets.add(bar, Target::Node(path));
    }
}

fn outcome(below: Effort) -> String {
    match below.prospect() {
        Prospect::Solutions => {
            format!("{SOLUTION}{}", short(below.figure(|effort| effort.solutions)))
        }
        Prospect::NoSolution => DEAD_END.into(),
        Prospect::NoneInSample => String::new(),
    }
}

/// The start and end of each bar: room for its number, and then its share of the rest.
fn spans(steps: &[f64], width: u16) -> Vec<(u16, u16)> {
    let count = steps.len() as f64;
    let width = f64::from(width);
    let least = (width / count).min(3.0);
    let rest = width - least * count;
    let total = steps.iter().sum::<f64>();
    let next = |end: &mut f64, steps: &f64| {
        let start = std::mem::replace(end, *end + least + rest * steps / total);
        Some((start.round() as u16, end.round() as u16))
    };
    steps.iter().scan(0.0, next).collect()
}
