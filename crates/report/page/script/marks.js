// Settles each student's mark. It mirrors `classroom/src/marks.rs`.

/**
 * @typedef {object} Line
 * @property {number} student
 * @property {number} author Where the work is: the same, unless the student was given a stray file.
 * @property {State} state
 * @property {Mark[]} marks
 * @property {Penalty[]} penalties
 * @property {number | null} daysLate
 * @property {string} comment
 * @property {number} points
 * @property {number} outOf
 * @property {number} pending
 * @property {number} estimate What `points` would be if every proposal were taken.
 * @property {{point: Point, decision: Decision}[]} stale
 */

/** @typedef {{id: string, points: number, isApplied: boolean}} Penalty */
/** @typedef {{a: number, b: number | null, score: number | null, passages: number[][][], verdict: Verdict}} Suspicion */

class Marks {
  /** @param {Decision[]} decisions */
  constructor(decisions) {
    this.rulings = new Rulings(decisions);
    this.stale = this.rulings.stale();
    /** For each position in the class, the student whom it stands for. */
    this.owners = this.findOwners();
    this.suspicions = this.findSuspicions();
    const authors = students.map((_, student) => this.owners.lastIndexOf(student));
    /** @type {Line[]} */
    this.lines = authors.filter((author) => author >= 0).map((author) => this.settle(author));
    this.byAuthor = new Map(this.lines.map((line) => [line.author, line]));
  }

  /** @param {number} author */
  line(author) {
    return /** @type {Line} */ (this.byAuthor.get(author));
  }

  /** @param {number} author */
  name(author) {
    return students[this.owners[author]].name;
  }

  /**
   * `null` when nothing says.
   * @param {number} a
   * @param {number} b
   */
  arePartners(a, b) {
    const [teamA, teamB] = [a, b].map((author) => students[this.owners[author]].team);
    const [pathA, pathB] = [a, b].map((author) => students[author].work?.path);
    const isKnown = (teamA !== null && teamA === teamB) || (pathA !== undefined && pathA === pathB);
    return this.rulings.get(Rulings.pair('partners', a, b)) ?? (isKnown || null);
  }

  findOwners() {
    const owners = students.map((_, position) => position);
    students.forEach((_, file) => {
      const key = this.rulings.get(['owner', file]);
      const owner = typeof key === 'string' ? this.rulings.positions.get(key) : undefined;
      if (owner === undefined || !students[owner].isListed || students[owner].work) return;
      if (owners.lastIndexOf(owner) === owner) owners[file] = owner;
    });
    return owners;
  }

  /** @returns {Suspicion[]} */
  findSuspicions() {
    const others = this.rulings
      .confirmed()
      .filter(({ a, b }) => !data.pairs.some((it) => it.a === a && it.b === b));
    const pairs = [...data.pairs, ...others.map((pair) => ({ ...pair, score: null, passages: [] }))];
    // The roster's partners ask no question, so they come last.
    /** @param {{a: number, b: number | null}} pair */
    const rank = ({ a, b }) =>
      Number(b !== null && students[a].team !== null && students[a].team === students[b].team);
    pairs.sort((one, other) => rank(one) - rank(other));
    return pairs.map((pair) => ({ ...pair, verdict: this.verdict(pair.a, pair.b) }));
  }

  /**
   * @param {number} a
   * @param {number | null} b
   * @returns {Verdict}
   */
  verdict(a, b) {
    const partners = b === null ? false : this.arePartners(a, b);
    const isCopy = this.rulings.get(['copy', a, b]);
    if (partners) return 'partners';
    if (isCopy !== null) return isCopy ? 'confirmed' : 'dismissed';
    return partners === null && !data.knowsPartners ? 'maybe_partners' : 'suspected';
  }

  /** @param {number} author @returns {Line} */
  settle(author) {
    const [student, work] = [this.owners[author], students[author].work];
    const comment = String(this.rulings.get(['comment', author]) ?? '');
    const stale = this.stale.filter(({ point }) => Rulings.concerns(point, author));
    if (!work) {
      const total = this.rulings.points(['total', author]);
      const [points, state] =
        total === null ? [0, this.absence(student)] : [total, /** @type {State} */ ('final')];
      const nothing = { marks: [], penalties: [], daysLate: null, pending: 0 };
      return {
        student,
        author,
        comment,
        stale,
        state,
        points,
        estimate: points,
        outOf: data.scale,
        ...nothing,
      };
    }

    const marks = work.marks.map((mark, criterion) => {
      const points = this.rulings.points(['mark', author, criterion]) ?? (data.accept ? mark.points : null);
      return points === null ? mark : { points, isOpen: false };
    });
    const daysLate =
      /** @type {number | null} */ (this.rulings.get(['days', author])) ?? students[student].daysLate;
    const penalties = this.penalties(author, daysLate ?? 0);
    const lost = sum(penalties.filter((it) => it.isApplied).map((it) => it.points));
    /** @param {Mark[]} some */
    const total = (some) => Math.max(0, sum(some.map((mark) => mark.points ?? 0)) + lost);
    const pending = sum(marks.map((mark, criterion) => (mark.isOpen ? criteria[criterion].outOf : 0)));
    return {
      student,
      author,
      comment,
      stale,
      marks,
      penalties,
      daysLate,
      pending,
      state: pending > 0 || stale.length > 0 ? 'provisional' : 'final',
      points: total(marks.filter((mark) => !mark.isOpen)),
      estimate: total(marks),
      outOf: sum(criteria.map((criterion) => criterion.outOf)),
    };
  }

  /** @param {number} student @returns {State} */
  absence(student) {
    const mayHaveOne = students.some(
      (file, at) => this.owners[at] === at && file.candidates.includes(student),
    );
    return mayHaveOne ? 'unidentified' : 'absent';
  }

  /**
   * @param {number} author
   * @param {number} daysLate
   * @returns {Penalty[]}
   */
  penalties(author, daysLate) {
    const verdicts = this.suspicions
      .filter(({ a, b }) => a === author || b === author)
      .map((it) => it.verdict);
    const isSuspected = verdicts.some((verdict) => !['partners', 'dismissed'].includes(verdict));
    const incurred = [
      { id: 'late', points: -data.rates.late * daysLate, isApplied: true },
      { id: 'copy', points: isSuspected ? -data.rates.copy : 0, isApplied: verdicts.includes('confirmed') },
    ];
    return incurred
      .filter(({ points }) => points < 0)
      .map((it) => ({ ...it, isApplied: it.isApplied && !this.rulings.get(['waive', author, it.id]) }));
  }
}

/**
 * To the nearest hundredth, halves up.
 * @param {Line} line
 * @param {number} points
 * @param {number} scale
 */
function convert({ outOf }, points, scale = data.scale) {
  return outOf === 0 ? 0 : Math.floor((2 * points * scale + outOf) / (2 * outOf));
}

/**
 * The mark for the gradebook, if it is final.
 * @param {Line} line
 * @param {number} scale
 */
function finalMark(line, scale = data.scale) {
  return line.state === 'final' ? convert(line, line.points, scale) : null;
}

/** @param {Mark} mark @param {number} criterion */
function statusOf({ points, isOpen }, criterion) {
  if (isOpen) return 'review';
  if ((points ?? 0) >= criteria[criterion].outOf) return 'passed';
  return points ? 'partial' : 'failed';
}
