// Drives a replay page by its keys and buttons, and reports what it shows along the way.
import { pathToFileURL } from 'node:url';

export default async function run(browser, file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const look = () => page.evaluate(() => {
    const [box, line] = [document.querySelector('#chart .current'), document.querySelector('#code .current')];
    const inView = (it, panel) => it.getBoundingClientRect().height > 0 && it.getBoundingClientRect().bottom <= panel.getBoundingClientRect().bottom;
    return {
      box: box.id,
      matched: line.dataset.box === box.id && inView(box, document.getElementById('chart')),
      picked: [...document.querySelectorAll('#scene .picked :first-child')].map((it) => it.textContent),
      transcript: [...document.getElementById('transcript').children].map((it) => `${it.textContent}\n`).join(''),
    };
  });
  const press = async (key) => page.keyboard.press(key).then(look);

  const start = await look();
  const forward = [];
  for (let count = 0; count < 15; count += 1) forward.push(await press('ArrowRight'));
  const back = await page.click('#back').then(look);
  const end = await press('End');
  const lastOutput = await press('ArrowUp');
  const home = await press('Home');
  await page.selectOption('#speed', '100');
  await page.keyboard.press(' ');
  await page.waitForFunction(() => Number(document.getElementById('position').value) >= 3);
  await page.click('#play');
  const paused = await page.getAttribute('#play', 'aria-pressed');
  return { start, forward, back, end, lastOutput, home, paused, chartText: await page.textContent('#chart') };
}
