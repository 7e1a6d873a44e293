// The top of the class view: what is left to do, the spread of marks, what to teach again.

const MAX_BINS = 20;
const MAX_FAULTS = 7;

function steps() {
  const { lines } = store.marks;
  const stale = lines.filter((line) => line.stale.length > 0);
  const finals = linesWithWork().filter((line) => line.state === 'final').length;
  const present = linesWithWork().length;
  /**
   * @param {string} view
   * @param {string} fr
   * @param {string} en
   */
  const step = (view, fr, en) => {
    const left = tabFor(view).left?.() ?? 0;
    return (
      tabFor(view).isShown?.() !== false &&
      stepCard(view, left ? String(left) : '✓', noun(left || 2, fr, en), left === 0)
    );
  };
  return h(
    'div.steps',
    {},
    stale.length > 0 &&
      stepCard(
        `student/${stale[0].author}`,
        String(stale.length),
        noun(
          stale.length,
          'élève à revoir|élèves à revoir',
          'student to look at again|students to look at again',
        ),
        false,
      ),
    students.some((it) => data.hasRoster && !it.isListed) &&
      step('files', 'fichier à attribuer|fichiers à attribuer', 'file to assign|files to assign'),
    step(
      'pairs',
      'ressemblance à examiner|ressemblances à examiner',
      'near-copy to look at|near-copies to look at',
    ),
    step('criterion', 'note à valider|notes à valider', 'mark to settle|marks to settle'),
    step(
      'paper',
      'note sur papier à saisir|notes sur papier à saisir',
      'paper mark to enter|paper marks to enter',
    ),
    stepCard('export', `${finals} / ${present}`, t('notes définitives', 'final marks'), finals === present),
  );
}

/**
 * @param {string} route
 * @param {string} figure
 * @param {string} label
 * @param {boolean} isDone
 */
function stepCard(route, figure, label, isDone) {
  const key = route.includes('/') ? null : h('kbd', {}, tabFor(route).key);
  return h(
    `a.card.step.${isDone ? 'done' : ''}`,
    { href: `#${route}` },
    h('div.row', {}, h('b.grow', {}, figure), key),
    label,
  );
}

function spread() {
  const marked = store.marks.lines.filter((line) => line.state === 'final' || line.state === 'provisional');
  const marks = marked.map((line) => ({
    mark: convert(line, line.estimate),
    isFinal: line.state === 'final',
  }));
  const width = 100 * Math.ceil(data.scale / 100 / MAX_BINS);
  const bins = Array.from({ length: Math.floor(data.scale / width) + 1 }, (_, bin) =>
    marks.filter(({ mark }) => Math.floor(mark / width) === bin),
  );
  const tallest = Math.max(4, ...bins.map((bin) => bin.length));
  /** @param {string} look @param {number} count */
  const bar = (look, count) => h(`i.${look}`, { style: `height: ${(72 * count) / tallest}%` });
  const columns = bins.map((bin, at) => {
    const finals = bin.filter((it) => it.isFinal).length;
    return h(
      'div.bin',
      {},
      bin.length || '',
      bar('estimated', bin.length - finals),
      bar('', finals),
      h('small', {}, decimal(at * width)),
    );
  });
  const legend = t(
    'En clair : notes provisoires, estimées avec les propositions.',
    'Pale: provisional marks, estimated with the proposals.',
  );
  return h(
    'section.card',
    {},
    h(
      'h2.row',
      {},
      h('span.grow', {}, t('Répartition des notes', 'Spread of marks')),
      averages(marks.map((it) => it.mark)),
    ),
    h(
      'div.histogram',
      { role: 'img', 'aria-label': t('Histogramme des notes', 'Histogram of the marks') },
      columns,
    ),
    marks.some((it) => !it.isFinal) && h('p.aside', {}, legend),
  );
}

/** @param {number[]} marks */
function averages(marks) {
  if (marks.length === 0) return null;
  const sorted = [...marks].sort((a, b) => a - b);
  const middle = (sorted[Math.floor((marks.length - 1) / 2)] + sorted[Math.floor(marks.length / 2)]) / 2;
  const [mean, median] = [sum(marks) / marks.length, middle].map((it) => decimal(10 * Math.round(it / 10)));
  return h(
    'span',
    {},
    tag('', t(`moyenne ${mean}`, `mean ${mean}`)),
    tag('', t(`médiane ${median}`, `median ${median}`)),
  );
}

function commonFaults() {
  const most = data.faults[0]?.students.length ?? 1;
  const rows = data.faults
    .slice(0, MAX_FAULTS)
    .map(({ title, students: authors }) =>
      h(
        'details.fault-count',
        {},
        h(
          'summary',
          {},
          h('span', {}, title),
          h('span', {}, h('i', { style: `width: ${(100 * authors.length) / most}%` })),
          h('b', {}, authors.length),
        ),
        h('p', {}, authors.map(studentLink)),
      ),
    );
  const none = h('p.aside', {}, t("Aucune erreur n'a été relevée.", 'No fault was found.'));
  const heading = h(
    'h2.row',
    {},
    h('span.grow', {}, t('À reprendre en classe', 'What to teach again')),
    tag('', t("nombre d'élèves", 'number of students')),
  );
  return h('section.card', {}, heading, rows.length > 0 ? rows : none);
}

/** @param {number} author */
function studentLink(author) {
  return h('a', { href: `#student/${author}` }, store.marks.name(author));
}
