use std::fs;

use super::Desk;
use crate::run::output;

#[test]
fn our_stale_pages_go_and_the_teachers_files_stay() {
    let Some(desk) = Desk::with(&["aubert.py", "girard.py", "haddad.py"]) else { return };
    desk.write("notes/report.html", "mon propre rapport");
    desk.grade(&[]);
    desk.write("notes/feedback/copie.html", desk.read("notes/feedback/girard.html"));
    desk.write("notes/feedback/haddad.html", "annoté");
    desk.write("notes/marks.csv", "notes saisies dans le tableur");
    desk.write("notes/.recre-41-0.tmp", "<html");
    for gone in ["rendus/girard.py", "rendus/haddad.py"] {
        fs::remove_file(desk.path(gone)).unwrap();
    }
    desk.grade(&[]);
    desk.grade(&[]);

    assert_eq!(desk.list("notes/feedback"), ["aubert.html", "copie.html", "haddad.html"]);
    let expected = [
        ".recre.json",
        "feedback",
        "marks.1.csv",
        "marks.csv",
        "pronote.txt",
        "report.1.html",
        "report.html",
    ];
    assert_eq!(desk.list("notes"), expected);
    assert_eq!(desk.read("notes/marks.1.csv"), "notes saisies dans le tableur");
    assert_eq!(desk.read("notes/report.1.html"), "mon propre rapport");
}

#[test]
fn results_inside_the_download_are_not_graded() {
    for out in ["rendus", "rendus/notes"] {
        let Some(desk) = Desk::with(&["aubert.py"]) else { return };
        let grade =
            || output(&["grade", "duel", &desk.path("rendus"), "--json", "--out", &desk.path(out)]);
        let first = grade();
        desk.review(&format!("{out}/review (1).json"), serde_json::json!([]));
        assert_eq!(grade(), first);
    }
}
