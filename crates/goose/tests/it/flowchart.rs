//! The flowchart that the assignment asks for.

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn the_drawio_file_has_a_box_for_every_state_of_a_real_game() {
    let chart = include_str!("../../flowcharts/goose.drawio");
    let trace = cargo_bin_cmd!("goose").args(["--seed", "0", "--trace"]).output().unwrap().stdout;
    let trace = String::from_utf8(trace).unwrap();
    assert!(trace.lines().count() > 100);
    for state in trace.lines() {
        assert!(chart.contains(&format!("id=\"{state}\"")), "{state} is not drawn");
    }
}
