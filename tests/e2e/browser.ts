import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { lookup } from 'mrmime';
import { chromium } from 'playwright-core';

/** `SPECFOLIO_CHROMIUM`, else one on the PATH, else Playwright's own. */
function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return (
    process.env.SPECFOLIO_CHROMIUM || names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync)
  );
}

export const launchBrowser = () => chromium.launch({ executablePath: chromiumPath() });

/** Serves a built site on loopback as a static host would. `url` ends with the base. */
export async function serveSite(dir, base = '/') {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const path = decodeURIComponent(pathname.slice(base.length));
    const file = join(dir, path, pathname.endsWith('/') ? 'index.html' : '');
    const found =
      pathname.startsWith(base) && file.startsWith(dir) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const served = found ? file : join(dir, '404.html');
    response.writeHead(found ? 200 : 404, { 'content-type': lookup(served) ?? 'application/octet-stream' });
    response.end(existsSync(served) ? readFileSync(served) : '');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, url: origin + base, close: () => void server.close().closeAllConnections() };
}

/**
 * A page in a context of its own. `problems` collects console errors (a refusal under the Content-Security-Policy is
 * one), uncaught errors, dialogs, and requests to anywhere but loopback, which are never sent.
 */
export async function openPage(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 }, ...options });
  const problems: string[] = [];
  await context.route(
    ({ hostname }) => hostname !== '127.0.0.1' && hostname !== 'localhost',
    (route) => {
      problems.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`error: ${error.message}`));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  return { page, problems };
}
