//! A long exposure: all that a fast search did between two frames.
//!
//! It is made from samples, and still its crowns are exact. A search never comes back to a branch
//! that it has left. So the queens that every sample starts with also stood between the samples.

use crate::board::{ByColour, Colour, Position};

#[derive(Clone)]
pub struct Exposure {
    size: usize,
    /// The queens that have stood all the time, in the order of their placing.
    steady: Vec<(Colour, Position)>,
    /// Row by row, how many samples had a queen of each colour on the square.
    sightings: Vec<ByColour<u64>>,
    samples: u64,
}

/// What an exposure shows on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sighting {
    /// She stood there throughout.
    Steady(Colour),
    /// Queens came and went. This colour stood longest, for this `share` of the time.
    Passing { colour: Colour, share: f64 },
}

impl Exposure {
    /// Starts with one sample, and so is a still picture of these queens.
    pub fn new(size: usize, standing: &[(Colour, Position)]) -> Self {
        let sightings = vec![ByColour::default(); size * size];
        let mut exposure = Self { size, steady: standing.to_vec(), sightings, samples: 0 };
        exposure.record(standing);
        exposure
    }

    /// The queens are in the order of their placing, and the search has not turned round.
    pub fn record(&mut self, standing: &[(Colour, Position)]) {
        let unmoved = self.steady.iter().zip(standing).take_while(|(old, new)| old == new).count();
        self.steady.truncate(unmoved);
        for &(colour, at) in standing {
            self.sightings[at.row * self.size + at.column][colour] += 1;
        }
        self.samples += 1;
    }

    pub fn at(&self, at: Position) -> Option<Sighting> {
        let seen = self.sightings[at.row * self.size + at.column];
        let colour = if seen.white > seen.black { Colour::White } else { Colour::Black };
        match seen[colour] {
            0 => None,
            times if times == self.samples && self.steady.contains(&(colour, at)) => {
                Some(Sighting::Steady(colour))
            }
            times => Some(Sighting::Passing { colour, share: times as f64 / self.samples as f64 }),
        }
    }
}
