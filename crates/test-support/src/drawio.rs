//! Reads a `.drawio` file back, as it is written or as draw.io's own engine draws it.

use std::path::Path;

use roxmltree::{Document, Node};
use serde_json::Value;

/// `[x, y]`.
pub type Point = [f64; 2];
/// `[x, y, width, height]`.
pub type Rectangle = [f64; 4];

/// One page.
#[derive(Debug)]
pub struct Page {
    /// Its name.
    pub name: String,
    /// Its shapes.
    pub boxes: Vec<Cell<Rectangle>>,
    /// Its arrows.
    pub arrows: Vec<Cell<Route>>,
}

/// A shape or an arrow.
#[derive(Debug)]
pub struct Cell<P> {
    /// Its id.
    pub id: String,
    /// Its style.
    pub style: String,
    /// Its label.
    pub text: String,
    /// The room that the label takes, which only the engine knows.
    pub text_place: Option<Rectangle>,
    /// Where it is.
    pub place: P,
}

/// Where an arrow runs.
#[derive(Debug)]
pub struct Route {
    /// The id of the shape that it leaves.
    pub source: String,
    /// The id of the shape that it enters.
    pub target: String,
    /// Its two ends and its corners.
    pub points: Vec<Point>,
}

/// The pages as the file describes them. Panics if an arrow is not attached at both ends.
pub fn read(xml: &str) -> Vec<Page> {
    let document = Document::parse(xml).expect("well-formed XML");
    document.descendants().filter(|node| node.has_tag_name("diagram")).map(page).collect()
}

/// The pages of the file at `path`, with the places of their labels. Panics unless the engine draws
/// every cell, with its text and where the file says. `None` without a browser.
pub fn draw(path: &Path) -> Option<Vec<Page>> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("browser/drawio.mjs");
    let drawn = crate::in_browser(&script, &[path])?;
    let mut pages = read(&std::fs::read_to_string(path).expect("a readable file"));
    for (index, page) in pages.iter_mut().enumerate() {
        for shape in &mut page.boxes {
            let place = shape.place;
            compare(shape, &place, &drawn[index]);
        }
        for arrow in &mut page.arrows {
            let place = arrow.place.points.concat();
            compare(arrow, &place, &drawn[index]);
        }
    }
    Some(pages)
}

fn compare<P>(cell: &mut Cell<P>, place: &[f64], drawn_page: &Value) {
    let drawn = &drawn_page[&cell.id];
    let numbers =
        |list: &Value| Some(list.as_array()?.iter().filter_map(Value::as_f64).collect::<Vec<_>>());
    assert_eq!(numbers(&drawn["place"]).as_deref(), Some(place), "{} is drawn elsewhere", cell.id);
    assert_eq!(drawn["text"], cell.text.as_str(), "{} shows another text", cell.id);
    cell.text_place = numbers(&drawn["textPlace"]).and_then(|place| place.try_into().ok());
    assert_eq!(cell.text_place.is_some(), !cell.text.is_empty());
}

fn page(diagram: Node<'_, '_>) -> Page {
    let cells =
        |kind: &'static str| diagram.descendants().filter(move |node| node.has_attribute(kind));
    let rectangle = |node: Node<'_, '_>| {
        let geometry = node.first_element_child().expect("a geometry");
        ["x", "y", "width", "height"].map(|name| number(geometry, name))
    };
    let boxes: Vec<_> = cells("vertex").map(|node| cell(node, rectangle(node))).collect();
    let arrows = cells("edge").map(|node| cell(node, route(node, &boxes))).collect();
    Page { name: text(diagram, "name"), boxes, arrows }
}

fn route(edge: Node<'_, '_>, boxes: &[Cell<Rectangle>]) -> Route {
    let (source, target, style) = (text(edge, "source"), text(edge, "target"), text(edge, "style"));
    let anchor = |id: &str, end: &str| {
        let [x, y, width, height] =
            boxes.iter().find(|shape| shape.id == id).expect("an attached arrow").place;
        let share = |axis: &str| -> f64 {
            let key = format!("{end}{axis}=");
            style
                .split(';')
                .find_map(|setting| setting.strip_prefix(&key)?.parse().ok())
                .expect("a fixed anchor")
        };
        [x + width * share("X"), y + height * share("Y")]
    };
    let corners =
        edge.descendants().filter(|node| node.has_tag_name("mxPoint") && !node.has_attribute("as"));
    let mut points = vec![anchor(&source, "exit")];
    points.extend(corners.map(|corner| [number(corner, "x"), number(corner, "y")]));
    points.push(anchor(&target, "entry"));
    Route { source, target, points }
}

fn cell<P>(node: Node<'_, '_>, place: P) -> Cell<P> {
    Cell {
        id: text(node, "id"),
        style: text(node, "style"),
        text: text(node, "value"),
        text_place: None,
        place,
    }
}

fn text(node: Node<'_, '_>, attribute: &str) -> String {
    node.attribute(attribute).unwrap_or_default().to_owned()
}

fn number(node: Node<'_, '_>, attribute: &str) -> f64 {
    text(node, attribute).parse().expect("a number")
}
