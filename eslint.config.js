import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { GROUPS } from './tests/groups.ts';

const forbid = (files, group, message, allowTypeImports = false) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': ['error', { patterns: [{ group, message, allowTypeImports }] }],
  },
});
const frontEnds = ['astro', 'astro/*', 'astro:*', '**/astro/*', '**/mcp/*', '**/scripts/**'];

export default defineConfig(
  { ignores: ['dist', '_site', '.astro', '.tools', 'tests/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { rules: { 'no-undef': 'off', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },

  // A feature adds to core's interfaces by declaring them again.
  { rules: { '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }] } },

  // scripts/lint-imports.ts forbids cycles.
  forbid(['integrations/core/**'], [...frontEnds, '**/features/**'], 'Core imports no feature and no front end.'),
  forbid(['integrations/features/**'], frontEnds, 'A feature returns values and never imports a front end.'),
  // The build and the search dialog must spell a key alike, so they share two files that import nothing else.
  forbid(
    ['site/**'],
    ['**/integrations/**', '!**/integrations/**/', '!**/core/words.ts', '!**/search/keys.ts'],
    'Pages take their data as props. Import types only.',
    true,
  ),
  {
    files: GROUPS['in-memory'].include,
    ignores: GROUPS['in-memory'].exclude,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['**/e2e/cli.ts'], importNames: ['specfolio', 'cliPath'] },
            { group: ['**/e2e/browser.ts', '**/e2e/serve.ts', '**/e2e/astro-host.ts', '**/corpora.ts'] },
          ].map((pattern) => ({ ...pattern, message: 'Such a test belongs to a slower group: see tests/groups.ts.' })),
        },
      ],
    },
  },
);
