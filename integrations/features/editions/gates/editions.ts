import { readText } from '../../../core/discover/files.ts';
import { isUnder } from '../../../core/discover/paths.ts';
import { defineGate } from '../../../core/gates/gate.ts';
import type { Problem } from '../../../core/model/finding.ts';
import type { Model } from '../../../core/model/model.ts';
import { FILE_START } from '../../../core/span.ts';
import { parseYaml } from '../../../core/yaml.ts';
import { lagOf } from '../translations/outdated.ts';
import { addressedVersions } from '../versions/claims.ts';
import { configuredVersions } from '../versions/find.ts';
import { hiddenOnlyHere } from '../versions/gone-files.ts';

const CONFIG = 'versions:\n  - { name: two, path: new }\n  - { name: one, path: old }\n';

export const editionsGate = defineGate({
  id: 'editions',
  severity: 'warning',
  summary: 'Each version and language in the config has pages, and no translation is older than its source.',
  rationale: 'A reader cannot tell that a translation lacks what its source has gained since.',
  codes: {
    'translation-outdated': 'The source of a translation was committed after it.',
    'version-url-taken': 'A page of a version cannot have the address that its `url` gives it.',
    'version-file-hidden':
      'A file of a version from git has moved to a place that git ignores, which only this work tree can see.',
    'edition-empty': 'An entry of `versions` or `languages` leads to no page.',
  },
  examples: {
    failing: { 'folio.config.yaml': CONFIG, 'new/a.md': '# Doors\n' },
    passing: { 'folio.config.yaml': CONFIG, 'new/a.md': '# Doors\n', 'old/a.md': '# Doors\n' },
  },
  skip: ({ documents, project: { config } }) =>
    config.versions || config.languages || documents.some(({ edition }) => edition?.language)
      ? undefined
      : 'The project has no translations, and its config names no versions.',
  *check(model) {
    yield* idleEntries(model);
    yield* hiddenOnlyHere(model);
    for (const document of model.documents) {
      const lag = lagOf(model, document);
      if (!lag) continue;
      yield {
        code: 'translation-outdated',
        subject: lag.source,
        file: document.path,
        span: document.titleHeading?.span ?? FILE_START,
        message: `The translation is older than its source, "${lag.source}".`,
        hint: `Bring it up to date with the source, which last changed on ${lag.changed}, and commit it.`,
      };
    }
  },
});

function* idleEntries({ project, documents, routes }: Model): Generator<Problem> {
  const { config, configPath: file, files } = project;
  const problem = (key: (string | number)[], message: string, hint: string): Problem => {
    const span = parseYaml(readText(files, file) ?? '').spanOf(key);
    return { code: 'edition-empty', file, span, message, hint };
  };
  for (const { name, root } of configuredVersions(project)) {
    const at = (config.versions || []).findIndex((entry) => entry.name === name);
    if (at === -1 || documents.some(({ path }) => path === root || isUnder(root, path))) continue;
    yield problem(['versions', at], `The version "${name}" has no page.`, 'Correct its "path", or remove the entry.');
  }
  for (const [{ name, route }, pages] of addressedVersions(project, documents)) {
    const home = config.home && project.pathFromConfig(config.home);
    const astray = pages.find(({ path }) => path !== home && !routes.routeOf(path)?.startsWith(route));
    if (!astray) continue;
    const at = (config.versions || []).findIndex((entry) => entry.name === name);
    const message = `${astray.path} is at ${routes.urlOf(astray.path)}, since it cannot have its address below the "url" of "${name}".`;
    const hint = 'Give the version a "url" below which no other page lies.';
    yield { ...problem(['versions', at, 'url'], message, hint), code: 'version-url-taken' };
  }
  for (const [tag, entry] of Object.entries(config.languages || {})) {
    const folder = project.pathFromConfig(entry.path);
    if (documents.some(({ path, edition }) => edition?.language && isUnder(folder, path))) continue;
    const hint = 'Correct "path" and "of", so that a page has the same name below both.';
    yield problem(['languages', tag], `No page in "${entry.path}" translates one in "${entry.of}".`, hint);
  }
}
