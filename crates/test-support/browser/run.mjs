// node run.mjs SCRIPT [ARGUMENT...]: hands SCRIPT an offline Chromium, and prints its result as JSON.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const { chromium } = createRequire(path.join(process.env.RECRE_BROWSER_TOOLS, 'package.json'))('playwright-core');
const [script, ...scriptArguments] = process.argv.slice(2);

/** @param {string} problem */
function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(fs.existsSync),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND',
  ],
});
try {
  const context = await browser.newContext({ offline: true });
  context.setDefaultTimeout(120_000);
  context.on('weberror', (event) => fail(`error in the page: ${event.error().stack}`));
  await context.route(
    (url) => url.protocol !== 'file:',
    (route) => {
      fail(`the page asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  const { default: run } = await import(pathToFileURL(script).href);
  console.log(JSON.stringify((await run(context, ...scriptArguments)) ?? null));
} finally {
  await browser.close();
}
