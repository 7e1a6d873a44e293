//! What every build in one language shares: stand-in headers, our object file, and `<iostream>`
//! precompiled.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use game_core::Result;
use sandbox::{End, Outcome, Sandbox, Scratch};
use syntax::Language;

use super::Job;
use super::compiler::Compiler;

/// What a judge adds to every program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Additions {
    /// Headers by name, found before the system's.
    pub(crate) headers: &'static [(&'static str, &'static str)],
    /// C sources to link in. They may replace the weak functions of `habits.c`.
    pub(crate) sources: &'static [&'static str],
}

pub(super) struct Kit {
    pub(super) compiler: Compiler,
    language: Language,
    folder: Scratch,
    /// Our object files, and the flags that go with them.
    linked: Vec<OsString>,
    uses_of_iostream: AtomicUsize,
    precompiled: OnceLock<bool>,
}

/// Headers that only Windows has.
pub(super) const STAND_INS: &[(&str, &str)] = &[
    ("windows.h", include_str!("stand_ins/windows.h")),
    ("conio.h", include_str!("stand_ins/conio.h")),
    ("dos.h", ""),
    ("direct.h", ""),
    ("io.h", ""),
    ("mmsystem.h", "#include <windows.h>\n"),
    ("pch.h", ""),
    ("process.h", "#include <stdlib.h>\n"),
    ("stdafx.h", "#include <stdio.h>\n"),
    ("synchapi.h", "#include <windows.h>\n"),
    ("tchar.h", "#define _T(text) text\n#define _tmain main\ntypedef char _TCHAR;\n"),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
];

/// What newer compilers refuse was only a warning on the students' machines.
const C_FLAGS: &str = "-std=gnu17 -fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";
const CPP_FLAGS: &str = "-std=gnu++17 -fpermissive -Wno-narrowing";
const FLAGS: &str = "-O0 -w -pipe -fno-omit-frame-pointer -fdiagnostics-color=never";

/// Precompiling costs about three compilations, and then saves most of each.
const USES_BEFORE_PRECOMPILING: usize = 2;
const PRECOMPILED: &str = "recre_iostream.h";

impl Kit {
    pub(super) fn new(
        sandbox: &Sandbox,
        language: Language,
        additions: Additions,
        link_flags: &[&str],
    ) -> Result<Kit> {
        let compiler = Compiler::find(sandbox, language)?;
        let folder = sandbox.scratch()?;
        let stand_ins = if cfg!(windows) { &[] } else { STAND_INS };
        for (name, text) in stand_ins.iter().chain(additions.headers) {
            folder.write(name, text)?;
        }
        folder.write(PRECOMPILED, "#include <iostream>\n")?;

        let mut arguments = words("-c -O0 -w -pipe -fno-omit-frame-pointer");
        let mut linked: Vec<OsString> = link_flags.iter().map(OsString::from).collect();
        let sources = [include_str!("stand_ins/habits.c")].into_iter();
        for (number, source) in sources.chain(additions.sources.iter().copied()).enumerate() {
            // g++ forgets this after each `.c` file.
            arguments.extend(words("-x c"));
            arguments.push(folder.write(&format!("recre_{number}.c"), source)?.into());
            linked.push(folder.path().join(format!("recre_{number}.o")).into());
        }
        compiler.must_have_worked(&compiler.run(&arguments, &folder, folder.path())?)?;
        let (uses_of_iostream, precompiled) = Default::default();
        Ok(Kit { compiler, language, folder, linked, uses_of_iostream, precompiled })
    }

    /// Runs the compiler once, and gives the path where the executable is if it succeeded.
    pub(super) fn build(
        &self,
        job: Job<'_>,
        remedies: &[String],
        scratch: &Scratch,
    ) -> Result<(Outcome, PathBuf)> {
        let extension = self.language.extension();
        let mut file = format!("student.{extension}");
        scratch.write(&file, job.source)?;
        if let Some(harness) = job.harness {
            file = format!("harness.{extension}");
            scratch.write(&file, harness)?;
        }
        let name = format!("program{}", std::env::consts::EXE_SUFFIX);
        let mut arguments = self.flags();
        let plain = remedies.is_empty() && job.flags.is_empty() && job.harness.is_none();
        if plain && self.may_use_precompiled(job.source) {
            arguments.extend(["-include".into(), self.folder.path().join(PRECOMPILED).into()]);
        }
        arguments.extend(job.flags.iter().map(OsString::from));
        arguments.extend(remedies.iter().map(OsString::from));
        arguments.push(file.into());
        arguments.extend(self.linked.iter().cloned());
        arguments.extend(["-lm", "-o", &name].map(OsString::from));

        let outcome = self.compiler.run(&arguments, scratch, self.folder.path())?;
        let executable = scratch.path().join(name);
        // The sandbox does not let the linker change a file's mode.
        #[cfg(unix)]
        if outcome.end == End::Exited(0) {
            let mode = std::os::unix::fs::PermissionsExt::from_mode(0o500);
            std::fs::set_permissions(&executable, mode)?;
        }
        Ok((outcome, executable))
    }

    fn flags(&self) -> Vec<OsString> {
        let mut flags = words(if self.language == Language::C { C_FLAGS } else { CPP_FLAGS });
        flags.extend(words(FLAGS));
        flags.extend(["-I".into(), self.folder.path().into()]);
        flags
    }

    fn may_use_precompiled(&self, source: &str) -> bool {
        if self.language == Language::C || !opens_with_iostream(source) {
            return false;
        }
        // One thread precompiles, and the others go on without it meanwhile.
        if self.uses_of_iostream.fetch_add(1, Ordering::Relaxed) == USES_BEFORE_PRECOMPILING {
            let _ = self.precompiled.set(self.precompile());
        }
        self.precompiled.get() == Some(&true)
    }

    fn precompile(&self) -> bool {
        let mut arguments = self.flags();
        arguments.extend(words(&format!("-x c++-header {PRECOMPILED} -o {PRECOMPILED}.gch")));
        let outcome = self.compiler.run(&arguments, &self.folder, self.folder.path());
        outcome.is_ok_and(|outcome| outcome.end == End::Exited(0))
    }
}

/// Whether only comments and other `#include <…>` come before `#include <iostream>`. Including it
/// first then changes nothing, so a file builds the same alone and in a class.
pub(super) fn opens_with_iostream(source: &str) -> bool {
    let mut rest = source;
    loop {
        rest = rest.trim_start();
        let skipped = if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/")
        } else if rest.starts_with("//") {
            rest.split_once('\n').filter(|(line, _)| !line.trim_end().ends_with('\\'))
        } else {
            let header = rest.strip_prefix("#include").map(str::trim_start);
            header.filter(|header| header.starts_with('<')).and_then(|name| name.split_once('>'))
        };
        match skipped {
            Some(("<iostream", _)) if rest.starts_with('#') => return true,
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
}

fn words(flags: &str) -> Vec<OsString> {
    flags.split_whitespace().map(OsString::from).collect()
}
