import { isSkill, skillsOf } from '../core/views/find-skill.ts';
import {
  ALL_RESULTS_FILE,
  manifestFilesOf,
  manifestPanel,
  readableManifest,
  servedManifest,
  singleResult,
} from '../core/views/manifests/panel.ts';
import { validateManifests } from '../core/views/manifests/results.ts';
import { jsonFile, type Output } from './output.ts';

export const manifests: Output = {
  name: 'manifests',
  *files({ model }) {
    if (skillsOf(model).length > 0) yield jsonFile(ALL_RESULTS_FILE, () => validateManifests(model));
    for (const document of skillsOf(model)) {
      if (!document.skill.manifest) continue;
      const [paths, manifest] = [manifestFilesOf(model, document), readableManifest(document)];
      if (manifest) yield jsonFile(paths.manifest, () => servedManifest(manifest));
      yield jsonFile(paths.result, () => singleResult(model, document));
    }
  },
  panels(document, { model }) {
    if (!isSkill(document) || !document.skill.manifest) return [];
    const headings = [{ id: 'sf-manifest', text: 'Manifest' }];
    return [{ slot: 'after', view: 'skill-manifest', headings, data: () => manifestPanel(model, document) }];
  },
};
