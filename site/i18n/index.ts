import { en } from './en.ts';
import { ja } from './ja.ts';
import { ru } from './ru.ts';
import type { Table } from './table.ts';
import { zh } from './zh.ts';

/** Looks up English interface text, and fills in its `{name}` placeholders. `count` picks the plural form. */
export type Translate = (text: string, values?: Record<string, string | number>) => string;

const TABLES: Record<string, Table> = { en, ja, zh, ru };

/** The language that the interface is shown in: the one asked for if it has a table, else English. */
export function shownLanguage(lang: string): string {
  const primary = lang.toLowerCase().replace(/-.*/, '');
  return Object.hasOwn(TABLES, primary) ? primary : 'en';
}

const PLURAL_RULES = new Map(Object.keys(TABLES).map((language) => [language, new Intl.PluralRules(language)]));

export function translator(lang: string): Translate {
  const language = shownLanguage(lang);
  const [table = en, rules] = [TABLES[language], PLURAL_RULES.get(language)];
  return (text, values) => {
    const entry = (Object.hasOwn(table, text) && table[text]) || text;
    const form =
      typeof entry === 'string' ? entry : (entry[rules?.select(Number(values?.count)) ?? 'other'] ?? entry.other);
    if (!values) return form;
    return form.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  };
}
