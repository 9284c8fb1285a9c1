//! The sentences of the loops that fill `dp[i][M]`.

use super::{Hidden, Narration};
use crate::table::{BottomUp, Cell, Place};
use crate::words::counted;

pub(crate) fn narrate_table(table: &BottomUp, place: Place, hidden: Hidden) -> Narration {
    let (cell, piles) = (place.cell, &table.rules.piles);
    let (left, own) = (piles.remaining(cell.i), name(cell));
    if let Some((x, read)) = place.x.zip(place.read()) {
        let (rest, before, after) =
            (table.value(read), table.best(cell, x - 1), table.best(cell, x));
        let lead = match after.x {
            _ if x == 1 => "First try:",
            Some(best) if best == x => "Better:",
            _ => "No better:",
        };
        let (taken, read, worth) = (counted(x, "pile"), name(read), left - rest);
        let reading = format!("For {own}, taking {taken} leaves the opponent {read}.");
        let sum = format!("The mover gets {left} − {rest} = {worth}");
        let max = if hidden.minimax { String::new() } else { format!("max({before}, {worth}) = ") };
        return (lead, format!("{reading} {sum}, and keeps {max}{after}."));
    }
    let answer = table.value(Cell::START);
    if table.filled(place) == table.size() * table.size() {
        let (alice, bob) = (counted(answer, "stone"), piles.total() - answer);
        let scores =
            format!("Alice moves first, so she gets dp[0][1] = {alice}, and Bob gets {bob}.");
        return ("Done:", format!("{own} = {left} is the last cell. {scores}"));
    }
    let note = match cell {
        Cell::START => " Alice starts here, so that is the answer.",
        _ if table.filled(place) == 1 => {
            " The loops start at the last pile, as a cell reads only later ones."
        }
        _ if !cell.is_reached() => " No game reaches this cell, but the loops fill it anyway.",
        _ => "",
    };
    let Cell { i, m } = cell;
    match table.best(cell, table.moves(cell)).x {
        Some(x) => {
            let (taken, value) = (counted(x, "pile"), table.value(cell));
            let outcome = format!("the mover does best to take {taken}, so {own} = {value}");
            ("Filled:", format!("At i = {i} with M = {m}, {outcome}.{note}"))
        }
        None => {
            let rest = counted(table.size() - i, "pile");
            let reach = format!("With M = {m} and {rest} left, the mover takes all");
            ("Base case:", format!("{reach}: {own} = suffix[{i}] = {left}.{note}"))
        }
    }
}

fn name(Cell { i, m }: Cell) -> String {
    format!("dp[{i}][{m}]")
}
