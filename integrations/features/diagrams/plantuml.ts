import { type Cache, cached } from '../../core/cache.ts';
import { sha256 } from '../../core/hash.ts';
import type { Problem } from '../../core/model/finding.ts';
import type { Model } from '../../core/model/model.ts';
import { diagramOutcome, DiagramTimeout, type Outcome } from '../../core/render/diagram-engines.ts';
import type { Diagram } from '../../core/syntax/outline.ts';
import type { PlantumlText } from '../../core/syntax/plantuml.ts';

/** Where a line is, in a file that the diagram reads, or else in its own block. */
export type PlaceOf = (at: { file?: string; line: number }) => Pick<Problem, 'file' | 'span'>;

const UNDRAWN = /<(img)[:\s][^<>]*>|<(math|latex)>/i;
const [DEFINITION, END_OF_DEFINITION] = [
  /^\s*!(?:unquoted\s+)?(?:procedure|function|definelong)\b(?!.*!return)/,
  /^\s*!end\s*(?:procedure|function|definelong)/,
];

/** The pictures and formulas of a text, which the engine leaves out in silence. A library's macros may never be called. */
function undrawnIn({ file, lines }: PlantumlText, placeOf: PlaceOf, isLibrary: boolean): Problem[] {
  const uncommented = lines
    .join('\n')
    .replace(/^[ \t]*'.*|\/'[^]*?(?:'\/|$(?![^]))/gm, (comment) => comment.replace(/.+/g, ''));
  let isInMacro = false;
  return uncommented.split('\n').flatMap((text, index): Problem[] => {
    isInMacro = DEFINITION.test(text) || (isInMacro && !END_OF_DEFINITION.test(text));
    const [, picture, formula] = UNDRAWN.exec(text) ?? [];
    const tag = picture ?? formula;
    if (!tag || (isLibrary && (isInMacro || /^\s*!/.test(text)))) return [];
    return [
      {
        code: 'diagram-not-included',
        subject: `<${tag}>`,
        severity: 'warning',
        ...placeOf({ file, line: index + 1 }),
        message: `The diagram is drawn without this ${picture ? 'picture' : 'formula'}, because the engine does not draw <${tag}>.`,
        hint: `Use ${picture ? 'a sprite' : 'plain text'}, or show the diagram as an image.`,
      },
    ];
  });
}

/** PlantUML cannot only parse, and its macros can loop, so it is always drawn, against the clock. */
export async function plantumlProblems(
  model: Model,
  diagram: Diagram,
  {
    cache,
    placeOf,
    invalid,
  }: { cache: Cache; placeOf: PlaceOf; invalid(error: NonNullable<Outcome['error']>): Problem[] },
): Promise<Problem[]> {
  const seconds = model.project.config.limits.diagram_seconds;
  const notDrawn = (at: Parameters<PlaceOf>[0], reason: string, hint: string): Problem => ({
    code: 'diagram-not-drawn',
    subject: diagram.language,
    severity: 'warning',
    ...placeOf(at),
    message: `The plantuml diagram ${reason}, so the page shows its source.`,
    hint,
  });
  let outcome: Omit<Outcome, 'svg'>;
  try {
    outcome = await cached(
      cache,
      `plantuml:${sha256(JSON.stringify([seconds, diagram.source, diagram.program]))}`,
      async () => {
        const { error, omitted } = await diagramOutcome(diagram, { now: 0, seconds });
        return { error, omitted };
      },
    );
  } catch (error) {
    if (!(error instanceof DiagramTimeout)) throw error;
    const hint = 'Split it, or raise "limits.diagram_seconds" in the config.';
    return [notDrawn({ file: diagram.program?.main.file, line: 1 }, `takes more than ${seconds} s to draw`, hint)];
  }
  const { error, omitted = [] } = outcome;
  const problems = omitted.map((omission): Problem => ({
    code: 'diagram-not-included',
    subject: omission.name,
    severity: 'warning',
    ...placeOf(omission),
    message: `"${omission.name}" was not included in the diagram, because ${omission.reason}.`,
    hint: 'Keep a copy that the site may publish in the repository, and include it by its path.',
  }));
  if (!error) {
    const { main, parts = {} } = diagram.program ?? {};
    const included = Object.values(parts).flatMap((part) => ('lines' in part ? undrawnIn(part, placeOf, true) : []));
    return [...problems, ...(main ? undrawnIn(main, placeOf, false) : []), ...included];
  }
  // What was left out may have defined the line at fault.
  if (!error.isEngineLimit && omitted.length === 0) return invalid(error);
  const hint = error.isEngineLimit
    ? 'Simplify it, or show it as an image.'
    : 'Supply what it includes, or correct its syntax.';
  return [...problems, notDrawn(error, `cannot be drawn (${error.message})`, hint)];
}
