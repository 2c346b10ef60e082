import type { Fault } from '../model/finding.ts';
import { bareMetadataIn } from '../syntax/dialects/registry.ts';
import { syntaxForFile } from '../syntax/index.ts';
import { markdown } from '../syntax/markdown/index.ts';
import type { Unclosed } from '../syntax/markdown/unclosed.ts';
import { outlineOf } from '../syntax/outline.ts';
import { isPlantumlFile } from '../syntax/plantuml.ts';
import type { DocumentSource, ParsedSource, ReadingContext } from './format.ts';
import { withIncludes } from './with-includes.ts';

/** The one way from a text to what formats see of it. `known` spares parsing a text that a survey has parsed. */
export async function parseSource(
  source: DocumentSource,
  context: ReadingContext,
  known?: ParsedSource,
): Promise<ParsedSource> {
  const [{ path, surveyed }, { markdown: settings, limits }] = [source, context.policy];
  const { dialect } = settings;
  const { text, included, faults: notIncluded, missing } = await withIncludes(source, context);
  // A text that a format wrote itself is Markdown, whatever file it stands for.
  const syntax = syntaxForFile(path, dialect) ?? markdown;
  const frontMatter = (await bareMetadataIn(source.text, dialect)) ?? syntax.readHead(source.text, limits.yaml_aliases);
  const same = known?.text === text && !dialect ? known : undefined;
  const tree = same?.tree ?? (await syntax.parse(text, settings));
  context.onParse?.(tree, { text, syntax: syntax.name, markdown: settings });
  const faults: Fault[] = [
    ...(tree.data?.unclosed ?? []).map((unclosed) => unclosedFault(path, unclosed)),
    ...(tree.data?.notices ?? []).map((notice) => ({ code: 'syntax-broken', file: path, ...notice })),
    ...notIncluded,
  ];
  if (frontMatter.error) {
    const { message, hint, span, repairs } = frontMatter.error;
    const fix = repairs?.map(({ start, end, text }) => ({ file: path, start, end, text }));
    faults.push({ code: 'front-matter-invalid', file: path, span, message, hint, fix });
  }
  let outline = same?.outline ?? outlineOf(tree, text);
  const hasPlantuml =
    outline.diagrams.some(({ language }) => language === 'plantuml') ||
    outline.links.some(({ href }) => isPlantumlFile(href));
  if (hasPlantuml) {
    const { withPlantuml } = await import('./with-plantuml.ts');
    // The outline of a survey was made with no way to other files.
    outline = withPlantuml(outlineOf(tree, text), tree, { path, text, included }, context);
  }
  return { path, text, surveyed, syntax: syntax.name, dialect, tree, outline, frontMatter, included, missing, faults };
}

function unclosedFault(file: string, { what, closer, span, runsTo }: Unclosed): Fault {
  const state = !runsTo
    ? 'never closed'
    : runsTo === 'container'
      ? 'not closed within its list item or quote'
      : 'still open where the next one opens';
  const nested = runsTo === 'next block' ? ' To show a fence inside a fence, make the outer one longer.' : '';
  const result = what === 'formula' ? 'it is shown as typed' : 'it swallows what follows, which was not checked';
  return {
    code: 'source-swallowed',
    file,
    span,
    message: `This ${what} is ${state}, so ${result}.`,
    hint: `Write ${closer} where it ends.${nested}`,
  };
}
