//! Runs the program on one thread, from the project's folder.

use std::process::Command;

use crate::QUEENS;

pub fn program(arguments: &str) -> Command {
    let mut command = Command::new(QUEENS);
    command.args(arguments.split(' ')).args(["--threads", "1"]);
    command
}

pub fn printed(arguments: &str) -> String {
    String::from_utf8(program(arguments).output().unwrap().stdout).unwrap()
}
