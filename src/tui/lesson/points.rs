//! The lessons in `assets/lessons`, built into the program.
//!
//! A blank line divides the points. Each line of a point is `name: value`, and one that starts with
//! `#` is a comment. [`LessonPoint::parse`] has the names.

use anyhow::{Context, Result, bail};

use crate::board::{Board, Mode};
use crate::format::Preset;
use crate::search::{Beat, Path, Strategy};
use crate::text::Lang;

#[derive(Clone)]
pub struct LessonPoint {
    pub board: Board,
    pub stage: Stage,
    pub strategy: Strategy,
    pub step: u64,
    pub beat: Beat,
    /// The node that is chosen in the tree.
    pub node: Option<Path>,
    english: String,
    chinese: String,
}

/// Where a point is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Watch,
    YourTurn,
    Tree,
    Compare,
}

/// `None` if the preset is no lesson.
pub fn points_of(preset: Preset) -> Option<Vec<LessonPoint>> {
    let text = match preset {
        Preset::Backtracking => include_str!("../../../assets/lessons/backtracking.txt"),
        Preset::Pruning => include_str!("../../../assets/lessons/pruning.txt"),
        Preset::Cost => include_str!("../../../assets/lessons/cost.txt"),
        _ => return None,
    };
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let points: Result<_> = paragraphs.map(LessonPoint::parse).collect();
    Some(points.expect("the tests give every lesson"))
}

impl LessonPoint {
    pub fn words(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.english,
            Lang::Zh => &self.chinese,
        }
    }

    fn parse(lines: &[&str]) -> Result<Self> {
        let given =
            |name: &str| lines.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        let needed = |name: &'static str| given(name).context(name);
        let mode = match needed("colours")? {
            "1" => Mode::OneColour,
            "2" => Mode::TwoColours,
            other => bail!("colours: {other}"),
        };
        let stage = match needed("view")? {
            "watch" => Stage::Watch,
            "your turn" => Stage::YourTurn,
            "tree" => Stage::Tree,
            "compare" => Stage::Compare,
            other => bail!("view: {other}"),
        };
        let beat = match given("then") {
            None => Beat::Step,
            Some("call") => Beat::Call,
            Some("loop") => Beat::Loop,
            Some("return") => Beat::Return,
            Some(other) => bail!("then: {other}"),
        };
        let search = needed("search")?;
        let strategy = Strategy::ALL.into_iter().find(|strategy| strategy.name() == search);
        let columns = |node: &str| node.split(' ').map(str::parse::<u8>).collect();
        Ok(Self {
            board: Board::open(needed("size")?.parse()?)?.with_mode(mode),
            stage,
            strategy: strategy.context("search")?,
            step: given("step").map_or(Ok(0), str::parse)?,
            beat,
            node: given("node").map(columns).transpose()?,
            english: needed("en")?.into(),
            chinese: needed("zh")?.into(),
        })
    }
}
