// The class at a glance, in a sortable table.

/** @typedef {{title: string, look?: string, value: (line: Line) => string | number, cell: (line: Line) => Child | Child[]}} Column */

const collator = new Intl.Collator(data.lang, { numeric: true, sensitivity: 'base' });
/** The class's own order until a column is chosen. */
let sorting = { column: -1, direction: 1 };

/** @returns {View} */
function classView() {
  const accept = () =>
    button(t('Accepter toutes les propositions', 'Accept all proposals'), () => acceptProposals(), {
      key: 'A',
      id: 'accept',
      disabled: proposals().length === 0,
    });
  const deadline = data.deadline ? [t(`Date limite : ${data.deadline}.`, `Deadline: ${data.deadline}.`)] : [];
  const notices = [...deadline, ...data.notices];
  const node = h(
    'div.page',
    {},
    live(steps),
    h('div.figures', {}, live(spread), commonFaults()),
    h(
      'div.row.wraps',
      {},
      h(
        'div.grow.aside',
        {},
        notices.map((notice) => h('p', {}, notice)),
      ),
      live(accept),
    ),
    live(roll),
  );
  const links = () => all(node, '.roll a');
  /** @type {Key[]} */
  const keys = [
    {
      caps: ['↑', '↓'],
      label: t('élève', 'student'),
      on: { ArrowUp: () => moveFocus(links(), -1), ArrowDown: () => moveFocus(links(), 1) },
    },
    { caps: [t('Entrée', 'Enter')], label: t('ouvrir', 'open') },
    {
      caps: ['A'],
      label: t('accepter toutes les propositions', 'accept all proposals'),
      on: { a: () => acceptProposals() },
    },
  ];
  return { node, keys };
}

function roll() {
  const columns = rollColumns();
  const titles = columns.map(({ title, look = '' }, column) => {
    const isSorted = sorting.column === column;
    const sort = () => {
      sorting = { column, direction: isSorted ? -sorting.direction : 1 };
      store.refresh();
    };
    const order = sorting.direction > 0 ? 'ascending' : 'descending';
    return h(`th.${look}`, { 'aria-sort': isSorted && order }, button(title, sort, { id: `sort-${column}` }));
  });
  const rows = sortedLines().map((line) => {
    const cells = columns.map(({ cell, look = '' }) => h(`td.${look}`, {}, cell(line)));
    return h('tr', { onclick: () => go(`student/${line.author}`) }, cells);
  });
  return h(
    'section.card.roll',
    {},
    h('table.list', {}, h('thead', {}, h('tr', {}, titles)), h('tbody', {}, rows)),
    legend(),
  );
}

function legend() {
  const meanings = {
    passed: t('acquis', 'passed'),
    partial: t('en partie', 'partly'),
    failed: t('manqué', 'failed'),
    review: t('à valider', 'to settle'),
  };
  const squares = Object.entries(meanings).flatMap(([status, meaning]) => [
    h(`i.${status}`),
    h('span', {}, meaning),
  ]);
  const signs = t(
    '≈ avec les propositions, ≥ sans les points à saisir',
    '≈ with the proposals, ≥ without the marks still to be typed',
  );
  return h('p.strip.legend.aside', {}, squares, h('span', {}, signs));
}

/** The order of the table, which the other views follow. */
function sortedLines() {
  const column = rollColumns()[sorting.column];
  if (!column) return store.marks.lines;
  return [...store.marks.lines].sort((one, other) => {
    const [a, b] = [column.value(one), column.value(other)];
    return sorting.direction * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
  });
}

/** @returns {Column[]} */
function rollColumns() {
  /** @type {(Column | false)[]} */
  const columns = [
    {
      title: t('Élève', 'Student'),
      value: (line) => students[line.student].name,
      cell: (line) =>
        h('a', { href: `#student/${line.author}`, id: `row-${line.author}` }, students[line.student].name),
    },
    students.some((student) => student.group) && {
      title: t('Groupe', 'Group'),
      value: (line) => students[line.student].group,
      cell: (line) => students[line.student].group,
    },
    {
      title: t('Programme', 'Program'),
      value: (line) => students[line.author].work?.behaviour ?? 'z',
      cell: (line) => behaviourTag(line.author),
    },
    {
      title: t('Critères', 'Criteria'),
      value: (line) => sum(line.marks.map((mark) => mark.points ?? 0)),
      cell: strip,
    },
    { title: t('Remarques', 'Flags'), value: (line) => -flags(line).length, cell: flags },
    {
      title: t(`Note / ${decimal(data.scale)}`, `Mark / ${decimal(data.scale)}`),
      look: 'number',
      value: (line) => (hasMark(line) ? convert(line, line.estimate) : -1),
      cell: shownMark,
    },
    { title: t('État', 'State'), value: (line) => stateWords.get(line.state) ?? '', cell: stateTag },
  ];
  return columns.filter((column) => column !== false);
}

/** One square for each criterion. @param {Line} line */
function strip(line) {
  const squares = line.marks.map((mark, criterion) => {
    const { title, outOf } = criteria[criterion];
    return h(`i.${statusOf(mark, criterion)}`, {
      title: `${title} · ${mark.isOpen ? '?' : decimal(mark.points)} / ${decimal(outOf)}`,
    });
  });
  return h('div.strip', {}, squares);
}

/** @param {Line} line */
function flags(line) {
  const isSuspected = openPairs().some(({ a, b }) => a === line.author || b === line.author);
  const penalties = line.penalties.filter((penalty) => penalty.isApplied);
  return [
    ...penalties.map((it) =>
      tag('wrong', `${it.id === 'late' ? t('retard', 'late') : t('copie', 'copy')} ${penaltyPoints(it)}`),
    ),
    isSuspected && tag('open', t('ressemblance', 'near-copy')),
    line.stale.length > 0 && tag('open', t('à reconfirmer', 'stale')),
    data.hasRoster && !students[line.student].isListed && tag('open', t('hors liste', 'not on the roster')),
    students[line.author].skipped.length > 0 && tag('', t('autres fichiers', 'other files')),
    line.comment !== '' && tag('', t('commentaire', 'comment')),
  ].filter(Boolean);
}

/** @param {Line} line */
function hasMark(line) {
  return line.state === 'final' || line.state === 'provisional';
}

/** A provisional mark is shown as it would be with the proposals. @param {Line} line */
function shownMark(line) {
  if (line.state === 'final') return h('b', {}, decimal(finalMark(line)));
  const sign = line.marks.some((mark) => mark.points === null) ? '≥' : '≈';
  return h('b.estimate', {}, hasMark(line) ? `${sign} ${decimal(convert(line, line.estimate))}` : '–');
}

/** @param {Line} line */
function stateTag(line) {
  return tag(line.state, stateWords.get(line.state) ?? '');
}

/** @param {number} author */
function behaviourTag(author) {
  const { work } = students[author];
  return work && tag(work.behaviour, work.behaviourLabel);
}
