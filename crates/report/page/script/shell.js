// The tabs, the address of each view, and the keyboard.

/** @typedef {{caps: string[], label: string, on?: Record<string, (event: KeyboardEvent) => unknown>}} Key */
/** @typedef {{node: HTMLElement, keys: Key[], focus?: HTMLElement}} View */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} title
 * @property {string} key
 * @property {(position: number | null) => View} build
 * @property {() => number} [left] How much is left to do there.
 * @property {() => boolean} [isShown]
 */

const hasWork = () => students.some((student) => student.work);

/**
 * In the order in which a class is best settled: partners are known before they are marked.
 * @type {Tab[]}
 */
const TABS = [
  { id: 'class', title: t('Classe', 'Class'), key: 'C', build: classView },
  { id: 'files', title: t('Fichiers', 'Files'), key: 'F', build: filesView, left: () => strayFiles().length },
  {
    id: 'pairs',
    title: t('Ressemblances', 'Near-copies'),
    key: t('R', 'N'),
    build: pairsView,
    left: () => openPairs().length,
  },
  {
    id: 'criterion',
    title: t('Noter', 'Mark'),
    key: t('N', 'M'),
    build: criterionView,
    isShown: hasWork,
    left: () => openMarks((_, it) => !criteria[it].isPaper).length,
  },
  {
    id: 'paper',
    title: t('Papier', 'Paper'),
    key: 'P',
    build: paperView,
    isShown: () => hasWork() && criteria.some((criterion) => criterion.isPaper),
    left: () => openMarks((_, it) => criteria[it].isPaper).length,
  },
  {
    id: 'student',
    title: t('Élève', 'Student'),
    key: t('E', 'S'),
    build: studentView,
    isShown: () => students.length > 0,
  },
  { id: 'export', title: t('Exporter', 'Export'), key: 'X', build: exportView },
];
const shownTabs = TABS.filter((tab) => tab.isShown?.() !== false);

/** What is run again after each decision, whatever the view. @type {(() => void)[]} */
const barWatchers = [];
let currentTab = TABS[0];
/** @type {View} */
let currentView;

/** @param {string} id */
function tabFor(id) {
  return TABS.find((tab) => tab.id === id) ?? TABS[0];
}

/** @param {string} route A tab's id, then perhaps `/` and a position. */
function go(route) {
  if (location.hash !== `#${route}`) history.pushState(null, '', `#${route}`);
  show();
}

function show() {
  leaveField();
  const [id, position] = location.hash.slice(1).split('/');
  currentTab = shownTabs.find((tab) => tab.id === id) ?? TABS[0];
  watchers = [];
  currentView = currentTab.build(position ? Number(position) : null);
  byId('view').replaceChildren(currentView.node);
  byId('view').scrollTo(0, 0);
  const hints = [...currentView.keys, { caps: ['Z'], label: t('annuler', 'undo') }];
  byId('hints').replaceChildren(
    ...hints.map(({ caps, label }) =>
      h(
        'span',
        {},
        caps.map((cap) => h('kbd', {}, cap)),
        label,
      ),
    ),
  );
  barWatchers.forEach((update) => update());
  currentView.focus?.focus();
}

/** Back to the class, which shows what is left. @param {string} message */
function finishStep(message) {
  go('class');
  toast(message);
}

/** @param {string} message @returns {View} */
function emptyView(message) {
  return { node: h('p.empty', {}, message), keys: [] };
}

/** Records what is being typed. */
function leaveField() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {Tab} tab */
function tabLink({ id, title, key, left }) {
  const count = left?.() ?? 0;
  return h(
    'a',
    { href: `#${id}`, 'aria-current': id === currentTab.id && 'page' },
    h('kbd', {}, key),
    title,
    count > 0 && tag('open', count),
  );
}

/** It is never replaced, since a click on it may be what records a mark. */
function saveButton() {
  const warning = tag(
    'wrong',
    t('Ce navigateur ne garde rien : enregistrez.', 'This browser keeps nothing: save.'),
  );
  const save = button(t('Enregistrer', 'Save'), saveReview, { key: 'Ctrl S', id: 'save' });
  barWatchers.push(() => {
    save.classList.toggle('primary', !store.isSaved);
    warning.style.display = store.isKept ? 'none' : '';
  });
  return h('div.row', {}, warning, save);
}

/**
 * Letters are shortcuts even in a mark's box, which takes only figures.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const target = /** @type {HTMLElement} */ (event.target);
  const actions = actionsIn(target, event.ctrlKey || event.metaKey);
  const isForControl = key === ' ' && target.matches('button, select, summary');
  if (event.altKey || isForControl || !Object.hasOwn(actions, key)) return;
  event.preventDefault();
  actions[key](event);
}

/**
 * @param {HTMLElement} target
 * @param {boolean} isCommand
 * @returns {Record<string, (event: KeyboardEvent) => unknown>}
 */
function actionsIn(target, isCommand) {
  const isWriting = target.matches('textarea');
  const save = () => {
    leaveField();
    target.focus();
    saveReview();
  };
  if (isCommand) return isWriting ? { s: save } : { s: save, z: undo };
  if (isWriting) return { Escape: () => currentView.focus?.focus() };
  const tabs = shownTabs.map((tab) => ({ [tab.key.toLowerCase()]: () => go(tab.id) }));
  return Object.assign({ z: undo }, ...tabs, ...currentView.keys.map((key) => key.on));
}

/**
 * Links change the view at once, so that no key press falls between two views.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const route = /** @type {HTMLElement} */ (event.target).closest('a[href^="#"]')?.getAttribute('href');
  if (!route || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  go(route.slice(1));
}

function start() {
  byId('bar').append(
    h(
      'nav',
      {},
      shownTabs.map((tab) => live(() => tabLink(tab), barWatchers)),
    ),
    saveButton(),
  );
  store.onchange = () => {
    // In another tab, a file may have been given to the student on show.
    if (currentTab.id === 'student' && !store.marks.byAuthor.has(currentStudent)) show();
    else [...watchers, ...barWatchers].forEach((update) => update());
  };
  addEventListener('keydown', onKey);
  addEventListener('click', onClick, { capture: true });
  addEventListener('popstate', show);
  addEventListener('pagehide', leaveField);
  addEventListener('beforeunload', (event) => {
    leaveField();
    if (!store.isKept && !store.isSaved) event.preventDefault();
  });
  show();
}

start();
