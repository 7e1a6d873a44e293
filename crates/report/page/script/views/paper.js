// The questions answered on paper, in a grid, with the answer key beside it.

/** @returns {View} */
function paperView() {
  const columns = criteria.flatMap(({ isPaper }, criterion) => (isPaper ? [criterion] : []));
  const pane = h('div.pane');
  const rows = sortedLines()
    .filter((line) => line.marks.length > 0)
    .map(({ author }) => {
      const cells = columns.map((criterion) => {
        const onfocusin = () => {
          currentStudent = author;
          pane.replaceChildren(h('h2', {}, criteria[criterion].title), answerKeyOf(criterion));
        };
        return h('td', { onfocusin }, markInput(author, criterion, advance));
      });
      return h(
        'tr',
        {},
        h('th', { scope: 'row' }, store.marks.name(author)),
        cells,
        live(() => h('td.number', {}, shownMark(store.marks.line(author)))),
      );
    });
  const titles = columns.map((criterion) =>
    h('th', { title: criteria[criterion].title }, criteria[criterion].id.toUpperCase()),
  );
  const header = h(
    'tr',
    {},
    h('th', {}, t('Élève', 'Student')),
    titles,
    h('th.number', {}, t('Note', 'Mark')),
  );
  const table = h('table.list', {}, h('thead', {}, header), h('tbody', {}, rows));
  const inputs = all(table, 'input');

  function advance() {
    const isOver =
      document.activeElement === inputs.at(-1) && !inputs.some((input) => input.classList.contains('open'));
    if (isOver)
      finishStep(t('Toutes les questions sur papier sont notées.', 'Every paper question is marked.'));
    else moveFocus(inputs, 1);
  }
  /** @param {number} step */
  const by = (step) => () => moveFocus(inputs, step);
  const moves = {
    ArrowLeft: by(-1),
    ArrowRight: by(1),
    ArrowUp: by(-columns.length),
    ArrowDown: by(columns.length),
  };
  return {
    node: h('div.split.paper', {}, h('div.side', {}, table), pane),
    focus: inputs.find((input) => input.classList.contains('open')) ?? inputs[0],
    keys: [...markKeys(), { caps: ['←', '↑', '↓', '→'], label: t('changer de case', 'move'), on: moves }],
  };
}

/** @param {number} criterion */
function answerKeyOf(criterion) {
  const { answerKey } = criteria[criterion];
  if (!answerKey)
    return h('p.aside', {}, t("Cette question n'a pas de corrigé.", 'This question has no answer key.'));
  return h(
    'figure',
    {},
    h('figcaption', {}, t('Une réponse possible', 'One possible answer')),
    h('pre.answer-key', {}, answerKey),
  );
}
