//! A part of a search's tree, in which all that is left out is folded away.

use super::path::NodeStatus;
use crate::board::Position;
use crate::search::effort::{Effort, Prospect};
use crate::search::order::Slot;

#[derive(Clone, Debug)]
pub struct Folded {
    pub role: Role,
    /// The work below it, whether or not its children are here. That of a pruned node is the
    /// textbook search's.
    pub below: Effort,
    pub status: NodeStatus,
    pub sight: Sight,
    /// Only in the tree of someone's own program.
    pub blame: Option<Blame>,
    /// Empty where the node is folded. A leaf has only those that are pruned.
    pub children: Vec<Folded>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Queen(Placement),
    Refused(Placement),
    /// A queen that the textbook search would place, below a node where `forward` turns back.
    Pruned(Placement),
    /// All such queens below one node, where they are too many to draw.
    PrunedPart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub slot: Slot,
    /// How far along the slot's line the square is.
    pub index: u8,
    pub at: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    Illegal,
    /// The program never placed this queen, though a solution lies below her.
    Skipped,
}

impl Blame {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Illegal => "!",
            Self::Skipped => "?",
        }
    }
}

/// How much of a node is told, where what the search has still to do is kept from a class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Hidden,
    /// The node, but not how it ends.
    Unfinished,
    Whole,
}

/// What stands for all that is below a node whose children are not drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Solution,
    DeadEnd,
    /// There is more, which is folded away.
    Folded(Prospect),
}

impl Folded {
    pub fn new(role: Role, below: Effort) -> Self {
        Self {
            role,
            below,
            status: NodeStatus::Done,
            sight: Sight::Whole,
            blame: None,
            children: Vec::new(),
        }
    }

    /// The same node, with all that is below it folded away.
    pub fn closed(&self) -> Self {
        Self { children: Vec::new(), ..*self }
    }

    pub fn placement(&self) -> Option<Placement> {
        match self.role {
            Role::Queen(placement) | Role::Refused(placement) | Role::Pruned(placement) => {
                Some(placement)
            }
            Role::Start | Role::PrunedPart => None,
        }
    }

    /// The child whose queen stands this far along her line.
    pub fn child(&self, index: u8) -> Option<&Self> {
        self.children
            .iter()
            .find(|child| matches!(child.role, Role::Queen(queen) if queen.index == index))
    }

    /// With the placing and lifting of its own queen.
    pub fn effort(&self) -> Effort {
        if self.placement().is_some() { self.below.with_its_queen() } else { self.below }
    }

    /// What follows its name in a picture.
    pub fn sign_of_blame(&self) -> &'static str {
        self.blame.map_or("", Blame::sign)
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.role, Role::Refused(_))
    }

    pub fn is_pruned(&self) -> bool {
        matches!(self.role, Role::Pruned(_) | Role::PrunedPart)
    }

    /// The work that the textbook search would add below it, as far as the tree is unfolded.
    pub fn saved(&self) -> Effort {
        let saved = |child: &Self| if child.is_pruned() { child.effort() } else { child.saved() };
        self.children.iter().map(saved).sum()
    }

    /// The same leaf, with one node for all that is pruned below it.
    pub fn with_one_pruned_part(&self, work: Effort) -> Self {
        let sight = self.children.first().map_or(Sight::Whole, |child| child.sight);
        let part = Self { sight, ..Self::new(Role::PrunedPart, work) };
        Self { children: vec![part], ..*self }
    }

    /// `None` if the search goes on below it, and for a queen that it does not place.
    pub fn ending(&self) -> Option<Ending> {
        let is_placed =
            !self.is_refused() && !self.is_pruned() && self.blame != Some(Blame::Skipped);
        if !is_placed || !self.children.iter().all(Self::is_pruned) {
            None
        } else if self.below.placed > 0.0 {
            Some(Ending::Folded(self.below.prospect()))
        } else if self.below.prospect() == Prospect::Solutions {
            Some(Ending::Solution)
        } else {
            Some(Ending::DeadEnd)
        }
    }

    /// Whether it may be drawn as holding solutions.
    pub fn shows_solutions(&self) -> bool {
        self.sight == Sight::Whole && self.below.prospect() == Prospect::Solutions
    }
}
