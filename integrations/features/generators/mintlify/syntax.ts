import type { Element, Root } from 'hast';
import { linkByName } from '../../../core/syntax/calls.ts';
import { codeTest } from '../../../core/syntax/dialects/code-spans.ts';
import { lowerContainers } from '../../../core/syntax/dialects/containers.ts';
import { escaped } from '../../../core/syntax/dialects/draft.ts';
import type { DialectReader } from '../../../core/syntax/dialects/reader.ts';
import { childElements, findElements, hasClass, headingDepth, rawText } from '../../../core/syntax/tree.ts';
import { textAt } from '../shared/config/data.ts';
import { idGiver } from '../shared/syntax/further-ids.ts';
import { apiNameOf } from './api.ts';
import { mintlifyId } from './ids.ts';

/** The keys of front matter from which Mintlify makes a reference page. */
const API_KEYS = ['openapi', 'openapi-schema', 'asyncapi', 'api'];
const PARTS = ['sf-tab', 'sf-step', 'sf-fold', 'sf-field'];

const isPart = (element: Element): boolean =>
  element.properties.className !== undefined && PARTS.some((name) => hasClass(element, name));

/** Tabs, steps and accordions answer to their titles, and fields to their names. */
function addIds(tree: Root): void {
  const found = findElements(tree, (each) => headingDepth(each) > 0 || isPart(each));
  const [headings, parts] = [found.filter(headingDepth), found.filter(isPart)];
  if (parts.length === 0) return;
  const giveIds = idGiver(tree);
  const ofHeadings = new Set(headings.map((each) => mintlifyId(rawText(each))));
  for (const part of parts) {
    const [title] = childElements(part);
    if (title?.tagName === 'dt') {
      const name = childElements(title, 'code').map(rawText)[0];
      if (name) giveIds(title, `param-${mintlifyId(name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, ' '))}`);
    } else if (title && (title.tagName === 'summary' || hasClass(title, 'sf-title'))) {
      const id = mintlifyId(rawText(title));
      if (!ofHeadings.has(id)) giveIds(title, id);
    }
  }
}

export const reader: DialectReader = {
  addIds,
  frontMatterKeys: API_KEYS,
  lower(draft, dialect, frontMatter) {
    const { options } = dialect;
    let isCode: ((offset: number) => boolean) | undefined;
    draft.replace(/\{\{\s*([\w.-]+)\s*\}\}/g, ({ index, 1: name = '' }) => {
      const value = textAt(options, 'variables', name);
      if (value === undefined) return undefined;
      return (isCode ??= codeTest(draft.text))(index) ? value : escaped(value).replace(/[{}]/g, '\\$&');
    });
    lowerContainers(draft);
    const key = API_KEYS.find((each) => textAt(frontMatter, each));
    if (!key) return;
    // `api` only names an endpoint, and the page itself gives the fields.
    const written = textAt(frontMatter, key) ?? '';
    const shown =
      key === 'api'
        ? escaped(written).replace(/[{}]/g, '\\$&')
        : draft.token({
            is: 'inline',
            build: (position) => linkByName(apiNameOf(written), 'fields', dialect, position),
          });
    draft.apply([{ start: 0, end: 1, to: `${shown}\n\n` }]);
  },
};
