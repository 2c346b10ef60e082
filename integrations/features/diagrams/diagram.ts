import { cached } from '../../core/cache.ts';
import { defineGate } from '../../core/gates/gate.ts';
import { sha256 } from '../../core/hash.ts';
import type { Document } from '../../core/model/document.ts';
import { excess, type Problem } from '../../core/model/finding.ts';
import { diagramError, type DiagramError, diagramOutcome } from '../../core/render/diagram-engines.ts';
import { FILE_START, LineIndex, type Span } from '../../core/span.ts';
import type { Diagram } from '../../core/syntax/outline.ts';
import { isOptedIn } from '../spec-folder/index.ts';
import { drawingProblems, needsLayout } from './drawing.ts';
import { type PlaceOf, plantumlProblems } from './plantuml.ts';

const PLACEHOLDER = /^\s*(\.\.\.|…|\[[^\]]*\])\s*$|\{\{[^}]*\}\}|\$\{/m;
const BROKEN_TITLE = /^[ \t]*subgraph\b[^[\n]*\[[^\]\n]*<br/gim;

export const diagram = defineGate({
  id: 'diagram',
  severity: 'error',
  summary: 'Every Mermaid, Graphviz and PlantUML diagram can be drawn.',
  rationale: 'A diagram with a syntax error shows the reader its source, or an error, in place of the picture.',
  codes: {
    'diagram-invalid':
      'The source does not parse. A warning where it looks like a template, and nothing for a `{blank}` in a file named as one.',
    'diagram-too-large': 'The source is past `limits.diagram_bytes`.',
    'diagram-not-drawn':
      'A warning: the source parses, but its layout fails or takes longer than `limits.diagram_seconds`.',
    'diagram-not-included':
      'A warning: a PlantUML diagram includes a file that is remote, missing or withheld, or has an `<img>` or a formula, and is drawn without it.',
    'diagram-dead-link':
      'A warning: a link in the diagram leads to no file or anchor, or to one that is not published.',
    'render-safety':
      'A subgraph’s title has a line break, which some renderers draw over the nodes. Only in folio pages and under the writing rules.',
  },
  examples: {
    failing: { 'flow.md': '# Flow\n\n```mermaid\nflowchart LR\n  order --> [invoice\n```\n' },
    passing: { 'flow.md': '# Flow\n\n```mermaid\nflowchart LR\n  order --> invoice\n```\n' },
  },
  prepareFor({ diagrams }, { config: { limits } }) {
    for (const drawing of diagrams) {
      // The check below asks for the same, and reports any fault.
      if (Buffer.byteLength(drawing.source) <= limits.diagram_bytes)
        begin(drawing, limits.diagram_seconds).catch(() => {});
    }
  },
  async *check(model, cache) {
    const most = model.project.config.limits.diagram_bytes;
    for (const document of model.documents) {
      for (const drawing of document.diagrams) {
        const { language, source } = drawing;
        const placeOf: PlaceOf = ({ file, line }) =>
          file === undefined
            ? { file: document.path, span: lineIn(document, drawing, line) }
            : { file, span: lineOf(model.textOf(file), line) };
        const invalid = (error: DiagramError): Problem[] =>
          isBlankToFill(document, drawing, error)
            ? []
            : [{ ...invalidity(document, drawing, error), ...placeOf(error) }];
        if (Buffer.byteLength(source) > most) {
          const message = `The diagram has ${Buffer.byteLength(source)} bytes, more than ${most}.`;
          yield {
            code: 'diagram-too-large',
            subject: drawing.language,
            measure: excess(Buffer.byteLength(source)),
            ...placeOf({ file: drawing.program?.main.file, line: 1 }),
            message,
            hint: 'Split it, or raise "limits.diagram_bytes" in the config.',
          };
          continue;
        }
        if (language === 'plantuml') {
          yield* await plantumlProblems(model, drawing, { cache, placeOf, invalid });
          continue;
        }
        const error = await cached(
          cache,
          `diagram:${sha256(language + source)}`,
          async () => (await diagramError(drawing)) ?? null,
        );
        if (error) yield* invalid(error);
        const lineAt = (line: number): Span => lineIn(document, drawing, line);
        if (!error) yield* await drawingProblems(model, document, drawing, { cache, lineAt });
        if (document.markup || isOptedIn(model, 'diagram')) yield* brokenTitles(document, drawing);
      }
    }
  },
});

async function begin(drawing: Diagram, seconds: number): Promise<void> {
  const isDrawn = drawing.language === 'plantuml' || (!(await diagramError(drawing)) && needsLayout(drawing));
  if (isDrawn) await diagramOutcome(drawing, { now: 0, seconds });
}

/** Whether the fault is a `{blank}` that whoever copies a template fills in. */
function isBlankToFill({ path }: Document, { source }: Diagram, { line }: DiagramError): boolean {
  return /(^|[/._-])template\.\w+$/i.test(path) && /(^|[\s"[:])\{[^{}]+\}/.test(source.split('\n')[line - 1] ?? '');
}

function invalidity(document: Document, drawing: Diagram, { message }: DiagramError): Omit<Problem, 'file' | 'span'> {
  const isTemplate = document.generated || /template/i.test(document.path) || PLACEHOLDER.test(drawing.source);
  return {
    code: 'diagram-invalid',
    severity: isTemplate ? 'warning' : 'error',
    message: `The ${drawing.language} diagram cannot be drawn: ${message}.`,
    hint: 'Correct its syntax, or mark the fence as "text" if it is only an example.',
  };
}

function* brokenTitles(document: Document, drawing: Diagram): Generator<Problem> {
  for (const { index } of drawing.source.matchAll(BROKEN_TITLE)) {
    const span = lineIn(document, drawing, new LineIndex(drawing.source).positionOf(index).line);
    yield {
      code: 'render-safety',
      file: document.path,
      span,
      message: 'A subgraph’s title has a line break, so it can overlap the nodes inside.',
      hint: 'Keep the title on one line.',
    };
  }
}

function lineIn({ text, generated }: Document, { span }: Diagram, line: number): Span {
  return generated ? FILE_START : lineOf(text.slice(span.start, span.end), line, span.start);
}

function lineOf(text: string, line: number, offset = 0): Span {
  const lines = new LineIndex(text);
  const [start, written] = [offset + lines.offsetOf(line), lines.lineText(line)];
  return { start: start + written.length - written.trimStart().length, end: start + written.length };
}
