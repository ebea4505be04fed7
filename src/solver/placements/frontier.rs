//! Partial placements in bulk, and the portable form of the step that extends them.
//!
//! A partial placement is a few 32-bit fields. Each field has its own array, so that a vector
//! holds the same field of several placements.

/// How many partial placements one step takes. Small enough for the busy rows to stay in cache.
pub const BATCH: usize = 256;
/// A batch of children can join a batch less one, and a vector may overhang the end.
const CAPACITY: usize = 2 * BATCH + 16;

pub const COLUMNS: usize = 0;
pub const SLASHES: usize = 1;
pub const BACKSLASHES: usize = 2;
/// The squares of the next row that are free and have not been tried. Never zero.
pub const UNTRIED: usize = 3;
/// From here on the fields record the queens, which only listing needs.
pub const PATH: usize = 4;
pub const MOST_FIELDS: usize = PATH + 4;
pub const QUEENS_PER_FIELD: usize = 6;

/// The partial placements that wait at one depth.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Frontier {
    pub fields: [[u32; CAPACITY]; MOST_FIELDS],
    pub len: usize,
}

impl Frontier {
    pub const EMPTY: Self = Self { fields: [[0; CAPACITY]; MOST_FIELDS], len: 0 };

    /// The column of the queen that placement `index` put down at `depth`.
    pub fn queen(&self, index: usize, depth: usize) -> u8 {
        let field = self.fields[PATH + depth / QUEENS_PER_FIELD][index];
        ((field >> (5 * (depth % QUEENS_PER_FIELD))) + 1) as u8 & 31
    }
}

/// A row's open squares, and the shifts between its columns and the two sets of diagonals.
#[derive(Clone, Copy)]
pub struct Row {
    pub open: u32,
    pub slash: u32,
    pub backslash: u32,
}

impl Row {
    fn free(self, state: &[u32]) -> u32 {
        self.open
            & !(state[COLUMNS]
                | state[SLASHES] >> self.slash
                | state[BACKSLASHES] >> self.backslash)
    }
}

/// What it takes to place a queen at one depth.
pub struct Extension<'a> {
    pub depth: usize,
    pub row: Row,
    pub next: Row,
    /// Rows further on: a child that leaves one of them no square is dropped at once.
    pub ahead: &'a [Row],
    /// So is a child that leaves one of these columns no square. This can be told only when `ahead`
    /// has all the remaining rows; until then the set is empty.
    pub columns: u32,
}

/// Near the bottom a step looks at every remaining row, if there are no more than this.
pub const MOST_AHEAD: usize = 5;

impl<'a> Extension<'a> {
    /// The steps that fill these rows in order. The last row needs none.
    pub fn all(rows: &'a [Row]) -> Vec<Self> {
        /// Higher up few rows are ever empty, and looking further would cost more than it saves.
        const USUALLY_AHEAD: usize = 2;
        let all_columns = rows.iter().fold(0, |columns, row| columns | row.open);
        let step = |depth: usize| {
            let (ahead, columns) = match &rows[depth + 2..] {
                rest if rest.len() <= MOST_AHEAD => (rest, all_columns),
                rest => (&rest[..USUALLY_AHEAD], 0),
            };
            Self { depth, row: rows[depth], next: rows[depth + 1], ahead, columns }
        };
        (0..rows.len() - 1).map(step).collect()
    }
}

/// Gives each of the newest [`BATCH`] parents its next child, and keeps the parents that have more
/// to try and the children that can go on. No branch depends on a single placement.
pub fn extend<const FIELDS: usize>(
    parents: &mut Frontier,
    children: &mut Frontier,
    step: &Extension,
) {
    let start = parents.len.saturating_sub(BATCH);
    let mut kept = start;
    let mut born = children.len;
    for index in start..parents.len {
        let mut parent: [u32; FIELDS] = std::array::from_fn(|field| parents.fields[field][index]);
        let queen = parent[UNTRIED] & parent[UNTRIED].wrapping_neg();
        parent[UNTRIED] ^= queen;

        let mut child = parent;
        child[COLUMNS] |= queen;
        child[SLASHES] |= queen << step.row.slash;
        child[BACKSLASHES] |= queen << step.row.backslash;
        child[UNTRIED] = step.next.free(&child);
        if let Some(path) = child.get_mut(PATH + step.depth / QUEENS_PER_FIELD) {
            // One less than the column, modulo 32: it is what the vector form gets for free.
            *path |= ((queen.trailing_zeros() + 31) & 31) << (5 * (step.depth % QUEENS_PER_FIELD));
        }

        let mut least = child[UNTRIED];
        let mut reached = child[UNTRIED] | child[COLUMNS];
        for free in step.ahead.iter().map(|row| row.free(&child)) {
            least = least.min(free);
            reached |= free;
        }

        for field in 0..FIELDS {
            parents.fields[field][kept] = parent[field];
            children.fields[field][born] = child[field];
        }
        kept += usize::from(parent[UNTRIED] != 0);
        born += usize::from((least != 0) & (step.columns & !reached == 0));
    }
    parents.len = kept;
    children.len = born;
}
