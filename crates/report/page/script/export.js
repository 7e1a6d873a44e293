// The gradebook's files. It mirrors `classroom/src/export.rs`, where the reasons are given.

/** @param {Line[]} lines */
function gradebookFile(lines) {
  return spreadsheet([data.header.map(asText), ...lines.map(gradebookRow)], data.lang === 'fr' ? ';' : ',');
}

/** @param {Line} line */
function gradebookRow(line) {
  const { name, group } = students[line.student];
  /** @param {string} id */
  const applied = (id) => line.penalties.find((it) => it.id === id && it.isApplied)?.points ?? null;
  return [
    asText(name),
    asText(group),
    decimal(finalMark(line)),
    decimal(data.scale),
    asText(stateWords.get(line.state) ?? ''),
    decimal(line.pending || null),
    ...criteria.map((_, at) => decimal(line.marks[at]?.isOpen === false ? line.marks[at].points : null)),
    String(line.daysLate ?? ''),
    decimal(applied('late')),
    decimal(applied('copy')),
    asText(students[line.author].work?.path ?? ''),
    asText(line.comment),
  ];
}

/** @param {Line[]} lines */
function pronoteFile(lines) {
  const listed = lines.filter((line) => !data.hasRoster || students[line.student].isListed);
  return listed.map((line) => `${decimal(finalMark(line), 'fr')}\r\n`).join('');
}

/** @param {Worksheet} worksheet @param {Line[]} lines */
function moodleFile(worksheet, lines) {
  const rows = worksheet.rows.map((cells, at) => {
    const [row, line] = [cells.map(asText), lines[at]];
    if (line.state === 'final' || line.state === 'provisional') {
      row[worksheet.mark_column] = decimal(
        finalMark(line, worksheet.maxima[at]),
        worksheet.is_french ? 'fr' : 'en',
      );
    }
    if (worksheet.comment_column !== null && line.comment)
      row[worksheet.comment_column] = asText(line.comment);
    return row;
  });
  return spreadsheet([worksheet.header.map(asText), ...rows], ',');
}

/** @param {string[][]} rows @param {string} separator */
function spreadsheet(rows, separator) {
  /** @param {string} cell */
  const quoted = (cell) => (/[,;\t"\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join('')}`;
}

/** @param {string} text */
function asText(text) {
  return /^[ \t\r\n]*[=+\-@]/.test(text) && text !== '-' ? `'${text}` : text;
}
