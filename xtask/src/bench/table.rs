//! Writes results as Markdown.

/// A table whose columns line up, so that it reads as well in a terminal.
pub(super) fn markdown<const N: usize>(header: [&str; N], rows: &[[String; N]]) -> String {
    let header = header.map(String::from);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().chain([&header]).map(|row| row[column].chars().count()).fold(3, usize::max)
    });
    let rule = widths.map(|width| "-".repeat(width));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} "));
        cells.collect::<String>() + "|\n"
    };
    [&header, &rule].into_iter().chain(rows).map(line).collect()
}

/// `1.25 s`, `340 ms` or `1.8 ms`.
pub(super) fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        0.01.. => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}

/// `1.93×`, `12.4×` or `120×`.
pub(super) fn ratio(times: f64) -> String {
    let decimals = usize::from(times < 100.0) + usize::from(times < 10.0);
    format!("{times:.decimals$}×")
}
