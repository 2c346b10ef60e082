import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { siteAddress } from '../../../integrations/core/model/site-address.ts';
import { assignRoutes } from '../../../integrations/core/model/routes.ts';

function urlsOf(...paths) {
  const routes = assignRoutes(
    paths.toSorted().map((path) => ({ path, kind: 'page' })),
    { base: '/' },
  );
  return paths.map((path) => routes.urlOf(path));
}

test('index.md owns its folder, and the README is published beside it', () => {
  expect(urlsOf('g/index.md', 'g/README.md', 'h/README.md')).toEqual(['/g/', '/g/readme/', '/h/']);
});

test('names that differ only in case, or that the site uses itself, get URLs of their own', () => {
  expect(urlsOf('faq/a.md', 'FAQ/a.md', 'glossary.md', 'pagefind.md', '-/glossary.md')).toEqual([
    '/faq/a/',
    expect.stringMatching(/^\/faq-\w{8}\/a\/$/),
    '/glossary/',
    expect.stringMatching(/^\/pagefind-\w{8}\/$/),
    expect.stringMatching(/^\/page-\w{8}\/glossary\/$/),
  ]);
});

test('a page whose URL has a suffix knows the neighbour that took its name', () => {
  const paths = ['SPEC.md', 'pagefind.md', 'spec/notes.md'];
  const routes = assignRoutes(
    paths.map((path) => ({ path, kind: 'page' })),
    { base: '/' },
  );
  expect(paths.map((path) => routes.rivalOf(path))).toEqual(['spec', undefined, undefined]);
});

test('any set of paths gets distinct routes that need no escaping on disk', async () => {
  const name = fc.constantFrom(
    'a',
    'A',
    'a b',
    'a-b',
    'a#b',
    '100%',
    '概要',
    'é',
    'e\u0301',
    '.a',
    '-',
    'index',
    'README',
    'a.md',
  );
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => `${names.join('/')}.markdown`);
  const property = fc.property(fc.uniqueArray(path, { maxLength: 30 }), (paths) => {
    const urls = urlsOf(...paths).map(decodeURIComponent);
    expect(new Set(urls.map((url) => url.toLowerCase().normalize('NFD'))).size).toBe(paths.length);
    for (const url of urls) expect(url).toMatch(/^\/([\p{L}\p{N}][\p{L}\p{N}-]*\/)*$/u);
  });
  await fc.assert(property, { seed: 2 });
});

test.each([
  [{ base: 'docs' }, undefined, { base: '/docs/' }],
  [{ site: 'https://example.com/docs' }, undefined, { base: '/docs/', origin: 'https://example.com' }],
  [{ site: 'https://example.com/docs/', base: '/docs/' }, undefined, { base: '/docs/', origin: 'https://example.com' }],
  [{}, 'https://example.com/a b/', { base: '/a%20b/', origin: 'https://example.com' }],
])('%j with base_url %s', (flags, baseUrl, address) => expect(siteAddress(flags, baseUrl)).toEqual(address));
