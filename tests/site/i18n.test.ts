import { expect, test } from 'vitest';
import { en } from '../../site/i18n/en.ts';
import { shownLanguage, translator } from '../../site/i18n/index.ts';
import { ja } from '../../site/i18n/ja.ts';
import { ru } from '../../site/i18n/ru.ts';
import { zh } from '../../site/i18n/zh.ts';
import { INTERFACE_TEXTS } from './interface-texts.ts';

const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test.each(Object.entries({ ja, zh, ru }))('the %s table has every interface text, and no other', (_, table) => {
  expect(INTERFACE_TEXTS.filter((text) => !Object.hasOwn(table, text))).toEqual([]);
  expect(Object.keys(table).filter((text) => !INTERFACE_TEXTS.includes(text))).toEqual([]);
});

test('every wording keeps its placeholders, and has no bar, which separates the scripts’ texts', () => {
  for (const [key, entry] of [en, ja, zh, ru].flatMap(Object.entries)) {
    for (const form of typeof entry === 'string' ? [entry] : Object.values(entry)) {
      expect([key, placeholders(form), form.includes('|')]).toEqual([key, placeholders(key), false]);
    }
  }
});

test('a count picks the plural form', () => {
  const skills = (lang) => [1, 2, 5, 21].map((count) => translator(lang)('{count} skills', { count }));
  expect(skills('en')).toEqual(['1 skill', '2 skills', '5 skills', '21 skills']);
  expect(skills('ru')).toEqual(['1 навык', '2 навыка', '5 навыков', '21 навык']);
});

test('a region uses its language’s table, and an unknown language uses English', () => {
  expect(['zh-Hant', 'JA-jp', 'de', 'constructor'].map(shownLanguage)).toEqual(['zh', 'ja', 'en', 'en']);
});

test('text that is in no table, and a value, are shown as they are', () => {
  const t = translator('ja');
  expect([t('constructor'), t('A {title}'), t('Task {id}', { id: '$& {id}' })]).toEqual([
    'constructor',
    'A {title}',
    'タスク $& {id}',
  ]);
});
