import { formatReport, type Report, type ReportFormat } from '../integrations/core/report/formats.ts';

/** Writes findings to stdout, in colour where that is a terminal which wants it. */
export function printReport(report: Report, format: ReportFormat = 'text', strict = false): void {
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(formatReport(report, format, { colour, strict }));
}
