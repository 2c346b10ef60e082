import { extname } from 'node:path';
import { once, recentResults } from '../collections.ts';
import { shortHash } from '../hash.ts';
import type { Diagram } from '../syntax/outline.ts';
import type { Omission } from '../syntax/plantuml.ts';
import { startThread } from '../threads.ts';

export type DiagramSource = Pick<Diagram, 'language' | 'source' | 'program'>;

export interface DiagramError {
  message: string;
  /** Within the diagram's source, from 1. */
  line: number;
  /** Set where the line is in a file that the diagram reads. */
  file?: string;
  /** Set where the source may be right, and the engine falls short. */
  isEngineLimit?: boolean;
}

/** With no `drawing`, only the syntax is checked. */
export interface Job {
  diagram: DiagramSource;
  drawing?: { id: string; now: number };
}

export type Outcome = ({ svg: string; error?: undefined } | { svg?: undefined; error: DiagramError }) & {
  omitted?: Omission[];
};

/** A placeholder that the renderer swaps for the theme's colour. */
export const DOT_INK = '#010203';

/** A statement, a setting or an attribute. The same words in a label make no link. */
const MERMAID_LINK = /(^|;)[ \t]*(click|links?)\b|@\{[^{}]*(url|link)|\$link|baseurl|href/im;

/** Whether a diagram may hold links. Only its drawing shows them. */
export const mayLink = ({ language, source }: DiagramSource): boolean =>
  language === 'dot' ? /href|url/i.test(source) : language !== 'plantuml' && MERMAID_LINK.test(source);

export class DiagramTimeout extends Error {
  constructor(seconds: number) {
    super(
      `The diagram takes more than ${seconds} s to draw. Split it, or raise "limits.diagram_seconds" in the config.`,
    );
  }
}

/** The engine would not draw it. */
export class DiagramRefused extends Error {}

// A layout cannot be interrupted, so the engines run in a thread that can be ended. It takes one job at a time.
const thread = once(startThread);
const filename = new URL(`diagram-worker${extname(import.meta.url)}`, import.meta.url).href;
let queue: Promise<unknown> = Promise.resolve();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

const load = (language: DiagramSource['language']): Promise<void> => thread().run(language, { filename, name: 'load' });

// A gate and then a page ask for the same, and the versions of a specification repeat most of their diagrams.
const parsed = recentResults<Promise<Outcome>>(20_000);
const drawn = recentResults<Promise<Outcome>>(2000);

/** Why a diagram does not parse, if it does not. Nothing is laid out. */
export async function diagramError({ language, source }: DiagramSource): Promise<DiagramError | undefined> {
  const job: Job = { diagram: { language, source } };
  const parse = (): Promise<Outcome> => inTurn<Outcome>(() => thread().run(job, { filename, name: 'run' }));
  return (await parsed(JSON.stringify(job), parse)).error;
}

export interface Drawing {
  /** The day that a Gantt chart marks. */
  now: number;
  /** How long the layout may take. */
  seconds: number;
}

export async function diagramSvg(diagram: DiagramSource, drawing: Drawing): Promise<string> {
  const { svg, error } = await diagramOutcome(diagram, drawing);
  if (error) throw new DiagramRefused(error.message);
  return svg;
}

/** Prefixes the ids inside a drawing. No source holds its own hash, so a page can swap it for another. */
export const ownIdOf = ({ source }: DiagramSource): string => `sf-d${shortHash(source)}`;

export function diagramOutcome(
  { language, source, program }: DiagramSource,
  { now, seconds }: Drawing,
): Promise<Outcome> {
  const diagram = { language, source, program };
  const job: Job = { diagram, drawing: { id: ownIdOf(diagram), now } };
  const draw = async (): Promise<Outcome> => {
    // Neither the wait nor the loading counts towards the limit.
    await load(language);
    const limit = new AbortController();
    const { signal } = limit;
    // If this thread was busy for that long, the answer may be waiting, and comes in before the next turn.
    const timer = setTimeout(() => setImmediate(() => limit.abort()), Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1));
    return thread()
      .run(job, { filename, name: 'run', signal })
      .catch((error: unknown) => {
        throw signal.aborted ? new DiagramTimeout(seconds) : error;
      })
      .finally(() => clearTimeout(timer));
  };
  return drawn(JSON.stringify([seconds, job]), () => inTurn(draw));
}
