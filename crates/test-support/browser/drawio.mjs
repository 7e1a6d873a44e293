// Loads a .drawio file in draw.io's own viewer, and reports for each page what it really drew.
import fs from 'node:fs';
import path from 'node:path';

/** Runs in the page. @param {string} xml @returns {object[]} */
function drawEveryPage(xml) {
  const file = new DOMParser().parseFromString(xml, 'text/xml').documentElement;
  return [...file.querySelectorAll('diagram')].map((_, page) => {
    const holder = document.body.appendChild(document.createElement('div'));
    const { graph } = new GraphViewer(holder, file, { page, 'auto-fit': false, 'check-visible-state': false });
    const states = Object.values(graph.model.cells).map((cell) => graph.view.getState(cell)).filter(Boolean);
    // The viewer moves the whole page to its corner.
    const shape = states.find((state) => state.cell.vertex);
    const [x, y] = [shape.x - shape.origin.x, shape.y - shape.origin.y];
    const place = (it) => [it.x - x, it.y - y, it.width, it.height];
    const cells = states.map((state) => {
      const lines = [...(state.text?.node.querySelectorAll('text') ?? [])];
      return [state.cell.id, {
        place: state.absolutePoints?.flatMap((point) => [point.x - x, point.y - y]) ?? place(state),
        text: lines.map((line) => line.textContent).join('\n'),
        textPlace: lines.length ? place(lines[0].parentNode.getBBox()) : null,
      }];
    });
    holder.remove();
    return Object.fromEntries(cells);
  });
}

/** @param {import('playwright-core').BrowserContext} browser @param {string} file */
export default async function run(browser, file) {
  const page = await browser.newPage();
  await page.evaluate(() => {
    // Left alone, these point at draw.io's servers.
    const paths = ['PROXY_URL', 'STYLE_PATH', 'SHAPES_PATH', 'STENCIL_PATH', 'DRAW_MATH_URL', 'GRAPH_IMAGE_PATH', 'mxImageBasePath', 'mxBasePath'];
    for (const name of paths) window[name] = 'about:blank';
    Object.assign(window, { MathJax: {}, mxLoadResources: false, onDrawioViewerLoad() {} });
  });
  await page.addScriptTag({ path: path.join(process.env.RECRE_BROWSER_TOOLS, 'drawio/viewer-static.min.js') });
  return page.evaluate(drawEveryPage, fs.readFileSync(file, 'utf8'));
}
