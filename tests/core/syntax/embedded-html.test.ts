import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import rehypeRaw from 'rehype-raw';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { expect, test } from 'vitest';
import { parseEmbeddedHtml } from '../../../integrations/core/syntax/markdown/embedded-html.ts';
import { toHtmlTree } from '../../../integrations/core/syntax/markdown/to-html-tree.ts';

const FAR = Array.from({ length: 8 }, () => 'Plain *words*.').join('\n\n');
const MARKDOWN = [FAR, FAR, '## Part', '- a\n- **b**  \n  c', '> a \n>  b', '| a |\n|-|\n| b |', '```\nx\n```'];
const TAGS = 'div details b a p li table td select textarea pre'.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`]);
const texts = fc
  .array(fc.constantFrom(...MARKDOWN, ...MARKDOWN, ...TAGS, 'a <b>c', 'a<br>b', '<div>a</div>', '- <i>a'), {
    maxLength: 12,
  })
  .map((blocks) => ['# Title', ...blocks].join('\n\n'));

const markdownOf = (text) => unified().use(remarkParse).use(remarkGfm).parse(text);
/** A browser moves the white space within a table out of it. */
const shown = (tree) => toHtml(tree, { allowDangerousHtml: true }).replace(/\s/g, '');

test('HTML that is read a few blocks at a time gives the page that rehype-raw gives for the whole', async () => {
  const property = fc.property(texts, (text) => {
    const whole = remarkRehype({ allowDangerousHtml: true })(markdownOf(text), new VFile());
    const { tree } = toHtmlTree(markdownOf(text));
    expect(tree).toEqual(whole);
    expect(shown(parseEmbeddedHtml(tree, text))).toBe(shown(rehypeRaw()(whole, new VFile(text))));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
}, 60_000);
