import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../../e2e/cli.ts';
import { rendered } from './rendered.ts';

const SAMPLE = `/** @param {string} a */ GET https://a.example/?b=1 HTTP/1.1
#include <a.h>
<p style="color: #fff">{{ a }}</p><script>const a = html\`<b>\${/a+/.test(b)}</b>\`</script>
cilk_spawn float4 f(int a) { return console.log("""**a**""", NaN); } // at a.B(C.java:1)`;

test('REQ-SITE-004 code is highlighted the same, whichever languages came before it', async () => {
  const languages = readdirSync('node_modules/refractor/lang').flatMap((file) => /^(.+)\.js$/.exec(file)?.[1] ?? []);
  // Grammars are registered for the whole process, so each order needs its own.
  const script = `import { highlight } from './integrations/core/render/highlight.ts';
    const [sample, ...languages] = process.argv.slice(1), html = {};
    for (const language of languages) html[language] = await highlight(sample, language);
    console.log(JSON.stringify(html));`;
  const inOrder = async (order) =>
    JSON.parse((await run(process.execPath, ['--input-type=module', '-e', script, SAMPLE, ...order])).stdout);
  const forwards = await inOrder(languages);
  expect(forwards.python).toContain('hl-keyword');
  expect(await inOrder(languages.toReversed())).toEqual(forwards);
});

test('a language is known by its usual names, and none names a file', async () => {
  for (const name of ['py', 'sh', 'c++', 'Rust'])
    expect(await rendered(`\`\`\`${name}\nif a\n\`\`\``)).toContain('hl-keyword');
  for (const name of ['all', 'core', '../package', '__proto__'])
    expect(await rendered(`\`\`\`${name}\nif a\n\`\`\``)).toContain('<code>if a</code>');
});
