import { llmsTextOf } from '../core/views/llms-text.ts';
import { markdownTwinOf, twinPathOf } from '../core/views/markdown-twin.ts';
import type { Output } from './output.ts';

export const llms: Output = {
  name: 'llms',
  files: ({ model }) => [
    { path: 'llms.txt', content: () => llmsTextOf(model) },
    ...model.documents.map((document) => ({
      path: twinPathOf(model, document),
      content: () => markdownTwinOf(model, document),
    })),
  ],
};
