//! What a program may read and write, as Landlock rules.

use std::io;
use std::os::fd::OwnedFd;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError,
    make_bitflags, path_beneath_rules,
};

use crate::Program;

/// Rights that an older kernel does not know are dropped; the filter of system calls covers them.
const RIGHTS: ABI = ABI::V3;

/// Programs, libraries and headers. Not the whole of `/usr`, where people do keep their own files.
const SYSTEM: &[&str] = &[
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/gnu/store",
    "/lib",
    "/lib64",
    "/nix/store",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/share/zoneinfo",
];

pub(super) fn landlock_works() -> bool {
    nothing_allowed().is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

/// The rules for one run, ready to be enforced.
pub(super) fn ruleset(program: &Program<'_>) -> io::Result<OwnedFd> {
    let ruleset = allow(program).map_err(io::Error::other)?;
    Option::from(ruleset).ok_or_else(|| io::Error::other("Landlock is not available"))
}

fn allow(program: &Program<'_>) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(RIGHTS);
    let write = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
    // With no folder, link or pipe in it, the scratch folder is easy to measure, read and remove.
    let own = read | write | AccessFs::MakeReg | AccessFs::RemoveFile;
    nothing_allowed()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&program.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules([program.scratch.path()], own))
}

fn nothing_allowed() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default().handle_access(AccessFs::from_all(RIGHTS))?.create()
}
