//! Starting a program so that it can be ended with all that it starts, on each system.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use crate::cli::language::lang;
use crate::format::printable_path;

/// Ends the program, and whatever it started, when dropped.
pub struct Running(
    #[cfg(unix)] std::process::Child,
    #[cfg(windows)] Box<dyn process_wrap::std::ChildWrapper>,
);

pub struct Pipes {
    pub input: Option<ChildStdin>,
    pub output: Option<ChildStdout>,
    pub errors: Option<ChildStderr>,
}

impl Running {
    #[cfg(unix)]
    pub fn spawn(mut command: Command) -> io::Result<(Self, Pipes)> {
        let mut child =
            std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn()?;
        let pipes = Pipes {
            input: child.stdin.take(),
            output: child.stdout.take(),
            errors: child.stderr.take(),
        };
        Ok((Self(child), pipes))
    }

    #[cfg(windows)]
    pub fn spawn(command: Command) -> io::Result<(Self, Pipes)> {
        use process_wrap::std::{CommandWrap, JobObject};
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let pipes = Pipes {
            input: child.stdin().take(),
            output: child.stdout().take(),
            errors: child.stderr().take(),
        };
        Ok((Self(child), pipes))
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails harmlessly if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
        #[cfg(windows)]
        let _ = self.0.start_kill();
    }
}

/// On Windows `a` or `a.exe` means the one in this folder, as it does to `cmd`.
pub fn located(program: &OsString) -> OsString {
    let here = Path::new(".").join(program);
    let candidates = [here.with_extension("exe"), here];
    let is_bare = Path::new(program).extension().is_none();
    let found = candidates
        .into_iter()
        .skip(usize::from(!is_bare))
        .find(|path| cfg!(windows) && path.is_file());
    found.map_or(program.clone(), OsString::from)
}

/// Why a program could not be started, and what to do about it.
pub fn why_not(path: &Path, error: &io::Error) -> String {
    const SOURCES: [&str; 10] = ["c", "cc", "cpp", "cxx", "java", "class", "py", "rs", "go", "js"];
    let lang = lang();
    let name = printable_path(path);
    let is_source = path
        .extension()
        .is_some_and(|ending| SOURCES.iter().any(|source| ending.eq_ignore_ascii_case(source)));
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    let why = match (path.is_file(), interpreter(path)) {
        (false, _) if is_missing => lang.program_missing(),
        (true, _) if is_missing && path.components().count() == 1 && !is_source => {
            lang.program_is_here(&name)
        }
        (true, Some(line))
            if is_missing && path.components().count() > 1 && line.ends_with('\r') =>
        {
            lang.script_has_crlf()
        }
        (true, Some(line)) if is_missing && path.components().count() > 1 => {
            lang.interpreter_missing(&printable_path(line.as_ref()))
        }
        _ if is_source || error.kind() == io::ErrorKind::PermissionDenied => lang.not_executable(),
        _ => lang.io_error(error),
    };
    lang.cannot_run(&name, &why)
}

/// What follows `#!` on a script's first line.
fn interpreter(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    File::open(Some(path).filter(|path| path.is_file())?)
        .ok()?
        .take(256)
        .read_to_end(&mut start)
        .ok()?;
    Some(String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next()?.to_owned())
}
