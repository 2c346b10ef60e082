import type { RootContent } from 'hast';
import { nameOf } from '../../../discover/paths.ts';
import type { Span } from '../../../model/span.ts';

/** A stretch of a source file that is not code. */
export interface Region extends Span {
  kind: 'comment' | 'string';
}

/** Extensions that are not also the name of their grammar. */
const GRAMMARS = new Map(
  Object.entries({
    javascript: 'mjs cjs',
    typescript: 'mts cts',
    cpp: 'h hh hpp hxx cc cxx cu ino mm',
    rust: 'rs',
    elixir: 'ex exs',
    erlang: 'erl hrl',
    clojure: 'clj cljs cljc',
    perl: 'pl pm',
    ocaml: 'ml mli',
    fsharp: 'fs fsx',
    julia: 'jl',
    bash: 'zsh bats',
    powershell: 'ps1 psm1',
    hcl: 'tf',
    protobuf: 'proto',
    groovy: 'gradle',
    ada: 'adb ads',
    fortran: 'f90 f95',
    verilog: 'sv svh',
    vhdl: 'vhd',
    python: 'pyi',
    json5: 'jsonc',
  }).flatMap(([grammar, extensions]) => extensions.split(' ').map((extension) => [extension, grammar])),
);

/** Grammars backtrack, so they are kept from generated and minified files. */
const MOST_PARSED = 400_000;
const LONGEST_PARSED_LINE = 2000;

/** The comments and strings of a file in any language, in order. */
export async function regionsOf(path: string, text: string): Promise<Region[]> {
  const { refractor } = await import('refractor/all');
  const extension = nameOf(path).split('.').at(-1)?.toLowerCase() ?? '';
  const name = GRAMMARS.get(extension) ?? extension;
  const hasGrammar = Object.hasOwn(refractor.languages, name) && typeof refractor.languages[name] === 'object';
  const isTame = text.length <= MOST_PARSED && text.split('\n').every(({ length }) => length <= LONGEST_PARSED_LINE);
  return hasGrammar && isTame ? regionsAmong(refractor.highlight(text, name).children) : guessRegions(text);
}

function regionsAmong(tokens: RootContent[]): Region[] {
  const regions: Region[] = [];
  let offset = 0;
  const visit = (node: RootContent, isInside: boolean): void => {
    if (node.type === 'text') offset += node.value.length;
    if (node.type !== 'element') return;
    const kind = isInside ? undefined : kindOf(String(node.properties.className));
    const start = offset;
    for (const child of node.children) visit(child, isInside || kind !== undefined);
    if (kind) regions.push({ kind, start, end: offset });
  };
  for (const token of tokens) visit(token, false);
  return regions;
}

function kindOf(classes: string): Region['kind'] | undefined {
  if (/comment|,doc\b/.test(classes)) return 'comment';
  return /string|heredoc|,regex/.test(classes) && !/string-interpolation/.test(classes) ? 'string' : undefined;
}

const USUAL_SYNTAX =
  /(?<string>"(?:\\.|[^"\\\n]){0,500}"|(?<!\w)'(?:\\.|[^'\\\n]){0,500}')|\/\*[^]*?(?:\*\/|$)|<!--[^]*?(?:-->|$)|(?<!\S)(?:\/\/|#|--|;|%|\(\*|\{-|'|!|REM\b|\*).*/g;

// Most languages open a comment in one of a few ways.
function guessRegions(text: string): Region[] {
  return Array.from(text.matchAll(USUAL_SYNTAX), ({ 0: { length }, index, groups }) => ({
    kind: groups?.string ? 'string' : 'comment',
    start: index,
    end: index + length,
  }));
}
