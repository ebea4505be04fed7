//! Boards in brackets: JSON, Python, NumPy, Java, C and MiniZinc.
//!
//! A board is a list of rows. A row is a list of values, a string such as `"..#."`, or the values
//! before a bar. Whatever stands around the board is text, and so are the brackets of outer lists.

use std::io::BufRead;

use super::tokens::Tokens;
use crate::board::MAX_SIZE;
use crate::format::read::above::Above;
use crate::format::read::doubt::Doubt;
use crate::format::read::error::{Fault, Foreign, Read};
use crate::format::read::grid::Grid;
use crate::format::read::lines::Lines;
use crate::format::read::row::{self, BRACKETS, Row};
use crate::format::spelling::{is_number, is_separator, words};

/// A list whose name has one of these at the start of a word may write 1 for a block.
const NAMES_OF_BLOCKS: [&str; 5] = ["block", "hole", "obstacle", "forbid", "wall"];

pub struct List {
    pub grid: Grid,
    /// How far into the next line the list has ended.
    pub end: usize,
}

/// Where a board's bracket opens in the next line, from this offset on.
pub fn find(lines: &mut Lines<impl BufRead>, from: usize) -> Read<Option<usize>> {
    let Some(line) = lines.peek(0)? else { return Ok(None) };
    for (index, _) in line.text[from..].match_indices(['[', '{', '(']) {
        let offset = from + index;
        if Rows::new(lines, offset)?.are_a_board(is_named(&line.text[..offset]))? {
            return Ok(Some(offset));
        }
    }
    Ok(None)
}

pub fn read(
    lines: &mut Lines<impl BufRead>,
    offset: usize,
    above: &Above,
    stated: Option<usize>,
    mut grid: Grid,
) -> Read<List> {
    let first = lines.peek(0)?.unwrap_or_default();
    let before = &first.text[..offset];
    let title = above.title.as_ref().filter(|title| title.text.ends_with(['=', ':']));
    let name = title.filter(|_| !is_named(before)).map_or(before, |title| &title.text);

    let mut rows = Rows::new(lines, offset)?;
    let mut all = Vec::new();
    while let Some(cells) = rows.next()?.row().map_err(|fault| rows.tokens.fault(fault))? {
        all.push((cells, rows.tokens.line()));
    }
    let is_a_pair = |cells: &[String]| cells.len() == 2 && cells.iter().all(|it| is_number(it));
    let is_two_by_two = all.len() == 2 && (stated.is_some() || !is_named(name));
    if all.iter().all(|(cells, _)| is_a_pair(cells)) && !is_two_by_two {
        return Err(Fault::Foreign(Foreign::Coordinates).at(&first));
    }
    let mut size = stated;
    for (count, (cells, line)) in all.iter().enumerate() {
        let signs = row::signs(&borrowed(cells)).map_err(|fault| fault.at(line))?;
        grid.extend(&signs).map_err(|fault| fault.at(line))?;
        match *size.get_or_insert(signs.len()) {
            size if size > MAX_SIZE => return Err(Fault::BadSize(size.to_string()).at(line)),
            size if size != signs.len() => {
                return Err(Fault::Ragged { found: signs.len(), size }.at(line));
            }
            size if size == count => return Err(Fault::ExtraRow { size }.at(line)),
            _ => {}
        }
    }
    if let Some(size) = size.filter(|&size| size != all.len()) {
        return Err(rows.tokens.fault(Fault::NotSquare { rows: all.len(), size }));
    }
    if grid.alphabet() == Some(row::Alphabet::Digits) && names_blocks(name) {
        grid.doubt = Some(Doubt::NamedForBlocks);
    }
    Ok(List { grid, end: rows.tokens.take_the_lines_above() })
}

/// The end of what stands before a list, without the brackets of outer lists. One line may hold
/// thousands of lists, so it does not reach far back.
fn name_in(before: &str) -> &str {
    const LONGEST: usize = 80;
    let start = before.char_indices().nth_back(LONGEST).map_or(0, |(index, _)| index);
    let name = before[start..].trim_end_matches(|c| "[{( ".contains(c));
    name.rsplit(',').next().unwrap_or_default()
}

fn is_named(before: &str) -> bool {
    name_in(before).contains(char::is_alphabetic)
}

/// `is_blocked` and `isBlocked` do, but `unblocked` does not.
fn names_blocks(before: &str) -> bool {
    let name = name_in(before);
    let lower = name.to_ascii_lowercase();
    let starts_a_word = |index: usize| {
        !name[..index].ends_with(char::is_alphabetic)
            || name[index..].starts_with(char::is_uppercase)
    };
    NAMES_OF_BLOCKS.iter().flat_map(|word| lower.match_indices(word)).any(|it| starts_a_word(it.0))
}

fn borrowed(cells: &[String]) -> Vec<&str> {
    cells.iter().map(String::as_str).collect()
}

/// The rows of one list.
struct Rows<'a, R> {
    tokens: Tokens<'a, R>,
    closer: char,
    has_inner_lists: bool,
}

enum Item {
    Row(Vec<String>),
    End,
    /// This is no list of rows.
    Broken,
}

impl Item {
    fn row(self) -> Result<Option<Vec<String>>, Fault> {
        match self {
            Self::Row(cells) => Ok(Some(cells)),
            Self::End => Ok(None),
            Self::Broken => Err(Fault::Brackets),
        }
    }
}

fn closer_of(opener: &str) -> Option<char> {
    match opener {
        "[" => Some(']'),
        "{" => Some('}'),
        "(" => Some(')'),
        _ => None,
    }
}

impl<'a, R: BufRead> Rows<'a, R> {
    /// The list's bracket is this far into the next line.
    fn new(lines: &'a mut Lines<R>, offset: usize) -> Read<Self> {
        let is_in_a_word = |c| !is_separator(c) && !BRACKETS.contains(&c);
        let mut tokens = Tokens::new(lines, offset, is_in_a_word)?;
        let closer = closer_of(tokens.next()?).unwrap_or_default();
        Ok(Self { tokens, closer, has_inner_lists: false })
    }

    /// By the rule for lines: the first two rows are squares, or have the shape of a picture. Pairs
    /// of numbers count too, to be refused as coordinates, unless they are a program's directions.
    fn are_a_board(&mut self, is_named: bool) -> Read<bool> {
        let Item::Row(first) = self.next()? else { return Ok(false) };
        let first_row = Row::of_cells(&borrowed(&first));
        let second = match self.next()? {
            Item::Row(second) => second,
            Item::End => {
                // `used = {{0}}` is code.
                let is_meant = |row: Row| {
                    row.width() == 1 && (!is_named || row.alphabet != row::Alphabet::Digits)
                };
                return Ok(self.has_inner_lists && first_row.is_some_and(is_meant));
            }
            Item::Broken => return Ok(false),
        };
        let is_a_pair =
            |row: &[String]| row.len() == 2 && row.iter().all(|it| it.parse::<u8>().is_ok());
        if is_a_pair(&first) && is_a_pair(&second) {
            let is_negative =
                |item| matches!(item, Item::Row(row) if row.iter().any(|it| it.starts_with('-')));
            return Ok(match self.next()? {
                third @ Item::Row(_) => !is_negative(third) && !is_negative(self.next()?),
                _ => true,
            });
        }
        let are_squares = first_row.is_some_and(|first| {
            let second = Row::of_cells(&borrowed(&second));
            let is_wide = first.width() > 1 && first.alphabet == row::Alphabet::Digits;
            first.is_unmistakable()
                || second.is_some_and(|it| is_wide || first.width() > 1 && it.fits_with(&first))
        });
        let signs_of = |row: &[String]| row::signs(&borrowed(row)).unwrap_or_default();
        Ok(are_squares
            || row::are_alike(&first, &second)
            || row::are_alike(&signs_of(&first), &signs_of(&second)))
    }

    fn next(&mut self) -> Read<Item> {
        let mut values: Vec<String> = Vec::new();
        let mut inner_closer = None;
        loop {
            // An open bracket in a title must not take in the board below it.
            if values.len() > 2 * MAX_SIZE {
                return Ok(Item::Broken);
            }
            let token = self.tokens.peek()?.to_owned();
            let closes = |closer: char| token.parse() == Ok(closer);
            if inner_closer.is_none() && closes(self.closer) && !values.is_empty() {
                break;
            }
            self.tokens.next()?;
            let is_at_the_start = inner_closer.is_none() && values.is_empty();
            match token.as_str() {
                "," => {}
                "|" if is_at_the_start => {}
                "|" if inner_closer.is_none() => break,
                "[" | "{" | "(" if is_at_the_start => {
                    self.has_inner_lists = true;
                    inner_closer = closer_of(&token);
                }
                _ if inner_closer.is_some_and(closes) => break,
                _ if is_at_the_start && closes(self.closer) => return Ok(Item::End),
                "" | ";" | "|" | "[" | "{" | "(" | "]" | "}" | ")" => return Ok(Item::Broken),
                _ => match string_of_signs(&token) {
                    Some(cells) if is_at_the_start => return Ok(Item::Row(cells)),
                    // A list of strings within a list is a board within a list of boards.
                    Some(cells) if Row::of_cells(&borrowed(&cells)).is_some() => {
                        return Ok(Item::Broken);
                    }
                    _ => values.push(value(&token).to_owned()),
                },
            }
        }
        Ok(Item::Row(values))
    }
}

/// A string with only spaces in it is an open square.
fn value(token: &str) -> &str {
    match token.trim_matches(['"', '\'', ' ']) {
        "" => ".",
        value => row::plain(value),
    }
}

/// The cells of a token that is a whole row, such as `"..#."` or `". . # ."`.
fn string_of_signs(token: &str) -> Option<Vec<String>> {
    let value = value(token);
    let is_a_row = value.chars().nth(1).is_some() && !is_number(token);
    is_a_row.then(|| words(value).map(String::from).collect())
}
