import { formatGithub } from './github.ts';
import { formatJson } from './json.ts';
import { formatJunit } from './junit.ts';
import type { FormatOptions, Report } from './report.ts';
import { formatSarif } from './sarif.ts';
import { formatText } from './text.ts';

export type { Report };

export const REPORT_FORMATS = ['text', 'json', 'sarif', 'github', 'junit'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const FORMATTERS: Record<ReportFormat, (report: Report, options: FormatOptions) => string> = {
  text: formatText,
  json: formatJson,
  sarif: formatSarif,
  github: formatGithub,
  junit: formatJunit,
};

/** The result ends with a line break, and is safe to write to a terminal as it is. */
export function formatReport(report: Report, format: ReportFormat, options: FormatOptions = {}): string {
  return FORMATTERS[format](report, options);
}
