import type { FrontMatter } from '../../markdown/front-matter.ts';
import type { Document } from '../../model/document.ts';
import type { Fault } from '../../model/finding.ts';
import { type Relation, termOfKey } from '../../model/relation.ts';
import { readStatus } from './status.ts';

export type Metadata = Partial<Document> & Pick<Document, 'relations' | 'tags' | 'stakeholders'>;

/** The front matter keys that mean the same in every Markdown format. */
export function readMetadata(path: string, { data, spanOf }: FrontMatter, faults: Fault[]): Metadata {
  void [path, faults];
  const text = (key: string): string | undefined => (typeof data[key] === 'string' ? data[key] : undefined);
  const status = text('status');
  const relations = Object.entries(data).flatMap(([key, value]): Relation[] => {
    const term = termOfKey(key);
    return term ? [value].flat().map((target) => ({ term, target: String(target), span: spanOf([key]) })) : [];
  });
  return {
    title: text('title'),
    summary: text('description'),
    lang: text('lang'),
    status: status ? readStatus(status, spanOf(['status'])) : undefined,
    relations,
    tags: [],
    stakeholders: [],
  };
}
