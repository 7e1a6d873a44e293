//! Where boxes and arrows are drawn.

use crate::{edge, page, vertex};

const SQUARE: &str = "edgeStyle=orthogonalEdgeStyle;";

/// The path from a box at the origin to one at `x`, `y`.
fn route(x: i32, y: i32, style: &str, points: &str) -> String {
    let arrow = edge(&format!(r#"source="a" target="b" style="rounded=0;{style}""#), points);
    let svg = page(&[arrow, vertex("a", 0, 0, ""), vertex("b", x, y, "")].concat()).svg;
    svg.split(r#"<path d="M"#).nth(1).unwrap().split('"').next().unwrap().to_owned()
}

#[test]
fn a_straight_arrow_stops_at_the_outlines() {
    assert_eq!(route(0, 100, "", ""), "50,40 50,100");
    assert_eq!(route(100, 100, "", ""), "70,40 130,100");
}

#[test]
fn a_square_arrow_bends_as_in_draw_io() {
    assert_eq!(route(200, 100, SQUARE, ""), "100,20 250,20 250,100");
    assert_eq!(route(40, 100, SQUARE, ""), "50,40 50,70 90,70 90,100");
    let back_up = format!("{SQUARE}exitX=0;exitY=0.5;entryX=0;entryY=0.5");
    assert_eq!(route(0, -100, &back_up, ""), "0,20 -20,20 -20,-80 0,-80");
    let elbow = "edgeStyle=elbowEdgeStyle;elbow=vertical";
    assert_eq!(route(200, 100, elbow, ""), "50,40 50,70 250,70 250,100");
}

#[test]
fn a_dragged_segment_stays_where_it_was_put() {
    let points =
        r#"<Array as="points"><mxPoint x="160" y="20"/><mxPoint x="160" y="120"/></Array>"#;
    assert_eq!(route(0, 100, SQUARE, points), "100,20 160,20 160,120 100,120");
}

#[test]
fn loose_arrows_and_junctions_are_drawn_and_counted() {
    let loose = |id: &str, to: i32| {
        let ends = format!(
            r#"<mxPoint x="52" y="42" as="sourcePoint"/><mxPoint x="{to}" y="142" as="targetPoint"/>"#
        );
        edge(&format!(r#"id="{id}""#), &ends)
    };
    let junction = edge(r#"target="yes""#, r#"<mxPoint x="300" y="92" as="sourcePoint"/>"#);
    let lost = edge(r#"source="a" target="gone""#, "");
    let page =
        page(&[vertex("a", 0, 0, ""), junction, loose("yes", 52), loose("no", 200), lost].concat());
    assert!(
        page.svg.contains("M52,42L52,142") && page.svg.contains("M300,92L52,92"),
        "{}",
        page.svg
    );
    assert_eq!((page.facts.boxes, page.facts.decisions, page.facts.arrows), (1, 1, 3));
}

#[test]
fn a_child_is_placed_from_its_group() {
    let child = vertex("c", 5, 5, r#"parent="g" style="rhombus""#);
    let page = page(&[child, vertex("g", 100, 200, r#"style="group""#)].concat());
    assert!(page.svg.contains("M155,205 205,225 155,245 105,225Z"), "{}", page.svg);
    assert_eq!((page.facts.boxes, page.facts.decisions), (1, 1));
}

#[test]
fn hidden_cells_and_cells_inside_themselves_are_left_out() {
    let cells = [
        vertex("shown", 0, 0, ""),
        vertex("hidden", 0, 0, r#"visible="0""#),
        vertex("inside", 0, 0, r#"parent="hidden""#),
        vertex("egg", 0, 0, r#"parent="hen""#),
        vertex("hen", 0, 0, r#"parent="egg""#),
    ];
    assert_eq!(page(&cells.concat()).facts.boxes, 1);
}
