// What the scripts that drive the report have in common.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

export async function open(browser, file) {
  const page = await browser.newPage();
  page.on('dialog', (dialog) => {
    throw new Error(`a dialog opened: ${dialog.message()}`);
  });
  await page.addInitScript(() => {
    window.print = () => (window.hasPrinted = true);
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** Presses keys, separated by spaces. */
export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return fs.readFileSync(await download.path(), 'utf8');
}

/** Everything that the page exports, under the names of the files that the command writes. */
export async function exported(page) {
  await page.click('nav a[href="#export"]');
  await page.click('#pronote');
  const files = {
    'marks.csv': await downloaded(page, '#csv'),
    'pronote.txt': await page.evaluate(() => window.copied),
  };
  if (await page.locator('#moodle').count()) files['moodle.csv'] = await downloaded(page, '#moodle');
  return { files, review: await downloaded(page, '#save') };
}

export async function texts(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
}
