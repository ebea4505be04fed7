//! A running program that can be ended with all that it has started.

use std::any::Any;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

#[cfg(windows)]
use process_wrap::std::JobObject;
#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};
use wait_timeout::ChildExt;

/// Ends the program, and whatever it started, when dropped.
pub struct Process(Box<dyn ChildWrapper>);

impl Process {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(JobObject);
        command.spawn().map(Self)
    }

    /// The program itself, apart from what it has started.
    pub fn child(&mut self) -> &mut Child {
        let inside: &mut dyn Any = self.0.inner_mut();
        inside.downcast_mut().expect("one wrapper should hold the child itself")
    }

    /// To the program and all that it has started, if any of them is left.
    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        let _ = self.0.signal(signal);
    }

    /// `None` if the program is still running after this long.
    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<ExitStatus>> {
        self.child().wait_timeout(longest)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each of these fails harmlessly if there is nothing left to end.
        let _ = self.0.start_kill();
        // The program may have left its own group.
        let _ = self.child().kill();
        let _ = self.child().wait();
    }
}
