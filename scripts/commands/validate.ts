import { Option } from 'commander';
import { analyze } from '../../integrations/core/analyze.ts';
import { openProject } from '../../integrations/core/discover/project.ts';
import { formatReport, REPORT_FORMATS, type ReportFormat } from '../../integrations/core/report/formats.ts';
import { defineCommand, type ProjectFlags, withProject } from '../define-command.ts';

interface Flags extends ProjectFlags {
  format: ReportFormat;
  strict?: boolean;
}

export const command = withProject(
  defineCommand('validate', 'Run the gates, without building a site.', 'validate docs --strict'),
)
  .addOption(new Option('--format <format>', 'how to print the findings').choices(REPORT_FORMATS).default('text'))
  .option('--strict', 'fail on warnings too')
  .action(async (dir: string | undefined, flags: Flags) => {
    const { model, findings } = await analyze(openProject({ dir, ...flags }));
    process.stdout.write(formatReport({ documents: model.documents.length, findings }, flags.format));
    if (findings.some(({ severity }) => flags.strict || severity === 'error')) process.exitCode = 1;
  });
