import type { Root } from 'hast';
import rehypeSanitize, { type Options } from 'rehype-sanitize';
import { ALLOWED_TAGS } from '../markdown/allowed-html.ts';
import type { Document } from '../model/document.ts';

const MARKDOWN_CLASSES =
  /^(language-.*|contains-task-list|task-list-item|footnotes|sr-only|data-footnote-backref|delta|term|xref|informative|mermaid)$/;

const DATA =
  'Audience DeltaId DeltaDate DeltaSupersededBy EarsPattern ReqId Persona Term Tooltip Footnotes FootnoteRef FootnoteBackref';

function schema(classes: RegExp): Options {
  return {
    tagNames: ALLOWED_TAGS,
    strip: ['script', 'style', 'template', 'noscript', 'svg', 'iframe', 'object', 'title'],
    // Ids stay as written, so that links from elsewhere land. The site's scripts never look one up as a global.
    clobber: [],
    attributes: {
      '*': [
        ['className', classes],
        'id',
        'title',
        'lang',
        'dir',
        'align',
        ...DATA.split(' ').map((name) => `data${name}`),
      ],
      a: ['href', 'name', 'ariaLabel'],
      img: ['src', 'alt', 'width', 'height'],
      source: ['srcSet', 'media'],
      details: ['open'],
      ol: ['start', 'reversed', 'type'],
      td: ['colSpan', 'rowSpan'],
      th: ['colSpan', 'rowSpan', 'scope'],
      time: ['dateTime'],
      input: [['type', 'checkbox'], 'checked', 'disabled'],
    },
    required: { input: { type: 'checkbox', disabled: true } },
    // `links.ts` replaces every address with one that the model has resolved, which is stricter than a list of schemes.
    protocols: {},
  };
}

const SANITIZERS = {
  markdown: rehypeSanitize(schema(MARKDOWN_CLASSES)),
  html: rehypeSanitize(schema(/^(?!sf-)/)),
};

export function sanitize(tree: Root, syntax: Document['syntax']): Root {
  return SANITIZERS[syntax](tree);
}
