// One student: every mark on the left, the work on the right.

/** The student last looked at, in any view. */
let currentStudent = 0;

/** @param {number | null} chosen @returns {View} */
function studentView(chosen) {
  const order = sortedLines().map((line) => line.author);
  const author = [chosen, currentStudent].find((it) => it !== null && order.includes(it)) ?? order[0];
  currentStudent = author;
  /** @param {number} step */
  const turn = (step) =>
    order[order.indexOf(author) + step] !== undefined && go(`student/${order[order.indexOf(author) + step]}`);
  const inputs = () => all(side, '.mark input');
  const advance = () => {
    const later = inputs().slice(inputs().indexOf(/** @type {HTMLElement} */ (document.activeElement)) + 1);
    (later.find((input) => input.classList.contains('open')) ?? later[0])?.focus();
  };
  const { work } = students[author];
  const rows = work
    ? criteria.map((_, criterion) => criterionRow(author, criterion, advance))
    : [totalRow(author)];
  const comment = commentBox(author);
  /** @type {HTMLElement} */
  const side = h(
    'div.side',
    {},
    live(() => studentHeader(author, turn)),
    live(() => staleBanner(author)),
    rows,
    studentExtras(author),
    h('div.item', {}, comment),
  );
  const nothing = h('p.empty', {}, t("Aucun programme n'a été reçu.", 'No program was received.'));
  const pane = h(
    'div.pane',
    {},
    otherFiles(author),
    work ? [...listingsOf(author), ...chartsOf(author)] : nothing,
  );
  return {
    node: h('div.split.student', {}, side, pane),
    focus: inputs().find((input) => input.classList.contains('open')) ?? inputs()[0],
    keys: [
      ...markKeys(),
      {
        caps: ['↑', '↓'],
        label: t('critère', 'criterion'),
        on: { ArrowUp: () => moveFocus(inputs(), -1), ArrowDown: () => moveFocus(inputs(), 1) },
      },
      {
        caps: ['←', '→'],
        label: t('élève', 'student'),
        on: { ArrowLeft: () => turn(-1), ArrowRight: () => turn(1) },
      },
      {
        caps: ['A'],
        label: t('accepter ses propositions', 'accept these proposals'),
        on: { a: () => acceptProposals((it) => it === author) },
      },
      {
        caps: ['T'],
        label: t('commenter (Échap pour sortir)', 'comment (Esc to leave)'),
        on: { t: () => comment.focus() },
      },
      scrollKey(),
    ],
  };
}

/** @param {number} author @param {(step: number) => unknown} turn */
function studentHeader(author, turn) {
  const line = store.marks.line(author);
  const { name, group } = students[line.student];
  const twins = twinsOf(author)
    .map((twin) => store.marks.name(twin))
    .join(', ');
  /**
   * @param {string} arrow
   * @param {number} step
   * @param {string} label
   */
  const pager = (arrow, step, label) =>
    h('button', { id: `turn${step}`, 'aria-label': label, onclick: () => turn(step) }, arrow);
  return h(
    'header.stack',
    {},
    h(
      'div.row',
      {},
      h('h2.grow', {}, name),
      h('p.final-mark', {}, shownMark(line), ` / ${decimal(data.scale)}`),
    ),
    h(
      'div.row',
      {},
      h(
        'div.grow',
        {},
        behaviourTag(author),
        stateTag(line),
        group && tag('', /^\d+$/.test(group) ? t(`groupe ${group}`, `group ${group}`) : group),
      ),
      pager('←', -1, t('Élève précédent', 'Previous student')),
      pager('→', 1, t('Élève suivant', 'Next student')),
    ),
    twins &&
      h(
        'p.aside',
        {},
        t(`Même fichier que ${twins} : notés ensemble.`, `Same file as ${twins}: marked together.`),
      ),
  );
}

/**
 * @param {number} author
 * @param {number} criterion
 * @param {() => void} next
 */
function criterionRow(author, criterion, next) {
  const label = h(
    'label.row',
    {},
    h('span.grow', {}, criteria[criterion].title),
    markInput(author, criterion, next),
  );
  return h('div.item', {}, label, findingsOf(author, criterion));
}

/**
 * A student who handed in nothing has no mark unless the teacher gives one.
 * @param {number} author
 */
function totalRow(author) {
  const label = t('Note, si vous en donnez une', 'Mark, if you give one');
  const input = numberInput({
    label,
    most: data.scale,
    unit: `/ ${decimal(data.scale)}`,
    read() {
      const value = store.marks.rulings.points(['total', author]);
      return { value, isOpen: false, isDecided: value !== null };
    },
    write: (points) => store.decide([[['total', author], points === null ? null : points / 100]]),
  });
  return h('label.item.row', {}, h('span.grow', {}, label), input);
}

/** Every key press is kept, and one visit to the box is one step to undo. @param {number} author */
function commentBox(author) {
  const label = t("Commentaire pour l'élève", 'Comment for the student');
  const box = /** @type {HTMLTextAreaElement} */ (
    h('textarea', { rows: 3, 'aria-label': label, placeholder: label, maxlength: 5000 })
  );
  let continues = false;
  box.addEventListener('focus', () => (continues = false));
  box.addEventListener('input', () => {
    store.decide([[['comment', author], box.value.trim() || null]], { continues });
    continues = true;
  });
  watch(() => {
    const { comment } = store.marks.line(author);
    if (comment !== box.value.trim()) box.value = comment;
  });
  return box;
}

/** @param {number} author */
function otherFiles(author) {
  const { skipped } = students[author];
  const items = skipped.map(({ path, reason }) => h('p', {}, h('span.path', {}, path), ` · ${reason}`));
  return skipped.length > 0 && h('div.banner', {}, h('b', {}, t('Non corrigé', 'Not graded')), items);
}
