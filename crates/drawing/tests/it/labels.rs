//! Labels, which stay text whatever they hold.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::Event;

use crate::{edge, page, vertex};

fn lines(value: &str, style: &str) -> Vec<String> {
    let svg =
        page(&vertex("a", 0, 0, &format!(r#"value="{}" style="{style}""#, escape(value)))).svg;
    let spans = svg.split("<tspan").skip(1);
    spans.map(|span| span.split(['>', '<']).nth(1).unwrap().to_owned()).collect()
}

#[test]
fn html_is_reduced_to_its_lines() {
    let html = "<div><b>d&eacute;</b>&nbsp;&lt; 6</div><div>a<br>b</div><script>alert(1)</script>";
    assert_eq!(lines(html, "html=1"), ["dé &lt; 6", "a", "b"]);
    assert_eq!(lines("<img src=x onerror=alert(1)>", ""), ["&lt;img src=x onerror=alert(1)&gt;"]);
}

#[test]
fn text_wraps_to_its_box_when_the_style_says_so() {
    let text = "avancer le pion de la valeur du dé";
    assert_eq!(lines(text, "whiteSpace=wrap"), ["avancer le pion", "de la valeur du dé"]);
    assert_eq!(lines(text, ""), [text]);
}

#[test]
fn labels_are_found_wherever_students_put_them() {
    let cells = [
        r#"<UserObject id="a" label="Début"><mxCell vertex="1" parent="l"><mxGeometry width="100" height="40"/></mxCell></UserObject>"#.to_owned(),
        vertex("b", 0, 140, ""),
        edge(r#"id="e" source="a" target="b" value="oui""#, ""),
        r#"<mxCell vertex="1" parent="e" value="non" style="edgeLabel"><mxGeometry x="-1" y="20" relative="1"/></mxCell>"#.to_owned(),
        vertex("free", 200, 0, r#"value="sinon" style="text""#),
    ];
    let page = page(&cells.concat());
    assert_eq!(page.facts.labels, ["Début", "oui", "non", "sinon"]);
    assert_eq!(page.facts.boxes, 2);
    assert!(page.svg.contains(r#"x="70.0" y="43.8">non<"#), "{}", page.svg);
}

#[test]
fn text_shows_on_a_dark_box() {
    let svg = page(&vertex("a", 0, 0, r#"value="x" style="fillColor=#123""#)).svg;
    assert!(svg.contains(r##"fill="#112233""##) && svg.contains(r##"fill="#ffffff" text-anchor"##));
}

const KEYS: &str = "(shape|fillColor|strokeColor|fontColor|fontSize|strokeWidth|rotation|size|\
    rounded|arcSize|html|exitX|exitY|edgeStyle|endArrow|curved|align|spacing|direction)";
const VALUES: &str = "(1|0|-5|1e300|NaN|inf|#f00|none|south|process|cylinder|hexagon|\
    orthogonalEdgeStyle|elbowEdgeStyle|url\\(x\\)|#\" onload=\"x)";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_svg_holds_only_paths_and_text(
        style in proptest::string::string_regex(&format!("({KEYS}={VALUES};){{0,12}}")).unwrap(),
        value in "(<script>|</text>|<a href=x>|&#1;|&lt;|]]>|[\"'&é \n]){0,8}",
        x in -150..150,
        y in -60..60,
    ) {
        let text = format!(r#"style="{}" value="{}""#, escape(style), escape(value));
        let arrow = edge(&format!(r#"source="a" target="b" {text}"#), "");
        let svg = page(&[vertex("a", 0, 0, &text), vertex("b", x, y, ""), arrow].concat()).svg;
        for forbidden in ["NaN", "inf", "url(", "onload", "\u{1}"] {
            prop_assert!(!svg.contains(forbidden), "{svg}");
        }
        let mut reader = Reader::from_str(&svg);
        loop {
            match reader.read_event().unwrap() {
                Event::Start(tag) | Event::Empty(tag) => {
                    prop_assert!(["svg", "rect", "path", "text", "tspan"].contains(&tag.name().0));
                }
                Event::Eof => break,
                _ => {}
            }
        }
    }
}
