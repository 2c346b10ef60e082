import { type Cache, cached } from '../../core/cache.ts';
import { sha256 } from '../../core/hash.ts';
import type { Document } from '../../core/model/document.ts';
import type { Problem } from '../../core/model/finding.ts';
import type { Model } from '../../core/model/model.ts';
import { DiagramRefused, DiagramTimeout, mayLink } from '../../core/render/diagram-engines.ts';
import { LineIndex, type Span } from '../../core/span.ts';
import type { Diagram } from '../../core/syntax/outline.ts';
import { decodeHref } from '../../core/text.ts';
import { targetProblem } from '../links/index.ts';

/** A Mermaid diagram with fewer arrows and `&` than this is laid out in a moment. */
const MANY_CONNECTORS = 50;

const mayBeSlow = ({ language, source }: Diagram): boolean =>
  language === 'dot' || (source.match(/[-=.]{2,}|->|&/g)?.length ?? 0) >= MANY_CONNECTORS;

/** A layout costs far more than a parse, so a small diagram with no link is spared it. */
export const needsLayout = (diagram: Diagram): boolean => mayBeSlow(diagram) || mayLink(diagram);

/** What only a layout shows. */
export async function drawingProblems(
  model: Model,
  document: Document,
  diagram: Diagram,
  { cache, lineAt }: { cache: Cache; lineAt(line: number): Span },
): Promise<Problem[]> {
  const { language, source } = diagram;
  if (!needsLayout(diagram)) return [];
  const seconds = model.project.config.limits.diagram_seconds;
  let hrefs: string[];
  try {
    hrefs = await cached(cache, `diagram links:${sha256(`${seconds} ${language} ${source}`)}`, async () =>
      (await import('../../core/render/diagram.ts')).linksInDrawing(diagram, seconds),
    );
  } catch (error) {
    if (!(error instanceof DiagramTimeout || error instanceof DiagramRefused)) throw error;
    const reason =
      error instanceof DiagramTimeout
        ? `takes more than ${seconds} s to draw`
        : `cannot be laid out (${error.message})`;
    return [
      {
        code: 'diagram-not-drawn',
        subject: language,
        severity: 'warning',
        file: document.path,
        span: lineAt(1),
        message: `The ${language} diagram ${reason}, so the page shows its source.`,
        hint:
          error instanceof DiagramTimeout
            ? 'Split it, or raise "limits.diagram_seconds" in the config.'
            : 'Correct what the message names.',
      },
    ];
  }
  const lines = new LineIndex(source);
  return (document.generated ? [] : hrefs).flatMap((href): Problem[] => {
    const at = [`"${href}"`, href, decodeHref(href)].map((text) => source.indexOf(text)).find((index) => index !== -1);
    const span = lineAt(lines.positionOf(at ?? 0).line);
    const problem = targetProblem(model, { document, href, span, noun: 'link' }, model.resolveLink(document, href));
    return problem ? [{ ...problem, code: 'diagram-dead-link', severity: 'warning', fix: undefined }] : [];
  });
}
