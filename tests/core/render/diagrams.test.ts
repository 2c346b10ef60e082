import { expect, test, vi } from 'vitest';
import { diagram } from '../../../integrations/features/diagrams/diagram.ts';
import { runGate } from '../../in-memory.ts';
import { rendered } from './rendered.ts';

const fence = (language, source) => `\`\`\`${language}\n${source}\n\`\`\`\n`;
const drawingOf = async (language, source) =>
  /<svg[^]*<\/svg>/.exec(await rendered({ 'a.md': fence(language, source) }))![0];

let seed = 1;
const node = () => `n${(seed = (seed * 48271) % 2147483647) % 200}`;
// Graphviz takes minutes to lay this out.
const DENSE = Array.from({ length: 1000 }, () => `${node()}->${node()}`).join('\n');

test('a layout that fails or takes too long is a finding, and a syntax error needs no layout', async () => {
  const graphs = { 'a.md': `digraph{${DENSE}}`, 'b.md': 'digraph{layout=none;a->b}', 'c.md': `digraph{${DENSE}->}` };
  const files = Object.fromEntries(Object.entries(graphs).map(([path, source]) => [path, fence('dot', source)]));
  expect((await runGate(diagram, { ...files, 'folio.config.yaml': 'limits: { diagram_seconds: 2 }' })).sort()).toEqual([
    expect.stringMatching(/^a\.md:2 .*more than 2 s to draw/),
    expect.stringMatching(/^b\.md:2 .*cannot be laid out/),
    expect.stringMatching(/^c\.md:1001 .*syntax error/),
  ]);
});

test('a layout past the time limit is ended and named, and the next diagram is drawn', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const html = await rendered({
    'a.md': fence('dot', `digraph{${DENSE}}`) + fence('dot', 'digraph{a->b}'),
    'folio.config.yaml': 'limits: { diagram_seconds: 2 }',
  });
  expect(html).toMatch(/more than 2 s to draw[^]*<svg/);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^a\.md: .*limits\.diagram_seconds/)]]);
  warn.mockRestore();
});

test.each([
  String.raw`a [fontname="x\" style=\"cursor:url(/beacon),auto"]`,
  String.raw`a [fontname="x\" class=\"beacon\" filter=\"url(/beacon)"]`,
  String.raw`a [fontname="x\"><style>*{background:url(/beacon)}</style><image href=\"/beacon\"/><text y=\"0"]`,
  'a [class="beacon"]',
])('REQ-SAFE-001 a dot attribute adds nothing to the drawing: %s', async (statement) => {
  const svg = await drawingOf('dot', `digraph { ${statement} }`);
  expect(svg).toContain('>a</text>');
  expect(svg).not.toMatch(/url\(\/|<image|(style|class|href)="[^"]*beacon/);
});

test('REQ-SAFE-001 a Mermaid style fetches nothing', async () => {
  const svg = await drawingOf(
    'mermaid',
    '%%{init: {"themeCSS": ".node { cursor: url(/beacon), auto }"}}%%\nflowchart LR\n a --> b',
  );
  expect(svg).toContain('<style>');
  expect(svg).not.toContain('url(/');
});

test('a gradient and a dashed edge survive', async () => {
  const svg = await drawingOf('dot', 'digraph { a [style=filled fillcolor="red:blue"]; a -> b [style=dashed] }');
  for (const kept of ['fill="url(#', 'stop-color:red', 'stroke-dasharray', 'text-anchor']) expect(svg).toContain(kept);
});

test('a label shows the words in a pair of tags that Mermaid does not draw', async () => {
  const html = await rendered('```mermaid\nflowchart TD\n  a([<code>$input</code>]) --> b["List<code>"]\n```');
  const [svg] = /<svg[^]*<\/svg>/.exec(html);
  expect(svg).toContain('>$input<');
  expect(svg.match(/code>/g)).toHaveLength(1);
}, 60_000);
