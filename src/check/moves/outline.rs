//! A recording's tree, in the form in which any search's tree is drawn.

use super::record::{Event, NodeId, Recording};
use crate::search::{
    Blame, Effort, Folded, NodeStatus, Outline, Path, Role, TreeOptions, TreePosition, Wanted,
};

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

    /// The tree around the queens that stand in a frame.
    pub fn outline(&self, frame: usize) -> Outline {
        let standing = self.frames[frame].node;
        let mut end = standing;
        // The spine goes on towards the queen who is about to come, or who has just gone.
        while let children @ [first, ..] = &self.node(end).children[..] {
            end = *children
                .iter()
                .rfind(|&&child| self.node(child).frame <= frame + 1)
                .unwrap_or(first);
        }
        let position = TreePosition { path: self.path(standing), next_try: 0, is_finished: false };
        let spine = self.path(end);
        Outline {
            root: self.folded(ROOT, &mut Path::new(), &spine, &position.path, false),
            wanted: Wanted { position, chosen: None, options: TreeOptions::default() },
            spine,
            share_done: frame as f64 / (self.frames.len() - 1).max(1) as f64,
        }
    }

    /// The frame in which a node of the tree first appears.
    pub fn frame_of(&self, path: &[u8]) -> Option<usize> {
        let mut id = ROOT;
        for &index in path {
            let is_next = |child: &&NodeId| {
                self.node(**child).link.is_some_and(|link| link.queen.index == index)
            };
            id = *self.node(id).children.iter().find(is_next)?;
        }
        Some(self.node(id).frame)
    }

    fn path(&self, id: NodeId) -> Path {
        self.placements(id).iter().map(|queen| queen.index).collect()
    }

    fn folded(
        &self,
        id: NodeId,
        path: &mut Path,
        spine: &[u8],
        standing: &[u8],
        is_in_the_whole: bool,
    ) -> Folded {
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
        folded.status =
            if standing.starts_with(path) { NodeStatus::Current } else { NodeStatus::Done };
        folded.blame = match self.frames[node.frame].event {
            Event::Breach(..) => Some(Blame::Illegal),
            Event::Skip(_) => Some(Blame::Skipped),
            _ => None,
        };

        if is_in_the_whole || spine.starts_with(path) {
            let is_whole = placed <= Outline::LARGEST_WHOLE;
            for &child in &node.children {
                path.extend(self.node(child).link.map(|link| link.queen.index));
                folded.children.push(self.folded(child, path, spine, standing, is_whole));
                path.pop();
            }
            // The skipped square takes its place among those that were tried.
            folded.children.sort_by_key(|child| child.placement().map(|queen| queen.index));
        }
        folded
    }
}
