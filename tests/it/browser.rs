//! The page of `draw --show search`, stepped by its keys in a real browser.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::output;

/// Presses each key, and writes down the counter and the caption after it.
const VISITOR: &str = r#"<pre id="seen"></pre><script>
for (const key of ["ArrowRight", "ArrowRight", "]", "ArrowLeft", "End", "[", "Home"]) {
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const queens = document.querySelectorAll("i.square.black").length;
  seen.textContent += `${step.textContent}, ${queens} standing: ${caption.textContent}\n`;
}
</script>"#;

#[test]
#[ignore = "needs chromium: .ci/run runs it where that is installed"]
fn the_page_steps_both_ways_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search.html");
    std::fs::write(&path, output("draw --show search -n 4 --colours 1") + VISITOR).unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // It refuses to start as root with its sandbox.
    if path.metadata().unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    let page = String::from_utf8(chromium.arg(&path).output().unwrap().stdout).unwrap();
    let seen = page.split(r#"<pre id="seen">"#).nth(1).unwrap().split("</pre>").next().unwrap();
    let expected = [
        "step 0 of 78, 0 standing: place(0) tries each square of row 0 in turn.",
        "step 1 of 78, 1 standing: (0, 0) is safe, so put a queen there.",
        "step 31 of 78, 4 standing: Solution 1: all 4 queens stand.",
        "step 30 of 78, 4 standing: place(3) calls itself as place(4), and waits for it to return.",
        "step 78 of 78, 0 standing: Finished: place(0) has tried everything, and returns 2.",
        "step 48 of 78, 4 standing: Solution 2: all 4 queens stand.",
        "step 0 of 78, 0 standing: The search starts by calling place(0), with no queen on the board.",
    ];
    assert_eq!(seen.lines().collect::<Vec<_>>(), expected);
}
