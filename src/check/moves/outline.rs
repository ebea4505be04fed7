//! A recording's tree, in the form in which any search's tree is drawn.

use super::record::{Event, NodeId, Recording};
use crate::search::{
    Blame, Effort, Folded, NodeStatus, Outline, Outlined, Path, Role, Sight, TreePosition, Wanted,
};
use crate::solver::{Solver, Stopped};

const ROOT: NodeId = NodeId(0);

impl Recording {
    /// Adds up what is below each node. Children come after their parents, so one pass back does it.
    pub(super) fn measure(&mut self) {
        for id in (0..self.nodes.len()).rev() {
            let event = self.frames[self.nodes[id].frame].event;
            self.nodes[id].solutions += usize::from(matches!(event, Event::Solve(_)));
            let node = &self.nodes[id];
            let placed = node.placed + usize::from(!matches!(event, Event::Skip(_)));
            let solutions = node.solutions;
            if let Some(link) = node.link {
                self.nodes[link.parent.0].placed += placed;
                self.nodes[link.parent.0].solutions += solutions;
            }
        }
    }

    /// Where a frame is in the tree. A program may try a line's squares in any order, so here
    /// `next_try` only tells which branch it has just left.
    pub fn position(&self, place: usize) -> TreePosition {
        let frame = self.frames[place];
        let next_try = match frame.event {
            Event::Lift(queen) | Event::Skip(queen) => usize::from(queen.index) + 1,
            _ => 0,
        };
        TreePosition {
            path: self.path(frame.node),
            next_try,
            is_finished: place + 1 == self.frames.len(),
        }
    }

    /// The frame that is at this position.
    fn place_of(&self, position: &TreePosition) -> usize {
        let place = match position.next_try.checked_sub(1) {
            _ if position.is_finished => None,
            None => self.frame_of(&position.path),
            Some(index) => self
                .node_at(&[&position.path[..], &[index as u8]].concat())
                .and_then(|id| self.node(id).left),
        };
        place.unwrap_or(self.frames.len() - 1)
    }

    /// The frame in which a node of the tree first appears.
    pub fn frame_of(&self, path: &[u8]) -> Option<usize> {
        Some(self.node(self.node_at(path)?).frame)
    }

    fn node_at(&self, path: &[u8]) -> Option<NodeId> {
        path.iter().try_fold(ROOT, |id, &index| {
            self.node(id)
                .children
                .iter()
                .copied()
                .find(|&child| self.index_of(child) == Some(index))
        })
    }

    fn index_of(&self, id: NodeId) -> Option<u8> {
        Some(self.node(id).link?.queen.index)
    }

    fn path(&self, id: NodeId) -> Path {
        self.placements(id).iter().map(|queen| queen.index).collect()
    }

    /// Through the node in focus, and on towards the queen who is about to come or has just gone.
    fn spine(&self, focus: &[u8], place: usize) -> Path {
        let mut end = self.node_at(focus).unwrap_or(ROOT);
        while let children @ [first, ..] = &self.node(end).children[..] {
            end = *children
                .iter()
                .rfind(|&&child| self.node(child).frame <= place + 1)
                .unwrap_or(first);
        }
        self.path(end)
    }

    fn folded(&self, id: NodeId, path: &mut Path, plan: &Plan, is_in_the_whole: bool) -> Folded {
        let node = self.node(id);
        let placed = node.placed as f64;
        let below = Effort {
            steps: 2.0 * placed,
            tries: placed,
            placed,
            solutions: node.solutions as f64,
            is_exact: true,
        };
        let mut folded =
            Folded::new(node.link.map_or(Role::Start, |link| Role::Queen(link.queen)), below);
        folded.status = match node.left {
            _ if node.frame > plan.place => NodeStatus::ToCome,
            Some(left) if left <= plan.place => NodeStatus::Done,
            _ => NodeStatus::Current,
        };
        folded.sight = match folded.status {
            NodeStatus::ToCome if plan.hides_future => Sight::Hidden,
            NodeStatus::Current if plan.hides_future => Sight::Unfinished,
            _ => Sight::Whole,
        };
        folded.blame = match self.frames[node.frame].event {
            Event::Breach(..) => Some(Blame::Illegal),
            Event::Skip(_) => Some(Blame::Skipped),
            _ => None,
        };

        if is_in_the_whole || plan.spine.starts_with(path) {
            let is_whole = placed <= Outline::LARGEST_WHOLE;
            // A skipped square takes its place among those that were tried.
            let mut children = node.children.clone();
            children.sort_unstable_by_key(|&child| self.index_of(child));
            for child in children {
                path.extend(self.index_of(child));
                folded.children.push(self.folded(child, path, plan, is_whole));
                path.pop();
            }
        }
        folded
    }
}

/// What is the same for every node of one outline.
struct Plan {
    spine: Path,
    /// Of the present frame.
    place: usize,
    hides_future: bool,
}

impl Outlined for Recording {
    fn outline(&self, wanted: Wanted, _solver: &Solver) -> Result<Outline, Stopped> {
        let place = self.place_of(&wanted.position);
        let spine = self.spine(wanted.focus(), place);
        let plan = Plan {
            spine,
            place,
            hides_future: wanted.options.hides_future && !wanted.position.is_finished,
        };
        Ok(Outline {
            root: self.folded(ROOT, &mut Path::new(), &plan, false),
            wanted,
            spine: plan.spine,
            ahead: None,
            share_done: place as f64 / (self.frames.len() - 1).max(1) as f64,
        })
    }

    fn branches_in_sight(&self, path: &[u8], wanted: &Wanted) -> Vec<u8> {
        let place = self.place_of(&wanted.position);
        let is_shown =
            |&child: &NodeId| !wanted.options.hides_future || self.node(child).frame <= place;
        let children = self.node_at(path).into_iter().flat_map(|id| self.node(id).children.clone());
        let mut branches: Vec<u8> =
            children.filter(is_shown).filter_map(|child| self.index_of(child)).collect();
        branches.sort_unstable();
        branches
    }
}
