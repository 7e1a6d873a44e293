// Settles the example class as a teacher would, then closes the tab and opens the report again.
import { exported, open, press, texts } from './report_support.mjs';

export default async function settle(browser, report) {
  let page = await open(browser, report);
  const seen = { before: await texts(page, '.step b') };

  await press(page, 'f');
  await page.selectOption('select', { label: 'MARTIN Chloé' });
  await press(page, 'r');
  seen.markedLines = await page.locator('.compared [data-passage]').count();
  await press(page, 'o');

  // The file name, then the names: the first row is a pair of partners.
  await press(page, 'n Enter');
  seen.rows = await texts(page, '.side .item .grow');
  await press(page, '9 Enter');
  seen.refusal = await texts(page, '#toast');
  await press(page, 'Escape 0 , 5 Enter 1 Enter z c a');

  await page.click('.roll >> text=LEFÈVRE Zoé');
  await press(page, '3 . 2 5 Enter t');
  await page.keyboard.type('Une apostrophe ; "presque" !');
  await press(page, 'Escape');
  await page.click('#waive-late');
  await press(page, 'ArrowLeft');
  // Never confirmed: leaving the page must keep it.
  await page.getByLabel('Jours de retard').fill('4');
  await page.reload();
  await page.close();

  page = await open(browser, report);
  seen.after = await texts(page, '.step b');
  await page.click('th button:has-text("Note")');
  await page.click('th button:has-text("Note")');
  seen.sorted = await texts(page, '.roll a');
  return { ...seen, ...(await exported(page)) };
}
