// Decides in two tabs at once, then carries the decisions to another class's report by file.
import { exported, open, press, texts } from './report_support.mjs';

export default async function storage(browser, report, otherReport) {
  const [first, second] = [await open(browser, report), await open(browser, report)];
  await press(first, 'e 1 Enter');
  await second.waitForFunction(() => localStorage.length > 0);
  await press(second, 'e ArrowDown 0 Enter');
  const { review, files } = await exported(second);

  const other = await open(browser, otherReport);
  const untouched = (await exported(other)).review;
  const toasts = [];
  for (const text of ['{"format": "something else"}', review]) {
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), other.click('#open-review')]);
    const before = await other.locator('#toast').textContent();
    await chooser.setFiles({ name: 'review.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await other.waitForFunction(
      (old) => ![old, ''].includes(document.getElementById('toast').textContent),
      before,
    );
    toasts.push(...(await texts(other, '#toast')));
  }

  // As in a private window with no room.
  await other.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('no room');
    };
  });
  const carried = (await exported(other)).files;
  const warning = await other.locator('#bar').innerText();
  return { review: JSON.parse(review), untouched: JSON.parse(untouched), toasts, files, carried, warning };
}
