//! Text widths, estimated, because Rust cannot measure them.
//!
//! The estimates follow DejaVu Sans, the widest of the usual system fonts.

pub(super) const SMALL_TEXT: f32 = 11.0;
/// Values are bold, which makes them about a tenth wider than their 15 px.
pub(super) const VALUE_TEXT: f32 = 16.5;

pub(super) fn text_width(text: &str, font_size: f32) -> f32 {
    let ems = text.chars().map(|character| match character {
        ' ' | ',' | '.' | ':' | 'i' | 'l' => 0.32,
        't' | 'r' | 'f' | '⁰'..='⁹' | '¹' | '²' | '³' => 0.41,
        'M' | 'm' | '=' | '+' | '×' | '≥' | '≤' | '↑' | '↓' | '↺' => 0.86,
        _ => 0.63,
    });
    (ems.sum::<f32>() * font_size).ceil()
}
