//! Any text gives piles that read back, or a short error that points into the text.

#![no_main]

use stone_game::{ErrorCode, parse_piles};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match parse_piles(text) {
        Ok(piles) => {
            assert_eq!(parse_piles(&format!("{:?}", piles.as_slice())).as_ref(), Ok(&piles));
            assert_nothing_dropped(text, piles.as_slice());
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.chars().count() < 250 && !message.contains(char::is_control));
            match error.span() {
                Some(span) => assert!(!text[span].is_empty()),
                None => assert!(matches!(error.code(), ErrorCode::Empty | ErrorCode::Limit)),
            }
        }
    }
});

/// In a text of only digits, separators and brackets, every run of digits must be a pile.
fn assert_nothing_dropped(text: &str, piles: &[u32]) {
    if text.chars().all(|c| c.is_ascii_digit() || ",;| \t\r\n\"{}".contains(c)) {
        let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        assert_eq!(runs.map(|run| run.parse().unwrap()).collect::<Vec<u32>>(), piles);
    }
}
