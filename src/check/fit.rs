//! Finds out whether a failing program speaks another dialect than the one that was stated.
//!
//! A wrong program speaks some dialect too, so what it reads is told from how it behaves, and not
//! from whether it is right. Only then do its answers choose the mode, the size and the output.

use anyhow::Result;

use super::dialect::{Dialect, InputForm, OutputForm};
use super::mistake::{Flaw, Mistake, Whose};
use super::probe::{Probe, Score};
use crate::board::Mode;

/// The dialect that suits a program better.
#[derive(Clone, Copy)]
pub struct Fit {
    pub dialect: Dialect,
    /// A mistake in the stated dialect that would look just the same.
    pub doubt: Option<Mistake>,
}

#[derive(Clone, Copy)]
struct Candidate {
    dialect: Dialect,
    score: Score,
}

pub struct Fitting<'a> {
    pub probe: Probe<'a>,
    pub stated: Dialect,
}

/// Nearly every program with a fixed size has this one.
const USUAL_SIZE: usize = 8;

impl Fitting<'_> {
    pub fn find(&mut self) -> Result<Option<Fit>> {
        let stated = self.stated;
        let as_stated = self.probe.score(stated)?;
        if as_stated.is_perfect {
            return Ok(None);
        }
        let Some(Fit { dialect, doubt }) = self.what_it_reads()? else { return Ok(None) };
        let best = self.best_variant(dialect)?;
        if dialect.input != stated.input || dialect.is_batch != stated.is_batch {
            // Two colours are the judge's puzzle, and nobody poses that without its blocks.
            let is_the_judges = doubt.is_some() && best.dialect.mode == Mode::TwoColours;
            // That mistake would not explain another mode or another output as well.
            let has_only_another_input =
                (best.dialect.mode, best.dialect.output) == (stated.mode, stated.output);
            let doubt = doubt.filter(|_| has_only_another_input);
            return Ok((!is_the_judges).then_some(Fit { dialect: best.dialect, doubt }));
        }
        Ok(self.with_the_same_input(best, as_stated))
    }

    fn with_the_same_input(&self, best: Candidate, as_stated: Score) -> Option<Fit> {
        let (stated, dialect) = (self.stated, best.dialect);
        let fit = |doubt| Some(Fit { dialect, doubt });
        let counts_for_a_judge =
            stated.input == InputForm::Judge && stated.output == OutputForm::Count;
        let solves_the_contest = best.score.is_perfect
            && dialect.mode == Mode::TwoColours
            && stated.mode != Mode::TwoColours;
        match (stated.output, dialect.output) {
            _ if solves_the_contest => fit(None),
            // A judge's puzzle is fixed, so one colour is a mistake there, and has a name.
            _ if counts_for_a_judge && best.score.placements == 0 => None,
            _ if counts_for_a_judge => fit(Some(Mistake::PrintsBoards)),
            _ if best.score <= as_stated => None,
            (OutputForm::All, OutputForm::One) if best.score.is_perfect => {
                fit((best.score.most_boards == 1).then_some(Mistake::StopsAtFirstSolution))
            }
            (OutputForm::All, OutputForm::One) | (OutputForm::One, OutputForm::All) => {
                let dialect = Dialect { output: stated.output, ..dialect };
                (dialect != stated).then_some(Fit { dialect, doubt: None })
            }
            // One number can be right for another board by chance.
            (_, OutputForm::Count) if stated.input == InputForm::Nothing => {
                let is_another_board = (dialect.size, dialect.mode) != (stated.size, stated.mode);
                fit(is_another_board.then_some(Mistake::Miscounts))
            }
            _ => fit(None),
        }
    }

    fn with_input(&self, input: InputForm) -> Dialect {
        let is_batch = self.stated.is_batch && input.tells_the_size();
        let inverts = self.stated.inverts && input.tells_the_blocks();
        Dialect { input, is_batch, inverts, ..self.stated }
    }

    fn what_it_reads(&mut self) -> Result<Option<Fit>> {
        let certain = |dialect| Ok(Some(Fit { dialect, doubt: None }));
        if let Some(dialect) = self.form_of_its_blocks()? {
            return certain(dialect);
        }
        if self.reads_nothing()? {
            return certain(self.with_input(InputForm::Nothing));
        }
        self.reads_only_the_size()
    }

    fn form_of_its_blocks(&mut self) -> Result<Option<Dialect>> {
        let judge = self.with_input(InputForm::Judge);
        if self.stated == judge && self.probe.heeds_blocks(judge)? {
            return Ok(Some(judge));
        }
        let rows = self.with_input(InputForm::Rows);
        let mut forms = vec![judge, self.with_input(InputForm::Picture), rows];
        forms.extend((rows.size != USUAL_SIZE).then_some(Dialect { size: USUAL_SIZE, ..rows }));
        forms.sort_by_key(|&form| form != self.stated);

        // A program that reads sign by sign heeds a picture in any form, but is right in only one.
        let mut candidates = Vec::new();
        for dialect in forms {
            if self.probe.heeds_blocks(dialect)? {
                candidates.push(Candidate { dialect, score: self.best_variant(dialect)?.score });
            }
        }
        Ok(first_of_the_best(candidates).map(|best| best.dialect))
    }

    fn reads_nothing(&mut self) -> Result<bool> {
        let Some(unprompted) = self.probe.run("")? else { return Ok(false) };
        // A search that never reaches a solution prints 0 whatever it reads, and 1 if n is 0.
        if ["", "0", "1"].contains(&unprompted.output.trim()) {
            return self.probe.is_content_with("");
        }
        let mut is_always_the_same = true;
        for size in ["4\n", "5\n"] {
            is_always_the_same &=
                self.probe.run(size)?.is_some_and(|run| run.output == unprompted.output);
        }
        // It may print the time that it took.
        Ok(is_always_the_same || self.probe.is_content_with("")?)
    }

    fn reads_only_the_size(&mut self) -> Result<Option<Fit>> {
        let [four, five] = [4, 5].map(|size| [self.stated.open_board(size)]);
        let mut dialect = self.with_input(InputForm::Size);
        if self.probe.claim(dialect, &four[0])?.is_none() {
            // It may not stop until it reads a 0.
            dialect.is_batch = true;
        }
        let Some(claim) = self.probe.claim(dialect, &four[0])? else { return Ok(None) };
        let is_stated = self.stated.input == InputForm::Size;
        if is_stated || self.probe.is_content_with(&dialect.text(&four))? {
            return Ok(Some(Fit { dialect, doubt: None }));
        }

        // It waits for more: for the squares, for another size, or for the end of its input.
        let judge = self.with_input(InputForm::Judge);
        let answers_a_board_alike = self.probe.claim(judge, &four[0])? == Some(claim);
        let reads_the_squares =
            answers_a_board_alike && self.probe.is_content_with(&judge.text(&four))?;
        let heeds_the_size =
            self.probe.claim(dialect, &five[0])?.is_some_and(|other| other != claim);
        let may_ignore_blocks = answers_a_board_alike && self.stated.input.tells_the_blocks();
        let doubt =
            may_ignore_blocks.then_some(Mistake::InSearch(Flaw::IgnoresBlocks, Some(Whose::Both)));
        Ok((heeds_the_size && !reads_the_squares).then_some(Fit { dialect, doubt }))
    }

    /// The mode, the size, the convention and the output that do best with this input.
    fn best_variant(&mut self, dialect: Dialect) -> Result<Candidate> {
        let variants = self.variants(dialect);
        let likeliest = variants[0];
        let mut best = self.with_its_output(likeliest)?;
        for &variant in &variants[1..] {
            let candidate = self.with_its_output(variant)?;
            // A wrong classic program counts too many, and so may hit a count of two colours.
            let may_be_chance = variant.mode == Mode::TwoColours
                && likeliest.mode != Mode::TwoColours
                && !candidate.score.is_perfect
                && candidate.score.placements == 0;
            if candidate.score > best.score && !may_be_chance {
                best = candidate;
            }
        }
        Ok(best)
    }

    /// The likeliest first, since it wins a tie.
    fn variants(&self, dialect: Dialect) -> Vec<Dialect> {
        let one_colour =
            if dialect.mode == Mode::ByColumn { Mode::ByColumn } else { Mode::OneColour };
        let likely_mode = match dialect.input {
            input if input == self.stated.input || input == InputForm::Judge => dialect.mode,
            _ => one_colour,
        };
        let other_mode = if likely_mode == one_colour { Mode::TwoColours } else { one_colour };
        let other_sizes = match dialect.input {
            InputForm::Nothing => (4..=14).collect(),
            InputForm::Rows => (4..=10).collect(),
            _ => Vec::new(),
        };

        let mut variants = Vec::new();
        for size in [dialect.size].into_iter().chain(other_sizes) {
            // Counting two colours on the largest boards would keep the user waiting.
            let is_quick = |&mode: &Mode| mode == one_colour || size <= 10 || size == dialect.size;
            for mode in [likely_mode, other_mode].into_iter().filter(is_quick) {
                let variant = Dialect { size, mode, ..dialect };
                variants.push(variant);
                if dialect.input.tells_the_blocks() {
                    variants.push(Dialect { inverts: !dialect.inverts, ..variant });
                }
            }
        }
        variants
    }

    fn with_its_output(&mut self, dialect: Dialect) -> Result<Candidate> {
        let listed = self.probe.score(Dialect { output: OutputForm::All, ..dialect })?;
        let count = Dialect { output: OutputForm::Count, ..dialect };
        let one = Dialect { output: OutputForm::One, is_batch: false, ..dialect };
        let dialect = match listed.most_boards {
            0 => count,
            1 => one,
            // Some tasks ask for the first few solutions, and then for the total.
            _ if !listed.is_perfect
                && self.probe.score(count)?.is_perfect
                && self.probe.score(one)?.is_perfect =>
            {
                one
            }
            _ => Dialect { output: OutputForm::All, is_batch: false, ..dialect },
        };
        Ok(Candidate { dialect, score: self.probe.score(dialect)? })
    }
}

fn first_of_the_best(candidates: Vec<Candidate>) -> Option<Candidate> {
    candidates.into_iter().rev().max_by_key(|candidate| candidate.score)
}
