//! Saving the solutions that are being stepped through, as `queens list` prints them.
//!
//! ```text
//! which form? ──▶ how many? ──▶ which file? ──▶ replace it? ──▶ the workspace's export
//!                 (if it is huge)               (if it exists)
//! ```

use std::path::Path;

use super::run::Run;
use super::side_list::{Sequence, from_the_start};
use crate::format::{SolutionFormat, SolutionWriter, board_keys_as_text, printable_path};
use crate::text::{Bytes, Count, Lang};
use crate::tui::effect::Effect;
use crate::tui::overlay::{self, Choice, Extent, Menu, Prompt, Purpose, Question, SavingStage};
use crate::tui::store::export::{Export, Listed, Listing};
use crate::tui::store::files::{is_one_file, unused_name};
use crate::tui::workspace::Workspace;

/// In bytes. A larger file is asked about.
const HUGE: f64 = 1e8;
/// A larger one is not offered, since it would only fill the disk.
const HOPELESS: f64 = 1e12;

pub fn ask_for_the_form(run: &Run, workspace: &Workspace) -> Effect {
    let lang = workspace.lang;
    if workspace.export.is_some() {
        return Effect::Complain(lang.still_saving());
    }
    let Some(shown) = run.shown() else { return Effect::Complain(lang.no_solution_shown()) };
    let count = count(run);
    let answers = SolutionFormat::ALL.map(|format| {
        let size = count.map(|count| Bytes(count * bytes_of(&shown, format, workspace)));
        let label = lang.form_of_solutions(format, size);
        (label, answer(SavingStage::Form, Extent { format, limit: None }, ""))
    });
    let note = what_is_saved(run, lang);
    Menu::asking(lang.save_solutions_title(), note, answers.into()).into()
}

fn what_is_saved(run: &Run, lang: Lang) -> String {
    let which = match sequence(run) {
        None => lang.saves_all_in_order(),
        Some(Sequence::Distinct) => lang.saves_the_distinct(),
        Some(Sequence::AnyOrder) => lang.saves_in_any_order(),
    };
    if run.filters.is_empty() { which } else { which + &lang.also(&lang.saves_the_filtered()) }
}

/// Takes the answer of one stage, and goes on to the next. The error is for the prompt to show.
pub fn go_on(
    run: &Run,
    stage: SavingStage,
    extent: Extent,
    text: &str,
    workspace: &mut Workspace,
) -> Result<Effect, String> {
    let lang = workspace.lang;
    let path = overlay::path(text);
    let name = printable_path(&path);
    let open_file = workspace.document.origin().path();
    match stage {
        SavingStage::Form => Ok(ask_how_many(run, extent, workspace)),
        SavingStage::Amount => Ok(ask_for_the_file(extent)),
        SavingStage::File if text.trim().is_empty() => Err(lang.needs_a_name()),
        SavingStage::File if open_file.is_some_and(|open| is_one_file(open, &path)) => {
            Err(lang.is_the_open_file(&name))
        }
        SavingStage::File if path.is_file() => {
            let replace = answer(SavingStage::Replacing, extent, text);
            Ok(Menu::replace(lang, lang.already_exists(&name), replace).into())
        }
        SavingStage::File | SavingStage::Replacing => {
            let export = Export::start(&workspace.jobs, &path, listing(run, extent, workspace))
                .map_err(|error| lang.export_failed(&name, &lang.io_error(&error)))?;
            workspace.export = Some(export);
            Ok(Effect::ClearNotice)
        }
    }
}

fn answer(stage: SavingStage, extent: Extent, text: &str) -> Choice {
    Choice::Typed(Purpose::ForTheView(Question::Saving(stage, extent)), text.into())
}

/// The safe answer comes first: as many as make a file that is not huge.
fn ask_how_many(run: &Run, extent: Extent, workspace: &Workspace) -> Effect {
    let lang = workspace.lang;
    let Some(shown) = run.shown() else { return Effect::Complain(lang.no_solution_shown()) };
    let bytes = bytes_of(&shown, extent.format, workspace);
    let size = count(run).map(|count| count * bytes);
    if size.is_some_and(|size| size <= HUGE) {
        return ask_for_the_file(extent);
    }
    let limit = 10_usize.pow((HUGE / bytes).log10() as u32);
    let first = Extent { limit: Some(limit), ..extent };
    let first_size = Bytes(limit as f64 * bytes);
    let first_label = lang.only_the_first(Count(limit as u128), first_size);
    let mut answers = vec![(first_label, answer(SavingStage::Amount, first, ""))];
    if size.is_none_or(|size| size <= HOPELESS) {
        answers.push((lang.all_of_them(), answer(SavingStage::Amount, extent, "")));
    }
    let warning = size.map_or(lang.size_is_unknown(), |size| lang.would_take(Bytes(size)));
    Menu::asking(lang.huge_file_title(), warning, answers).into()
}

fn ask_for_the_file(extent: Extent) -> Effect {
    let extension = if extent.format == SolutionFormat::Json { "jsonl" } else { "txt" };
    let suggestion = unused_name(Path::new("solutions"), 1, extension);
    let purpose = Purpose::ForTheView(Question::Saving(SavingStage::File, extent));
    Prompt::new(purpose, None, &suggestion.to_string_lossy()).into()
}

/// An unnumbered solution is on the board only where those in order do not come.
fn sequence(run: &Run) -> Option<Sequence> {
    let is_unnumbered = run.shown().is_some_and(|shown| shown.number.is_none());
    let chosen = run.side_list.as_ref().map(|list| list.sequence);
    chosen.or(is_unnumbered.then_some(Sequence::AnyOrder))
}

/// About how many solutions would be saved. Classes that have not been counted are taken to be as
/// many as the solutions.
fn count(run: &Run) -> Option<f64> {
    let classes = run.outlook.classes.filter(|_| run.shows_only_distinct());
    classes.map(|classes| classes as f64).or(run.rough_total())
}

/// Every solution of a board takes about as many.
fn bytes_of(listed: &Listed, format: SolutionFormat, workspace: &Workspace) -> f64 {
    let mut text = Vec::new();
    let mut writer = SolutionWriter::new(&mut text, format);
    writer.name_the_board(|| board_keys(workspace));
    // Writing to memory cannot fail.
    let _ = writer.write(workspace.board(), listed.number, &listed.solution);
    text.len() as f64
}

fn board_keys(workspace: &Workspace) -> String {
    board_keys_as_text(workspace.document.origin().path(), workspace.document.page() + 1)
}

fn listing(run: &Run, extent: Extent, workspace: &Workspace) -> Listing {
    let filters = run.filters.clone();
    let sequence = sequence(run);
    let limit = extent.limit.unwrap_or(usize::MAX);
    let all = if run.shows_only_distinct() { run.outlook.classes } else { run.total() };
    Listing {
        board: workspace.board().clone(),
        format: extent.format,
        board_keys: board_keys(workspace),
        total: extent.limit.map(|limit| limit as u128).or(all),
        solutions: Box::new(move |solver| {
            Box::new(from_the_start(solver, &filters, sequence).take(limit))
        }),
    }
}
