// Files with no sure owner, students with no file, and files that were not graded.

/** @returns {View} */
function filesView() {
  const node = h('div.page.narrow', {}, live(unassignedFiles), live(absentStudents), skippedFiles());
  const lists = () => all(node, 'select');
  /** @type {Key[]} */
  const keys = [
    { caps: [t('Espace', 'Space')], label: t("choisir l'élève", 'choose the student') },
    {
      caps: ['↑', '↓'],
      label: t('fichier', 'file'),
      on: { ArrowUp: () => moveFocus(lists(), -1), ArrowDown: () => moveFocus(lists(), 1) },
    },
  ];
  return { node, focus: lists()[0], keys: lists().length > 0 ? keys : [] };
}

function unassignedFiles() {
  const strays = students.flatMap(({ isListed, work }, author) =>
    data.hasRoster && !isListed && work ? [author] : [],
  );
  if (strays.length === 0) return h('div', { hidden: true });
  const rows = strays.map((author) => {
    const { work, candidates } = students[author];
    const names = candidates.map((it) => students[it].name).join(t(' ou ', ' or '));
    const doubt = names ? t(`${names} ?`, `${names}?`) : t('aucun nom de la liste', 'no name on the roster');
    const file = h('a.path', { href: `#student/${author}` }, work?.path);
    return h('tr', {}, h('td', {}, file), h('td.aside', {}, doubt), h('td.number', {}, ownerChooser(author)));
  });
  const advice = t(
    'Le nom de ces fichiers ne suffit pas à savoir qui les a rendus. Cliquez sur un fichier pour le lire.',
    "These files' names are not enough to tell who handed them in. Click a file to read it.",
  );
  return h(
    'section.card',
    {},
    h('h2', {}, t('Fichiers à attribuer', 'Files to assign')),
    h('p.aside', {}, advice),
    h('table.list', {}, h('tbody', {}, rows)),
  );
}

/** Offers those who have no file, the likeliest first. @param {number} author */
function ownerChooser(author) {
  const { candidates, work } = students[author];
  const owner = store.marks.owners[author];
  const free = students.flatMap((student, at) =>
    student.isListed && !student.work && (at === owner || store.marks.byAuthor.has(at)) ? [at] : [],
  );
  free.sort((a, b) => Number(candidates.includes(b)) - Number(candidates.includes(a)));
  /** @type {[number, string][]} */
  const options = [
    [author, t('Attribuer à…', 'Assign to…')],
    ...free.map((at) => /** @type {[number, string]} */ ([at, students[at].name])),
  ];
  const label = t(`Auteur de ${work?.path}`, `Author of ${work?.path}`);
  return chooser(`owner-${author}`, label, options, owner, (at) =>
    store.decide([[['owner', author], at === author ? null : students[at].key]]),
  );
}

function absentStudents() {
  const absent = store.marks.lines.filter((line) => !students[line.author].work);
  const rows = absent.map((line) => {
    const partners = linesWithWork().filter((other) => store.marks.arePartners(line.author, other.author));
    const names = partners.map((other) => store.marks.name(other.author)).join(', ');
    const remark = names && t(`son binôme a rendu : ${names}`, `a partner handed in: ${names}`);
    return h(
      'tr',
      {},
      h('td', {}, studentLink(line.author)),
      h('td.aside', {}, remark),
      h('td.number', {}, stateTag(line)),
    );
  });
  const none = data.hasRoster
    ? t('Tout le monde a rendu un programme.', 'Everybody handed in a program.')
    : t(
        "Sans liste de la classe (--roster), on ne peut pas savoir qui n'a rien rendu.",
        'With no roster (--roster), there is no telling who handed in nothing.',
      );
  return h(
    'section.card',
    {},
    h('h2', {}, t('Élèves sans programme', 'Students with no program')),
    rows.length > 0 ? h('table.list', {}, h('tbody', {}, rows)) : h('p.aside', {}, none),
  );
}

function skippedFiles() {
  /** @param {Skipped[]} files */
  const table = (files) =>
    h(
      'table.list',
      {},
      h(
        'tbody',
        {},
        files.map(({ path, reason }) => h('tr', {}, h('td.path', {}, path), h('td.aside', {}, reason))),
      ),
    );
  const [clutter, others] = [true, false].map((isClutter) =>
    data.skipped.filter((it) => it.isClutter === isClutter),
  );
  const summary = counted(
    clutter.length,
    'élément créé par un système ou un outil|éléments créés par un système ou un outil',
    'item made by a system or a tool|items made by a system or a tool',
  );
  return h(
    'section.card',
    {},
    h('h2', {}, t('Fichiers non corrigés', 'Files not graded')),
    data.skipped.length === 0 &&
      h('p.aside', {}, t('Tous les fichiers ont été corrigés.', 'Every file was graded.')),
    others.length > 0 && table(others),
    clutter.length > 0 && h('details', {}, h('summary.aside', {}, summary), table(clutter)),
  );
}
