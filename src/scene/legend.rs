//! What the marks of a drawing mean.

use serde::Serialize;
use tsify::Tsify;

use crate::narration::Hidden;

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
    BestMove,
    DashedMove,
    BaseDot,
    RepeatDot,
    HitDot,
    Saved,
    FutureDot,
    StoredCell,
    SolvedCell,
    FutureCell,
    UnreachedCell,
    StackLine,
    AskedCell,
    FilledCell,
    ReadCell,
    TakesAll,
    BestLine,
}

/// `drawing` is `tree`, `graph`, `map`, `table`, `table-map` or `overview`. Compare has both
/// searches, as `dots` or as `cards`. A still figure has final values, whatever the step, and a
/// bare one has none.
pub(crate) fn legend(
    drawing: &str,
    uses_cache: bool,
    counts_for_mover: bool,
    is_still: bool,
    is_bare: bool,
    hidden: Hidden,
) -> Vec<LegendEntry> {
    use LegendSymbol::*;
    let has_both = matches!(drawing, "dots" | "cards");
    let (has_cache, has_brute_force) = (has_both || uses_cache, has_both || !uses_cache);
    let is_tree = matches!(drawing, "tree" | "cards");
    let has_cards = is_tree || drawing == "graph";
    let has_dots = matches!(drawing, "dots" | "overview");
    let (is_map, is_table) = (drawing == "map", drawing == "table");
    let has_values = is_tree || is_table || ((has_cards || is_map) && !is_bare);
    let is_table_map = drawing == "table-map";
    let has_scores = is_bare && is_tree;
    let (has_repeats, has_future) = (!hidden.repeats, !hidden.future && !has_scores);
    let has_cut_lines = has_scores && has_cache && hidden.repeats;
    let has_lines = has_cards && !has_both;
    let meaning = match counts_for_mover {
        _ if has_scores => "Each line ends in its final scores: ▲ Alice, ▼ Bob",
        true => "Every value is the mover's stones from there on",
        false => "Every value is Alice's stones from there on",
    };
    let entries = [
        (has_values, None, meaning),
        (has_cut_lines, None, "…: the game goes on"),
        (has_cards && has_cache && !has_cut_lines, Some(Stored), "stored"),
        (has_cards && has_cache && has_repeats, Some(Hit), "cache hit"),
        (has_cards && has_brute_force && has_repeats, Some(Repeat), "solved again"),
        (has_cards && has_future && !is_still, Some(Ghost), "not called yet"),
        (has_lines && !is_bare, Some(BestMove), if is_still { "best move" } else { "best so far" }),
        (has_lines && !is_still, Some(StackLine), "stack"),
        (is_tree && !counts_for_mover, None, "M↑: M grows"),
        (is_tree && counts_for_mover && !has_scores, None, "all: takes the rest"),
        (is_table, Some(FilledCell), "filled"),
        (is_table_map, Some(StoredCell), "filled"),
        (is_table_map, Some(UnreachedCell), "filled, but no game gets here"),
        (is_table_map, Some(FutureCell), "to come"),
        (is_table || is_table_map, Some(ReadCell), "read now"),
        (is_table, Some(Ghost), "no game gets here"),
        (is_table || is_table_map, Some(TakesAll), "right of it, the mover takes all"),
        (is_table, Some(BestLine), "best line"),
        (is_table_map, Some(StackLine), "best line, at the end"),
        (drawing == "graph" && has_repeats, Some(DashedMove), "to a solved state"),
        (is_map && uses_cache, Some(StoredCell), "stored"),
        (is_map && !uses_cache, Some(SolvedCell), "solved at least once"),
        (is_map && has_future && (is_bare || !is_still), Some(FutureCell), "to come"),
        (is_map, Some(StackLine), "call stack"),
        (is_map && has_future && !is_still, Some(AskedCell), "asked for by the active call"),
        (has_dots && has_repeats && has_brute_force, Some(RepeatDot), "solved again"),
        (has_dots && has_repeats && has_cache, Some(HitDot), "cache hit"),
        (has_dots && has_both, Some(Saved), "calls saved"),
        (has_dots && has_future, Some(FutureDot), "to come"),
        (has_dots, Some(BaseDot), "base case"),
    ];
    let shown = entries.into_iter().filter(|&(is_shown, ..)| is_shown);
    shown.map(|(_, symbol, words)| LegendEntry { symbol, words }).collect()
}
