import { type McpServer, ResourceNotFoundError } from '@modelcontextprotocol/server';
import type { Document } from '../core/model/document.ts';
import { truncate } from '../core/text.ts';
import { messageOf } from '../core/usage-error.ts';
import { documentNamed } from './subjects.ts';
import type { Workspace } from './workspace.ts';

const PREFIX = 'specfolio://documents/';
const PAGE_SIZE = 200;
const MOST_CHARACTERS = 100_000;

const uriOf = ({ path }: Document): string => PREFIX + path.split('/').map(encodeURIComponent).join('/');
const mimeTypeOf = ({ syntax }: Document): string => `text/${syntax}`;

/** Through the SDK's low-level handlers, since its own list of resources has no pages. */
export function serveDocuments({ server }: McpServer, workspace: Workspace): void {
  server.registerCapabilities({ resources: {} });

  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: [{ name: 'document', uriTemplate: `${PREFIX}{+path}`, description: 'A document, by its path.' }],
  }));

  server.setRequestHandler('resources/list', async ({ params }) => {
    // The cursor is the last path sent, which stays right when files come and go.
    const rest = (await workspace.model()).documents.filter(({ path }) => path > (params?.cursor ?? ''));
    const page = rest.slice(0, PAGE_SIZE);
    return {
      resources: page.map((document) => ({
        uri: uriOf(document),
        name: document.path,
        title: truncate(document.title, 100),
        description: truncate(document.summary, 160),
        mimeType: mimeTypeOf(document),
      })),
      nextCursor: rest.length > page.length ? page.at(-1)?.path : undefined,
    };
  });

  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    const model = await workspace.model();
    let document: Document;
    try {
      if (!uri.startsWith(PREFIX)) throw new Error(`The address of a document starts with ${PREFIX}.`);
      document = documentNamed(workspace, model, decodeURIComponent(uri.slice(PREFIX.length)));
    } catch (error) {
      throw new ResourceNotFoundError(uri, truncate(messageOf(error), 2000));
    }
    const text = document.text.slice(0, MOST_CHARACTERS).replace(/[\ud800-\udbff]$/, '');
    const notice =
      text.length < document.text.length
        ? `\n\n[Truncated. Call get_document with "offset": ${text.length} for the rest.]`
        : '';
    return { contents: [{ uri, mimeType: mimeTypeOf(document), text: text + notice }] };
  });
}
