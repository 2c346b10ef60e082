import { Option } from 'commander';
import { REPORT_FORMATS, type ReportFormat } from '../../integrations/core/report/formats.ts';
import { fails, reportOf } from '../../integrations/core/report/report.ts';
import { describeStandings } from '../../integrations/core/report/standings.ts';
import { analyze, openProject } from '../../integrations/features/index.ts';
import { cachedRun, type CacheFlag, noCacheOption } from '../cached-run.ts';
import { defineCommand, type ProjectFlags, withProject } from '../define-command.ts';
import { printReport } from '../print-report.ts';
import { note } from '../terminal.ts';

interface Flags extends ProjectFlags, CacheFlag {
  format: ReportFormat;
  strict?: boolean;
  external?: boolean;
}

export const command = withProject(
  defineCommand('validate', 'Run the gates, without building a site.', 'validate docs --strict'),
)
  .addOption(new Option('--format <format>', 'how to print the findings').choices(REPORT_FORMATS).default('text'))
  .option('--strict', 'fail on warnings too')
  .option('--external', 'also check web links, which needs the network')
  .addOption(noCacheOption())
  .action(async (dir: string | undefined, flags: Flags) => {
    const analysis = await cachedRun('gates', analyze, openProject({ dir, ...flags }), flags);
    const report = reportOf(analysis);
    for (const line of describeStandings(analysis.model, 'would not')) note(line);
    printReport(report, flags.format, flags.strict);
    if (report.documents === 0)
      note('No document was found. Check the folder, and "include" and "exclude" in the config.');
    if (fails(report.findings, flags.strict)) process.exitCode = 1;
  });
