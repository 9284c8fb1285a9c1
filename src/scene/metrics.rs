//! Text widths, estimated, because neither Rust nor an exported picture can measure them.
//!
//! The estimates follow DejaVu Sans, the widest of the usual system fonts.

pub(super) const SMALL_TEXT: f32 = 11.0;
/// Values are bold, which makes them about a tenth wider than their 15 px.
pub(super) const VALUE_TEXT: f32 = 16.5;

/// In whole pixels, so that boxes have sharp edges.
pub(super) fn text_width(text: &str, font_size: f32) -> f32 {
    (width_in_ems(text) * font_size).ceil()
}

pub(crate) fn width_in_ems(text: &str) -> f32 {
    text.chars().map(ems).sum()
}

fn ems(character: char) -> f32 {
    match character {
        ' ' | '.' | ',' | '\'' | 'i' | 'j' | 'l' | 'I' | 'J' => 0.32,
        ':' | ';' | '|' | '/' | '\\' => 0.34,
        'f' | 't' | 'r' | '(' | ')' | '[' | ']' | '!' | '-' | '⁰'..='⁹' | '¹' | '²' | '³' => {
            0.41
        }
        '#' | '+' | '<' | '=' | '>' | '^' | '~' | '&' | '×' | '−' | '≥' | '≤' | '∞' => {
            0.84
        }
        'M' | '↑' | '↓' | '↺' | '▲' | '▼' => 0.87,
        'm' | 'w' | 'W' | '@' | '%' | '…' | '—' | 'æ' | 'œ' | 'Æ' | 'Œ' => 1.07,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'љ' | 'њ' | 'ω' | 'ψ' => 1.07,
        'A'..='Z' => 0.79,
        ' '..='~' | '–' | '·' => 0.64,
        // Small Latin, Greek and Cyrillic letters. `is_lowercase` would add a table of 1 kB.
        'ß'..='ÿ' | 'ά'..='ώ' | 'а'..='џ' => 0.76,
        // Latin letters with marks, in which the two cases alternate.
        'Ā'..='ž' => 0.79,
        // Japanese, Chinese and Korean.
        '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => 1.05,
        _ => 1.4,
    }
}
