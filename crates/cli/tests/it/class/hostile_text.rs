use serde_json::json;

use super::browser::drive;
use super::{Desk, criterion, example, student};

const MARKUP: &str = "<img src=x onerror=alert(1)>";

#[test]
fn students_text_stays_text() {
    let Some(desk) = Desk::new() else { return };
    let code = format!("# </script></template>{MARKUP}\nprint('{MARKUP}')\n")
        + &example("rendus/haddad.py");
    desk.write("classe.csv", format!("Nom;Groupe\n{MARKUP};</script>{MARKUP}\n=1+1;@a\n"));
    desk.write(&format!("rendus/{MARKUP}_1_assignsubmission_file/{MARKUP}.py"), &code);
    desk.write("rendus/=1+1.py", &code);
    desk.write(&format!("rendus/{MARKUP}.docx"), "");
    desk.review(
        "notes/review.json",
        json!([{ "student": "=1+1", "kind": "comment", "value": MARKUP }]),
    );
    assert_eq!(desk.grade(&[])["absent"], json!([]));
    let gradebook = desk.read("notes/marks.csv");
    assert!(
        gradebook.contains("\r\n'=1+1;'@a;") && gradebook.contains(";'=1+1.py;"),
        "{gradebook}"
    );

    let Some(seen) = drive("tour", &[&desk.path("notes/report.html")]) else { return };
    for view in seen.as_array().unwrap() {
        assert_eq!(view["intruders"], 0, "{}", view["name"]);
        assert!(
            view["text"].as_str().unwrap().contains(MARKUP) || view["name"] == "#export",
            "{view}"
        );
    }
}

#[test]
fn flowcharts_are_shown_and_their_text_stays_text() {
    let Some(desk) = Desk::new().filter(|_| test_support::needs("g++")) else { return };
    let label = MARKUP.replace('<', "&lt;").replace('>', "&gt;");
    let cell = format!(
        "<mxCell id='a' value='{label}' vertex='1'><mxGeometry width='400' height='60' as='geometry'/></mxCell>"
    );
    desk.write("rendus/dupond.cpp", "int main() {}");
    desk.write("rendus/dupond.drawio", format!("<mxGraphModel><root>{cell}</root></mxGraphModel>"));
    desk.write("rendus/dupond.svg", "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>");
    let results = desk.grade_game("goose", &[]);
    assert_eq!(criterion(student(&results, "dupond"), "flowchart")["status"], "review");

    let Some(seen) = drive("tour", &[&desk.path("notes/report.html")]) else { return };
    let with_charts: Vec<_> =
        seen.as_array().unwrap().iter().filter(|view| view["charts"] == 2).collect();
    assert_eq!(with_charts.len(), 4, "the criterion, the student twice, and the feedback");
    for view in with_charts {
        assert_eq!(view["intruders"], 0);
        assert!(view["text"].as_str().unwrap().contains(MARKUP));
    }
}
