//! A search as a whole Python program: its listing, the board, and the helpers, with comments.
//!
//! The annotations come from `typing`, as the judges that students use still run Python 3.8.

use super::Lang;
use crate::board::{Board, Colour, Square};
use crate::search::{Names, Order, Strategy};

catalogue! {
    program_purpose(search: &str) => "Counts the solutions of this board, by the search `{search}`.", "用 `{search}` 算法数出这个棋盘的解。";
    program_board() => ". is open and # is blocked", ". 是空位，# 是障碍";
    program_queens() => "The (row, col) of each queen that stands.", "已放好的每个皇后的 (row, col)。";
    program_queens_by_colour() => "For each colour, the (row, col) of each queen that stands.", "每种颜色已放好的皇后的 (row, col)。";
    program_pins() => "The pinned queens, which attack from the start.", "固定的皇后，它们从一开始就会攻击。";
    program_place(argument: &str) => "Returns the number of ways to finish, when the first `{argument}` queens stand.", "已放好 `{argument}` 个皇后时，返回剩下的皇后有多少种放法。";
}

impl Lang {
    /// Run, it prints the board's count.
    pub fn program(self, board: &Board, strategy: Strategy) -> String {
        let order = Order::new(board, strategy);
        let has_pins = order.colours.iter().any(|&colour| board.pins(colour).next().is_some());
        let mut parts = vec![self.program_data(board, order, has_pins), safe(order, has_pins)];
        parts.extend(put_and_lift(order));
        if strategy.looks_ahead() {
            parts.extend(looking_ahead(order));
        }
        let mut place = vec![format!("# {}", self.program_place(order.names().argument))];
        place.extend(order.listing().into_iter().map(|line| line.text));
        parts.push(place.join("\n"));
        parts.push("print(place(0))\n".into());
        parts.join("\n\n\n")
    }

    fn program_data(self, board: &Board, order: Order, has_pins: bool) -> String {
        let mut lines = vec![
            format!("# {}", self.program_purpose(order.strategy.name())),
            "from typing import List, Tuple\n".into(),
            "Squares = List[Tuple[int, int]]\n".into(),
            format!("board: List[str] = [  # {}", self.program_board()),
        ];
        lines.extend(rows(board, order).iter().map(|row| format!("    \"{row}\",")));
        lines.push("]\nn: int = len(board)\n".into());
        if order.has_two_colours() {
            lines.push("BLACK, WHITE = 0, 1".into());
            lines.push(format!("# {}", self.program_queens_by_colour()));
            lines.push("queens: List[Squares] = [[], []]".into());
        } else {
            lines.push(format!("# {}", self.program_queens()));
            lines.push("queens: Squares = []".into());
        }
        if has_pins {
            let black = pins(board, Colour::Black);
            lines.push(format!("# {}", self.program_pins()));
            lines.push(if order.has_two_colours() {
                format!("pins: List[Squares] = [{black}, {}]", pins(board, Colour::White))
            } else {
                format!("pins: Squares = {black}")
            });
        }
        lines.join("\n")
    }
}

/// A pin of a colour that is not placed only takes up its square, as a block does.
fn rows(board: &Board, order: Order) -> Vec<String> {
    let mut rows = vec![String::new(); board.size()];
    for (at, square) in board.squares() {
        let is_open = match square {
            Square::Open => true,
            Square::Pinned(colour) => order.colours.contains(&colour),
            Square::Blocked => false,
        };
        rows[at.row].push(if is_open { '.' } else { '#' });
    }
    rows
}

fn pins(board: &Board, colour: Colour) -> String {
    let squares: Vec<_> = board.pins(colour).map(|at| at.to_string()).collect();
    format!("[{}]", squares.join(", "))
}

/// `row, col` as `row: int, col: int`.
fn annotated(arguments: &str) -> String {
    arguments.replace(',', ": int,") + ": int"
}

fn safe(order: Order, has_pins: bool) -> String {
    let attackers = |index: &str| {
        if has_pins { format!("queens{index} + pins{index}") } else { format!("queens{index}") }
    };
    let mut lines = vec![
        format!("def safe({}) -> bool:", annotated(order.names().square)),
        "    if board[row][col] == \"#\":".into(),
        "        return False".into(),
    ];
    if order.has_two_colours() {
        lines.push(format!("    if (row, col) in {}:", attackers("[1 - colour]")));
        lines.push("        return False".into());
    }
    let own = attackers(if order.has_two_colours() { "[colour]" } else { "" });
    lines.push(format!("    for r, c in {own}:"));
    if has_pins {
        lines.push("        if (r, c) == (row, col):".into());
        lines.push("            continue".into());
    }
    lines.push("        if r == row or c == col or abs(r - row) == abs(c - col):".into());
    lines.push("            return False".into());
    lines.push("    return True".into());
    lines.join("\n")
}

fn put_and_lift(order: Order) -> [String; 2] {
    let square = annotated(order.names().square);
    let queens = if order.has_two_colours() { "queens[colour]" } else { "queens" };
    [
        format!("def put({square}) -> None:\n    {queens}.append((row, col))"),
        format!("def lift({square}) -> None:\n    {queens}.remove((row, col))"),
    ]
}

fn looking_ahead(order: Order) -> Vec<String> {
    let [free, unfilled, dead, tightest] = if order.has_two_colours() {
        two_colour_helpers()
    } else {
        one_colour_helpers(order.names())
    };
    let mut helpers = vec![free, unfilled, dead];
    helpers.extend((order.strategy == Strategy::Fewest).then_some(tightest));
    helpers
}

fn one_colour_helpers(Names { line, across, .. }: Names) -> [String; 4] {
    [
        format!(
            "def free({line}: int) -> List[int]:
    return [{across} for {across} in range(n) if safe(row, col)]"
        ),
        format!(
            "def unfilled_{line}s() -> List[int]:
    filled = [{line} for row, col in queens]
    return [{line} for {line} in range(n) if {line} not in filled]"
        ),
        format!(
            "def some_{line}_is_dead() -> bool:
    return any(free({line}) == [] for {line} in unfilled_{line}s())"
        ),
        format!(
            "def tightest_{line}() -> int:
    return min(unfilled_{line}s(), key=lambda {line}: len(free({line})))"
        ),
    ]
}

fn two_colour_helpers() -> [String; 4] {
    [
        "def free(colour: int, row: int) -> List[int]:
    return [col for col in range(n) if safe(colour, row, col)]",
        "def unfilled_rows() -> List[Tuple[int, int]]:
    filled = [(colour, row) for colour in (BLACK, WHITE) for row, col in queens[colour]]
    every = [(colour, row) for row in range(n) for colour in (BLACK, WHITE)]
    return [pair for pair in every if pair not in filled]",
        "def some_row_is_dead() -> bool:
    return any(free(colour, row) == [] for colour, row in unfilled_rows())",
        "def tightest_row() -> Tuple[int, int]:
    return min(unfilled_rows(), key=lambda pair: len(free(*pair)))",
    ]
    .map(String::from)
}
