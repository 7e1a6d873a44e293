//! Lays a machine out like a textbook, from the nesting of its loops and branches.
//!
//! Every block is drawn around a vertical spine, entered at the top and left at the bottom, inside
//! a rectangle of its own. Rectangles never overlap and arrows run between them, so none can cross.

mod legend;
mod part;
mod structures;

use game_core::Lang;
use game_core::machine::{Kind, Machine, State};

use self::part::Part;
use crate::chart::{Chart, Node, Point, Shape, Side};
use crate::text::Paragraph;
use crate::wording;

/// Round the whole chart.
const MARGIN: i32 = 20;
/// The length of the arrow between two boxes.
const GAP: i32 = 22;
/// Between a line and whatever it runs past.
const CLEARANCE: i32 = 16;
const NARROWEST_BOX: i32 = 130;
/// Text is wrapped at these widths.
const BOX_TEXT: i32 = 200;
const DECISION_TEXT: i32 = 160;

pub(crate) fn chart(machine: &Machine, lang: Lang) -> Chart {
    let box_width =
        machine.states().into_iter().filter_map(needed_width).fold(NARROWEST_BOX, i32::max);
    let layout = Layout { machine, lang, box_width };

    // Bold and a little larger than what was measured.
    let heading = Paragraph::new(&wording::heading(machine, lang), 500);
    let (width, height) = (heading.width * 13 / 10, heading.height + 8);
    let title = Node::new(
        format!("{}:title", machine.name),
        Shape::Title,
        heading,
        Point { x: 0, y: 0 },
        width,
        height,
    );

    let mut whole = terminal(wording::start_id(machine), wording::start(lang), title.bottom() + 8);
    whole.then(layout.block(&machine.body, whole.bottom + GAP));
    whole.then(terminal(wording::end_id(machine), wording::end(lang), whole.bottom + GAP));
    whole.add(title);
    if let Some(table) = &machine.legend {
        let centre = (whole.left + whole.right) / 2;
        let top = Point { x: centre, y: whole.bottom + GAP };
        legend::cells(&machine.name, table, top).into_iter().for_each(|cell| whole.add(cell));
    }

    let (width, height) = (whole.right - whole.left + 2 * MARGIN, whole.bottom + 2 * MARGIN);
    whole.shift(MARGIN - whole.left, MARGIN);
    let title = wording::heading(machine, lang);
    Chart {
        name: machine.name.clone(),
        title,
        width,
        height,
        nodes: whole.nodes,
        edges: whole.edges,
    }
}

struct Layout<'a> {
    machine: &'a Machine,
    lang: Lang,
    /// All the boxes of a chart are as wide as its widest.
    box_width: i32,
}

impl Layout<'_> {
    fn block(&self, states: &[State], top: i32) -> Part {
        let mut block = Part::empty(top);
        for (index, state) in states.iter().enumerate() {
            block.then(self.state(state, if index == 0 { top } else { block.bottom + GAP }));
        }
        block
    }

    fn state(&self, state: &State, top: i32) -> Part {
        let shape = match &state.kind {
            Kind::If { yes, no } => return self.branch(state, yes, no, top),
            Kind::While(body) | Kind::For(body) => return self.repeat(state, body, top),
            Kind::Match(cases) => return self.choice(state, cases, top),
            Kind::Action => Shape::Action,
            Kind::Output => Shape::Output,
            Kind::Call(_) => Shape::Call,
        };
        let text = Paragraph::new(&state.label, BOX_TEXT);
        let height = text.height + 14;
        single(Node::new(
            self.machine.id(&state.name),
            shape,
            text,
            Point { x: 0, y: top },
            self.box_width,
            height,
        ))
    }

    fn diamond(&self, state: &State, top: i32) -> Node {
        let text = Paragraph::new(&wording::caption(state, self.lang), DECISION_TEXT);
        // A rectangle fits in a diamond when its shares of the width and the height add up to 1.
        let height = (text.height + 32).max(text.height * 2);
        let width = ((text.width + 8) * height / (height - text.height)).max(NARROWEST_BOX);
        Node::new(
            self.machine.id(&state.name),
            Shape::Decision,
            text,
            Point { x: 0, y: top },
            width,
            height,
        )
    }
}

/// The width that a plain box needs: slanted or double sides take more of it.
fn needed_width(state: &State) -> Option<i32> {
    let sides = match state.kind {
        Kind::Action => 20,
        Kind::Output | Kind::Call(_) => 36,
        _ => return None,
    };
    Some(Paragraph::new(&state.label, BOX_TEXT).width + sides)
}

fn terminal(id: String, word: &str, top: i32) -> Part {
    single(Node::new(
        id,
        Shape::Terminal,
        Paragraph::new(word, BOX_TEXT),
        Point { x: 0, y: top },
        100,
        30,
    ))
}

fn single(node: Node) -> Part {
    let exit = node.leave(Side::Bottom, 0);
    let mut part = Part::starting_with(node);
    part.exits.push(exit);
    part
}
