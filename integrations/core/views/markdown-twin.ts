import { bodyOf } from '../markdown/html-body.ts';
import { inlineMarkdown } from '../markdown/from-yaml.ts';
import { parseHtml } from '../markdown/parse.ts';
import { attribute, findElements } from '../markdown/tree.ts';
import type { Document, Link } from '../model/document.ts';
import { linkDefinitionsOf } from '../model/link-definitions.ts';
import { decodeHref } from '../model/links.ts';
import type { Model } from '../model/model.ts';
import { addressOf } from '../render/addresses.ts';
import { sanitize } from '../render/sanitize.ts';

/** Below the site's root, as llmstxt.org names it for a folder URL. */
export function twinPathOf({ routes }: Model, { path }: Document): string {
  return `${routes.routeOf(path) ?? ''}index.html.md`;
}

/** With the origin where it is known, and with nothing that would end a Markdown link. */
export function absoluteUrl({ routes }: Model, url: string): string {
  return ((url.startsWith('/') && routes.origin) || '') + url.replaceAll('(', '%28').replaceAll(')', '%29');
}

/** A document as Markdown. The twin does not lie where the source does, so its relative links are replaced. */
export async function markdownTwinOf(model: Model, document: Document): Promise<string> {
  if (document.syntax === 'html') return twinOfHtml(model, document);
  const { text, links } = document;
  const edits = new Map<number, { end: number; url: string }>();
  for (const link of links) {
    const url = twinUrlOf(model, document, link);
    if (!url) continue;
    const source = text.slice(link.span.start, link.span.end);
    for (const written of new Set([link.href, decodeHref(link.href)])) {
      const opening = ['](', '](<', '="', "='"].find((lead) => source.includes(lead + written));
      const starts = opening
        ? [link.span.start + source.lastIndexOf(opening + written) + opening.length]
        : linkDefinitionsOf(document).flatMap(({ start, href }) => (href === written ? start : []));
      for (const start of starts) edits.set(start, { end: start + written.length, url });
    }
  }
  let [twin, at] = ['', 0];
  for (const [start, { end, url }] of [...edits].sort(([a], [b]) => a - b)) {
    if (start >= at) [twin, at] = [twin + text.slice(at, start) + url, end];
  }
  return twin + text.slice(at);
}

/** Nothing where the link may stay as it is written. */
function twinUrlOf(model: Model, from: Document, link: Pick<Link, 'href' | 'role'>): string | undefined {
  const target = model.resolveLink(from, link.href);
  if (target.kind === 'external' || link.href.startsWith('#') || link.href === '') return undefined;
  const isTwin = target.kind === 'document' && link.role !== 'image';
  const url = isTwin
    ? model.routes.href(twinPathOf(model, target.document), target.anchor)
    : addressOf(model, from, link).url;
  return url && !url.startsWith('data:') ? absoluteUrl(model, url) : undefined;
}

async function twinOfHtml(model: Model, document: Document): Promise<string> {
  const [{ unified }, rehypeRemark, remarkGfm, remarkStringify] = await Promise.all([
    import('unified'),
    import('rehype-remark'),
    import('remark-gfm'),
    import('remark-stringify'),
  ]);
  const {
    markdown: { parser },
    limits,
  } = model.project.config;
  const settings = { parser, maxNesting: limits.nesting, remarkPlugins: [] };
  const tree = sanitize(bodyOf(await parseHtml(document.text, settings)), 'html');
  for (const element of findElements(tree, () => true)) {
    for (const [name, role] of [
      ['href', 'link'],
      ['src', 'image'],
    ] as const) {
      const href = attribute(element, name);
      if (href) element.properties[name] = twinUrlOf(model, document, { href, role }) ?? href;
    }
  }
  const processor = unified()
    .use(rehypeRemark.default)
    .use(remarkGfm.default, { tablePipeAlign: false })
    .use(remarkStringify.default, { bullet: '-' });
  const markdown = processor.stringify(await processor.run(tree));
  return /^# /m.test(markdown) ? markdown : `# ${inlineMarkdown(document.title)}\n\n${markdown}`;
}
