import { type Random, seeded } from './random.ts';

const PAGE_BYTES = 7200;
const words = (list: string): string[] => list.split(' ');

const NOUNS = words(
  'request queue worker invoice ledger cache session token schema index replica shard tenant policy webhook payload ' +
    'cursor batch retry timeout migration snapshot gateway router client server channel message record account budget ' +
    'metric trace release rollback deadline partition consumer producer checksum signature manifest endpoint quota',
);
const VERBS = words(
  'validates stores retries rejects forwards signs caches drains merges splits expires records resolves limits',
);
const ADJECTIVES = words(
  'stale pending idempotent regional ordered partial encrypted slow shared optional durable nested',
);
const LINKS = words('before after unless while because until whenever so');
const SYLLABLES = words('ka lo mi ra ven tor sil pan dex qua bri nu os tel gar fi mon zed ul cor');

// Real text keeps bringing new names, which is what makes a search index grow.
const coined = ({ pick }: Random): string => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const repeat = (times: number, make: () => string): string[] => Array.from({ length: times }, make);

function sentence(random: Random): string {
  const { pick, between } = random;
  const thing = (): string =>
    pick([
      `the ${pick(NOUNS)}`,
      `each ${pick(ADJECTIVES)} ${pick(NOUNS)}`,
      `the \`${coined(random)}\` ${pick(NOUNS)}`,
      `any **${pick(NOUNS)}**`,
      `a ${pick(NOUNS)}`,
      `its ${pick(NOUNS)}`,
    ]);
  const clause = (): string => `${thing()} ${pick(VERBS)} ${thing()}`;
  return `${capital(clause())}${between(0, 1) ? ` ${pick(LINKS)} ${clause()}` : ''}.`;
}

function code(random: Random): string {
  const { pick, between } = random;
  const [a, b, name] = [pick(NOUNS), pick(NOUNS), coined(random)];
  const styles: [string, () => string][] = [
    [
      'ts',
      () =>
        `export async function ${coined(random)}(${a}: ${capital(a)}, limit = ${between(2, 99)}): Promise<${capital(b)}[]> {\n  // ${capital(pick(ADJECTIVES))} entries come last.\n  const rows = await ${name}.find({ id: ${a}.id, state: '${pick(ADJECTIVES)}' });\n  if (rows.length > limit) throw new Error(\`too many: \${rows.length}\`);\n  return rows.map((row) => row.${pick(NOUNS)});\n}`,
    ],
    [
      'python',
      () =>
        `def ${coined(random)}(${a}: dict, attempts: int = ${between(2, 9)}) -> list[str]:\n    """Return the ${pick(ADJECTIVES)} ${b} names."""\n    for attempt in range(attempts):\n        if ${name}.ready(${a}["${pick(NOUNS)}"], timeout=${between(1, 60)}.0):\n            return [item.name for item in ${a}.values() if item is not None]\n    raise TimeoutError(f"{attempts} attempts")`,
    ],
    [
      'yaml',
      () =>
        `${coined(random)}:\n  ${a}: "${pick(ADJECTIVES)}"\n  replicas: ${between(1, 12)}\n  limits:\n    - name: ${pick(NOUNS)}\n      value: ${between(10, 5000)} # per minute\n    - name: ${coined(random)}\n      enabled: true\n  labels: [${pick(NOUNS)}, ${pick(NOUNS)}, ${name}]`,
    ],
    [
      'bash',
      () =>
        `for ${a} in $(${name} list --state ${pick(ADJECTIVES)}); do\n  # One at a time, to keep the order.\n  ${name} ${pick(VERBS)} "$${a}" --limit ${between(1, 500)} | tee -a "${coined(random)}.log"\ndone`,
    ],
  ];
  const [language, snippet] = pick(styles);
  return `\`\`\`${language}\n${repeat(between(2, 3), snippet).join('\n\n')}\n\`\`\``;
}

/** About 7.5 KB of Markdown, half of it code, unlike any other page. It links to `neighbour`. */
export function generatedPage(seed: number, neighbour: string): { title: string; body: string } {
  const random = seeded(seed);
  const { pick, between } = random;
  const heading = (): string => `${capital(pick(ADJECTIVES))} ${pick(NOUNS)} ${coined(random)}`;
  const paragraph = (): string => repeat(between(3, 5), () => sentence(random)).join(' ');
  const list = (): string => repeat(between(3, 5), () => `- ${sentence(random)}`).join('\n');
  const table = (): string =>
    [
      '| Name | Limit | Meaning |',
      '|---|---|---|',
      ...repeat(3, () => `| \`${coined(random)}\` | ${between(1, 900)} | ${sentence(random)} |`),
    ].join('\n');

  let body = `${paragraph()} See [the ${pick(NOUNS)}](${neighbour}).\n`;
  while (body.length < PAGE_BYTES - 400)
    body += `\n## ${heading()}\n\n${paragraph()}\n\n${code(random)}\n\n${pick([list, table, paragraph])()}\n`;
  return { title: heading(), body };
}
