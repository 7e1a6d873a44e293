//! Takes the script out of a Jupyter notebook.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    #[serde(default)]
    source: Source,
}

#[derive(Default, Deserialize)]
#[serde(untagged)]
enum Source {
    Lines(Vec<String>),
    Whole(String),
    #[default]
    Missing,
}

/// The code cells in order, or the line at which the file stops being a notebook.
pub(crate) fn script(json: &str) -> Result<String, usize> {
    let notebook: Notebook = serde_json::from_str(json).map_err(|error| error.line())?;
    let code = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    let cells = code.map(|cell| match cell.source {
        Source::Lines(lines) => without_magics(&lines.concat()),
        Source::Whole(text) => without_magics(&text),
        Source::Missing => String::new(),
    });
    Ok(cells.filter(|cell| !cell.trim().is_empty()).collect::<Vec<_>>().join("\n"))
}

/// `%time` and `!pip` speak to Jupyter, and are not Python. `% 6` and `!= 6` may continue a line.
fn without_magics(cell: &str) -> String {
    let is_magic = |line: &str| {
        let command = line.trim_start_matches(['%', '!']);
        command.len() < line.len() && command.starts_with(char::is_alphabetic)
    };
    cell.lines().filter(|line| !is_magic(line)).flat_map(|line| [line, "\n"]).collect()
}
