const GENERATED_NOTE = '<!-- Written by scripts/generate-reference.ts. Edit its sources, not this file. -->';

/** Plain text, which may hold code spans, as Markdown that shows it as it is. */
export function inline(text: string): string {
  return text.replace(/`[^`]*`|[<*[]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

export function fenced(language: string, code: string): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

export function page(title: string, ...blocks: string[]): string {
  return `${[`# ${title}`, GENERATED_NOTE, ...blocks].join('\n\n')}\n`;
}
