import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RANKS } from '../../integrations/core/model/skill.ts';
import { STATUS_GROUPS } from '../../integrations/core/model/status.ts';
import { SCRIPT_TEXT } from '../../site/i18n/script-text.ts';
import { repositoryRoot } from '../e2e/cli.ts';

const LITERAL = /'((?:[^'\\\n]|\\.)+)'|"([^"\n]+)"/.source;

function literalsAfter(opening, folder) {
  const pattern = new RegExp(`${opening.source}\\s*(?:${LITERAL})`, 'g');
  return readdirSync(join(repositoryRoot, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|astro)$/.test(path))
    .flatMap((path) => [...readFileSync(join(repositoryRoot, folder, path), 'utf8').matchAll(pattern)])
    .map(([, single, double]) => single ?? double);
}

/** Every text that the source hands to a translator. */
export const INTERFACE_TEXTS = [
  ...new Set([
    ...literalsAfter(/\bt\(/, 'site'),
    ...literalsAfter(/\btranslate\(/, 'integrations'),
    ...literalsAfter(/\b(?:title|description|text):/, 'integrations/astro'),
    ...literalsAfter(/\bconst description =/, 'integrations/astro'),
    ...literalsAfter(/\['\w+:[\w-]+',(?= '[A-Z])/, 'integrations/core/views/relations'),
    ...SCRIPT_TEXT,
    ...RANKS,
    ...STATUS_GROUPS,
    ...['Page not found', 'Note', 'Tip', 'Important', 'Warning', 'Caution'],
    ...['claimed', 'implemented', 'verified', 'failing', 'suspect'],
  ]),
];
