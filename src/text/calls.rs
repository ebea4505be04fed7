//! The lines of the call stack, on the screen, on a slide and on the web page.

use super::{Count, Lang};
use crate::search::{Beat, Moment, Step};

impl Lang {
    pub fn call_name(self, depth: usize) -> String {
        format!("place({depth})")
    }

    /// The call's name, and then all that there is to say of it.
    pub fn call_in_full(self, moment: &Moment, depth: usize) -> String {
        let details = self.call_details(moment, depth).join(&self.listed_with());
        self.caption_with(&self.call_name(depth), &details)
    }

    /// What there is to say of a call, most important first.
    pub fn call_details(self, moment: &Moment, depth: usize) -> Vec<String> {
        let names = moment.order.names();
        let call = moment.calls[depth];
        let is_running = depth == moment.depth();
        let mut details = Vec::new();
        if !names.argument_is_the_line() {
            details.extend(call.slot.map(|slot| self.slot_label(moment.order, slot)));
        }
        if is_running && moment.beat == Beat::Return {
            details
                .push(call.found.map_or(self.call_returns_uncounted(), |found| {
                    self.call_returns(Count(found))
                }));
            return details;
        }
        details.push(match (call.reached, moment.step) {
            (Some(index), _) => format!("{} = {index}", names.across),
            (None, Step::Solution(_)) => return vec![self.call_has_a_solution()],
            (None, Step::Dead(_)) => self.call_is_dead(),
            (None, _) if moment.beat == Beat::Loop => "found = 0".into(),
            (None, _) => self.call_starts(),
        });
        if let Some(found @ 1..) = call.found {
            details.push(format!("found = {found}"));
        }
        if !is_running {
            details.push(self.call_waits());
        }
        details
    }
}
