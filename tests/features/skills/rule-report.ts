import { skillsOf } from '../../../integrations/features/skills/model/find-skill.ts';
import { ruleReportOf } from '../../../integrations/features/skills/rules/rule-report.ts';
import { runRules } from '../../../integrations/features/skills/rules/run-rules.ts';

export async function reportOn(model, targets, severity?) {
  const rules = skillsOf(model).flatMap(({ skill }) => skill.validations);
  return ruleReportOf(model, await runRules(model.project, rules, targets, severity));
}

/** Text that is not on disk, under the name that decides which rules apply. */
export const textTarget = (path, text) => ({ path, names: [path], read: () => ({ text }) });
