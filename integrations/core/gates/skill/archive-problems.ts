import { isUnder } from '../../discover/paths.ts';
import type { Problem } from '../../model/finding.ts';
import type { Model } from '../../model/model.ts';
import { FILE_START } from '../../model/span.ts';
import type { SkillDocument } from '../../views/find-skill.ts';
import { whyNotInstallable } from '../../views/skill-archive.ts';
import { whyWithheld } from '../../views/skill-files.ts';

/** What would keep an install from the site from working. */
export function* archiveProblems(model: Model, document: SkillDocument): Generator<Problem> {
  const { path: file, skill, links, generated } = document;
  const limit = whyNotInstallable(model, document);
  if (limit) {
    const [message, hint] = [
      `Installers drop this skill: ${limit}.`,
      'Move files out of its folder, or name them under "exclude" in the config.',
    ];
    yield { code: 'archive-not-installable', severity: 'warning', file, span: FILE_START, message, hint };
  }
  // A skill that is not yet committed has no tracked files, and needs no reminder for each.
  if (generated || skill.folder === '' || model.project.repository.tracked()?.has(file) === false) return;
  for (const { href, span } of links) {
    const target = model.resolveLink(document, href);
    const path = target.kind === 'file' || target.kind === 'document' ? target.path : '';
    const reason =
      model.project.files.kindOf(path) === 'file' &&
      path !== file &&
      isUnder(skill.folder, path) &&
      whyWithheld(model, skill.folder, path);
    if (!reason) continue;
    const message = `"${href}" is not in the skill’s archive, because ${reason}.`;
    yield {
      code: 'file-not-published',
      severity: 'warning',
      file,
      span,
      message,
      hint: 'An installed copy will lack it. Commit, rename or unlink the file.',
    };
  }
}
