//! The classes of `assets/page/search.css` that a square or a line of code can have.

use crate::board::{Axis, Colour, Position, Square};
use crate::picture::{Mark, MarkedSquare, Trace};
use crate::search::Light;
use crate::text::Lang;

pub struct Sign {
    pub class: &'static str,
    pub meaning: fn(Lang) -> String,
}

/// Those that the legend explains.
pub const SIGNS: [Sign; 12] = [
    Sign { class: "blocked", meaning: Lang::sign_blocked },
    Sign { class: "pinned", meaning: Lang::sign_pinned },
    Sign { class: "arrived", meaning: Lang::sign_arrived },
    Sign { class: "lifted", meaning: Lang::sign_lifted },
    Sign { class: "in-turn", meaning: Lang::sign_in_turn },
    Sign { class: "refused", meaning: Lang::sign_refused },
    Sign { class: "attacker", meaning: Lang::legend_attacker },
    Sign { class: "was-refused", meaning: Lang::sign_was_refused },
    Sign { class: "was-tried", meaning: Lang::legend_tried },
    Sign { class: "dead", meaning: Lang::sign_dead },
    Sign { class: "free", meaning: Lang::legend_free },
    Sign { class: "struck", meaning: Lang::legend_struck },
];

/// Whether a value is the look of a square, and has this class.
pub fn has_class(value: &str, class: &str) -> bool {
    value.starts_with("square ") && value.split(' ').any(|word| word == class)
}

pub fn of_square(at: Position, marked: MarkedSquare) -> String {
    let ground = match marked.square {
        Square::Blocked => "blocked",
        _ if (at.row + at.column) % 2 == 1 => "dark",
        _ => "light",
    };
    let queen = marked.queen.map(|colour| if colour == Colour::Black { "black" } else { "white" });
    let trace = marked.trace.filter(|_| marked.queen.is_none());
    let classes = [
        Some("square"),
        Some(ground),
        queen,
        matches!(marked.square, Square::Pinned(_)).then_some("pinned"),
        trace.map(|trace| if trace == Trace::Tried { "was-tried" } else { "was-refused" }),
        marked.mark.and_then(of_mark),
    ];
    classes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `None` for those that no search makes.
fn of_mark(mark: Mark) -> Option<&'static str> {
    Some(match mark {
        Mark::Arrived => "arrived",
        Mark::Lifted(_) => "lifted",
        Mark::InTurn => "in-turn",
        Mark::Refused => "refused",
        Mark::Trouble => "attacker",
        Mark::Attack(Axis::Row) => "attack row",
        Mark::Attack(Axis::Column) => "attack column",
        Mark::Attack(Axis::Slash) => "attack slash",
        Mark::Attack(Axis::Backslash) => "attack backslash",
        Mark::Dead => "dead",
        Mark::Free => "free",
        Mark::Struck => "struck",
        _ => return None,
    })
}

pub fn of_code(light: Light) -> &'static str {
    match light {
        Light::Off => "",
        Light::Running => "running",
        Light::Refusing => "refusing",
        Light::Waiting => "waiting",
    }
}
