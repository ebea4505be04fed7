//! The arguments of `queens check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::analysis::diagnosis::{Dialect, InputForm, MOST_LISTED, OutputForm};
use crate::board::Board;
use crate::cli::language::lang;
use crate::cli::options::{TextOrJson, any_whole, one_of, whole};
use crate::cli::settings::Settings;
use crate::text::Count;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = lang().help_check_input(), long, value_name = "FORM", default_value = "judge", value_parser = one_of(&InputForm::ALL, InputForm::name))]
    input: InputForm,
    #[arg(help = lang().help_check_output(), long, value_name = "FORM", default_value = "count", value_parser = one_of(&OutputForm::ALL, OutputForm::name))]
    output: OutputForm,
    #[arg(help = lang().help_batch(), long)]
    batch: bool,
    #[arg(help = lang().help_max_size(), short = 'n', long, value_name = "N", default_value_t = 8, value_parser = whole(4_usize..=14))]
    max_size: usize,
    #[arg(help = lang().help_check_boards(), long, value_name = "K", default_value_t = 60, value_parser = whole(1_usize..=100_000))]
    pub boards: usize,
    #[arg(help = lang().help_check_seed(), long, value_name = "S", default_value_t = 1, value_parser = any_whole::<u64>)]
    pub seed: u64,
    #[arg(help = lang().help_timeout(), long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    #[arg(help = lang().help_check_format(), long, value_enum, default_value_t)]
    pub format: TextOrJson,
    #[arg(help = lang().help_save(), long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(help = lang().help_command(), value_name = "CMD", required_unless_present = "save", trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| lang().expected_seconds())
}

impl Arguments {
    /// The dialect that the program is said to speak.
    pub fn dialect(&self, settings: &Settings) -> Result<Dialect> {
        let lang = lang();
        let largest = settings.reading.with_mode(Board::open(self.max_size)?);
        if self.batch {
            ensure!(self.input.tells_the_size(), lang.batch_needs_sizes(self.input.name()));
            ensure!(self.output == OutputForm::Count, lang.batch_needs_counts(self.output.name()));
        }
        if self.output == OutputForm::All {
            let count = settings.solver.count(&largest)?;
            ensure!(
                count <= MOST_LISTED,
                lang.too_many_to_print(self.max_size, Count(count), Count(MOST_LISTED))
            );
        }
        Ok(Dialect {
            input: self.input,
            output: self.output,
            mode: largest.mode(),
            size: self.max_size,
            inverts: settings.reading.inverts,
            is_batch: self.batch,
        })
    }
}
