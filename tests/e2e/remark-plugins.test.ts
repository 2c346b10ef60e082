import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import remarkDirective from 'remark-directive';
import { expect, test } from 'vitest';
import { serialize } from '../../integrations/core/render/serialize.ts';
import { parseMarkdown } from '../../integrations/core/syntax/markdown/parse.ts';
import { repositoryRoot, scratch, specfolio } from './cli.ts';

const html = async (text, remarkPlugins) =>
  serialize(await parseMarkdown(text, { parser: 'native', maxNesting: 100, remarkPlugins }));

test.each([
  'At 12:30, a:b, std::vector and payments:ADR-0007.',
  'Press :kbd[*Ctrl* [x](a.md)]{.key} or :q to leave.',
  '::video[A talk]{id=1}',
  '# Ratio 1:2',
  '| a:b |\n| - |\n| 注意:本文 |',
])('%j reads as it does without remark-directive', async (text) => {
  expect(await html(text, [remarkDirective])).toBe(await html(text, []));
});

test('the gates read inside a directive, and the page shows what a plugin makes of it', async () => {
  const dir = scratch({
    'folio.config.yaml': 'markdown: { remark_plugins: [remark-directive, ./elements.mjs] }',
    'elements.mjs': `export default () => function visit(node) {
      if (node.type.endsWith('Directive') && node.name !== 'plain')
        node.data = { hName: node.name, hProperties: node.attributes };
      node.children?.forEach(visit);
    };`,
    'README.md': `# Home

:::aside{.note #careful onclick="alert(1)"}
See [it](gone.md) at 12:30, a:b, with :kbd[Ctrl] and :script[alert(2)].
:::

:::plain
Unhandled, and [shown](#careful). <span class="own">Text</span>
:::
`,
  });
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(join(repositoryRoot, 'node_modules/remark-directive'), join(dir, 'node_modules/remark-directive'));

  const { stdout } = await specfolio(['validate', dir, '--allow-code', '--format', 'json']);
  expect(JSON.parse(stdout).findings).toMatchObject([{ code: 'link-missing-file', line: 4 }]);

  const out = scratch();
  expect(await specfolio(['build', dir, '--allow-code', '--no-fail', '--out', out])).toMatchObject({ code: 0 });
  const page = readFileSync(join(out, 'index.html'), 'utf8');
  const aside = /<aside[^>]*id="careful"[^]*?<\/aside>/.exec(page)?.[0];
  expect(aside).toContain('class="note"');
  expect(aside).toContain('at 12:30, a:b, with <kbd>Ctrl</kbd> and :script[alert(2)].');
  expect(aside).not.toContain('onclick');
  expect(page).toMatch(/<div>\s*<p>Unhandled, and .*<span[^>]*>Text/);
  expect(page).not.toContain('class="own"');
}, 180_000);
