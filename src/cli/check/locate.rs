//! Finding the program that a command line names, and saying why it would not start.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cli::language::lang;
use crate::format::printable_path;

/// On Windows `a` or `a.exe` means the one in this folder, as it does to `cmd`.
pub fn located(program: &OsString) -> OsString {
    if cfg!(windows) {
        let here = Path::new(".").join(program);
        let as_exe = here.with_extension("exe");
        if here.extension().is_none() && as_exe.is_file() {
            return as_exe.into();
        }
        if here.is_file() {
            return here.into();
        }
    }
    program.clone()
}

/// Why a program could not be started, and what to do about it.
pub fn why_it_did_not_start(path: &Path, error: &io::Error) -> String {
    let lang = lang();
    let name = printable_path(path);
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    // A name without a folder is looked up in PATH, and not in this folder.
    let is_bare_name = path.components().count() == 1;
    let why = if is_missing && !path.is_file() {
        lang.program_missing()
    } else if is_missing && is_bare_name && !is_source_code(path) {
        lang.program_is_here(&name)
    } else if is_missing
        && !is_bare_name
        && let Some(interpreter) = interpreter(path)
    {
        // The script is there, so what is missing is what its first line names.
        if interpreter.ends_with('\r') {
            lang.script_has_crlf()
        } else {
            lang.interpreter_missing(&printable_path(interpreter.as_ref()))
        }
    } else if is_source_code(path) || error.kind() == io::ErrorKind::PermissionDenied {
        lang.not_executable()
    } else {
        lang.io_error(error)
    };
    lang.cannot_run(&name, &why)
}

fn is_source_code(path: &Path) -> bool {
    const ENDINGS: [&str; 10] = ["c", "cc", "cpp", "cxx", "java", "class", "py", "rs", "go", "js"];
    path.extension()
        .is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// What follows `#!` on a script's first line.
fn interpreter(script: &Path) -> Option<String> {
    const LONGEST_LINE: u64 = 256;
    let mut start = Vec::new();
    File::open(script).ok()?.take(LONGEST_LINE).read_to_end(&mut start).ok()?;
    Some(String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next()?.to_owned())
}
