import { groupBy } from '../collections.ts';
import { inlineMarkdown } from '../markdown/from-yaml.ts';
import type { Document, DocumentKind } from '../model/document.ts';
import type { Model } from '../model/model.ts';
import { ancestorsOf } from '../discover/paths.ts';
import { truncate } from '../text.ts';
import { skillsOf } from './find-skill.ts';
import { absoluteUrl, twinPathOf } from './markdown-twin.ts';
import { siteIdentity } from './page/site-identity.ts';
import { DISCOVERY_FOLDER } from './skill-archive.ts';

const SECTIONS: Record<DocumentKind, string> = {
  skill: 'Skills',
  spec: 'Specs',
  adr: 'Decisions',
  change: 'Changes',
  research: 'Research',
  page: 'Pages',
};
const OPTIONAL = 'Optional';

/** The site's llms.txt: every document's Markdown twin, by kind. A skill's other files and retired documents are optional. */
export function llmsTextOf(model: Model): string {
  const { routes, byPath, documents } = model;
  const { title, description } = siteIdentity(model);
  const summary = description ?? byPath.get(routes.indexOf('') ?? '')?.summary;
  const link = (name: string, path: string, note: string): string =>
    `- [${inlineMarkdown(name).replace(/`/g, '')}](${absoluteUrl(model, routes.href(path))})${note && `: ${inlineMarkdown(truncate(note, 300))}`}`;

  const skillFolders = new Set(
    skillsOf(model)
      .map(({ skill }) => skill.folder)
      .filter(Boolean),
  );
  const sectionOf = ({ kind, path, status }: Document): string => {
    const isRetired = ['superseded', 'deprecated', 'rejected'].includes(status?.group ?? '');
    return isRetired || (kind === 'page' && ancestorsOf(path).some((folder) => skillFolders.has(folder)))
      ? OPTIONAL
      : SECTIONS[kind];
  };
  const lines = new Map(
    Array.from(groupBy(documents, sectionOf), ([section, inside]) => [
      section,
      inside.map((document) => {
        const note = [document.status && `(${document.status.text})`, document.summary].filter(Boolean).join(' ');
        return link(document.skill?.name ?? document.title, twinPathOf(model, document), note);
      }),
    ]),
  );
  lines.set('Data', [
    link('Inventory', 'inventory.json', 'Every document with its status and relations, as JSON.'),
    ...(skillsOf(model).length
      ? [link('Skill index', `${DISCOVERY_FOLDER}index.json`, 'Each skill’s archive and digest.')]
      : []),
  ]);
  const sections = [...Object.values(SECTIONS), 'Data', OPTIONAL]
    .filter((section) => lines.has(section))
    .map((section) => `## ${section}\n\n${lines.get(section)?.join('\n')}`);
  return `${[`# ${inlineMarkdown(title)}`, ...(summary ? [`> ${inlineMarkdown(summary)}`] : []), ...sections].join('\n\n')}\n`;
}
