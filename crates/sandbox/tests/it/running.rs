//! Ordinary use, confined or not.

use std::thread;
use std::time::Duration;

use sandbox::{End, Limits, Program, Sandbox};

fn both() -> [Sandbox; 2] {
    [Sandbox::new().unwrap(), Sandbox::unconfined()]
}

#[test]
fn input_output_and_status_pass_through() {
    for sandbox in both() {
        let scratch = sandbox.scratch().unwrap();
        let input: Vec<u8> = (0..=255).cycle().take(1 << 20).collect();
        let program = Program::new("/bin/sh", &scratch).args(["-c", "cat; echo oups >&2; exit 3"]);
        let outcome = sandbox.run(&program.input(input.clone())).unwrap();
        assert_eq!((outcome.end, outcome.stderr), (End::Exited(3), b"oups\n".to_vec()));
        assert!(outcome.stdout == input);
    }
}

#[test]
fn unread_input_holds_nothing_up() {
    for sandbox in both() {
        let scratch = sandbox.scratch().unwrap();
        let program = Program::new("/bin/sh", &scratch).args(["-c", ":"]).input(vec![0; 1 << 20]);
        assert_eq!(sandbox.run(&program).unwrap().end, End::Exited(0));
    }
}

#[test]
fn a_missing_program_is_our_error() {
    for sandbox in both() {
        let scratch = sandbox.scratch().unwrap();
        let error = sandbox.run(&Program::new(scratch.path().join("none"), &scratch)).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::NotFound);
    }
}

#[test]
fn many_threads_share_one_sandbox() {
    let sandbox = Sandbox::new().unwrap();
    thread::scope(|scope| {
        for thread in 0..8 {
            let sandbox = &sandbox;
            scope.spawn(move || {
                let scratch = sandbox.scratch().unwrap();
                for run in 0..10 {
                    let line = format!("{thread} {run}");
                    let program = Program::new("/bin/sh", &scratch).args(["-c", "cat; cat"]);
                    let outcome = sandbox.run(&program.input(line.clone())).unwrap();
                    assert_eq!((outcome.end, outcome.stdout), (End::Exited(0), line.into_bytes()));
                }
            });
        }
    });
}

#[test]
fn time_and_output_are_capped_even_unconfined() {
    let sandbox = Sandbox::unconfined();
    let scratch = sandbox.scratch().unwrap();
    let shell = |script: &str, limits| {
        sandbox.run(&Program::new("/bin/sh", &scratch).args(["-c", script]).limits(limits)).unwrap()
    };
    let mut limits = Limits::default();
    limits.output = 4;
    let chatty = shell("echo 123456789", limits);
    assert_eq!((chatty.end, chatty.stdout), (End::TooMuchOutput, b"1234".to_vec()));
    (limits.cpu_time, limits.idle_time) = (Duration::from_millis(20), Duration::ZERO);
    assert_eq!(shell("sleep 5", limits).end, End::OutOfTime);
}
