import { memoize } from '../../collections.ts';
import type { Document } from '../../model/document.ts';
import type { Locator } from '../../model/evidence.ts';
import type { Model } from '../../model/model.ts';
import { LineIndex } from '../../model/span.ts';

export interface Place {
  file: string;
  line?: number;
  /** Its page on the site, else in the repository. Absent for an ignored file, or where there is no remote. */
  url?: string;
}

const linesOf = memoize(({ text }: Document) => new LineIndex(text));

export function placeAt({ byPath, routes, project }: Model, { path, line, span }: Locator, anchor?: string): Place {
  const document = byPath.get(path);
  if (!document) {
    const url = project.files.kindOf(path) === 'file' ? project.repository.sourceUrl(path, { line }) : undefined;
    return { file: path, line, url };
  }
  const above =
    span && anchor === undefined
      ? document.headings.findLast((heading) => heading.span.start <= span.start)
      : undefined;
  return {
    file: path,
    line: line ?? (span && linesOf(document).positionOf(span.start).line),
    url: routes.urlOf(path, anchor ?? (above === document.titleHeading ? '' : above?.id)),
  };
}
