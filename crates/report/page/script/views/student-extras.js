// What is decided about a student beyond the criteria: lateness, partners, copies, stale decisions.

/** @param {number} author */
function studentExtras(author) {
  if (!students[author].work) return [];
  return [
    data.rates.late > 0 && latenessRow(author),
    live(() => penaltyRows(author)),
    live(() => partnerRow(author)),
  ];
}

/** @param {number} author */
function latenessRow(author) {
  const label = t('Jours de retard', 'Days late');
  const input = numberInput({
    label,
    most: 100 * MAX_DAYS,
    unit: '',
    isWhole: true,
    read() {
      const { daysLate } = store.marks.line(author);
      return {
        value: daysLate === null ? null : 100 * daysLate,
        isOpen: false,
        isDecided: store.marks.rulings.get(['days', author]) !== null,
      };
    },
    write: (days) => store.decide([[['days', author], days === null ? null : days / 100]]),
  });
  const { handedIn } = students[store.marks.owners[author]];
  const time = handedIn
    ? t(`rendu le ${handedIn}`, `handed in on ${handedIn}`)
    : t('heure de rendu inconnue', 'no time handed in');
  return h('label.item.row', {}, h('span.grow', {}, label, ' ', h('span.aside', {}, `· ${time}`)), input);
}

/** @param {number} author */
function penaltyRows(author) {
  const line = store.marks.line(author);
  const pairs = store.marks.suspicions
    .map((pair, at) => ({ ...pair, at }))
    .filter(({ a, b }) => a === author || b === author);
  const links = pairs
    .filter(({ verdict }) => verdict !== 'partners')
    .map(({ a, b, at, verdict }) => {
      const other = pairName(a === author ? b : a);
      return h(
        'div.item.row',
        {},
        h('a.grow', { href: `#pairs/${at}` }, t(`Ressemblance avec ${other}`, `Looks like ${other}`)),
        verdictTag(verdict),
      );
    });
  const standing = line.penalties.filter(
    ({ id }) => id === 'late' || pairs.some(({ verdict }) => verdict === 'confirmed'),
  );
  const rows = standing.map((penalty) => {
    const toggle = () => store.decide([[['waive', author, penalty.id], penalty.isApplied || null]]);
    const label = penalty.isApplied ? t('Lever la pénalité', 'Waive') : t('Rétablir', 'Restore');
    const points = penalty.isApplied
      ? tag('wrong', penaltyPoints(penalty))
      : tag('', t('pénalité levée', 'waived'));
    return h(
      'div.item.row',
      {},
      h('span.grow', {}, penaltyTitle(penalty.id, line.daysLate)),
      points,
      button(label, toggle, { id: `waive-${penalty.id}` }),
    );
  });
  return h('div', {}, rows, links);
}

/** @param {number} author */
function partnerRow(author) {
  const others = store.marks.lines.map((line) => line.author).filter((other) => other !== author);
  const partners = others.filter((other) => store.marks.arePartners(author, other));
  const remove = partners.map((partner) => {
    const name = store.marks.name(partner);
    const attributes = {
      'aria-label': t(`Retirer ${name}`, `Remove ${name}`),
      onclick: () => setPartners(author, partner, false),
    };
    return h('button', attributes, `${name} ×`);
  });
  /** @type {[number, string][]} */
  const options = others
    .filter((other) => !partners.includes(other))
    .map((other) => [other, store.marks.name(other)]);
  const add = chooser(
    'partner',
    t('Ajouter un partenaire', 'Add a partner'),
    [[-1, t('Ajouter…', 'Add…')], ...options],
    -1,
    (other) => setPartners(author, other, true),
  );
  return h('div.item.row.wraps', {}, h('span.grow', {}, t('Binôme', 'Partners')), remove, add);
}

/** @param {number} author */
function staleBanner(author) {
  const line = store.marks.line(author);
  if (line.stale.length === 0) return h('div');
  const why = t(
    "Le rendu ou le barème a changé depuis ces décisions. Elles ne s'appliquent plus, et la note reste provisoire jusqu'à votre choix.",
    'The submission or the rubric has changed since these decisions. They no longer apply, and the mark stays provisional until you choose.',
  );
  return h(
    'div.banner',
    {},
    why,
    h(
      'ul',
      {},
      line.stale.map((ruling) => h('li', {}, describe(ruling))),
    ),
    h(
      'div.row',
      {},
      button(t('Les garder', 'Keep them'), () => settleStale(line, true), { id: 'keep' }),
      button(t('Les abandonner', 'Drop them'), () => settleStale(line, false), { id: 'drop' }),
    ),
  );
}

/** @param {{point: Point, decision: Decision}} ruling */
function describe({ point, decision: { value } }) {
  const [kind, , about] = point;
  /** @type {Record<string, () => string>} */
  const titles = {
    mark: () => criteria[Number(about)].title,
    total: () => t('Note', 'Mark'),
    comment: () => t('Commentaire', 'Comment'),
    days: () => t('Jours de retard', 'Days late'),
    waive: () => t('Pénalité levée', 'Penalty waived'),
    owner: () => t('Fichier attribué à', 'File assigned to'),
    copy: () => t('Copie confirmée', 'Copy confirmed'),
  };
  const shown = typeof value === 'number' ? decimal(Math.round(100 * value)) : String(value);
  const caveat = Rulings.isTooHigh(point, value)
    ? t(' (au-dessus du barème : à ressaisir)', ' (above the rubric: type it again)')
    : '';
  return value === true ? titles[kind]() : `${titles[kind]()}${t(' :', ':')} ${shown}${caveat}`;
}
