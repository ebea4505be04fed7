//! Names for the colours that we use from the 256-colour palette, which every terminal maps alike.

pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
pub const TEAL: u8 = 37;
pub const BRIGHT_CYAN: u8 = 44;
pub const PALE_CYAN: u8 = 116;
pub const ICE: u8 = 123;
pub const SEA: u8 = 73;
pub const DEEP_TEAL: u8 = 23;
pub const GREEN: u8 = 35;
pub const DARK_GREEN: u8 = 22;
pub const PINE: u8 = 29;
pub const LIGHT_MOSS: u8 = 107;
pub const MOSS: u8 = 71;
pub const SKY: u8 = 110;
pub const SLATE_BLUE: u8 = 67;
pub const RED: u8 = 167;
pub const BRIGHT_RED: u8 = 160;
pub const BRICK: u8 = 124;
pub const MAROON: u8 = 88;
pub const DARK_MAROON: u8 = 52;
pub const ROSE: u8 = 174;
pub const PINK: u8 = 217;
pub const LIGHT_WOOD: u8 = 180;
pub const DARK_WOOD: u8 = 137;
pub const GOLD: u8 = 220;
pub const AMBER: u8 = 172;
pub const SILVER: u8 = 254;
pub const IRON: u8 = 240;
pub const GREY: u8 = 244;
pub const DARK_GREY: u8 = 242;
pub const CHARCOAL: u8 = 236;

/// From cream to orange.
pub const HEAT: [u8; 9] = [230, 229, 228, 222, 221, 215, 214, 208, 202];
