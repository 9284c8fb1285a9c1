//! Prints every step of a search: `cargo run --example trace -- 2,7,9,4,4`.

use stone_game::{BigUint, Error, Options, explore, parse_piles};

fn main() -> Result<(), Error> {
    let text = std::env::args().nth(1).unwrap_or_else(|| "2,7,9,4,4".to_owned());
    let run = explore(&parse_piles(&text)?, Options::default())?;
    let steps = run.totals().steps;
    let mut index = BigUint::ZERO;
    while index < steps {
        let step = run.step(index.clone())?;
        println!("{index:>4} {}{}", "  ".repeat(step.path.len()), step.text);
        index += 1u32;
    }
    Ok(())
}
