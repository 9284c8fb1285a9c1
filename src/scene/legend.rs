//! What the marks of a drawing mean.

use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct LegendEntry {
    pub symbol: Option<LegendSymbol>,
    pub words: &'static str,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LegendSymbol {
    Stored,
    Hit,
    Repeat,
    Ghost,
    DashedMove,
    RepeatDot,
    HitDot,
    Saved,
    FutureDot,
    SolvedCell,
    FutureCell,
    StackLine,
    AskedCell,
}

/// `drawing` is `tree`, `graph`, `map`, or `dots` for Compare.
pub(crate) fn legend(drawing: &str, uses_cache: bool) -> Vec<LegendEntry> {
    use LegendSymbol::*;
    let (has_dots, has_cards) = (drawing == "dots", matches!(drawing, "tree" | "graph"));
    let is_map = drawing == "map";
    let entries = [
        (has_cards, None, "Every value is Alice's stones from there on"),
        (has_cards && uses_cache, Some(Stored), "stored"),
        (has_cards && uses_cache, Some(Hit), "cache hit"),
        (has_cards && !uses_cache, Some(Repeat), "solved again"),
        (has_cards, Some(Ghost), "not called yet"),
        (drawing == "tree", None, "M↑ M grows"),
        (drawing == "graph", Some(DashedMove), "to a solved state"),
        (is_map && uses_cache, Some(Stored), "stored"),
        (is_map && !uses_cache, Some(SolvedCell), "solved once"),
        (is_map, Some(FutureCell), "to come"),
        (is_map, Some(StackLine), "call stack"),
        (is_map, Some(AskedCell), "asked for by the active call"),
        (has_dots, Some(RepeatDot), "solved again"),
        (has_dots, Some(HitDot), "cache hit"),
        (has_dots, Some(Saved), "calls saved"),
        (has_dots, Some(FutureDot), "to come"),
    ];
    let shown = entries.into_iter().filter(|&(is_shown, ..)| is_shown);
    shown.map(|(_, symbol, words)| LegendEntry { symbol, words }).collect()
}
