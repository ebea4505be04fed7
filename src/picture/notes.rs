//! What a search writes on a board besides its queens.

use super::shapes::{SQUARE, text};
use crate::board::{Colour, Position};

#[derive(Clone, Copy)]
pub enum Note {
    /// A square that is not safe. With two colours, black's is at the left and white's at the right.
    Cross(Position, Option<Colour>),
    /// A square that has been tried.
    Ring(Position),
    Dot(Position),
    /// A square of a line that has nothing left.
    Shade(Position),
    Exclamation(Position),
    /// A frame around the square that the caption is about.
    Frame(Position),
    /// The line along which a queen attacks a square.
    Attack {
        from: Position,
        to: Position,
    },
}

/// A point in the board's own measure.
struct Middle {
    x: f64,
    y: f64,
}

impl Middle {
    fn of(at: Position, colour: Option<Colour>) -> Self {
        let across = match colour {
            None => 0.5,
            Some(Colour::Black) => 0.28,
            Some(Colour::White) => 0.72,
        };
        Self { x: (at.column as f64 + across) * SQUARE, y: (at.row as f64 + 0.5) * SQUARE }
    }
}

impl Note {
    pub(super) fn shape(self) -> String {
        const PEN: &str = "fill=\"none\" stroke=\"#000\" stroke-width=\"1.5\"";
        let radius = |colour: Option<Colour>| if colour.is_some() { 5 } else { 9 };
        let square = |at, attributes: &str| {
            let Middle { x, y } = Middle::of(at, None);
            format!("<path d=\"M{x} {y}m-19-19h38v38h-38z\" {attributes}/>\n")
        };
        match self {
            Self::Cross(at, colour) => {
                let Middle { x, y } = Middle::of(at, colour);
                let half = radius(colour);
                let side = 2 * half;
                format!(
                    "<path class=\"cross\" d=\"M{x} {y}m-{half}-{half}l{side} {side}m0-{side}l-{side} {side}\" {PEN}/>\n"
                )
            }
            Self::Ring(at) => {
                let Middle { x, y } = Middle::of(at, None);
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" {PEN}/>\n", radius(None))
            }
            Self::Dot(at) => {
                let Middle { x, y } = Middle::of(at, None);
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"3\"/>\n")
            }
            Self::Shade(at) => square(at, "opacity=\"0.25\""),
            Self::Exclamation(at) => {
                let Middle { x, y } = Middle::of(at, None);
                text((x, y + 8.0), 22.0, " font-weight=\"bold\"", "!")
            }
            Self::Frame(at) => square(at, PEN),
            Self::Attack { from, to } => {
                let from = Middle::of(from, None);
                let to = Middle::of(to, None);
                format!(
                    "<path class=\"attack\" d=\"M{} {}L{} {}\" stroke=\"#555\" stroke-width=\"2.5\" stroke-dasharray=\"5 3\"/>\n",
                    from.x, from.y, to.x, to.y
                )
            }
        }
    }
}
