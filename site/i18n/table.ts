type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** One language's wording for each English interface text. */
export type Table = Record<string, string | PluralForms>;
