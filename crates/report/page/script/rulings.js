// Which decisions bear on the class as it is now. It mirrors `classroom/src/rulings.rs`.

/**
 * What a decision is about: its kind, a student, and then a criterion, a penalty, a later student
 * or nothing. For a copy, nothing stands for the model answer.
 * @typedef {[kind: string, student: number, about?: number | string | null]} Point
 */

class Rulings {
  /** @param {Decision[]} decisions In the order of a review file. */
  constructor(decisions) {
    this.positions = Rulings.positions(decisions);
    /** @type {Map<string, {point: Point, decision: Decision}>} */
    const latest = new Map();
    /** How many decisions are about somebody or something that is not there. */
    this.unused = 0;
    for (const decision of decisions) {
      const point = this.pointOf(decision);
      if (!point) this.unused += Number(decision.value !== null);
      else if ((latest.get(Rulings.key(point))?.decision.at ?? 0) <= decision.at) {
        latest.set(Rulings.key(point), { point, decision });
      }
    }
    this.latest = new Map([...latest].filter(([, { decision }]) => decision.value !== null));
  }

  /**
   * What the teacher decided on this point, unless it is stale.
   * @param {Point} point
   * @returns {Value}
   */
  get(point) {
    const ruling = this.latest.get(Rulings.key(point));
    return ruling && !Rulings.isStale(ruling) ? ruling.decision.value : null;
  }

  /** In hundredths. @param {Point} point */
  points(point) {
    const value = this.get(point);
    return value === null ? null : Math.round(Number(value) * 100);
  }

  /** The pairs that were confirmed as copies, stale or not. */
  confirmed() {
    const copies = [...this.latest.values()].filter((it) => it.point[0] === 'copy' && it.decision.value);
    return copies.map(({ point: [, a, b] }) => ({ a, b: typeof b === 'number' ? b : null }));
  }

  /** The decisions that the teacher must keep or drop. */
  stale() {
    return [...this.latest.values()].filter((it) => Rulings.isStale(it) && it.decision.value !== false);
  }

  /** @param {Decision} decision @returns {Point | null} */
  pointOf({ student: key, kind, about }) {
    const student = this.positions.get(key);
    if (student === undefined) return null;
    const found = this.positions.get(about);
    const other = found === student ? undefined : found;
    if (kind === 'comment') return [kind, student];
    if (kind === 'partners') return other === undefined ? null : Rulings.pair(kind, student, other);
    if (!students[student].work) return kind === 'total' ? [kind, student] : null;

    const criterion = criteria.findIndex(({ id }) => id === about);
    if (kind === 'mark' && criterion >= 0) return [kind, student, criterion];
    if (kind === 'waive' && ['late', 'copy'].includes(about)) return [kind, student, about];
    if (kind === 'days' || (kind === 'owner' && !students[student].isListed)) return [kind, student];
    if (kind === 'copy' && about === '') return [kind, student, null];
    if (kind === 'copy' && other !== undefined && students[other].work)
      return Rulings.pair(kind, student, other);
    return null;
  }

  /**
   * The decision that gives `value` to `point`, but for its time.
   * @param {Point} point
   * @param {Value} value
   */
  static decision(point, value) {
    const [kind, student, about] = point;
    const name = () => (kind === 'mark' ? criteria[Number(about)].id : students[Number(about)].key);
    const written = typeof about === 'number' ? name() : (about ?? '');
    return { student: students[student].key, kind, about: written, value, basis: Rulings.basis(point) };
  }

  /**
   * @param {string} kind
   * @param {number} a
   * @param {number} b
   * @returns {Point}
   */
  static pair(kind, a, b) {
    return [kind, Math.min(a, b), Math.max(a, b)];
  }

  /** @param {Point} point */
  static key([kind, student, about]) {
    return `${kind}/${student}/${about ?? ''}`;
  }

  /** @param {Point} point @param {number} student */
  static concerns([kind, a, b], student) {
    return a === student || (kind === 'copy' && b === student);
  }

  /** @param {{point: Point, decision: Decision}} ruling */
  static isStale({ point, decision }) {
    return Rulings.isTooHigh(point, decision.value) || !['', Rulings.basis(point)].includes(decision.basis);
  }

  /** @param {Point} point @param {Value} value */
  static isTooHigh(point, value) {
    return Math.round(Number(value) * 100) > (Rulings.ceiling(point) ?? Infinity);
  }

  /** The files that a decision rests on, and for a mark what it is out of. @param {Point} point */
  static basis(point) {
    const [kind, student, about] = point;
    /** @param {number} position */
    const digest = (position) => students[position].work?.digest ?? 'absent';
    if (kind === 'partners') return '';
    if (kind === 'copy' && typeof about === 'number')
      return [digest(student), digest(about)].sort().join('+');
    const ceiling = Rulings.ceiling(point);
    return ceiling === null ? digest(student) : `${digest(student)}/${ceiling / 100}`;
  }

  /** @param {Point} point */
  static ceiling([kind, , about]) {
    if (kind === 'mark') return criteria[Number(about)].outOf;
    return kind === 'total' ? data.scale : null;
  }

  /** Every key under which a decision may name each student. @param {Decision[]} decisions */
  static positions(decisions) {
    /** @type {Map<string, number>} */
    const positions = new Map();
    students.forEach(({ key, aliases }, position) =>
      [key, ...aliases].forEach((it) => positions.set(it, position)),
    );
    for (const { kind, student, value } of decisions) {
      const owner = kind === 'owner' && typeof value === 'string' ? positions.get(value) : undefined;
      if (owner !== undefined && !positions.has(student)) positions.set(student, owner);
    }
    return positions;
  }
}
