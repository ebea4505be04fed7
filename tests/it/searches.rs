//! The four searches, against traces and totals from a separate plain recursion.

use crate::{case_text, output};

#[test]
fn traces() {
    for search in ["black-first", "forward", "fewest"] {
        for (name, board) in
            [("open-4", "-n 4"), ("five", "order/five.in"), ("pinned", "order/pinned.in")]
        {
            let expected = case_text(&format!("searches/{search}-{name}.out"));
            assert_eq!(
                output(&format!("trace {board} --search {search}")),
                expected,
                "{search} {name}"
            );
        }
    }
}

#[test]
fn efforts() {
    for row in case_text("searches/effort.tsv").lines().skip(1) {
        let [n, colours, search, steps, tries, placed, solutions, first] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let expected = format!(
            r#"{{"search":"{search}","steps":{steps},"tries":{tries},"placed":{placed},"solutions":{solutions},"first":{first},"exact":true,"file":null,"index":1}}"#
        );
        let printed = output(&format!("compare -n {n} --colours {colours} --format json"));
        assert!(printed.lines().any(|line| line == expected), "{expected}\n{printed}");
    }
}

#[test]
fn a_comparison_is_a_table_for_each_board() {
    let tables = output("compare order/five.in order/pinned.in");
    assert_eq!(tables.matches("5x5, two colours\nsearch ").count(), 2);
    assert!(
        output("compare -n 6")
            .contains("\nfewest                 368     368     856          45         12\n")
    );
    assert!(
        output("compare -n 3 --format json").contains(r#""solutions":0,"first":null,"exact":true"#)
    );
}

#[test]
fn a_search_past_the_budget_is_estimated_and_says_so() {
    let table = output("compare -n 13 --colours 1") + &output("compare -n 11");
    assert!(
        table.contains(" 4,674,889 ") && table.contains('~') && table.contains(" 2,732,488\n"),
        "{table}"
    );
}

#[test]
fn a_search_is_chosen_before_the_command_or_after_it() {
    for command in ["trace -n 5", "draw -n 5 --show tree"] {
        let textbook = output(command);
        let fewest = output(&format!("{command} --search fewest"));
        assert_ne!(textbook, fewest);
        assert_eq!(output(&format!("--search fewest {command}")), fewest);
        assert_eq!(output(&format!("--search fewest {command} --search textbook")), textbook);
    }
    assert_eq!(output("--search fewest count -n 5"), "40\n");
}

#[test]
fn the_code_of_a_search_is_python_with_comments_in_either_language() {
    let code = output("trace -n 4 --colours 1 --code");
    assert!(
        code.contains("\n            found += place(row + 1)\n")
            && code.ends_with("print(place(0))\n"),
        "{code}"
    );
    assert!(code.is_ascii() && !code.to_lowercase().contains("black"), "{code}");
    let without_comments = |code: &str| -> Vec<String> {
        code.lines().map(|line| line.split("# ").next().unwrap().to_owned()).collect()
    };
    let chinese = output("trace -n 4 --colours 1 --code --lang zh");
    assert!(chinese != code && without_comments(&chinese) == without_comments(&code));
}
