import { z } from 'zod';
import type { Document } from '../core/model/document.ts';
import type { Model } from '../core/model/model.ts';
import { STATUS_GROUPS } from '../core/model/status.ts';
import { slugOf } from '../core/text.ts';
import { collectionOf, type NamedValue } from '../features/house-rules/collections.ts';
import { kindNames } from '../features/index.ts';

// Loose, since an entry also has the author's fields under their own names.
const page = z.looseObject({
  path: z.string().min(1),
  route: z.string(),
  url: z.string().startsWith('/'),
  kind: z.enum(kindNames),
  title: z.string(),
  summary: z.string(),
  lang: z.string().optional(),
  status: z.string().optional(),
  statusGroup: z.enum(STATUS_GROUPS).optional(),
  date: z
    .string()
    .regex(/^\d{4}-\d\d(-\d\d)?$/)
    .optional(),
  tags: z.array(z.string()),
  /** All of the author's metadata, also where one of the names above has specfolio's reading of it. */
  fields: z.record(z.string(), z.unknown()),
});

/** The shape of an entry in each content collection. */
export const entrySchemas = {
  skills: page.extend({ name: z.string(), description: z.string() }),
  adrs: page.extend({ decision: z.string().optional() }),
  specs: page.extend({ requirements: z.array(z.string()) }),
  pages: page,
};

/** The data of a document's entry. Bodies stay out, since Astro holds its store in memory. */
export function entryDataOf(model: Model, document: Document): Record<string, unknown> {
  const { path, kind, title, summary, lang, status, date, tags, skill, definitions } = document;
  const idsOf = (wanted: string): string[] =>
    definitions.filter((definition) => definition.class === wanted).map(({ id }) => id);
  const byCollection = {
    skills: { name: skill?.name ?? title, description: skill?.description ?? summary },
    adrs: { decision: idsOf('decision')[0] },
    specs: { requirements: idsOf('requirement') },
    pages: {},
  };
  const written = writtenFields(document, model.declaredFields?.get(path) ?? []);
  const fields = storable({ ...written, ...model.parsedFields?.get(path) }) as Record<string, unknown>;
  return {
    ...fields,
    ...{ path, kind, title, summary, lang, date, tags, fields },
    route: model.routes.routeOf(path),
    url: model.routes.urlOf(path),
    status: status?.text,
    statusGroup: status?.group,
    ...byCollection[collectionOf(document)],
  };
}

/** Each field under one spelling, `decision-makers`, and a key of the front matter under the author's own too. */
function writtenFields({ fields }: Document, declared: readonly NamedValue[]): Record<string, unknown> {
  const usual = [...fields, ...declared].map(({ name, value }) => [
    slugOf(name.replace(/_|(?<=[a-z])(?=[A-Z])/g, '-')) || name,
    value,
  ]);
  const own = fields.filter(({ inBody }) => !inBody).map(({ name, value }) => [name, value]);
  return Object.fromEntries([...usual, ...own]);
}

/** Astro's store refuses the key `__proto__`, and takes text with this start for the path of a file to import. */
const IMAGE_MARK = /^(?=__ASTRO_IMAGE_)/;

function storable(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(IMAGE_MARK, ' ');
  if (Array.isArray(value)) return value.map(storable);
  if (!value || typeof value !== 'object' || (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype)
    return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (key === '__proto__' ? [] : [[key, storable(inner)]])),
  );
}
