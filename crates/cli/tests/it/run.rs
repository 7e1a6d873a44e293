use assert_cmd::cargo::cargo_bin_cmd;

/// The exit status, standard output and standard error.
pub(crate) fn recre(arguments: &[&str]) -> (i32, String, String) {
    let output = cargo_bin_cmd!("recre").args(arguments).output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The standard output of a command that must succeed.
pub(crate) fn output(arguments: &[&str]) -> String {
    let (status, output, error) = recre(arguments);
    assert_eq!(status, 0, "{arguments:?}: {error}");
    output
}
