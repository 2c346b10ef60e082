import { once } from '../collections.ts';
import { messageOf } from '../usage-error.ts';
import { type DiagramError, DOT_INK, type Job, type Outcome } from './diagram-engines.ts';

const MERMAID = {
  theme: 'auto' as const,
  // These palettes are pale in both themes, under text that is not.
  themeVariables: { bkgColorArray: [], borderColorArray: [] },
  // About the width of a page's text. The default is half as wide again, and would shrink the labels to fit.
  gantt: { useWidth: 720 },
  maxEdges: 2000,
  maxTextSize: Number.MAX_SAFE_INTEGER,
};

/** A browser styles these in a label. Without one, Mermaid knows only bold, italics and underlining, and would show the tags. */
const UNDRAWN_MARKUP = /<(code|tt|kbd|small|big|span|font|center)(?: [^<>\n]{0,200})?>(.{1,300}?)<\/\1>/g;

const DOT_DEFAULTS = { color: DOT_INK, fontcolor: DOT_INK, fontname: 'Helvetica', fontsize: 12 };

const NO_ENGINE = 'specfolio-parse-only';

// Starting Graphviz compiles its WebAssembly, so one instance serves the process. It holds no results.
const graphviz = once(async () => (await import('@viz-js/viz')).instance());

const plantuml = once(async () => (await import('./plantuml/engine.ts')).startPlantuml(graphviz));

async function drawPlantuml({ diagram: { source, program }, drawing }: Job): Promise<Outcome> {
  const whole = program ?? { main: { lines: source.split('\n') }, parts: {} };
  return (await plantuml())(whole, drawing?.now ?? 0);
}

/** Loads an engine. What it returns does the job, and gives the SVG if one was asked for. */
async function engineFor({ diagram: { language, source }, drawing }: Job): Promise<() => Promise<string>> {
  if (language !== 'dot') {
    const { prepare, render } = await import('mermaid');
    if (drawing)
      return async () =>
        (await render(drawing.id, source.replace(UNDRAWN_MARKUP, '$2'), { config: MERMAID, now: drawing.now })).svg;
    return async () => {
      await prepare(source, { config: MERMAID });
      return '';
    };
  }
  const viz = await graphviz();
  return async () => {
    const { output, errors } = viz.render(source, {
      format: 'svg_inline',
      // Graphviz has no call that only parses, but it parses before it looks for the layout engine.
      engine: drawing ? 'dot' : NO_ENGINE,
      graphAttributes: { ...DOT_DEFAULTS, bgcolor: 'transparent' },
      nodeAttributes: DOT_DEFAULTS,
      edgeAttributes: DOT_DEFAULTS,
    });
    if (output !== undefined) return output;
    const message = errors.find(({ level }) => level === 'error')?.message ?? 'It holds no graph';
    if (!drawing && message.includes(NO_ENGINE)) return '';
    throw new Error(message);
  };
}

function errorOf(error: unknown): DiagramError {
  const { line, shortMessage } = Object(error) as { line?: number; shortMessage?: string };
  const [message = ''] = (shortMessage ?? messageOf(error)).trim().split('\n');
  return { message: message.replace(/\.$/, ''), line: line ?? Number(/in line (\d+)/.exec(message)?.[1] ?? 1) };
}

export async function load(language: Job['diagram']['language']): Promise<void> {
  await (language === 'plantuml' ? plantuml() : engineFor({ diagram: { language, source: '' } }));
}

export async function run(job: Job): Promise<Outcome> {
  if (job.diagram.language === 'plantuml') return drawPlantuml(job);
  const engine = await engineFor(job);
  return engine().then(
    (svg) => ({ svg }),
    (error: unknown) => ({ error: errorOf(error) }),
  );
}
