// What a teacher does that takes more than one decision.

/** The lines of those who handed in a program. */
function linesWithWork() {
  return store.marks.lines.filter((line) => students[line.author].work);
}

/** Partners who handed in the very same files. @param {number} author */
function twinsOf(author) {
  const digest = students[author].work?.digest;
  const same = students.flatMap(({ work }, other) =>
    work && work.digest === digest && other !== author ? [other] : [],
  );
  return same.filter((other) => store.marks.arePartners(author, other));
}

/**
 * Those whom one mark on `criterion` goes to.
 * @param {number} author
 * @param {number} criterion
 */
function markedTogether(author, criterion) {
  return criteria[criterion].isPersonal ? [author] : [author, ...twinsOf(author)];
}

/**
 * @param {number} author
 * @param {number} criterion
 * @param {number | null} points
 */
function setMark(author, criterion, points) {
  const value = points === null ? null : points / 100;
  store.decide(markedTogether(author, criterion).map((it) => [['mark', it, criterion], value]));
}

/** The marks still to be given. @param {(author: number, criterion: number) => boolean} isWanted */
function openMarks(isWanted = () => true) {
  return linesWithWork().flatMap(({ author, marks }) =>
    marks.flatMap(({ isOpen, points }, criterion) =>
      isOpen && isWanted(author, criterion) ? [{ author, criterion, points }] : [],
    ),
  );
}

/** @param {(author: number, criterion: number) => boolean} [isWanted] */
function proposals(isWanted) {
  return openMarks(isWanted).filter(({ points }) => points !== null);
}

/** @param {(author: number, criterion: number) => boolean} [isWanted] */
function acceptProposals(isWanted) {
  const wanted = proposals(isWanted);
  /** @param {number} author @param {number} criterion */
  const isShared = (author, criterion) =>
    wanted.some((it) => it.criterion === criterion && markedTogether(it.author, criterion).includes(author));
  const accepted = isWanted ? proposals(isShared) : wanted;
  store.decide(
    accepted.map(({ author, criterion, points }) => [['mark', author, criterion], Number(points) / 100]),
  );
  toast(
    counted(
      accepted.length,
      'proposition acceptée|propositions acceptées',
      'proposal accepted|proposals accepted',
    ),
  );
}

/**
 * New partners with the same files take the marks that either has been given.
 * @param {number} a
 * @param {number} b
 * @param {boolean} arePartners
 */
function setPartners(a, b, arePartners) {
  store.decide([[Rulings.pair('partners', a, b), arePartners]]);
  if (!twinsOf(a).includes(b)) return;
  /** @type {[Point, Value][]} */
  const shared = criteria.flatMap(({ isPersonal }, criterion) => {
    const [markA, markB] = [a, b].map((author) => store.marks.rulings.get(['mark', author, criterion]));
    if (isPersonal || (markA === null) === (markB === null)) return [];
    return [/** @type {[Point, Value]} */ ([['mark', markA === null ? a : b, criterion], markA ?? markB])];
  });
  store.decide(shared, { continues: true });
}

/** @param {Suspicion} pair @param {boolean} isCopy */
function setCopy({ a, b, verdict }, isCopy) {
  /** @type {[Point, Value][]} */
  const changes = [[['copy', a, b], isCopy]];
  store.decide(verdict === 'partners' ? [...changes, [['partners', a, b], false]] : changes);
}

/**
 * A mark above what the rubric now allows cannot be kept.
 * @param {Line} line
 * @param {boolean} keeps
 */
function settleStale(line, keeps) {
  store.decide(
    line.stale.map(({ point, decision: { value } }) => [
      point,
      keeps && !Rulings.isTooHigh(point, value) ? value : null,
    ]),
  );
}

/** The pairs that await an answer. */
function openPairs() {
  return store.marks.suspicions.filter(isOpenPair);
}

/** @param {Suspicion} pair */
function isOpenPair({ verdict }) {
  return verdict === 'suspected' || verdict === 'maybe_partners';
}

/** The files that may belong to somebody on the roster who has none. */
function strayFiles() {
  const someoneIsMissing = store.marks.lines.some(
    (line) => !students[line.author].work && students[line.student].isListed,
  );
  return someoneIsMissing ? linesWithWork().filter((line) => !students[line.student].isListed) : [];
}

function undo() {
  toast(
    store.undo()
      ? t('Dernière décision annulée', 'Last decision undone')
      : t('Rien à annuler', 'Nothing to undo'),
  );
}
