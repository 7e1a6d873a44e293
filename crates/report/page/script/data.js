// What `src/data.rs` says about the class. Points are whole hundredths, and students and criteria
// are known by their positions.

/**
 * @typedef {object} Data
 * @property {string} id
 * @property {'fr' | 'en'} lang
 * @property {boolean} accept
 * @property {number} scale
 * @property {string | null} deadline
 * @property {boolean} hasRoster
 * @property {boolean} knowsPartners
 * @property {{late: number, copy: number}} rates
 * @property {Criterion[]} criteria
 * @property {Student[]} students
 * @property {{a: number, b: number | null, score: number, passages: number[][][]}[]} pairs
 * @property {Skipped[]} skipped
 * @property {string[]} notices
 * @property {{title: string, students: number[]}[]} faults
 * @property {string[]} header
 * @property {Worksheet | null} worksheet
 * @property {{states: [State, string][], verdicts: [Verdict, string][], copyPenalty: string, modelAnswer: string}} words
 * @property {Review} review
 */

/**
 * @typedef {object} Criterion
 * @property {string} id
 * @property {string} title
 * @property {number} outOf
 * @property {boolean} isPaper
 * @property {boolean} isPersonal Partners do not share its mark.
 * @property {string | null} answerKey
 */

/**
 * @typedef {object} Student
 * @property {string} name
 * @property {string} key
 * @property {string[]} aliases
 * @property {boolean} isListed
 * @property {string} group
 * @property {number | null} team
 * @property {string | null} handedIn
 * @property {number | null} daysLate
 * @property {number[]} candidates
 * @property {Skipped[]} skipped
 * @property {Work | null} work
 */

/** @typedef {{path: string, digest: string, behaviour: string, behaviourLabel: string, marks: Mark[]}} Work */
/** @typedef {{points: number | null, isOpen: boolean}} Mark While it is open, `points` is a proposal. */
/** @typedef {{path: string, reason: string, isClutter: boolean}} Skipped */
/** @typedef {{header: string[], rows: string[][], maxima: number[], mark_column: number, comment_column: number | null, is_french: boolean}} Worksheet */
/** @typedef {'final' | 'provisional' | 'absent' | 'unidentified'} State */
/** @typedef {'partners' | 'maybe_partners' | 'suspected' | 'confirmed' | 'dismissed'} Verdict */
/** @typedef {string | number | boolean | null} Value */
/** @typedef {{student: string, kind: string, about: string, value: Value, basis: string, at: number}} Decision */
/** @typedef {{format: string, version: number, game: string, decisions: Decision[]}} Review */

/** @type {Data} */
const data = JSON.parse(document.getElementById('data')?.textContent ?? '');
const { students, criteria } = data;
