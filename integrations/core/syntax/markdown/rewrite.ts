import { once } from '../../collections.ts';
import type { Span } from '../../span.ts';
import { bareMetadataIn } from '../dialects/registry.ts';
import { findFrontMatter } from '../front-matter.ts';
import { addressesOf } from '../link-addresses.ts';
import type { Outlined, ParseSettings, Readdress } from '../syntax.ts';

const loadHidden = once(() => import('./hidden.ts'));

type Replacement = Span & { text: string };

/** A text with new addresses for its links, and otherwise as it is written. */
export function withAddresses(source: Outlined, readdress: Readdress): string {
  return replaced(source.text, newAddresses(source, readdress));
}

/** The same without the front matter, and without what no reader is shown. */
export async function shownBodyOf(source: Outlined, readdress: Readdress, settings: ParseSettings): Promise<string> {
  const { text } = source;
  const hidden = await (await loadHidden()).hiddenIn(text, settings);
  const head = findFrontMatter(text) ?? (await bareMetadataIn(text, settings.dialect));
  const cuts = [head?.span ?? [], ...hidden].flat().map(({ start, end }) => {
    // A block takes the blank line below it along.
    const isBlock = (start === 0 || text.startsWith('\n\n', start - 2)) && text.charAt(end) === '\n';
    return { start, end: isBlock ? end + (text.charAt(end + 1) === '\n' ? 2 : 1) : end, text: '' };
  });
  return replaced(text, [...cuts, ...newAddresses(source, readdress)]);
}

function newAddresses(source: Outlined, readdress: Readdress): Replacement[] {
  return source.links.flatMap((link) => {
    const url = readdress(link);
    return url ? addressesOf(source, link).map((address) => ({ ...address, text: url })) : [];
  });
}

function replaced(source: string, replacements: Replacement[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, text } of replacements.sort((a, b) => a.start - b.start)) {
    if (start >= at) result += source.slice(at, start) + text;
    at = Math.max(at, end);
  }
  return result + source.slice(at);
}
