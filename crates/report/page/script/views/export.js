// Out to the gradebook, to paper, and to the review file.

/** @typedef {{title: string, about: string, action: string, run: () => unknown, id: string}} Outlet */

/** @returns {View} */
function exportView() {
  const marks = markOutlets();
  const outlets = [...marks, ...decisionOutlets()];
  const rows = outlets.map(({ title, about, action, run, id }, at) =>
    h(
      'div.outlet.row',
      {},
      h('div.grow', {}, h('h3', {}, title), h('p.aside', {}, about)),
      button(action, run, { id, key: String(at + 1) }),
    ),
  );
  const node = h(
    'div.page.narrow',
    {},
    live(readiness),
    h('section.card', {}, h('h2', {}, t('Les notes', 'The marks')), rows.slice(0, marks.length)),
    h(
      'section.card',
      {},
      h('h2', {}, t('Vos décisions', 'Your decisions')),
      rows.slice(marks.length),
      live(unusedDecisions),
    ),
  );
  const on = Object.fromEntries(outlets.map(({ run }, at) => [String(at + 1), run]));
  return { node, keys: [{ caps: ['1', '…', String(outlets.length)], label: t('choisir', 'choose'), on }] };
}

/** @returns {Outlet[]} */
function markOutlets() {
  const { worksheet } = data;
  const moodle = worksheet && {
    id: 'moodle',
    title: 'Moodle',
    about: t(
      "Votre feuille d'évaluation remplie, à déposer dans le devoir.",
      'Your grading worksheet filled in, to upload to the assignment.',
    ),
    action: t('Télécharger moodle.csv', 'Download moodle.csv'),
    run: () => download('moodle.csv', moodleFile(worksheet, store.marks.lines), 'text/csv'),
  };
  return [
    {
      id: 'csv',
      title: t('Tableur', 'Spreadsheet'),
      about: t(
        'Une ligne par élève, avec le détail des critères. Pour Excel ou LibreOffice.',
        'One row a student, with each criterion. For Excel or LibreOffice.',
      ),
      action: t('Télécharger marks.csv', 'Download marks.csv'),
      run: () => download('marks.csv', gradebookFile(store.marks.lines), 'text/csv'),
    },
    {
      id: 'pronote',
      title: 'Pronote',
      about: data.hasRoster
        ? t(
            "Une note par ligne, dans l'ordre de votre liste.",
            'One mark a line, in the order of your roster.',
          )
        : t(
            "Une note par ligne. Sans liste de la classe, les absents n'y ont pas de ligne : vérifiez l'ordre.",
            'One mark a line. With no roster, absent students have no line: check the order.',
          ),
      action: t('Copier la colonne', 'Copy the column'),
      run: copyColumn,
    },
    ...(moodle ? [moodle] : []),
    {
      id: 'print',
      title: t('Fiches des élèves', 'Feedback pages'),
      about: t(
        'Toutes les fiches, avec vos notes et vos commentaires.',
        "Every student's page, with your marks and comments.",
      ),
      action: t('Imprimer', 'Print'),
      run: printSheets,
    },
  ];
}

/** @returns {Outlet[]} */
function decisionOutlets() {
  return [
    {
      id: 'save-review',
      title: t('Les enregistrer', 'Save them'),
      about: t(
        'Ce navigateur les garde déjà. Pour mettre à jour marks.csv et le dossier feedback, placez review.json à côté de ce rapport et relancez la même commande.',
        'This browser keeps them already. To bring marks.csv and the feedback folder up to date, put review.json beside this report and run the same command again.',
      ),
      action: t('Télécharger review.json', 'Download review.json'),
      run: saveReview,
    },
    {
      id: 'open-review',
      title: t('En reprendre', 'Bring some in'),
      about: t(
        'Ajoute les décisions enregistrées sur un autre ordinateur. Sur un même point, la plus récente prévaut.',
        'Adds decisions saved on another computer. On any one point, the later stands.',
      ),
      action: t('Ouvrir un fichier…', 'Open a file…'),
      run: openReview,
    },
  ];
}

function readiness() {
  const open = store.marks.lines.filter((line) => line.state === 'provisional').length;
  const left = [
    open > 0 &&
      counted(
        open,
        'note est provisoire : sa case restera vide.|notes sont provisoires : leurs cases resteront vides.',
        'mark is provisional: its cell will stay empty.|marks are provisional: their cells will stay empty.',
      ),
    openPairs().length > 0 &&
      counted(
        openPairs().length,
        "ressemblance n'est pas examinée : elle ne coûte rien.|ressemblances ne sont pas examinées : elles ne coûtent rien.",
        'near-copy is not looked at: it costs nothing.|near-copies are not looked at: they cost nothing.',
      ),
    strayFiles().length > 0 &&
      counted(
        strayFiles().length,
        "fichier n'est attribué à aucun élève de la liste.|fichiers ne sont attribués à aucun élève de la liste.",
        'file belongs to nobody on the roster.|files belong to nobody on the roster.',
      ),
  ].filter(Boolean);
  return left.length > 0
    ? h(
        'div.banner',
        {},
        left.map((it) => h('p', {}, it)),
      )
    : h('div.banner.ready', {}, t('✓ Toutes les notes sont définitives.', '✓ Every mark is final.'));
}

function unusedDecisions() {
  const { unused } = store.marks.rulings;
  const text = counted(
    unused,
    "décision porte sur un élève ou un critère qui n'est plus là. Elle est conservée.|décisions portent sur des élèves ou des critères qui ne sont plus là. Elles sont conservées.",
    'decision is about a student or a criterion that is no longer there. It is kept.|decisions are about students or criteria that are no longer there. They are kept.',
  );
  return h('p.outlet.aside', { hidden: unused === 0 }, text);
}

async function copyColumn() {
  const column = pronoteFile(store.marks.lines);
  try {
    await navigator.clipboard.writeText(column);
    toast(t('Colonne copiée', 'Column copied'));
  } catch {
    download('pronote.txt', column, 'text/plain');
  }
}

function saveReview() {
  store.save();
  toast(
    t(
      'review.json est dans vos téléchargements : placez-le à côté de ce rapport.',
      'review.json is in your downloads: put it beside this report.',
    ),
  );
}

function openReview() {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const isRead = store.open((await target.files?.[0]?.text()) ?? '');
    toast(
      isRead
        ? t('Décisions reprises', 'Decisions brought in')
        : t(
            "Ce fichier n'a pas été enregistré par un rapport de ce jeu. S'il a été modifié, donnez-le à --review.",
            'This file was not saved by a report for this game. If it was edited, give it to --review.',
          ),
    );
  };
  h('input', { type: 'file', accept: '.json', onchange }).click();
}
