// Builds the page. Text only ever goes in as text: nothing here parses HTML.

/** @typedef {Node | string | number | false | null | undefined} Child */

/** What is run again after each decision, for the view on show. @type {(() => void)[]} */
let watchers = [];
let toastTimer = 0;

/**
 * An element. An attribute whose name starts with `on` is a listener.
 * @param {string} selector A tag and its classes, such as `p.aside`.
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Runs `update` now and after each decision. @param {() => void} update */
function watch(update) {
  watchers.push(update);
  update();
}

/**
 * An element that is built again after each decision. It is replaced only if it changed, so that a
 * click in progress is not lost, and the focus goes back to the element of the same id.
 * @param {() => HTMLElement} build
 * @param {(() => void)[]} list
 * @returns {HTMLElement}
 */
function live(build, list = watchers) {
  let current = build();
  list.push(() => {
    const fresh = build();
    if (fresh.isEqualNode(current)) return;
    const focused = current.contains(document.activeElement) && document.activeElement?.id;
    current.replaceWith(fresh);
    current = fresh;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
  return current;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{key?: string, look?: string, id?: string, pressed?: boolean, disabled?: boolean}} options
 */
function button(label, onclick, { key, look = '', id, pressed, disabled = false } = {}) {
  const attributes = {
    onclick,
    id: id ?? null,
    disabled,
    'aria-pressed': pressed === undefined ? null : String(pressed),
  };
  return h(`button.${look}`, attributes, label, key && h('kbd', {}, key));
}

/**
 * A drop-down list.
 * @param {string} id
 * @param {string} label
 * @param {[number, string][]} options
 * @param {number} chosen
 * @param {(value: number) => void} choose
 */
function chooser(id, label, options, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => choose(Number(event.target.value));
  const items = options.map(([value, text]) => h('option', { value, selected: value === chosen }, text));
  return h('select', { id, 'aria-label': label, onchange }, items);
}

/** @param {string} look @param {string | number} text */
function tag(look, text) {
  return h(`span.tag.${look}`, {}, text);
}

/** @param {string} message */
function toast(message) {
  byId('toast').textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), 2000 + 40 * message.length);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
function download(name, text, type) {
  h('a', { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
