use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::Player::{Alice, Bob};
use crate::solve;

const EXAMPLE: &[u32] = &[2, 7, 9, 4, 4];

fn game(stones: &[u32], moves: &[usize], computer: Option<Computer>) -> Game {
    let piles = Piles::new(stones).unwrap();
    play(&piles, moves, computer)
}

fn perfect(player: Player) -> Option<Computer> {
    Some(Computer { player, is_greedy: false })
}

fn moves_of(game: &Game) -> Vec<usize> {
    game.turns.iter().map(|turn| turn.x).collect()
}

/// Plays to the end, with each of the user's moves picked by the next of `dice`.
fn random_game(stones: &[u32], dice: &[usize], computer: Option<Computer>) -> Game {
    dice.iter().fold(game(stones, &[], computer), |now, die| match now.choices.len() {
        0 => now,
        choices => game(stones, &[moves_of(&now), vec![1 + die % choices]].concat(), computer),
    })
}

/// What the mover gets from these piles, by plain recursion.
fn value(stones: &[u32], m: usize) -> u64 {
    let conceded = (1..=stones.len().min(2 * m)).map(|x| value(&stones[x..], m.max(x))).min();
    stones.iter().copied().map(u64::from).sum::<u64>() - conceded.unwrap_or(0)
}

#[test]
fn the_first_choices_show_their_stones_m_and_value() {
    let choices = game(EXAMPLE, &[], None).choices;
    let shown: Vec<_> =
        choices.iter().map(|x| (x.stones, x.next.m, x.alice, x.loss, x.best)).collect();
    assert_eq!(shown, [(2, 1, 10, 0, 1), (9, 2, 9, 1, 1)]);
}

#[test]
fn the_computer_moves_only_on_its_turn() {
    assert_eq!(moves_of(&game(EXAMPLE, &[], perfect(Bob))), [0; 0]);
    assert_eq!(moves_of(&game(EXAMPLE, &[1], perfect(Bob))), [1, 2]);
    assert_eq!(moves_of(&game(EXAMPLE, &[], perfect(Alice))), [1]);
    assert_eq!(moves_of(&game(EXAMPLE, &[1], None)), [1]);
    assert_eq!(moves_of(&game(&[5], &[1], perfect(Bob))), [1]);
}

#[test]
fn the_greedy_computer_takes_all_it_may() {
    let greedy = |player| Some(Computer { player, is_greedy: true });
    assert_eq!(moves_of(&game(EXAMPLE, &[], greedy(Alice))), [2]);
    assert_eq!(moves_of(&game(&[1; 9], &[2], greedy(Bob))), [2, 4]);
}

#[test]
fn undo_takes_back_the_answer_too() {
    let undo = |moves, computer| game(EXAMPLE, moves, computer).undo;
    assert_eq!(undo(&[1, 2], perfect(Bob)).unwrap(), "");
    assert_eq!(undo(&[1, 2, 2], perfect(Bob)).unwrap(), "1.2");
    assert_eq!(undo(&[1, 2], None).unwrap(), "1");
    assert_eq!(undo(&[1], perfect(Alice)), None);
    // The computer would open with one pile anyway, but not with two.
    assert_eq!(undo(&[1, 2], perfect(Alice)).unwrap(), "");
    assert_eq!(undo(&[2, 1], perfect(Alice)).unwrap(), "2");
}

#[test]
fn an_illegal_move_ends_the_given_moves() {
    let stopped = game(EXAMPLE, &[1, 3, 1], None);
    assert_eq!(moves_of(&stopped), [1]);
    assert!(
        stopped.fault.unwrap().starts_with("Move 2 takes 3 piles, but Bob may take at most 2.")
    );
    assert_eq!(moves_of(&game(EXAMPLE, &[1, 3, 1], perfect(Bob))), [1, 2]);
    let too_long = game(EXAMPLE, &[2, 3, 1], None).fault.unwrap();
    assert!(too_long.starts_with("Move 3 takes 1 pile, but the game is over."));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_perfect_computer_never_scores_under_the_solver(
        stones in prop::collection::vec(prop_oneof![1..10u32, 1..=1_000_000_000u32], 1..=100),
        dice in prop::collection::vec(0..1000usize, 100),
    ) {
        let best = solve(&Piles::new(stones.clone()).unwrap());
        for player in [Alice, Bob] {
            let end = random_game(&stones, &dice, perfect(player));
            prop_assert_eq!(end.alice + end.bob, best.alice + best.bob);
            prop_assert!(player.pick(end.alice >= best.alice, end.bob >= best.bob));
            prop_assert!(end.turns.iter().all(|turn| turn.player != player || turn.loss == 0));
        }
    }

    #[test]
    fn each_loss_is_what_a_plain_recursion_finds(
        stones in prop::collection::vec(1..50u32, 1..=12),
        dice in prop::collection::vec(0..1000usize, 12),
    ) {
        let end = random_game(&stones, &dice, None);
        let (mut m, mut alice) = (1, value(&stones, 1));
        for turn in &end.turns {
            let conceded = |x: usize| value(&stones[turn.next.i - turn.x + x..], m.max(x));
            let best = (1..=(2 * m).min(stones.len() + turn.x - turn.next.i)).min_by_key(|&x| conceded(x)).unwrap();
            prop_assert_eq!((turn.best, turn.loss), (best, conceded(turn.x) - conceded(best)));
            alice = if turn.player == Alice { alice - turn.loss } else { alice + turn.loss };
            prop_assert_eq!((turn.alice, turn.bob), (alice, end.alice + end.bob - alice));
            m = m.max(turn.x);
        }
        // The losses explain the whole gap between best play and this game.
        prop_assert_eq!(end.alice, alice);
    }
}
