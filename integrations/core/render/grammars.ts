import type { Syntax } from 'refractor/core';

export interface Token {
  type: string;
  alias?: string | string[] | null;
  content: TokenContent;
}
export type TokenContent = string | Token | (string | Token)[];

/** The parts of Prism that refractor passes on, but leaves out of its types. */
interface Prism {
  languages: Record<string, unknown>;
  register(syntax: Syntax): void;
  tokenize(code: string, grammar: unknown): TokenContent;
  hooks: { run(name: string, state: object): void };
}

const OTHER_NAMES = {
  bash: 'sh shell zsh env dotenv',
  cpp: 'c++',
  csharp: 'c# cs dotnet',
  django: 'jinja jinja2',
  docker: 'dockerfile',
  go: 'golang',
  handlebars: 'hbs mustache',
  haskell: 'hs',
  hcl: 'terraform tf',
  ignore: 'gitignore',
  javascript: 'js mjs cjs',
  json: 'jsonc jsonl',
  kotlin: 'kt kts',
  latex: 'tex',
  markdown: 'md',
  markup: 'html xml svg vue svelte',
  objectivec: 'objc',
  'plant-uml': 'plantuml',
  powershell: 'ps1',
  protobuf: 'proto',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
  'shell-session': 'console',
  solidity: 'sol',
  tsx: 'astro',
  typescript: 'ts',
  yaml: 'yml',
};
const GRAMMAR_NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([name, others]) => others.split(' ').map((other) => [other, name])),
);

// Loading all 300 grammars takes a second, so each loads on first use. The order must not show in the output
// (REQ-SITE-004): grammars that others embed always come first, and those that alter or look for others never load.
const EMBEDDED = ['markup', 'css', 'javascript', 'json', 'yaml', 'markdown'];
const NEVER_LOADED =
  /-extras$|^cilk|^(java|js|php|xml-)doc|^(all|core|js-templates|opencl|csp|hpkp|hsts|uri|regex|javastacktrace|arturo|haml|pug|pure|sas|smarty)$/;

const syntaxOf = (name: string): Promise<Syntax | undefined> =>
  import(`refractor/${name}`).then(
    (module: { default: Syntax }) => module.default,
    () => undefined,
  );

let started: Promise<Prism> | undefined;
const grammars = new Map<string, Promise<unknown>>();

async function start(): Promise<Prism> {
  const [{ refractor }, ...embedded] = await Promise.all([import('refractor/core'), ...EMBEDDED.map(syntaxOf)]);
  for (const syntax of embedded) if (syntax) refractor.register(syntax);
  return refractor as unknown as Prism;
}

async function load(prism: Prism, name: string): Promise<unknown> {
  const syntax = /^[a-z][\w-]*$/.test(name) && !NEVER_LOADED.test(name) ? await syntaxOf(name) : undefined;
  if (syntax) prism.register(syntax);
  return syntax && prism.languages[name];
}

/** Prism's tokens, without the tree that refractor would take twice as long again to make of them. */
export async function tokensOf(code: string, written: string): Promise<TokenContent> {
  const language = GRAMMAR_NAMES.get(written) ?? written;
  const prism = await (started ??= start());
  if (!grammars.has(language)) grammars.set(language, load(prism, language));
  const state = { code, language, grammar: await grammars.get(language), tokens: code as TokenContent };
  if (!state.grammar) return code;
  prism.hooks.run('before-tokenize', state);
  state.tokens = prism.tokenize(state.code, state.grammar);
  prism.hooks.run('after-tokenize', state);
  return state.tokens;
}
