import { z } from 'zod';
import { type Document, DOCUMENT_KINDS } from './document.ts';
import type { Model } from './model.ts';
import { STATUS_GROUPS } from './status.ts';

const page = z.object({
  path: z.string().min(1),
  route: z.string(),
  url: z.string().startsWith('/'),
  kind: z.enum(DOCUMENT_KINDS),
  title: z.string(),
  summary: z.string(),
  lang: z.string().optional(),
  status: z.string().optional(),
  statusGroup: z.enum(STATUS_GROUPS).optional(),
  date: z
    .string()
    .regex(/^\d{4}-\d\d-\d\d$/)
    .optional(),
  tags: z.array(z.string()),
});

/** The shape of an entry in each content collection. */
export const entrySchemas = {
  skills: page.extend({ name: z.string(), description: z.string() }),
  adrs: page.extend({ decision: z.string().optional() }),
  specs: page.extend({ requirements: z.array(z.string()) }),
  pages: page,
};

export type CollectionName = keyof typeof entrySchemas;

export function collectionOf({ kind }: Document): CollectionName {
  return ({ skill: 'skills', adr: 'adrs', spec: 'specs', change: 'specs', research: 'pages', page: 'pages' } as const)[
    kind
  ];
}

/** The fields of every collection; each schema keeps its own. Bodies stay out, since Astro holds its store in memory. */
export function entryOf({ routes }: Model, document: Document): Record<string, unknown> {
  const { path, kind, title, summary, lang, status, date, tags, skill, definitions } = document;
  const idsOf = (wanted: string): string[] =>
    definitions.filter((definition) => definition.class === wanted).map(({ id }) => id);
  return {
    ...{ path, kind, title, summary, lang, date, tags },
    route: routes.routeOf(path),
    url: routes.urlOf(path),
    status: status?.text,
    statusGroup: status?.group,
    name: skill?.name ?? title,
    description: skill?.description ?? summary,
    decision: idsOf('decision')[0],
    requirements: idsOf('requirement'),
  };
}
