// Keeps the teacher's decisions: in the browser as they are made, and in a file on request.
// As in `classroom/src/review.rs`, nothing is removed, and of two decisions the later stands.

const STORAGE_KEY = `recre:${data.review.game}:${data.id}`;
const SAVED_KEY = `${STORAGE_KEY}:saved`;
const MAX_POINTS = 10_000;
const MAX_DAYS = 999;

class Store {
  /** @type {Map<string, Decision>} */
  decisions = new Map();
  /** Each step holds what undoes one action. @type {Omit<Decision, 'at'>[][]} */
  undoSteps = [];
  /** False if the browser refuses to keep anything, so that only saving protects the work. */
  isKept = true;
  /** The time of the last decision that is in a file. */
  savedAt = 0;
  onchange = () => {};

  constructor() {
    this.recall();
    this.merge(data.review.decisions);
    this.savedAt = Math.max(this.savedAt, Store.latestTime(data.review.decisions));
    this.marks = new Marks(this.sorted());
    addEventListener('storage', ({ key }) => {
      if (!key?.startsWith(STORAGE_KEY)) return;
      this.recall();
      this.refresh();
    });
  }

  /**
   * Makes decisions, as one step to undo. A `null` value withdraws one.
   * @param {[Point, Value][]} changes
   * @param {{continues?: boolean}} options With `continues`, they belong to the previous step.
   */
  decide(changes, { continues = false } = {}) {
    const undo = changes.map(
      ([point]) =>
        this.marks.rulings.latest.get(Rulings.key(point))?.decision ?? Rulings.decision(point, null),
    );
    if (!continues && changes.length > 0) this.undoSteps.push(undo);
    this.record(changes.map(([point, value]) => Rulings.decision(point, value)));
  }

  /** Says whether there was anything to undo. */
  undo() {
    const step = this.undoSteps.pop();
    if (step) this.record(step);
    return Boolean(step);
  }

  get isSaved() {
    return Store.latestTime(this.decisions.values()) <= this.savedAt;
  }

  save() {
    download('review.json', `${JSON.stringify(this.review(), null, 1)}\n`, 'application/json');
    this.savedAt = Store.latestTime(this.decisions.values());
    this.keep();
  }

  /**
   * Adds the decisions of a review file. Says whether it was one, for this game.
   * @param {string} text
   */
  open(text) {
    const decisions = Store.parse(text);
    if (decisions) {
      this.merge(decisions);
      this.keep();
    }
    return Boolean(decisions);
  }

  /** @param {Omit<Decision, 'at'>[]} decisions */
  record(decisions) {
    // Later than all others, even if the clock has gone back.
    const at = Math.max(Date.now(), Store.latestTime(this.decisions.values()) + 1);
    this.merge(decisions.map((decision) => ({ ...decision, at })));
    this.keep();
  }

  /** @param {Decision[]} decisions @param {{winsTies?: boolean}} options */
  merge(decisions, { winsTies = true } = {}) {
    for (const decision of decisions) {
      const key = [decision.student, decision.kind, decision.about].join('\0');
      const earlier = this.decisions.get(key)?.at ?? -1;
      if (earlier < decision.at || (winsTies && earlier === decision.at)) this.decisions.set(key, decision);
    }
  }

  recall() {
    try {
      this.merge(Store.parse(localStorage.getItem(STORAGE_KEY) ?? '') ?? [], { winsTies: false });
      this.savedAt = Math.max(this.savedAt, Number(localStorage.getItem(SAVED_KEY)));
    } catch {
      this.isKept = false;
    }
  }

  keep() {
    // Another tab may have decided something meanwhile.
    this.recall();
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.review()));
      localStorage.setItem(SAVED_KEY, String(this.savedAt));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.refresh();
  }

  refresh() {
    this.marks = new Marks(this.sorted());
    this.onchange();
  }

  /** @returns {Review} */
  review() {
    return {
      format: data.review.format,
      version: data.review.version,
      game: data.review.game,
      decisions: this.sorted(),
    };
  }

  sorted() {
    return [...this.decisions].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, decision]) => decision);
  }

  /** @param {Iterable<Decision>} decisions */
  static latestTime(decisions) {
    return [...decisions].reduce((latest, { at }) => Math.max(latest, at), 0);
  }

  /** @param {string} text @returns {Decision[] | null} */
  static parse(text) {
    try {
      /** @type {Review} */
      const { format, version, game, decisions } = JSON.parse(text);
      const isOurs =
        format === data.review.format && version === data.review.version && game === data.review.game;
      return isOurs && decisions.every(Store.isValid) ? decisions : null;
    } catch {
      return null;
    }
  }

  /** @param {Decision} decision */
  static isValid({ student, kind, about, value, basis, at }) {
    const hasValue = value === null || Store.suits(kind, value);
    return (
      hasValue &&
      Number.isSafeInteger(at) &&
      [student, kind, about, basis].every((it) => typeof it === 'string')
    );
  }

  /**
   * Whether a decision of this kind may have this value.
   * @param {string} kind
   * @param {unknown} value
   */
  static suits(kind, value) {
    const number = typeof value === 'number' ? value : NaN;
    if (['mark', 'total'].includes(kind)) return number >= 0 && number <= MAX_POINTS;
    if (kind === 'days') return Number.isInteger(number) && number >= 0 && number <= MAX_DAYS;
    if (['waive', 'partners', 'copy'].includes(kind)) return typeof value === 'boolean';
    if (['comment', 'owner'].includes(kind)) return typeof value === 'string';
    return value !== undefined;
  }
}

const store = new Store();
