//! The piles reader: what it reads, what it refuses, and what it says.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{Error, ErrorCode, parse_piles};

#[track_caller]
fn assert_reads(piles: &[u32], texts: &[&str]) {
    let misread: Vec<_> = texts
        .iter()
        .map(|text| (text, parse_piles(text).map(|piles| piles.as_slice().to_vec())))
        .filter(|(_, result)| result.as_deref() != Ok(piles))
        .collect();
    assert!(misread.is_empty(), "{misread:?}");
}

/// Each case is a text, and the part of it that the error points at.
#[track_caller]
fn assert_refuses(code: ErrorCode, cases: &[(&str, &str)]) {
    let outcome = |text: &'_ str| {
        parse_piles(text).map_err(|error| (error.code(), text[error.span().unwrap()].to_owned()))
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(text, place)| outcome(text) != Err((code, (*place).to_owned())))
        .map(|(text, _)| (text, outcome(text)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

fn refusal(text: &str) -> Error {
    parse_piles(text).unwrap_err()
}

#[test]
fn agrees_with_the_worked_examples() {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("data/inputs.json")).unwrap();
    for row in rows {
        let text = row["text"].as_str().unwrap();
        match parse_piles(text) {
            Ok(piles) => assert_eq!(serde_json::json!(piles.as_slice()), row["piles"], "{text:?}"),
            Err(error) => assert_eq!(error.code().name(), row["error"], "{text:?}: {error}"),
        }
    }
}

#[test]
fn reads_the_problem_statement() {
    assert_reads(
        &[2, 7, 9],
        &[
            "Input: piles = [2,7,9]\n\nOutput: 9\n\nExplanation:\nAlice takes [2, 7], so 2 + 7 = 9.",
            "Each of piles[i] counts, 1 <= X <= 2M, M = max(M, X).\nExample 1:\nInput: piles = [2,7,9]",
            "Input: piles = [2,7,9] Output: 9\nConstraints:\n1 <= piles.length <= 100\n1 <= piles[i] <= 10^4",
            "### Example 1\n**Input:** piles = `[2,7,9]`\n**Output:** 9",
            "Example 1:\nInput: 2 7 9\nOutput: 9",
            "Example 1\n[2,7,9]",
            "II\n2\n7\n9",
            "[Stone Game II](https://leetcode.com/problems/stone-game-ii/)\n[2,7,9]",
            "输入：piles = [2,7,9]\n输出：9\n解释：拿 2 堆",
            "Try [2, 7, 9]. It is short.",
        ],
    );
}

#[test]
fn reads_a_failed_submission() {
    let reports = [
        "return dfs(True, 0, 1)\npiles =\n[2,7,9,4,4]",
        "Input:\n[2,7,9,4,4]\nOutput:\n13",
        "Input:\n2 7 9 4 4\nOutput:\n13\nExpected:\n10",
        "Wrong Answer\n45 / 92 testcases passed\n\nInput\npiles =\n[2,7,9,4,4]\n\nUse Testcase\n\
         Stdout\n0 1 2\n[26, 24, 17, 8, 4]\n{(0, 1): 13\nOutput\n13\nExpected\n10",
        "Runtime Error\nIndexError: list index out of range\n    ~~~~~^^^\n    \
         seen.append(piles[i + X])\nLine 12 in dfs (Solution.py)\n    return dfs(True, 0, 1)\n\
         Last Executed Input\nUse Testcase\npiles =\n[2,7,9,4,4]",
        "Time Limit Exceeded\nLast executed input: [2,7,9,4,4]\n12 / 92",
        "Your input\n[2,7,9,4,4]\nOutput\n13\nExpected\n10",
        "解答错误\n45 / 92 个通过的测试用例\n输入\npiles =\n[2,7,9,4,4]\n输出\n13\n预期结果\n10",
        "Input piles = [2,7,9,4,4] Output 13 Expected 10",
        "**Input**\n`[2,7,9,4,4]`\n**Output**\n13 10",
        // The submitted code follows the report, and does not change what it was given.
        "piles =\n[2,7,9,4,4]\nCode\nfor i in range(n - 2, -1, -1):\n  piles[i] += piles[i + 1]",
        "moves = [1, 2]\npiles = [2,7,9,4,4]\nmoves.append(dfs(piles_left, 0, 1))",
    ];
    assert_reads(&[2, 7, 9, 4, 4], &reports);
    for report in reports {
        assert_reads(&[2, 7, 9, 4, 4], &[&report.replace('\n', "\r\n")]);
    }
    assert_reads(&[5], &["Input:\n5\nOutput:\n5", "Input\npiles =\n[5]\nOutput\n0\nExpected\n5"]);
    assert_reads(&[2, 7, 9], &["Input\n2\n7\n9", "Output\n2\n7\n9", "input[0] = [2, 7, 9]"]);
}

#[test]
fn a_label_settles_only_which_list_is_meant() {
    assert_refuses(
        ErrorCode::Ambiguous,
        &[
            ("Input\npiles =\n[2,7]\nOutput\n9\nInput\npiles =\n[1,2]", "["),
            ("piles = [2,7]\nInput: [1,2]", "["),
            ("Input: [2,7]\nInput: 1 2", "1"),
            ("Your input\n[2,7]\n[1,2]", "["),
            ("piles = [2, 7], 9", "9"),
            ("Input: [1] * 5", "*"),
            ("piles = [9, 2]\nrandom.shuffle(piles)", "shuffle"),
        ],
    );
    assert_refuses(
        ErrorCode::Syntax,
        &[("Input\n[2,x]\nOutput\n9", "x"), ("Input\n[2,7", "["), ("Input [2,7\nInput [1]", "[")],
    );
}

#[test]
fn reads_code() {
    assert_reads(
        &[2, 7, 9],
        &[
            "new int[]{2, 7, 9}",
            "int a[3] = {2, 7, 9};",
            "piles := [3]int{2, 7, 9}",
            "piles := [...]int{\n\t2,\n\t7,\n\t9,\n}",
            "var piles = List.of(2, 7, 9);",
            "Arrays.asList(2L, 7L, 9L)",
            "val piles = listOf(2, 7, 9).toIntArray()",
            "np.array([2, 7, 9], dtype=np.int64)",
            "array([2., 7., 9.])",
            "[np.int64(2), np.int64(7), np.int64(9)]",
            "piles <- c(2, 7, 9)",
            "piles<-c(2,7,9)",
            "std::vector<int> piles{2, 7, 9};",
            "std::array<int, 3> piles = {{2, 7, 9}};",
            "piles: List[int] = [2, 7, 9]",
            "let piles: [i32; 3] = [2i32, 7_i32, 9];",
            "let piles = [2, 7, 9].to_vec();",
            "const piles: bigint[] = [2n, 7n, 9n];",
            "my @piles = (2, 7, 9);",
            "piles=(2 7 9)",
            "piles = [[2, 7, 9]]",
            "let piles = [2; 7; 9]",
            "[ 2\n, 7\n, 9\n]",
            "assertEquals(9, new Solution().stoneGameII(new int[] {2, 7, 9}));",
            "expect(stoneGameII([2, 7, 9])).toBe(9);",
            "check([2, 7, 9], 9)",
            "int main() { int n = 3; int a[] = {2, 7, 9}; return 0; }",
            "{\"id\": 1, \"piles\": [\"2\", \"7\", \"9\"], \"answer\": 9}",
            "[2, // first\n 7, # 8,\n /* 1, */ 9 -- last\n]",
            "# was [1, 2]\npiles = [2, 7, 9]",
            "piles = 2, 7, 9",
            "piles = 2, 7,\n  9",
            "piles = \"2,7,9\"",
            "piles:\n  - 2\n  - 7\n  - 9",
        ],
    );
    assert_reads(&[7], &["[7]", "vec![7]", "listOf(7)", "(7,)", "int a[1] = {7};", "piles = [7]"]);
}

#[test]
fn reads_consoles_and_markdown() {
    assert_reads(
        &[2, 7, 9],
        &[
            "```python\npiles = [2, 7, 9]\n```",
            "```text\n2 7 9\n```",
            ">>> stoneGameII([2, 7, 9])\n9",
            ">>> 2, 7, 9",
            "In [1]: piles\nOut[1]: [2, 7, 9]",
            "> piles\n[1] 2 7 9",
            "(3) [2, 7, 9]",
            "| a | b | c |\n|---|:-:|---|\n| 2 | 7 | 9 |",
            "* 2\n* 7\n* 9",
        ],
    );
}

#[test]
fn reads_spreadsheets() {
    assert_reads(
        &[2, 7, 9],
        &[
            "2\r7\r9\r",
            "2\u{2028}7\u{85}9",
            "Report 2024\nSaved 2024-03-01 10:30\n\nStones (count)\n2\n7\n9",
            "sep=;\r\nGröße;;\r\n2;;\r\n;;\r\n7;;\r\n9;;\r\n",
            "\"stones\"\n\"2\"\n\"\"\n\"7\"\n\"9\"",
            ",stones\n,2\n,7\n,9",
            "pile 1,pile 2,pile 3\n2,7,9",
            "Stones per pile\t2\t7\t9\t\t",
            "\"stones\",\"2\",\"7\",\"9\",\"\"",
            "\t2\t7\t9",
            "**Stones** 🪨\t2\t7\t9",
            "'2\n'7\n'9",
            "2.00E+00\n7.00\n+9",
            "٢، ٧، ٩",
            "2\u{a0}7\u{a0}9",
        ],
    );
}

#[test]
fn reads_numbers_exactly() {
    assert_reads(
        &[1500],
        &["1.5e3", "15000e-1", "0.0015E6", "1'500", "0x5DC", "0o2734", "1500.000"],
    );
    assert_reads(&[1_000_000_000], &["1e9", "1_000_000_000ULL", "0.000000000000000000001e30"]);
    assert_reads(&[1, 500], &["[1,500]", "1, 500", "1 500"]);
    let outside =
        ["1.0000000000000000001", "1e-400", "1e99999999999", "0e99", "4294967297", "−7", ".5"];
    assert_refuses(ErrorCode::Range, &outside.map(|text| (text, text)));
}

#[test]
fn refuses_what_has_two_readings() {
    assert_refuses(
        ErrorCode::Ambiguous,
        &[
            ("2 1.000", "1.000"),
            ("1.000.000", "1.000.000"),
            ("1\u{202f}500", "1\u{202f}500"),
            ("1\u{200b}2", "1\u{200b}2"),
            ("1 000", "000"),
            ("[010, 7]", "010"),
            ("1,500", "1,500"),
            ("1,234,567", "1,234,567"),
            ("[1,500, 2,250]", "1,500"),
            ("1 500, 7", "1 500"),
            ("2,5;3,5", "2,5"),
            ("2,5 3,5", "2,5"),
            ("7\t1 500", "1 500"),
            ("\"2,5\",7", "2"),
            ("stones,\"1,500\",7", "1,500"),
            ("7\n1,500\n9", "500"),
            ("1,2\n2,7\n3,9", "2"),
            ("2,\n,7\n9,", "7"),
            ("[1 2; 3 4]", "1 2"),
            ("[1,2;\n3,4]", "1,2"),
            ("[\n1,500\n2,250\n]", "1,500"),
            ("sep=;\n2,5", ","),
            ("[rest, [2, 7]]", "["),
            ("Pile 1: 2, Pile 2: 7\n9", "7"),
            ("Alice 2\nBob 7", "2"),
            ("piles: 2\n7\n9", "2"),
            ("piles = 2,\n7, 9", "2"),
            ("1. 2 7 9", "1."),
            ("[[2, 7], [2, 7]]", "["),
            ("Input: [2,7]\nOutput: 9\nExplanation: all.\nExample 2:\nInput: [1,2]", "["),
            ("[2, 7], 9", "9"),
            ("4\n{}\"{5}\n", "4"),
            ("[[2, 7]] 9", "9"),
            ("(9) [2, 7]", "9"),
            ("3\n[2, 7, 9]", "3"),
            ("[2, 7]\nor 4 4", "4"),
            ("int a[5] = {2, 7, 9};", "5"),
        ],
    );
}

#[test]
fn refuses_code_that_would_have_to_be_run() {
    assert_refuses(
        ErrorCode::Ambiguous,
        &[
            ("[1]*5", "*"),
            ("5 * [1]", "*"),
            ("[2, 7] + rest", "+"),
            ("2 * np.array([2, 7])", "*"),
            ("np.array([2, 7]) ** 2", "*"),
            ("piles += [4]", "+"),
            ("vec![1; 5]", ";"),
            ("sorted([9, 2])", "sorted"),
            ("[2, 7][::-1]", "["),
            ("[2, 7].map(double)", "map"),
            ("piles = [2, 7]\npiles.append(9)", "append"),
            ("piles = [2, 7]\npiles[0] = 5", "piles"),
        ],
    );
    assert_refuses(
        ErrorCode::Syntax,
        &[
            ("[10**4, 2]", "10**4"),
            ("2-7", "2-7"),
            ("[10 // 2,\n 3]", "//"),
            ("range(1, 6)", "("),
            ("new int[5]", "["),
            ("Array(5)", "("),
            ("vector<int> piles(5, 1);", "("),
            ("[2, f(7), 9]", "f"),
        ],
    );
}

#[test]
fn drops_no_value() {
    assert_refuses(
        ErrorCode::Syntax,
        &[
            ("x, 7, 9", "x"),
            ("[x, 7, 9]", "x"),
            ("two, 7, 9", "two"),
            ("l0, 7, 9", "l0"),
            ("I2\n7\n9", "I2"),
            ("piles = rest, 7, 9", "rest"),
            ("NaN\n7\n9", "NaN"),
            ("#N/A\n7\n9", "#N/A"),
            ("n/a\n7\n9", "n/a"),
            ("stones\tNaN\t9", "NaN"),
            ("stones\t\t7\t9", "\t"),
            ("2\n#REF!\n9", "#REF!"),
            ("2\n####\n9", "####"),
            ("2\n-\n9", "-"),
            ("2\n(7)\n9", "("),
            ("2\n7\nTotal 9", "Total"),
            ("2\t\t9", "\t"),
            (",7,9", ","),
            ("[2, 7,,]", ","),
            ("2, 7, …", "…"),
            ("2, 7]", "]"),
            ("[2, 7)", ")"),
            ("2, /* 7, 9", "/*"),
            ("2k, 7", "2k"),
            ("10⁴", "⁴"),
            ("50%", "%"),
        ],
    );
}

#[test]
fn finds_no_piles_in_blank_text() {
    for text in [" \r\n", "\u{feff}", ",,\n,,", "piles = []", "new int[]{}", "// none"] {
        assert_eq!(refusal(text).code(), ErrorCode::Empty, "{text:?}");
    }
}

#[test]
fn names_the_cause_and_the_place() {
    for (text, words) in [
        ("2, 0, 9", "second pile is 0, but a pile has at least 1 stone"),
        ("2, 99999999999999999999999", "at most 1,000,000,000"),
        ("2,,9", "second value is missing"),
        ("[2, 7, 9", "never closed"),
        ("[2, 7, ..., 4]", "dots"),
        ("[2]\n[1]", "two lists"),
        ("5\n2 7 9 4 4", "count of piles"),
        ("10,000", "thousands"),
        ("stones\r\n2\r\n\r\nx", "Line 4: \"x\" is not a number"),
    ] {
        let message = refusal(text).to_string();
        assert!(message.contains(words), "{text:?}: {message}");
    }
    assert!(refusal(&"9".repeat(900_000)).to_string().len() < 200);
}

#[test]
fn does_what_the_manual_says() {
    let mut checked = 0;
    for row in include_str!("../docs/input.md").lines().filter(|line| line.starts_with("| ")) {
        let cells: Vec<_> = row.split(" | ").collect();
        for example in cells[1].split('`').skip(1).step_by(2).filter(|&text| text != "sep=;") {
            match cells[0].split('`').nth(1) {
                Some(code) => assert_eq!(refusal(example).code().name(), code, "{example}"),
                None => assert_reads(&[2, 7, 9], &[example]),
            }
            checked += 1;
        }
    }
    assert!(checked > 30);
}

#[test]
fn names_each_limit() {
    assert_eq!(parse_piles(&"1 ".repeat(10_000)).unwrap().total(), 10_000);
    assert_reads(&[7], &[&format!("7{}", " ".repeat(999_999))]);
    for (text, limit) in [
        (format!("7{}", " ".repeat(1_000_000)), "1 MB"),
        ("1 ".repeat(10_001), "10,000"),
        (format!("{}7{}", "[".repeat(100_000), "]".repeat(100_000)), "100 levels"),
    ] {
        let error = refusal(&text);
        assert_eq!(error.code(), ErrorCode::Limit);
        assert!(error.to_string().contains(limit), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_piles_or_a_place_in_it(
        text in r#"([0-9]{1,4}|[\[\](){},;|"'.\t\r\n */#:=+ex-]|piles|Output|\PC){0,24}"#,
    ) {
        if let Err(error) = parse_piles(&text) {
            match error.span() {
                Some(span) => prop_assert!(text.get(span).is_some_and(|place| !place.is_empty())),
                None => prop_assert_eq!(error.code(), ErrorCode::Empty),
            }
        }
    }

    #[test]
    fn reads_back_what_is_printed(
        piles in prop::collection::vec(prop_oneof![1..=9_u32, 1..=1_200_u32, 1..=1_000_000_000_u32], 1..12),
    ) {
        let joined = |separator| piles.iter().map(u32::to_string).collect::<Vec<_>>().join(separator);
        assert_reads(&piles, &[
            &joined(", "),
            &joined(" "),
            &joined("\t"),
            &joined(";"),
            &format!("stones\r\n{}\r\n", joined("\r\n")),
            &format!("[{}]", joined(",")),
            &format!("{piles:#?}"),
            &format!("int a[{}] = {{{}}};", piles.len(), joined(", ")),
        ]);
        // With commas alone, a short list may look like one number, but is never read as one.
        match parse_piles(&joined(",")) {
            Ok(read) => prop_assert_eq!(read.as_slice(), piles),
            Err(error) => prop_assert!(error.code() == ErrorCode::Ambiguous && piles.len() <= 3),
        }
    }
}
