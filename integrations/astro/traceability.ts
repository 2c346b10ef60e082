import { EVIDENCE_ROUTE, evidencePageOf, traceMatrixOf } from '../core/views/trace/pages.ts';
import { TRACE_ROUTE } from '../core/views/trace/states.ts';
import { traceOf } from '../core/views/trace/trace.ts';
import { jsonFile, type Output } from './output.ts';

export const traceability: Output = {
  name: 'traceability',
  pages: ({ model }) =>
    model.evidence
      ? [
          {
            route: TRACE_ROUTE,
            title: 'Traceability',
            description: 'What each requirement claims, and what the code and the tests show.',
            menu: 50,
            wide: true,
            view: 'trace-matrix',
            data: () => traceMatrixOf(model),
          },
          {
            route: EVIDENCE_ROUTE,
            title: 'Evidence',
            description: 'What each adapter read, and what it found beside citations.',
            parent: TRACE_ROUTE,
            view: 'trace-evidence',
            data: () => evidencePageOf(model),
          },
        ]
      : [],
  files: ({ model }) => (model.evidence ? [jsonFile('traceability.json', () => traceOf(model))] : []),
};
