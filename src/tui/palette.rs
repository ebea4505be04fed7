//! Names for the colours that we use from the 256-colour palette, which every terminal maps alike.

use crate::board::Colour;

pub const BLACK: u8 = 16;
pub const CHARCOAL: u8 = 236;
pub const SHADOW: u8 = 239;
pub const IRON: u8 = 240;
pub const DARK_GREY: u8 = 242;
pub const GREY: u8 = 243;
pub const PEBBLE: u8 = 245;
pub const ASH: u8 = 250;
pub const CREAM: u8 = 223;
pub const WHITE: u8 = 231;
pub const DEEP_TEAL: u8 = 23;
pub const OCEAN: u8 = 31;
pub const TEAL: u8 = 37;
pub const SEA: u8 = 73;
pub const PALE_CYAN: u8 = 116;
pub const ICE: u8 = 123;
pub const SLATE_BLUE: u8 = 67;
pub const VIOLET: u8 = 134;
pub const PINE: u8 = 29;
pub const LEAF: u8 = 28;
pub const DEEP_PINE: u8 = 22;
pub const DARK_MAROON: u8 = 52;
pub const BRICK: u8 = 131;
pub const BRIGHT_RED: u8 = 160;
pub const RED: u8 = 167;
pub const PINK: u8 = 217;
pub const AMBER: u8 = 172;
pub const GOLD: u8 = 220;

/// The two kinds of square are mid tones, so that black and white queens both stand out on each.
pub const LIGHT_WOOD: u8 = 180;
pub const DARK_WOOD: u8 = 137;

/// From cream to orange.
pub const HEAT: [u8; 9] = [230, 229, 228, 222, 221, 215, 214, 208, 202];

pub fn queen_ink(colour: Colour) -> u8 {
    match colour {
        Colour::Black => BLACK,
        Colour::White => WHITE,
    }
}
