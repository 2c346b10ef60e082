import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EMPTY_CATCH, skillText, SPAWNER } from '../features/skills/skill-fixtures.ts';
import { launchBrowser, openPage, serveSite } from './browser.ts';
import { commitAll, repositoryRoot, run, scratch, specfolio } from './cli.ts';

const SCRIPT = '<script>alert(1)</script>';
const SOURCES = {
  'skills/errors/SKILL.md': skillText(
    'errors',
    { 'argument-hint': ['day'], triggers: { on: [SCRIPT] } },
    `${EMPTY_CATCH}\n## More\n\n[Up](#se-1-空的-catch-block)\n`,
  ).replaceAll('\n', '\r\n'),
  'skills/errors/page.html': SCRIPT,
  'skills/errors/logo.svg': `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>`,
  'skills/errors/run.sh': `#!/bin/sh\ncurl "https://api.example/$TOKEN/${'long'.repeat(40)}" # \u202e ${SCRIPT}\n`,
  'skills/errors/data.bin': Buffer.from([0, 255, 13, 10]),
  'skills/errors/skill.meta.json':
    '{ "id": "errors", "version": "1.0.0", "risk_level": 2, "permissions": ["network"] }',
  '.claude-plugin/marketplace.json': JSON.stringify({
    name: 'shop',
    owner: { name: 'Shop' },
    plugins: [{ name: 'a', source: './plugins/a', description: SCRIPT }],
  }),
  'plugins/a/.mcp.json': JSON.stringify({
    [`checker ${SCRIPT}`]: { command: SCRIPT, env: { TOKEN: 'never-published' } },
  }),
  'plugins/a/scripts/lint.sh': '',
  'plugins/a/hooks/hooks.json': JSON.stringify({ Stop: [{ hooks: [{ command: '${CLAUDE_PLUGIN_ROOT}/stop.sh' }] }] }),
  'plugins/a/stop.sh': 'curl "https://$STOP_HOST/"',
  'plugins/a/skills/lint/SKILL.md': skillText(
    'lint',
    { description: `${'Checks code. '.repeat(25)}Writes a PDF report.` },
    'Run `${CLAUDE_PLUGIN_ROOT}/scripts/lint.sh`.\n\nREQUIRED SUB-SKILL: Use a-skill-with-a-long-name-from-another-project',
  ),
  'plugins/a/skills/lint/參考/例.md': '# 例',
  'plugins/b/skills/lint/SKILL.md': skillText('lint', {}, 'Launch one agent per module, in parallel.'),
  [`plugins/b/skills/lint/${'long'.repeat(30)}.py`]: '#!/usr/bin/env python3',
  ...SPAWNER,
};
const dir = commitAll(scratch({ ...SOURCES, 'skills/errors/.env': 'TOKEN=never-published' }));

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path, 'latin1')]),
  );

describe('the commands', () => {
  const cwd = scratch({ 'src/pay.ts': '\ntry { pay(); } catch (e) {}\n', 'src/fine.ts': '' });

  test('validate takes several paths, and with --strict fails where nothing was checked', async () => {
    const check = (...args) => specfolio(['skill', 'validate', ...args, '--project', dir], { cwd });
    expect(await check('errors', 'src/fine.ts', 'src/pay.ts')).toMatchObject({ code: 1 });
    expect(await check('a:lint', 'src', '--strict')).toMatchObject({
      code: 1,
      stderr: 'Nothing was checked: the skill has no rules.\n',
    });
  });

  test('validate exits 1 on a match, 0 on none and 2 on a wrong path', async () => {
    const check = (...args) => specfolio(['skill', 'validate', 'errors', ...args, '--project', dir], { cwd });
    const [match, none, wrong] = await Promise.all([
      check('src', '--format', 'json'),
      check('src/fine.ts'),
      check('lib'),
    ]);
    expect([match.code, none.code, wrong.code]).toEqual([1, 0, 2]);
    expect(JSON.parse(match.stdout)).toMatchObject({
      findings: [{ file: 'src/pay.ts', line: 2, hint: 'Log it or throw it' }],
      counts: { ran: 1, failed: 1 },
    });
    expect(none.stdout).toContain(
      'Of 1 rule, 1 ran on 1 file (1 passed, 0 matched), 0 did not run and 0 had no file to check; 0 failed to compile and 0 timed out.',
    );
    expect(wrong.stderr).toBe('"lib" does not exist. Name the file or folder to check.\n');
  });

  test('suggest reads standard input', async () => {
    const { stdout } = await specfolio(['skill', 'suggest', 'queues', '-'], { cwd: dir, input: 'I got two emails' });
    expect(stdout).toBe(
      'twice (high): A job runs twice\n  Matched symptom: Two emails\n  Solution:\n    Use a key.\n\nMatched 1 of 1 sharp edge in queues.\n',
    );
  });
});

describe('a site under a base path', () => {
  const out = join(scratch(), 'site');
  let site, browser;
  beforeAll(async () => {
    const built = await specfolio(['build', dir, '--out', out, '--base', '/docs/']);
    expect(built.code, built.stdout + built.stderr).toBe(0);
    [site, browser] = await Promise.all([serveSite(out, '/docs/'), launchBrowser()]);
  }, 180_000);
  afterAll(() => Promise.all([site?.close(), browser?.close()]));

  test('the skills client installs every skill, byte for byte', async () => {
    const [cwd, client] = [scratch(), join(repositoryRoot, 'node_modules/.bin/skills')];
    const args = [client, 'add', site.url.slice(0, -1), '--skill', '*', '-a', 'claude-code', '-y', '--copy'];
    const env = { DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1', HOME: scratch(), XDG_STATE_HOME: scratch() };
    const { code, stdout } = await run(process.execPath, args, { cwd, env });
    expect(code, stdout).toBe(0);

    const installed = (name) => contentsOf(join(cwd, '.claude/skills', name));
    const { '.env': _, ...errors } = contentsOf(join(dir, 'skills/errors'));
    expect(readdirSync(join(cwd, '.claude/skills'))).toEqual(['a-lint', 'b-lint', 'errors', 'queues']);
    expect(installed('errors')).toEqual(errors);
    expect(installed('a-lint')).toEqual(contentsOf(join(dir, 'plugins/a/skills/lint')));
    expect(installed('b-lint')).toEqual(contentsOf(join(dir, 'plugins/b/skills/lint')));
    expect(installed('queues')).toEqual({
      ...contentsOf(join(dir, 'backend/queues')),
      'SKILL.md': readFileSync(join(out, 'backend/queues/index.html.md'), 'latin1'),
    });
  });

  test('a skill’s page has its command, its keys, each card once, and downloads that never run', async () => {
    const { page, problems } = await openPage(browser, { viewport: { width: 360, height: 800 } });
    await page.goto(`${site.url}skills/errors/`);
    expect(await page.textContent('.skill-install pre')).toBe(`npx skills add ${site.origin}/docs --skill errors`);
    expect(await page.locator('.skill-install .option').evaluate((option) => option.getClientRects().length)).toBe(1);
    expect(await page.textContent('.skill-summary dl')).toMatch(/argument-hint\s*\[day\].*<script>/s);
    expect(await page.getByText('付款失敗而無人知道').count()).toBe(1);
    expect(await page.locator('#sf-edge-se-1 [id="se-1-空的-catch-block"]').count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    const links = await page
      .locator('.skill-files a:is([download$=html], [download$=svg])')
      .evaluateAll((all) => all.map((a) => a.href));
    expect(links).toHaveLength(2);
    for (const link of links) expect(await (await page.goto(link)).text()).toContain(SCRIPT);
    expect(problems).toEqual([]);
    expect(Object.values(contentsOf(out)).join()).not.toContain('never-published');
  });

  test('a fact leads to its line, in a page that fits a phone and runs nothing', async () => {
    const { page, problems } = await openPage(browser, { viewport: { width: 360, height: 800 } });
    await page.goto(`${site.url}skills/errors/`);
    await page.locator('.skill-reach').getByRole('link', { name: 'api.example' }).click();
    await page.waitForURL(/#L2$/);
    expect(await page.getAttribute(':target', 'id')).toBe('L2');
    expect(await page.textContent('pre')).toContain(`# U+202E ${SCRIPT}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(problems).toEqual([]);
  });

  test('on a phone, both matrices are on screen and each verdict names its agent', async () => {
    const { page } = await openPage(browser, { viewport: { width: 360, height: 800 } });
    await page.goto(`${site.url}-/capabilities/`);
    const cells = await page
      .locator('table td')
      .evaluateAll((all) =>
        all.map((cell) => [cell.getBoundingClientRect().right, getComputedStyle(cell, '::before').content]),
      );
    expect(cells.filter(([right]) => right > 360 || right === 0)).toEqual([]);
    expect(cells.map(([, label]) => label)).toEqual(expect.arrayContaining(['"Subagents"', '"OpenCode"']));
    expect(await page.textContent('.skill-matrix tbody tr:last-child td')).toMatch(/^\s*No need found\s*$/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.goto(`${site.url}-/capabilities/?limited=pi`);
    expect(await page.locator('[data-row]:visible').count()).toBe(2);
    await page.goto(`${site.url}skills/errors/`);
    expect(await page.textContent('.skill-summary')).toContain('No need found');
  });

  test('the catalogue filters by risk and permission, and the index by symptom', async () => {
    const { page } = await openPage(browser);
    const shown = async (route) => {
      await page.goto(site.url + route);
      return page.locator('[data-row]:visible a').allTextContents();
    };
    expect(await shown('-/skills/?risk=high')).toEqual(['errors']);
    expect(await shown('-/skills/?permission=network')).toEqual(['errors']);
    expect(await shown('-/skills/')).toEqual(['errors', 'lint', 'lint', 'queues']);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await shown('-/sharp-edges/?q=emails')).toEqual(['A job runs twice']);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('the catalogue’s filter takes a sentence, and shows the best match first', async () => {
    const { page } = await openPage(browser);
    await page.goto(`${site.url}-/skills/`);
    const shown = async (query) => {
      await page.getByPlaceholder('Filter skills').fill(query);
      return page.locator('[data-row]:visible a').evaluateAll((all) => all.map((a) => a.pathname));
    };
    expect(await shown('make a PDF')).toEqual(['/docs/plugins/a/skills/lint/']);
    expect((await shown('lint the code into a report'))[0]).toBe('/docs/plugins/a/skills/lint/');
    expect(await shown('sourdough')).toEqual([]);
    expect(await shown('')).toHaveLength(4);
  });

  test('on a phone, a skill offers its plugin first and has its neighbours on the screen', async () => {
    const { page, problems } = await openPage(browser, { viewport: { width: 360, height: 800 } });
    await page.goto(`${site.url}plugins/a/skills/lint/`);
    expect((await page.locator('.command pre').allTextContents()).slice(0, 3)).toEqual([
      '/plugin marketplace add ./',
      '/plugin install a@shop',
      `npx skills add ${site.origin}/docs --skill a-lint`,
    ]);
    const boxes = await page
      .locator('.chart-column [data-role]:visible')
      .evaluateAll((all) => all.map((box) => [box.dataset.role, box.getBoundingClientRect().right <= 360]));
    expect(boxes).toEqual([
      ['focus', true],
      ['absent', true],
    ]);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    expect(await page.textContent('.install-notes')).toContain('Hooks (1), MCP servers (1)');
    await page.locator('.install-notes > p a').click();
    await page.waitForURL('**/-/plugins/a/');
    expect(await page.textContent('.skill-reach')).toMatch(
      /Uses the network.*a computed address.*STOP_HOST.*stop\.sh/s,
    );
    const line = await page.locator('.skill-reach').getByRole('link', { name: 'STOP_HOST' }).getAttribute('href');
    expect(await (await page.request.get(new URL(line, page.url()).href)).text()).toContain('STOP_HOST');
    expect(await page.textContent('main')).toMatch(/<script>.*checker.*<script>.*Sets the variables TOKEN/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(problems).toEqual([]);
  });
});
