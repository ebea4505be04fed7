use super::*;

#[test]
fn a_count_is_found_among_prompts_sizes_and_times() {
    for output in [
        "92",
        "Enter n (1-12): 92\n",
        "Enter n: There are 92 solutions for n = 8.",
        "Solutions for 8 queens: 92, calls: 2057",
        "Found 92 solutions in 3 ms",
        "92\nTotal time: 14\n",
        "92\n0.013",
        "请输入n(n<=8)：8皇后共有92种放法\n用时：2",
    ] {
        assert_eq!(count_among_words(output, 8), Some(92), "{output}");
    }
    assert_eq!(count_among_words("1 queen: 1", 1), Some(1));
    assert_eq!(count_among_words("n: No solution exists for n = 3", 3), Some(0));
    assert_eq!(count_among_words("Enter n: ", 3), None);
}
