//! The Edit view, and the explanations that it shares with `queens explain`.

use super::general::capitalised;
use super::{Count, Lang, Rough};
use crate::analysis::{Cause, Collisions, Repair};
use crate::board::{Axis, Board, Mode, Position, Square};
use crate::solver::Shortage;

catalogue! {
    squares(n: Count) => "{n} square{n:#}", "{n} 个格子";
    blocked(what: &str) => "Blocked {what}.", "已设为障碍：{what}。";
    unblocked(what: &str) => "Opened {what}.", "已清除：{what}。";
    pinned(queen: &str, at: Position) => "Pinned a {queen} on {at}. Dots mark the squares that she attacks.", "已在 {at} 固定{queen}。圆点是它能攻击到的格子。";
    no_white_queens(pin: &str, colours: &str) => "This board has one colour: {pin} pins a queen, and {colours} changes the colours.", "这是单色棋盘：按 {pin} 固定皇后，按 {colours} 切换颜色。";
    pin_on_a_block(at: Position, key: &str) => "{at} is blocked, so no queen can stand there. {key} opens it.", "{at} 是障碍，不能放皇后。按 {key} 可以清除障碍。";
    unpinned(at: Position) => "Unpinned {at}.", "已拿走 {at} 的皇后。";
    resized(size: usize) => "The board is now {size}×{size}.", "棋盘已改为 {size}×{size}。";
    size_range(most: usize) => "The size runs from 1 to {most}.", "棋盘大小须在 1 到 {most} 之间。";
    mode_changed(mode: &str) => "Now {mode}.", "已切换为{mode}。";
    undone(deed: &str) => "Undid {deed}.", "已撤销：{deed}。";
    redone(deed: &str) => "Redid {deed}.", "已重做：{deed}。";
    change_to(squares: &str) => "the change to {squares}", "修改 {squares}";
    change_of_size() => "the change of size", "改变大小";
    change_of_colours() => "the change of colours", "切换颜色";
    naming_a_board() => "naming the board", "给棋盘命名";
    adding_a_board() => "adding a board", "添加棋盘";
    deleting_a_board() => "deleting a board", "删除棋盘";
    moving_a_board() => "moving the board", "移动棋盘";
    opening_other_boards() => "opening a file or a preset", "打开文件或预设棋盘";
    nothing_to_change() => "That changes nothing.", "没有任何变化。";
    nothing_to_undo() => "Nothing to undo.", "没有可撤销的操作。";
    nothing_to_redo() => "Nothing to redo.", "没有可重做的操作。";
    inverted() => "Swapped open and blocked squares.", "已互换空位与障碍。";
    cleared() => "Cleared the board.", "已清空棋盘。";
    no_more_boards() => "There is no other board that way.", "这个方向没有别的棋盘了。";
    selecting() => "Move to stretch the selection.", "移动光标来扩大选区。";

    rule_two(n: Count) => "Put {n} black and {n} white queen{n:#} so that no two of one colour attack.", "放 {n} 个黑皇后和 {n} 个白皇后，同色的不能在同一行、列或斜线上。";
    rule_one(n: Count) => "Put {n} queen{n:#} on the board, no two in one row, column or diagonal.", "放 {n} 个皇后，任意两个不能在同一行、列或斜线上。";
    what_next(solve: &str, watch: &str, open: &str) => "{solve} steps through the solutions, {watch} shows the search, {open} opens a file.", "按 {solve} 逐个查看解，按 {watch} 观察搜索过程，按 {open} 打开文件。";
    what_next_at_zero(watch: &str, open: &str) => "{watch} shows how the search fails, and {open} opens a file.", "按 {watch} 观察搜索如何失败，按 {open} 打开文件。";
    one_of_them() => "One solution", "其中一个解";

    solutions_title() => "Solutions", "解的个数";
    solution_count(n: Count) => "{n} solution{n:#}", "共 {n} 个解";
    up_to_swapping(n: Count) => "{n} up to swapping colours", "黑白互换算同一种，共 {n} 种";
    distinct_count(n: Count) => "{n} distinct, up to symmetry", "本质不同的有 {n} 种";
    exactly_one_swapped() => "exactly one, up to swapping colours", "黑白互换算同一种，恰有一个解";
    exactly_one() => "exactly one", "恰有一个解";
    counting() => "counting…", "正在计数…";
    counting_at(percent: u32, left: &str) => "counting… {percent}%, {left}", "正在计数… {percent}%，{left}";
    estimated(n: Rough) => "about {n} (estimate)", "约 {n}（估计值）";
    too_large_to_count() => "too large to count exactly", "棋盘太大，无法精确计数";
    solvable() => "solvable", "有解";
    undecided() => "too hard to tell if it is solvable", "一时无法判断是否有解";
    completable() => "the pins can still be completed", "已固定的皇后仍可补全";
    not_completable() => "the pins cannot be completed", "已固定的皇后无法补全";
    solved() => "Solved! Every queen is in place.", "解出来了！所有皇后都已就位。";

    puzzle_title() => "Puzzle", "谜题";
    making_puzzle() => "Making the puzzle… Esc cancels.", "正在生成谜题… 按 Esc 取消。";
    made_unique(n: Count) => "Blocked {n} square{n:#}, leaving one answer.", "添加了 {n} 个障碍，只剩一个解。";
    second_colouring() => "The same squares can be coloured in a second way, which no block prevents.", "同样的格子还有另一种黑白分法，添加障碍无法排除它。";
    no_solution_to_keep() => "A puzzle needs a board that has a solution.", "棋盘必须有解，才能生成谜题。";

    square_title(at: Position) => "Square {at}", "格子 {at}";
    square_open() => "open", "空位";
    square_blocked() => "blocked", "障碍";
    square_pinned(queen: &str) => "pinned {queen}", "固定的{queen}";
    used_by(square: &str, n: Count) => "{square}, used by {n} solution{n:#}", "{square}，{n} 个解用到它";
    blocking_leaves(n: Count) => "blocking it leaves {n}", "设为障碍后还剩 {n} 个";

    heat_title() => "Heat map", "热力图";
    heat_table() => "Solutions that use each square:", "每格出现在多少个解中：";
    heat_scale(percent: u32) => "up to {percent}% of the solutions", "最多被 {percent}% 的解用到";
    heat_none() => "in none", "没有解用到";
    heat_all() => "in every one", "每个解都用到";
    heat_needs_solutions() => "There is no solution to map.", "无解，没有热力图。";

    why_zero_title() => "Why zero", "为什么无解";
    cause_size(size: usize) => "Even the open {size}×{size} board has no solution.", "即使没有障碍，{size}×{size} 的棋盘也无解。";
    also(sentence: &str) => " {sentence}", "{sentence}";
    cause_pins(first: Position, second: Position) => "The pins on {first} and {second} attack each other.", "固定在 {first} 和 {second} 的皇后互相攻击。";
    row_number(row: usize) => "row {row}", "第 {row} 行";
    column_number(column: usize) => "column {column}", "第 {column} 列";
    cause_line_one(line: &str) => "{line} has no usable square.", "{line}没有可用的格子。";
    cause_line_two(line: &str) => "{line} has too few usable squares for a black and a white queen.", "{line}可用的格子不够放一个黑皇后和一个白皇后。";
    cause_none(size: usize) => "There is no way to place {size} queens of one colour.", "连同一种颜色的 {size} 个皇后都放不下。";
    cause_shortage(lines: Count, along: &str, left: Count, across: &str) => "The {lines} marked {along}s have only {left} {across}{left:#} between them.", "标出的 {lines} {along}一共只能用到 {left} {across}。";
    cause_none_of(colour: &str) => "The {colour} queens cannot all be placed, even on their own.", "即使只放{colour}皇后，也放不下。";
    cause_single() => "There is only one way to place a colour, and both colours need it.", "单色摆法只有一种，黑皇后和白皇后不能同时使用。";
    cause_needed(squares: &str) => "Each colour fits alone, but every placement needs {squares}, so the two always collide.", "单色有解，但每种摆法都要用到 {squares}，所以黑白皇后总会冲突。";
    cause_cover(squares: &str) => "Each colour fits alone, but every black and white pair collides on one of {squares}.", "单色有解，但任何一对黑白摆法都会在 {squares} 中的某一格冲突。";
    cause_cover_may_shrink() => " Fewer squares may do.", "这组格子未必最少。";
    cause_overlap() => "Each colour fits alone, but every black and white pair shares a square. There are too many pairs to show where.", "单色有解，但任何一对黑白摆法都有重叠。摆法太多，无法标出位置。";

    repair_gives(squares: &str, n: Count) => "Open {squares} for {n} solution{n:#}.", "清除障碍 {squares} 后有 {n} 个解。";
    repair_solves(squares: &str) => "Open {squares} to make it solvable.", "清除障碍 {squares} 后即有解。";
    may_not_be_fewest() => " This may not be the fewest.", "这未必是最少的。";
    beyond_repair() => "Opening squares cannot help.", "清除障碍也无济于事。";
    remove_a_pin() => " Move or remove a pin.", "请移动或拿走一个固定的皇后。";
    how_squares_are_named() => "Squares are (row, column), counted from 0 at the top left.", "格子记作 (行, 列)，从左上角起由 0 开始编号。";
    needs_no_repair() => "The board already has a solution.", "棋盘已经有解。";
    list_separator() => ", ", "、";
    and_more(listed: &str, n: usize) => "{listed} and {n} more", "{listed} 及另外 {n} 格";
    added_board(n: Count) => "Added board {n}.", "已添加棋盘 {n}。";
    deleted_board(n: Count) => "Deleted board {n}.", "已删除棋盘 {n}。";
    the_only_board(clear: &str) => "The only board cannot be deleted. In Edit, {clear} clears it.", "不能删除唯一的棋盘。在编辑视图中按 {clear} 可以清空它。";
    square_range(last: usize) => "Type a row and a column, each from 0 to {last}.", "请输入行号和列号，都在 0 到 {last} 之间。";
    painting_blocks() => "Painting: every square that you pass is blocked, and a jump draws a line.", "正在连画：经过的格子都成为障碍，跳转会画出一条直线。";
    painting_open() => "Erasing: every square that you pass is opened, and a jump draws a line.", "正在擦除：经过的格子都会清空，跳转会擦出一条直线。";
    typed_past_the_end() => "The last row is full, so that was not typed. Arrows move; Esc stops.", "最后一行已满，刚才的输入没有写入。可用方向键移动，按 Esc 结束。";
    typing_rows() => "Type the row: . or 1 is open, # or 0 is blocked. Spaces do not count.", "请输入这一行：. 或 1 是空位，# 或 0 是障碍，空格不算。";
    what_dots_mean() => "Every solution keeps the pins. A dot is a square that one of them attacks.", "每个解都保留固定的皇后。圆点是它们能攻击到的格子。";
}

impl Lang {
    /// One square by its name, and several by their number.
    pub fn which_squares(self, squares: &[Position]) -> String {
        match squares {
            [only] => only.to_string(),
            _ => self.squares(Count(squares.len() as u128)),
        }
    }

    /// The squares, of which at most `most` are named.
    pub fn listed(self, squares: &[Position], most: usize) -> String {
        let listed = squares
            .iter()
            .take(most)
            .map(Position::to_string)
            .collect::<Vec<_>>()
            .join(&self.list_separator());
        if squares.len() > most { self.and_more(&listed, squares.len() - most) } else { listed }
    }

    pub fn square(self, square: Square, mode: Mode) -> String {
        match square {
            Square::Open => self.square_open(),
            Square::Blocked => self.square_blocked(),
            Square::Pinned(colour) => self.square_pinned(&self.queen_in(mode, colour)),
        }
    }

    /// What an exact count means once the swapping of colours is set aside.
    pub fn count_detail(self, board: &Board, count: u128) -> Option<String> {
        match (board.colours_swap(), count) {
            (_, 1) => Some(self.exactly_one()),
            (true, 2) => Some(self.exactly_one_swapped()),
            (true, 3..) => Some(self.up_to_swapping(Count(count / 2))),
            _ => None,
        }
    }

    /// A row or a column, by number.
    pub fn rule_of(self, board: &Board) -> String {
        let has_two_colours = board.mode().colours().len() == 2;
        let queens = Count(board.size() as u128);
        if has_two_colours { self.rule_two(queens) } else { self.rule_one(queens) }
    }

    pub fn line(self, line: Axis, index: usize) -> String {
        if line == Axis::Row { self.row_number(index) } else { self.column_number(index) }
    }

    pub fn cause(self, board: &Board, cause: &Cause, most_listed: usize) -> String {
        match cause {
            Cause::Size => {
                let clash = board
                    .clashes()
                    .first()
                    .map(|clash| self.also(&self.cause_pins(clash.queens[0], clash.queens[1])));
                self.cause_size(board.size()) + &clash.unwrap_or_default()
            }
            Cause::Pins(first, second) => self.cause_pins(*first, *second),
            Cause::Line(line, index) if board.mode() == Mode::TwoColours => {
                capitalised(self.cause_line_two(&self.line(*line, *index)))
            }
            Cause::Line(line, index) => capitalised(self.cause_line_one(&self.line(*line, *index))),
            Cause::NoPlacement(colour, shortage) => {
                let verdict = colour.map_or(self.cause_none(board.size()), |colour| {
                    self.cause_none_of(&self.colour(colour))
                });
                verdict
                    + &shortage
                        .as_ref()
                        .map(|shortage| self.also(&self.shortage(shortage)))
                        .unwrap_or_default()
            }
            Cause::Single(_) => self.cause_single(),
            Cause::Overlap(Collisions::Needed(squares)) => {
                self.cause_needed(&self.listed(squares, most_listed))
            }
            Cause::Overlap(Collisions::Cover { squares, smallest }) => {
                self.cause_cover(&self.listed(squares, most_listed))
                    + &if *smallest { String::new() } else { self.cause_cover_may_shrink() }
            }
            Cause::Overlap(Collisions::TooMany) => self.cause_overlap(),
        }
    }

    fn shortage(self, shortage: &Shortage) -> String {
        let lines = Count(shortage.lines as u128);
        let left = Count(shortage.lines as u128 - 1);
        let noun = |axis| {
            self.pick(match axis {
                Axis::Row => ("row", "行"),
                Axis::Column => ("column", "列"),
                Axis::Slash => ("/ diagonal", "条 / 斜线"),
                Axis::Backslash => ("\\ diagonal", "条 \\ 斜线"),
            })
        };
        self.cause_shortage(lines, &noun(shortage.along), left, &noun(shortage.across))
    }

    /// Every size from 4 up has solutions, so there it is the pins that are in the way.
    pub fn no_repair(self, board: &Board) -> String {
        if board.size() >= 4 {
            self.beyond_repair() + &self.remove_a_pin()
        } else {
            self.beyond_repair()
        }
    }

    /// `count` is the number of solutions after the repair, if that is known.
    pub fn repair(
        self,
        board: &Board,
        repair: Option<&Repair>,
        count: Option<u128>,
        most_listed: usize,
    ) -> String {
        let Some(repair) = repair else { return self.no_repair(board) };
        let squares = self.listed(&repair.squares, most_listed);
        let advice = count.map_or_else(
            || self.repair_solves(&squares),
            |count| self.repair_gives(&squares, Count(count)),
        );
        if repair.fewest { advice } else { advice + &self.may_not_be_fewest() }
    }
}
