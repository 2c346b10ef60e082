import type { Finding } from '../model/finding.ts';

export interface Report {
  documents: number;
  findings: readonly Finding[];
}

export const REPORT_FORMATS = ['text', 'json'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export function formatReport({ documents, findings }: Report, format: ReportFormat): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const summary = { documents, errors, warnings: findings.length - errors };
  if (format === 'json') return `${JSON.stringify({ version: 1, summary, findings }, null, 2)}\n`;
  const lines = findings.map(
    (f) => `${f.file}:${f.line}:${f.column} ${f.severity} ${f.code}: ${f.message} ${f.hint}\n`,
  );
  return `${lines.join('')}${JSON.stringify(summary)}\n`;
}
