import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const forbid = (files, group, message, allowTypeImports = false) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': ['error', { patterns: [{ group, message, allowTypeImports }] }],
  },
});
const frontEnds = ['astro', 'astro/*', 'astro:*', '**/astro/*', '**/mcp/*', '**/site/**', '**/scripts/**'];
const core = (...stages) => stages.map((stage) => `integrations/core/${stage}/**`);
const stages = (...names) => names.map((name) => `**/${name}/**`);

export default defineConfig(
  { ignores: ['dist', '_site', '.astro', '.tools', 'tests/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { rules: { 'no-undef': 'off', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  // Data moves one way: discover, adapt, model, gates and views, front ends.
  forbid(['integrations/core/**'], frontEnds, 'Core returns values and never imports a front end.'),
  forbid(
    core('config', 'discover', 'markdown', 'model', 'adapters'),
    [...frontEnds, ...stages('gates', 'views', 'render', 'report'), '**/analyze.ts'],
    'An early stage never imports a later one.',
  ),
  forbid(
    core('gates', 'views'),
    [...frontEnds, ...stages('adapters', 'report'), '**/analyze.ts'],
    'Gates and views read the model, never a format.',
    true,
  ),
  forbid(['site/**'], ['**/integrations/**'], 'Pages take their data as props. Import types only.', true),
);
