import { expect, test } from 'vitest';
import { z } from 'zod';
import { entryDataOf, entrySchemas } from '../../../integrations/astro/entry-schemas.ts';
import { modelOf } from '../../in-memory.ts';

const files = { 'a.md': '# A\n\n## Review by\n\n2027-01-02\n', 'b.md': '---\nreviewby: 2027-01-02\n---\n# B' };
const rule = 'collections: { pages: { schema: { properties: { review-by: { format: date } } } } }';

test.each([
  ['a house rule', { 'folio.config.yaml': rule }, {}],
  ['extend', {}, { extend: { pages: z.object({ reviewBy: z.coerce.date() }) } }],
])('a field that %s declares is found under its usual spelling', async (_, config, options) => {
  const model = await modelOf({ ...files, ...config }, options);
  const found = model.documents.map((document) => entryDataOf(model, document).fields['review-by']);
  expect(found).toEqual(['2027-01-02', '2027-01-02']);
});

test('a record that is dated by its month has a valid entry', async () => {
  const model = await modelOf({ 'adr/0001-a.md': '# A\n\n- Status: accepted\n- Date: March 2024' });
  expect(entrySchemas.adrs.parse(entryDataOf(model, model.documents[0]!)).date).toBe('2024-03');
});
