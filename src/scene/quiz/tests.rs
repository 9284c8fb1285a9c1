use super::*;
use crate::game::{Piles, Player};
use crate::search::Algorithm;
use crate::{Options, explore};

fn ask(search: &Search, index: u32) -> Option<Question> {
    question(search, &search.tree().locate(&index.into()).unwrap())
}

/// The public steps are checked against a real recursion elsewhere.
#[test]
fn the_one_right_choice_is_what_the_next_step_shows() {
    let mistakes = Mistake::ALL.iter().copied().map(Some).chain([None]);
    let mut kinds = [0; 4];
    for mistake in mistakes {
        for algorithm in [Algorithm::Memo, Algorithm::BruteForce] {
            for stones in [&[1][..], &[2, 7, 9, 4, 4], &[1; 7], &[9, 1, 8, 2, 2, 30, 4, 4, 7]] {
                let options = Options::default().algorithm(algorithm).mistake(mistake);
                let run = explore(&Piles::new(stones).unwrap(), options).unwrap();
                let (mut solved, mut bests) = (Vec::new(), Vec::new());
                for index in 0..u32::try_from(&run.totals().steps).unwrap() {
                    let step = run.step(index).unwrap();
                    if step.kind == StepKind::Return {
                        solved.push((step.player, step.i, step.m));
                    }
                    if step.kind == StepKind::Update {
                        bests.push((step.path, step.value, run.step(index - 1).unwrap().value));
                    }
                    let Some(Question { text, choices }) = ask(run.search().unwrap(), index) else {
                        continue;
                    };
                    let next = run.step(index + 1).unwrap();
                    let (kind, expected) = if text.contains("M next") {
                        (0, next.m.to_string())
                    } else if text.contains("next call") {
                        let is_repeat = match algorithm {
                            Algorithm::Memo => next.source == Source::Cache,
                            _ => solved.contains(&(next.player, next.i, next.m)),
                        };
                        (1, if is_repeat { "Yes" } else { "No" }.to_owned())
                    } else if text.contains("What does") {
                        (2, run.step(index + 2).unwrap().value.unwrap().to_string())
                    } else {
                        // The best move is the first after which `best` had its last value or,
                        // where `best` is stuck at 0, the first that returned that.
                        let earlier = bests.iter().filter(|(path, ..)| *path == next.path);
                        let is_stuck =
                            mistake == Some(Mistake::MinStartsAtZero) && next.player == Player::Bob;
                        let worse = earlier
                            .take_while(|(_, best, rest)| {
                                *(if is_stuck { rest } else { best }) != next.value
                            })
                            .count();
                        (3, format!("Take {}", worse + 1))
                    };
                    kinds[kind] += 1;
                    let right = choices.iter().filter(|choice| choice.fault.is_none());
                    let right: Vec<_> =
                        right.filter_map(|choice| choice.text.split(':').next()).collect();
                    assert_eq!(right, [expected], "{text} {mistake:?} {stones:?}");
                    assert!((2..=MOST_CHOICES).contains(&choices.len()), "{text}");
                    assert!(choices.windows(2).all(|pair| pair[0].text != pair[1].text), "{text}");
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}

#[test]
fn the_example_asks_every_kind_and_has_a_hit_among_its_answers() {
    let search = Search::new(&Piles::new([2, 7, 9, 4, 4]).unwrap(), Algorithm::Memo, None).unwrap();
    let questions: Vec<_> = (0..50).filter_map(|index| ask(&search, index)).collect();
    for words in ["M next", "cache hit", "What does", "Which move"] {
        assert!(questions.iter().any(|question| question.text.contains(words)), "{words}");
    }
    let is_yes = |choice: &Choice| choice.text == "Yes" && choice.fault.is_none();
    assert!(questions.iter().any(|question| question.choices.iter().any(is_yes)));
}

#[test]
fn in_the_suffix_form_the_best_move_has_the_largest_difference() {
    let piles = Piles::new([3, 9, 1, 2, 7, 4, 8, 1, 5, 6, 2, 4]).unwrap();
    let search = Search::suffix(&piles, Algorithm::Memo).unwrap();
    let steps = 0..u32::try_from(search.tree().last_step()).unwrap();
    let questions = steps.filter_map(|index| ask(&search, index));
    let questions: Vec<_> = questions.filter(|asked| asked.text.contains("Which move")).collect();
    assert!(!questions.is_empty());
    for Question { choices, .. } in questions {
        let worth = |choice: &&Choice| {
            let (left, rest) = choice.text.split_once(": ").unwrap().1.split_once(" − ").unwrap();
            left.parse::<u64>().unwrap() - rest.parse::<u64>().unwrap()
        };
        assert!(choices.iter().max_by_key(worth).unwrap().fault.is_none());
    }
}

#[test]
fn a_tie_leaves_no_question_with_one_choice() {
    for n in 1..12 {
        let search = Search::suffix(&Piles::new(vec![1; n]).unwrap(), Algorithm::Memo).unwrap();
        let steps = 0..u32::try_from(search.tree().last_step()).unwrap();
        assert!(steps.filter_map(|index| ask(&search, index)).all(|it| it.choices.len() > 1));
    }
}
