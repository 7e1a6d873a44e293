// The box in which a mark or a number of days is typed.

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {number} most In hundredths, like every number here.
 * @property {string} unit
 * @property {boolean} [isWhole]
 * @property {() => {value: number | null, isOpen: boolean, isDecided: boolean}} read
 * @property {(value: number | null) => void} write `null` withdraws the decision.
 * @property {() => void} [next] Where Enter leads.
 */

/** @param {Field} field */
function numberInput({ label, most, unit, isWhole = false, read, write, next }) {
  const attributes = { 'aria-label': label, inputmode: 'decimal', autocomplete: 'off' };
  const input = /** @type {HTMLInputElement} */ (h('input', attributes));
  let shown = '';

  const show = () => {
    const { value, isOpen, isDecided } = read();
    shown = isOpen ? '' : decimal(value);
    input.value = shown;
    input.placeholder = isOpen ? decimal(value) : '';
    input.classList.toggle('open', isOpen);
    input.classList.toggle('decided', isDecided);
    input.classList.toggle('short', !isWhole && !isOpen && (value ?? most) < most);
    input.removeAttribute('aria-invalid');
    if (document.activeElement === input) input.select();
  };

  /** Records what was typed, and says whether it could. */
  const commit = () => {
    const typed = input.value.trim();
    if (typed === shown) return true;
    const value = typed === '' ? null : Math.round(Number(typed.replace(',', '.')) * 100);
    const isNumber = (isWhole ? /^\d*$/ : /^\d*[.,]?\d*$/).test(typed) && (value ?? 0) <= most;
    if (isNumber) write(value);
    else {
      input.setAttribute('aria-invalid', 'true');
      toast(
        t(
          `« ${typed} » n'est pas enregistré : il faut un nombre entre 0 et ${decimal(most)}.`,
          `"${typed}" is not recorded: a number from 0 to ${decimal(most)} is needed.`,
        ),
      );
    }
    return isNumber;
  };

  input.addEventListener('focus', () => input.select());
  input.addEventListener('blur', () => commit() || show());
  input.addEventListener('keydown', (event) => {
    const isEnter = event.key === 'Enter';
    const isFull = event.key === '+' && !isWhole;
    if (event.key === 'Escape') show();
    if (isFull) input.value = decimal(most);
    if (isEnter && input.value.trim() === '' && read().isOpen) input.value = decimal(read().value);
    const leaves = isEnter || isFull || event.key.startsWith('Arrow');
    if (leaves && !commit()) event.stopPropagation();
    else if (isEnter || isFull) next?.();
    if (isEnter || isFull) event.preventDefault();
  });
  watch(show);
  return h('span.mark', {}, input, h('span', {}, unit));
}

/**
 * @param {number} author
 * @param {number} criterion
 * @param {() => void} next
 */
function markInput(author, criterion, next) {
  const { title, outOf } = criteria[criterion];
  return numberInput({
    label: `${store.marks.name(author)}, ${title}`,
    most: outOf,
    unit: `/ ${decimal(outOf)}`,
    read() {
      const { points, isOpen } = store.marks.line(author).marks[criterion];
      return {
        value: points,
        isOpen,
        isDecided: store.marks.rulings.get(['mark', author, criterion]) !== null,
      };
    },
    write: (points) => setMark(author, criterion, points),
    next,
  });
}

/**
 * Moves the focus by `step` among the boxes and links `among`.
 * @param {HTMLElement[]} among
 * @param {number} step
 */
function moveFocus(among, step) {
  const position = among.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  among[position < 0 ? 0 : position + step]?.focus();
}

/** The keys that every box answers to. @returns {Key[]} */
function markKeys() {
  return [
    { caps: [t('Entrée', 'Enter')], label: t('valider', 'confirm') },
    { caps: ['+'], label: t('tous les points', 'full marks') },
  ];
}
