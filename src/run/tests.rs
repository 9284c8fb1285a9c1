//! Step names and switches of solution, against scans of the public steps.

use super::*;
use crate::calls::{Address, Source, StepKind, format_path};

const EXAMPLE: &[u32] = &[2, 7, 9, 4, 4];

fn run(piles: &[u32], options: Options) -> Run {
    explore(&Piles::new(piles).unwrap(), options).unwrap()
}

fn every_run(n: usize) -> Vec<Run> {
    let solutions = [Method::Minimax, Method::Suffix].map(|it| Options::default().solution(it));
    let options = solutions.into_iter().flat_map(|it| [it, it.algorithm(Algorithm::BruteForce)]);
    let table = Options::default().solution(Method::Table);
    options.chain([table]).map(|options| run(&vec![1; n], options)).collect()
}

fn steps(run: &Run) -> Vec<Step> {
    (0u32..).map_while(|index| run.step(index).ok()).collect()
}

fn exactly(run: &Run, address: &str) -> Option<BigUint> {
    let (index, error) = run.resolve(&Address::parse(address).unwrap());
    assert!(index < run.totals().steps, "{address}");
    error.is_none().then_some(index)
}

#[test]
fn a_cell_names_the_first_step_that_stores_it() {
    let mistaken = Mistake::ALL.iter().map(|&it| run(&[1; 9], Options::default().mistake(it)));
    for run in [1, 2, 9].into_iter().flat_map(every_run).chain(mistaken) {
        let stores = |step: &Step| {
            step.kind == StepKind::Return
                && (step.source == Source::Search || run.search().is_none())
        };
        let stores: Vec<_> = steps(&run).into_iter().filter(stores).collect();
        for (i, m) in
            (0..11).flat_map(|i| (0..11).map(move |m| (i, m))).chain([(usize::MAX, usize::MAX)])
        {
            let first = stores.iter().find(|step| (step.i, step.m) == (i, m));
            let found = exactly(&run, &format!("cell:{i}.{m}"));
            assert_eq!(found.as_ref(), first.map(|step| &step.index), "{i}.{m} of {run:?}");
        }
    }
}

#[test]
fn an_update_is_named_by_the_call_that_it_weighs() {
    assert_eq!(exactly(&run(EXAMPLE, Options::default()), "update:1.2"), Some(31u32.into()));
    for run in every_run(7).iter().filter(|run| run.search().is_some()) {
        for step in steps(run) {
            let Some(x) = step.x else { continue };
            let path = format_path(&[step.path, vec![x]].concat());
            assert_eq!(exactly(run, &format!("update:{path}")), Some(step.index));
        }
        assert_eq!(exactly(run, "update:3"), None);
    }
    for text in ["update:", "cell:3", "cell:3.2.1", "cell:-1.2", "cell:+1.2", "cell:"] {
        assert_eq!(Address::parse(text).err().map(|error| error.code()), Some(ErrorCode::Syntax));
    }
}

#[test]
fn in_a_table_a_path_names_the_cell_that_it_leads_to() {
    let table = run(EXAMPLE, Options::default().solution(Method::Table));
    let at = |address| {
        let step = table.step(exactly(&table, address)?).unwrap();
        Some((step.i, step.m, step.x))
    };
    assert_eq!(at("call:1"), Some((1, 1, Some(1))));
    assert_eq!(at("update:1.2"), Some((1, 1, Some(2))));
    assert_eq!(at("return:1.2"), Some((3, 2, None)));
    assert_eq!(at("return:"), Some((0, 1, None)));
    assert_eq!(at("end"), Some((0, 5, None)));
    assert_eq!(["call:3", "return:2.1", "hit:1", "999"].map(at), [None; 4]);
}

#[test]
fn switching_solution_keeps_any_state_that_both_runs_have() {
    for n in [1, 2, 3, 8] {
        let runs = every_run(n);
        for (from, to) in runs.iter().flat_map(|from| runs.iter().map(move |to| (from, to))) {
            let (own, searches) = (steps(to), from.search().zip(to.search()));
            assert_eq!(to.nearest(from, &BigUint::ZERO), Ok(BigUint::ZERO));
            for step in &steps(from)[1..] {
                let landed = to.step(to.nearest(from, &step.index).unwrap()).unwrap();
                let is_same = |other: &Step| (other.i, other.m) == (step.i, step.m);
                if let Some((from, to)) = searches.filter(|(a, b)| a.rules.method == b.rules.method)
                {
                    let along = to.tree().nearest(&from.tree().locate(&step.index).unwrap());
                    assert_eq!(landed.index, to.tree().index_of(&along));
                } else if step.i < n && own.iter().any(is_same) {
                    assert!(is_same(&landed), "{step:?} became {landed:?}");
                    assert!(landed.x.is_none() || step.x.is_none() || landed.x == step.x);
                } else {
                    assert!(landed.i <= step.i, "{step:?} became {landed:?}");
                }
            }
        }
    }
}
