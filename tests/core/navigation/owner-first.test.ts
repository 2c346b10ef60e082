import { describe, expect, test } from 'vitest';
import { FindingChanges } from '../../../integrations/astro/preview/finding-changes.ts';
import { pageFindings } from '../../../integrations/astro/preview/page-findings.ts';
import { frameOf } from '../../../integrations/core/navigation/frame.ts';
import { formatText } from '../../../integrations/core/report/text.ts';
import { reportOf } from '../../../integrations/core/report/report.ts';
import { outputs } from '../../../integrations/features/reports/outputs.ts';
import { analysisOf, modelOf } from '../../in-memory.ts';

const rules = (title) => `# ${title}\n\nA ship MUST dock. A crew MUST rest. A pilot MAY board.\n`;
const homeOf = async (files, options = {}) => {
  const model = await modelOf({ 'README.md': '# Harbour', ...files }, options);
  return frameOf(model, { document: model.byPath.get('README.md')! }, []);
};
const topOf = ({ sidebar }) => sidebar.links.map(({ label }) => label);

describe('the way to the spec', () => {
  test('leads to plain pages that state rules, which open the sidebar while housekeeping closes it', async () => {
    const home = await homeOf({
      'CODE-OF-CONDUCT.md': rules('Conduct'),
      'faq.md': '# Questions\n\nYou MUST ask.',
      'standards/a.md': rules('A'),
      'standards/b.md': rules('B'),
    });
    expect(home).toMatchObject({ specUrl: '/standards/', waysIn: [{ kind: 'spec', count: 2, url: '/standards/' }] });
    expect(topOf(home)).toEqual(['Standards', 'Questions', 'Conduct']);
  });

  test('opens the spec itself, and is absent where the home page is the spec', async () => {
    expect((await homeOf({ 'specs/a.md': '# A\n\n**REQ-A-001**: A ship MUST dock.' })).specUrl).toBe('/specs/a/');
    expect((await homeOf({ 'README.md': rules('Harbour') })).specUrl).toBeUndefined();
  });

  test('puts the current version before the pages beside it', async () => {
    const home = await homeOf({
      'versions/1.0.0-editors.md': '# Editors',
      'versions/1.0.0.md': rules('Berths'),
      'versions/2.0.0.md': `${rules('Berths')}A tug MAY help.`,
    });
    expect(topOf(home)).toEqual(['Berths (2.0.0)', 'Editors']);
  });

  test('leaves numbered chapters in their order', async () => {
    expect(topOf(await homeOf({ '1-intro.md': '# Intro', '2-core.md': rules('Core') }))).toEqual(['Intro', 'Core']);
  });
});

test('the report is in the footer, and not in the menu', async () => {
  const analysis = await analysisOf({ 'a.md': '# A' });
  const frame = frameOf(analysis.model, { folder: '' }, outputs[0].pages!(analysis));
  expect([frame.menu.links, frame.footer]).toMatchObject([[], [{ url: '/-/report/' }]]);
});

describe('the banner, the header’s links and the footer', () => {
  test('come from the config as plain text, and win over a generator’s', async () => {
    const { site } = await homeOf(
      {
        'folio.config.yaml':
          'banner: {text: <b>New</b>, url: /a/}\nfooter: Ours\nheader_links: [{label: Mail, url: "mailto:a@example.com"}]',
        'mkdocs.yml': 'site_name: H\ncopyright: Theirs',
        'docs/index.md': '# H',
      },
      { base: '/p/' },
    );
    expect(site).toMatchObject({
      banner: [{ text: '<b>New</b>', url: '/p/a/' }],
      footerText: [{ text: 'Ours' }],
      headerLinks: [{ text: 'Mail', url: 'mailto:a@example.com' }],
    });
  });

  test.each(['javascript:void(0)', '//example.com', 'data:text/html,a', 'a.md'])(
    'refuse the address %s',
    async (url) => {
      await expect(homeOf({ 'folio.config.yaml': `banner: {text: A, url: "${url}"}` })).rejects.toThrow(
        /expected an address/,
      );
    },
  );

  const url = 'https://example.com/f';
  const forum = [{ text: 'Forum', url }];
  const script = (config) => `export default ${JSON.stringify(config)};`;
  test.each([
    [
      'mkdocs.yml',
      `site_name: H\ncopyright: '&copy; <a href="${url}">Us</a><script>a</script><a href="javascript:a">!</a>'\nextra: {social: [{link: "${url}"}]}`,
      'docs/a.md',
      {
        footerText: [{ text: '© ' }, { text: 'Us', url }, { text: '!', url: undefined }],
        footerLinks: [{ text: 'example.com', url }],
      },
    ],
    [
      'docusaurus.config.js',
      script({
        presets: [['classic', {}]],
        themeConfig: {
          announcementBar: { content: '<b>New</b>' },
          navbar: {
            items: [
              { label: 'Forum', href: url },
              { label: 'Gone', to: '/gone' },
            ],
          },
          footer: { links: [{ title: 'Docs', items: [{ label: 'A', to: '/docs/a' }] }] },
        },
      }),
      'docs/a.md',
      {
        banner: [{ text: 'New' }],
        headerLinks: forum,
        footerLinks: [{ text: 'A', url: expect.stringMatching(/^\/docs\/a/) }],
      },
    ],
    [
      'docs.json',
      JSON.stringify({
        name: 'H',
        theme: 'mint',
        navigation: { pages: ['a'] },
        banner: { content: `[Forum](${url})` },
        navbar: { links: [{ label: 'Forum', href: url }] },
      }),
      'a.mdx',
      { banner: forum, headerLinks: forum },
    ],
    [
      'hugo.toml',
      `baseURL = "https://example.com/"\ncopyright = "Us"\n[[menus.main]]\nname = "Forum"\nurl = "${url}"`,
      'content/a.md',
      { footerText: [{ text: 'Us' }], headerLinks: forum },
    ],
    [
      '_config.yml',
      `theme: just-the-docs\nfooter_content: Us\naux_links: {Forum: ["${url}"]}`,
      'a.md',
      { footerText: [{ text: 'Us' }], headerLinks: forum },
    ],
    [
      '.vitepress/config.ts',
      script({ themeConfig: { nav: [{ text: 'Forum', link: url }], footer: { message: 'Free', copyright: 'Us' } } }),
      'a.md',
      { footerText: [{ text: 'Free · Us' }], headerLinks: forum },
    ],
    [
      'astro.config.mjs',
      `import starlight from '@astrojs/starlight';\nexport default { integrations: [starlight({ title: 'H', social: [{ label: 'Forum', href: '${url}' }] })] };`,
      'src/content/docs/a.md',
      { headerLinks: forum },
    ],
  ])('are read from %s', async (file, config, page, expected) => {
    const model = await modelOf({ [file]: config, [page]: '---\ntitle: A\n---\nText.' });
    expect(frameOf(model, { notFound: true }, []).site).toMatchObject(expected);
  });

  test.each([
    ['Us', '© Us'],
    ['© 2020 Us', '© 2020 Us'],
    ['{ authors: Us, from_year: 2018, to_year: 2024 }', '© 2018–2024 Us'],
    ['{ authors: Us, from_year: 2018, to_year: 2018 }', '© 2018 Us'],
    ['{ from_year: 2018 }', '© 2018–present Harbour Authors'],
    ['""', 'Hugo’s own'],
  ])('Docsy’s copyright %s gives "%s"', async (copyright, text) => {
    const config = `baseURL: https://example.com/\ntitle: Harbour\ncopyright: Hugo’s own\nparams: { copyright: ${copyright} }`;
    const model = await modelOf({ 'hugo.yaml': config, 'content/a.md': '---\ntitle: A\n---\nText.' });
    expect(frameOf(model, { notFound: true }, []).site).toMatchObject({ footerText: [{ text }] });
  });
});

test('the terminal names a gate that did not run only where the project has something for it', async () => {
  const notRun = async (files) => formatText(reportOf(await analysisOf(files)), {}).match(/(?<=^Not run: )[^.]+/gm);
  expect(await notRun({ 'a.md': rules('A') })).toBeNull();
  expect(await notRun({ 'specs/a.md': '# A\n\n**REQ-A-001**: A ship MUST dock.' })).toEqual(['traceability']);
  const asked = await notRun({ 'a.md': '# A', 'folio.config.yaml': 'gates: {xref: off, vocabulary: error}' });
  expect(asked?.sort()).toEqual(['vocabulary', 'xref']);
});

test('the preview shows a link that a save broke on another page, until it is mended', async () => {
  const saved = (text) => analysisOf({ 'a.md': text, 'b.md': '# B\n\n[a](a.md#berths) [old](gone.md)' });
  const changes = new FindingChanges(await saved('# A\n## Berths'));
  const shownAfter = async (text) => {
    const analysis = await saved(text);
    changes.linesFor(analysis);
    return pageFindings(analysis, analysis.model.byPath.get('a.md'), false, changes.isSideEffect).findings;
  };
  const broken = [{ file: 'b.md', isElsewhere: true, subject: 'a.md#berths' }];
  expect(await shownAfter('# A\n## Quays')).toMatchObject(broken);
  expect(await shownAfter('# A\n## Quays\nMore.')).toMatchObject(broken);
  expect(await shownAfter('# A\n## Berths')).toEqual([]);
});
