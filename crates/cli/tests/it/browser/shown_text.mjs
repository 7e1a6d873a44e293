// Gives the text that each file shows: an SVG as it is, Mermaid once its own engine has drawn it.
import fs from 'node:fs';
import path from 'node:path';

export default async function run(browser, ...files) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: path.join(process.env.RECRE_BROWSER_TOOLS, 'node_modules/mermaid/dist/mermaid.min.js') });
  return page.evaluate(async (sources) => {
    const shown = [];
    for (const source of sources) {
      if (source.startsWith('<svg')) {
        const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
        if (picture.querySelector('parsererror')) throw new Error(picture.documentElement.textContent);
        shown.push(picture.documentElement.textContent);
      } else {
        await mermaid.parse(source);
        const holder = document.createElement('div');
        holder.innerHTML = (await mermaid.render(`chart${shown.length}`, source)).svg;
        shown.push(holder.textContent);
      }
    }
    return shown;
  }, files.map((file) => fs.readFileSync(file, 'utf8')));
}
