//! Builds and runs `samples/probe.c`.

use std::fmt::Display;
use std::path::PathBuf;
use std::process::Command;

use sandbox::{End, Limits, Program, Sandbox, Scratch};

pub(crate) const WORKED: End = End::Exited(0);
pub(crate) const REFUSED: End = End::Exited(1);

pub(crate) struct Probe {
    pub(crate) sandbox: Sandbox,
    pub(crate) path: PathBuf,
    pub(crate) folder: Scratch,
    sanitized: bool,
}

impl Probe {
    /// `None` without a compiler.
    pub(crate) fn new() -> Option<Probe> {
        Probe::build(false)
    }

    pub(crate) fn sanitized() -> Option<Probe> {
        Probe::build(true)
    }

    pub(crate) fn program<'a>(
        &self,
        scratch: &'a Scratch,
        name: &str,
        on: impl Display,
    ) -> Program<'a> {
        let program = Program::new(&self.path, scratch).args([name, &on.to_string()]);
        if self.sanitized { program.address_sanitizer() } else { program }
    }

    pub(crate) fn run(&self, name: &str, on: impl Display, set: impl FnOnce(&mut Limits)) -> End {
        let mut limits = Limits::default();
        set(&mut limits);
        let scratch = self.sandbox.scratch().unwrap();
        self.sandbox.run(&self.program(&scratch, name, on).limits(limits)).unwrap().end
    }

    /// The attempt is refused in the sandbox, and works outside it.
    #[track_caller]
    pub(crate) fn assert_guarded(&self, name: &str, on: impl Display) {
        self.assert_guarded_with(name, on, |program| program);
    }

    #[track_caller]
    pub(crate) fn assert_guarded_with(
        &self,
        name: &str,
        on: impl Display,
        adjust: impl Fn(Program<'_>) -> Program<'_>,
    ) {
        for (sandbox, expected) in [(&self.sandbox, REFUSED), (&Sandbox::unconfined(), WORKED)] {
            let scratch = sandbox.scratch().unwrap();
            let end = sandbox.run(&adjust(self.program(&scratch, name, &on))).unwrap().end;
            assert_eq!(end, expected, "{name} {on}, confined: {}", sandbox.is_confined());
        }
    }

    fn build(sanitized: bool) -> Option<Probe> {
        if !test_support::needs("gcc") {
            return None;
        }
        let sandbox = Sandbox::new().unwrap();
        let folder = sandbox.scratch().unwrap();
        let source = folder.write("probe.c", include_str!("samples/probe.c")).unwrap();
        let path = folder.path().join("probe");
        let mut gcc = Command::new("gcc");
        gcc.arg(source).args(["-w", "-pthread", "-o"]).arg(&path);
        assert!(gcc.args(sanitized.then_some("-fsanitize=address")).status().unwrap().success());
        Some(Probe { sandbox, path, folder, sanitized })
    }
}
