// The two languages, and how numbers are written in each.

const stateWords = new Map(data.words.states);
const verdictWords = new Map(data.words.verdicts);

/**
 * French punctuation never starts a line.
 * @param {string} fr
 * @param {string} en
 */
function t(fr, en) {
  return data.lang === 'fr' ? fr.replace(/ ([:;?!%»])/g, '\u00a0$1').replaceAll('« ', '«\u00a0') : en;
}

/**
 * `one|many` in each language. French keeps zero singular.
 * @param {number} count
 * @param {string} fr
 * @param {string} en
 */
function noun(count, fr, en) {
  const isSingular = data.lang === 'fr' ? count < 2 : count === 1;
  return t(fr, en).split('|')[isSingular ? 0 : 1];
}

/**
 * @param {number} count
 * @param {string} fr
 * @param {string} en
 */
function counted(count, fr, en) {
  return `${count} ${noun(count, fr, en)}`;
}

/** @param {number | null} hundredths @param {string} lang */
function decimal(hundredths, lang = data.lang) {
  return hundredths === null ? '' : String(hundredths / 100).replace('.', lang === 'fr' ? ',' : '.');
}

/** @param {string} id @param {number | null} daysLate */
function penaltyTitle(id, daysLate) {
  const days = counted(daysLate ?? 0, 'jour|jours', 'day|days');
  return id === 'copy' ? data.words.copyPenalty : t(`Retard (${days})`, `Late (${days})`);
}

/** @param {Penalty} penalty */
function penaltyPoints(penalty) {
  return `−${decimal(-penalty.points)}`;
}
