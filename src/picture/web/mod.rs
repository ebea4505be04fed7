//! A search as one web page, which needs nothing beside it.
//!
//! The page is a fixed set of *cells*: the squares, the lines of code, the calls and the caption.
//! [`frames`] runs the search and records what each of its pictures changes in them. The script in
//! `assets/page` only plays that back, and knows nothing of queens.

mod frames;
mod looks;
#[cfg(test)]
mod tests;

use frames::Frames;
use serde_json::{Value, json};

use super::shapes::escaped;
use crate::board::{Axis, Board};
use crate::search::{Order, Strategy};
use crate::text::{Count, Lang};

const STYLE: &str = include_str!("../../../assets/page/search.css");
const SCRIPT: &str = include_str!("../../../assets/page/search.js");

/// The title starts with `prefix`. Like an SVG, the page is all ASCII.
pub fn search_page(board: &Board, strategy: Strategy, prefix: &str, lang: Lang) -> String {
    let order = Order::new(board, strategy);
    let frames = Frames::record(board, strategy, lang);
    let caption = lang.caption_of(board, prefix);
    let title = escaped(&lang.caption_with(&caption, strategy.name()));
    let steps = Count(frames.steps.into());
    let ending =
        if frames.is_cut_short { lang.page_is_cut(steps) } else { lang.page_is_whole(steps) };
    let data = json!({
        "values": frames.values,
        "frames": frames.changes,
        "solutions": frames.solutions,
        "counter": lang.page_counter(steps),
    });
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
<h1>{title}</h1>
<p class="remark">{ending}</p>
<main>
{board}
{code_and_calls}
<p id="caption" data-text></p>
<p id="legend">{legend}</p>
</main>
<p class="remark keys">{keys}</p>
{controls}
<script type="application/json" id="data">{data}</script>
<script>
{SCRIPT}</script>
</html>
"#,
        language = lang.code(),
        board = board_cells(order),
        code_and_calls = code_and_calls(order, lang),
        legend = legend(&frames, lang),
        ending = escaped(&ending),
        keys = escaped(&lang.page_keys()),
        controls = controls(lang),
        data = in_a_script(&data),
    )
}

/// The squares, with the numbers of the rows and columns, and then the counts of free squares.
fn board_cells(order: Order) -> String {
    let size = order.size;
    let numbers: String = (0..size).map(|number| format!("<span>{number}</span>")).collect();
    let squares = "<i data-look></i>".repeat(size * size);
    let counts = "<b data-text></b>".repeat(size);
    let edge = if order.filled() == Axis::Row { "right" } else { "below" };
    format!(
        r#"<div id="board" style="--size: {size}">
<div class="edge above">{numbers}</div><div class="edge left">{numbers}</div>
<div id="squares">{squares}</div>
<div class="edge {edge}">{counts}</div>
</div>"#
    )
}

fn code_and_calls(order: Order, lang: Lang) -> String {
    let line = |code: &str| format!("<div data-look>{}</div>\n", escaped(code));
    format!(
        r#"<section id="side">
<h2>{code_title}</h2>
<div id="code">{code}</div>
<h2>{calls_title}</h2>
<div id="calls"><div>{calls}</div></div>
</section>"#,
        code_title = escaped(&lang.code_title()),
        code = order.listing().iter().map(|listed| line(&listed.text)).collect::<String>(),
        calls_title = escaped(&lang.calls_title()),
        calls = "<div data-text></div>".repeat(order.full_depth() + 1),
    )
}

/// Of the signs that some frame has.
fn legend(frames: &Frames, lang: Lang) -> String {
    let is_used = |class: &str| frames.values.iter().any(|value| looks::has_class(value, class));
    let entry = |sign: &looks::Sign| {
        format!("<span><i class=\"{}\"></i>{}</span>", sign.class, escaped(&(sign.meaning)(lang)))
    };
    looks::SIGNS.iter().filter(|sign| is_used(sign.class)).map(entry).collect()
}

fn controls(lang: Lang) -> String {
    let button =
        |id: &str, words: String| format!("<button id=\"{id}\">{}</button>", escaped(&words));
    let speed = |rate: u128| {
        let selected = if rate == 2 { " selected" } else { "" };
        format!(
            "<option value=\"{rate}\"{selected}>{}</option>",
            escaped(&lang.steps_a_second(Count(rate)))
        )
    };
    format!(
        r#"<footer>
<p><span id="step"></span><span data-text></span></p>
<input id="slider" type="range" min="0" value="0" autocomplete="off" aria-label="{slider}">
<nav>{back}<button id="play"><span>{play}</span><span>{pause}</span></button>{forward}{solution}<select id="speed" aria-label="{speed}">{speeds}</select></nav>
</footer>"#,
        slider = escaped(&lang.column_steps()),
        back = button("back", lang.page_back()),
        play = escaped(&lang.page_play()),
        pause = escaped(&lang.page_pause()),
        forward = button("forward", lang.page_forward()),
        solution = button("solution", lang.page_solution()),
        speed = escaped(&lang.hint_speed()),
        speeds = [1, 2, 5, 20, 200].map(speed).concat(),
    )
}

/// In ASCII, and with no `<` that could end the element.
fn in_a_script(data: &Value) -> String {
    let mut text = String::new();
    for unit in data.to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && byte != b'<' => text.push(byte.into()),
            _ => text += &format!("\\u{unit:04x}"),
        }
    }
    text
}
