//! Everything that a person reads follows the language, and nothing that a program reads does.

use crate::{output, queens, run};

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='龥').contains(&c))
}

#[test]
fn every_line_of_help_that_has_words_is_translated() {
    for command in
        ["", "count", "list", "solve", "trace", "compare", "explain", "draw", "generate", "check"]
    {
        let help = output(&format!("{command} --lang zh --help"));
        for english in [
            "Usage",
            "Options",
            "Arguments",
            "Commands",
            "Example",
            "default",
            "alias",
            "ossible",
            "Print",
            " the ",
        ] {
            assert!(!help.contains(english), "{english} in\n{help}");
        }
        assert!(help.contains("用法: queens"), "{help}");
    }
}

#[test]
fn errors_and_notes_are_translated() {
    for (arguments, status) in [
        ("count bad/two.txt", 2),
        ("count missing.txt", 2),
        ("count bad", 2),
        ("count -n 65", 2),
        ("list -n 4 --limit x", 2),
        ("count --nonsense", 2),
        ("list -n 4 --format none", 2),
        ("count -n 4 --preset moat", 2),
        ("count -n", 2),
        ("check", 2),
        ("-n 4 count", 2),
        ("solve -n 3", 1),
        ("generate -n 2 --unique", 2),
        ("generate --colours 1", 0),
        ("new.txt", 2),
    ] {
        let message = run(&mut queens(&format!("--lang zh {arguments}")), status).1;
        let is_english = [" the ", "error", "invalid", "No such", " not ", "expected"]
            .iter()
            .any(|word| message.contains(word));
        assert!(has_chinese(&message) && !is_english, "{arguments}: {message}");
    }
}

/// The other systems keep the language in their settings.
#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_and_language_outranks_lang() {
    for (variables, is_chinese) in [
        (&[("LANG", "zh_CN.UTF-8")][..], true),
        (&[("LANG", "en_GB.UTF-8"), ("LANGUAGE", "fr:zh_CN:en")], true),
        (&[("LANG", "zh_CN.UTF-8"), ("LANGUAGE", "en")], false),
        (&[("LC_ALL", "C"), ("LANGUAGE", "zh")], false),
        (&[("LANG", "C"), ("LANGUAGE", "zh")], false),
        (&[("LANG", "C.UTF-8"), ("LANGUAGE", "zh")], false),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_ALL", "")], true),
        (&[("LANG", "zh_CN.GBK")], false),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_CTYPE", "zh_CN.GB18030")], false),
        (&[("LANG", "zh_CN.UTF-8"), ("TERM", "linux")], false),
    ] {
        let mut command = queens("solve -n 3");
        for name in ["LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANGUAGE"] {
            command.env_remove(name);
        }
        assert_eq!(
            has_chinese(&run(command.envs(variables.iter().copied()), 1).1),
            is_chinese,
            "{variables:?}"
        );
    }
}

#[test]
fn machine_formats_do_not_change() {
    for command in [
        "explain --preset overlap --format json",
        "compare -n 5 --format json",
        "trace -n 4",
        "list -n 5",
    ] {
        assert_eq!(output(&format!("{command} --lang zh")), output(command));
    }
}
