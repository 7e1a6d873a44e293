'use strict';

/**
 * @typedef {{text: string, note: string, tone: string, picked: boolean}} Tile
 * @typedef {{layout: string, tiles: number[], caption: string}} Group
 * @type {{steps: [number, number][], moments: number[], words: (string|null)[],
 *         boxes: string[], scenes: Group[][], tiles: Tile[]}}
 */
const film = JSON.parse(byId('film').textContent);
const lastStep = film.steps.length - 1;
const TRACK_COLUMNS = 16;

let step = 0;
/** @type {number|undefined} */
let timer;

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return document.getElementById(id);
}

/** @param {string} tag @param {string} text @returns {HTMLElement} */
function element(tag, text = '') {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {number} at @returns {string} */
const boxAt = (at) => film.boxes[film.steps[at][0]];
/** @param {number} at @returns {string} */
const machineAt = (at) => boxAt(at).split(/[.:]/)[0];
/** @param {number} at @returns {number} */
const toldAt = (at) => film.steps[at][1];

/** Scrolls only when needed, so that a short loop does not shake the picture.
 * @param {HTMLElement} panel @param {Element|null} target */
function reveal(panel, target) {
  if (!target) return;
  const [outer, inner] = [panel.getBoundingClientRect(), target.getBoundingClientRect()];
  const margin = outer.height / 8;
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    panel.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}

function showBox() {
  const [box, machine] = [boxAt(step), machineAt(step)];
  // The arrow just taken starts at this machine's last box, unless the machine was just called.
  let before = step - 1;
  while (before >= 0 && machineAt(before) !== machine) before -= 1;
  const arrows = [...document.querySelectorAll('#chart .edge')].filter((edge) => edge.dataset.to === box);
  const from = (/** @type {string} */ source) => arrows.find((edge) => edge.dataset.from === source);
  const taken = (before >= 0 && from(boxAt(before))) || from(`${machine}:start`);

  for (const lit of document.querySelectorAll('.current, .taken')) lit.classList.remove('current', 'taken');
  for (const panel of document.querySelectorAll('[data-machine]')) panel.hidden = panel.dataset.machine !== machine;
  for (const tab of document.querySelectorAll('[data-tab]')) tab.ariaCurrent = String(tab.dataset.tab === machine);
  const lines = document.querySelectorAll(`#code [data-box="${box}"]`);
  for (const lit of [byId(box), ...lines]) lit.classList.add('current');
  taken?.classList.add('taken');
  reveal(byId('chart'), byId(box));
  reveal(byId('code'), lines[0]);
}

/** @param {Group} group @returns {HTMLElement[]} */
function drawGroup(group) {
  const tiles = element('div');
  tiles.className = group.layout;
  const columns = Math.min(TRACK_COLUMNS, group.tiles.length);
  tiles.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
  group.tiles.forEach((number, place) => {
    const { text, note, tone, picked } = film.tiles[number];
    const tile = element('div');
    tile.className = `tile ${tone}${picked ? ' picked' : ''}`;
    tile.append(element('span', text), element('span', note));
    // A track winds: every other row runs from right to left.
    const [row, column] = [Math.floor(place / columns), place % columns];
    tile.style.gridArea = `${row + 1} / ${row % 2 ? columns - column : column + 1}`;
    tiles.append(tile);
  });
  return group.caption ? [tiles, element('p', group.caption)] : [tiles];
}

function showTable() {
  const [told, scene, transcript] = [toldAt(step), byId('scene'), byId('transcript')];
  scene.replaceChildren(...film.scenes[film.moments[told]].flatMap(drawGroup));
  reveal(scene, scene.querySelector('.picked'));
  while (transcript.childElementCount > told) transcript.lastChild.remove();
  transcript.append(...film.words.slice(transcript.childElementCount, told).map((words) => element('div', words ?? '')));
  transcript.scrollTop = transcript.scrollHeight;
}

/** @param {number} wanted */
function goTo(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  showTable();
  showBox();
  byId('position').value = step;
  byId('counter').value = `${step} / ${lastStep}`;
  byId('back').disabled = step === 0;
  byId('forward').disabled = byId('skip').disabled = step === lastStep;
  if (step === lastStep) setPlaying(false);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => goTo(step + 1), Number(byId('speed').value)) : undefined;
  byId('play').ariaPressed = String(playing);
}

function togglePlaying() {
  if (step === lastStep) goTo(0);
  setPlaying(timer === undefined);
}

/** Any move by hand takes over from the player. @param {number} wanted */
function jump(wanted) {
  setPlaying(false);
  goTo(wanted);
}

/** The nearest step that tells something. @param {1|-1} direction @returns {number} */
function nextOutput(direction) {
  let at = step + direction;
  while (at > 0 && at < lastStep && toldAt(at) === toldAt(at - 1)) at += direction;
  return at;
}

/** @param {string} machine */
function goToNextRun(machine) {
  const runs = [...film.steps.keys()].filter((at) => machineAt(at) === machine && (at === 0 || machineAt(at - 1) !== machine));
  jump(runs.find((at) => at > step) ?? runs[0] ?? step);
}

/** A presenter's remote sends PageDown and PageUp. @type {Record<string, () => void>} */
const KEYS = {
  ArrowRight: () => jump(step + 1),
  ArrowLeft: () => jump(step - 1),
  PageDown: () => jump(step + 1),
  PageUp: () => jump(step - 1),
  ArrowDown: () => jump(nextOutput(1)),
  ArrowUp: () => jump(nextOutput(-1)),
  Home: () => jump(0),
  End: () => jump(lastStep),
  ' ': togglePlaying,
};

document.addEventListener('keydown', (event) => {
  const inTheList = event.target === byId('speed') && ['ArrowDown', 'ArrowUp'].includes(event.key);
  if (!(event.key in KEYS) || inTheList || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
// Firefox would also click the focused button when the space bar comes back up.
document.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
byId('back').onclick = KEYS.ArrowLeft;
byId('forward').onclick = KEYS.ArrowRight;
byId('skip').onclick = KEYS.ArrowDown;
byId('play').onclick = togglePlaying;
byId('speed').onchange = () => setPlaying(timer !== undefined);
byId('position').max = lastStep;
byId('position').oninput = () => jump(Number(byId('position').value));
for (const tab of document.querySelectorAll('[data-tab]')) tab.onclick = () => goToNextRun(tab.dataset.tab);
// A chart grows with the text around it.
for (const chart of document.querySelectorAll('#chart svg')) chart.style.width = `${chart.getAttribute('width') / 14}rem`;
goTo(0);
