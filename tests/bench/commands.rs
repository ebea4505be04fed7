//! Runs the program on one thread, from the project's folder.

use std::ffi::OsStr;
use std::process::Command;

use crate::QUEENS;

pub fn program(arguments: &str) -> Command {
    program_at(QUEENS, arguments)
}

pub fn program_at(path: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(path);
    command.args(arguments.split(' ')).args(["--threads", "1"]);
    command
}

pub fn printed(arguments: &str) -> String {
    output(program(arguments))
}

pub fn output(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}
