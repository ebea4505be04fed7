//! One size for each branch of a fork, from two estimates of each.
//!
//! On a large board two estimates of one branch can differ a thousandfold, and a picture of them
//! would show differences that are only noise. So each is drawn towards the branches' mean, by as
//! much as the disagreement within the pairs explains the spread between them. This is a shrinkage
//! estimate (empirical Bayes, as in James and Stein's), made on the logarithms of the steps.

use crate::search::effort::Effort;

/// Independent estimates of one branch. Both are exact if the branch is small.
#[derive(Clone, Copy)]
pub(super) struct TwoEstimates {
    pub first: Effort,
    pub second: Effort,
}

impl TwoEstimates {
    fn mean_steps(self) -> f64 {
        (self.first.steps + self.second.steps) / 2.0
    }

    fn mean_log(self) -> f64 {
        (self.first.steps.ln() + self.second.steps.ln()) / 2.0
    }

    /// The variance of [`Self::mean_log`], as far as two estimates can tell it.
    fn noise(self) -> f64 {
        (self.first.steps.ln() - self.second.steps.ln()).powi(2) / 4.0
    }
}

/// The sum of the steps stays as it was. Exact sizes are left alone.
pub(super) fn shrunk_together(branches: &[TwoEstimates]) -> Vec<Effort> {
    let sampled: Vec<_> = branches.iter().copied().filter(|pair| !pair.first.is_exact).collect();
    let centre = mean(&sampled, TwoEstimates::mean_log);
    let spread = mean(&sampled, |pair| (pair.mean_log() - centre).powi(2));
    let noise = mean(&sampled, TwoEstimates::noise);
    // The share of the spread that is real.
    let trust = if spread > noise { 1.0 - noise / spread } else { 0.0 };

    let weight = |pair: TwoEstimates| (trust * (pair.mean_log() - centre)).exp();
    let steps_for_each_weight = mean(&sampled, TwoEstimates::mean_steps) / mean(&sampled, weight);
    let shrunk = |&pair: &TwoEstimates| {
        if pair.first.is_exact {
            return pair.first;
        }
        let both = pair.first + pair.second;
        both.scaled(steps_for_each_weight * weight(pair) / both.steps)
    };
    branches.iter().map(shrunk).collect()
}

fn mean(pairs: &[TwoEstimates], value: impl Fn(TwoEstimates) -> f64) -> f64 {
    pairs.iter().copied().map(value).sum::<f64>() / pairs.len() as f64
}
