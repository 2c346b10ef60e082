import { stringify } from 'yaml';
import { groupBy, isRecord } from '../../../core/collections.ts';
import { fieldKey } from '../../../core/model/field.ts';
import type { Model } from '../../../core/model/model.ts';
import { publishedFile } from '../../../core/render/published-files.ts';
import { percentEncode } from '../../../core/text.ts';
import { declaredKeysOf } from '../../house-rules/index.ts';
import { agentsPanel, type ShownOutcome } from '../capabilities/pages.ts';
import { codeAgainstManifest } from '../manifests/against-code.ts';
import { fitsHost } from '../manifests/results.ts';
import { type SkillDocument, uniqueNameOf } from '../model/find-skill.ts';
import { type Rank, RANKS } from '../model/skill.ts';
import { archiveNameOf, DISCOVERY_FOLDER, whyNotInstallable } from '../packaging/archive.ts';
import { isDownload } from '../packaging/downloads.ts';
import { revealed } from '../reach/hidden-characters.ts';
import { toolsIn } from '../reach/instructions.ts';
import { skillAsOwner, sourceUrlOf } from '../reach/source-page.ts';
import { ownSourcesOf } from '../reach/sources.ts';
import { SECTION_ANCHORS } from './cards.ts';

/** The command is `npx skills add `, the origin, the path and the choice. Without `--site`, the browser supplies the origin. */
export interface InstallCommand {
  origin?: string;
  path: string;
  /** The option that picks one skill. */
  choice?: string;
}

export interface SkillSummary {
  install: InstallCommand;
  /** False where installers would drop the skill; the report says why. */
  isInstallable: boolean;
  archive: { name: string; url: string };
  /** Front matter that fits on a line, under the author's keys. */
  facts: { key: string; values: string[] }[];
  /** The rest of the front matter, as YAML. */
  more?: { keys: string[]; yaml: string };
  /** How many sharp edges there are of each severity. */
  edges: { rank: Rank; count: number }[];
  edgesAnchor: string;
  /** How many agents give each outcome, best first. */
  outcomes: { outcome: ShownOutcome; count: number; isInferred: boolean }[];
  manifest?: { isCompatible: boolean; riskLevel?: string; permissions: string[]; statesPermissions: boolean };
  /** Whether its code was found to do what the permissions leave out, or has a script that is not examined. */
  pastPermissions?: 'found' | 'possible';
}

export interface SkillFileList {
  files: { name: string; bytes: number; url: string; download?: string; sourceUrl?: string }[];
  count: number;
}

const MOST_FACTS = 8;
const LONGEST_FACT = 500;
const MOST_LISTED_FILES = 1000;

export function installCommandOf({ routes }: Model, name?: string): InstallCommand {
  // Percent-encoding means the same to a server, and nothing to a shell.
  const path = routes.base.replace(/\/$/, '').replace(/[^\w/%.~-]/g, percentEncode);
  return { origin: routes.origin, path, choice: name ? `--skill ${name}` : undefined };
}

export async function skillSummaryOf(model: Model, document: SkillDocument): Promise<SkillSummary> {
  const { skill, frontMatter } = document;
  const archive = archiveNameOf(model, document);
  const name = uniqueNameOf(model, document);
  const declared = declaredKeysOf(model, document);
  const written = unshownFrontMatter(document, name).filter(([key]) => !declared.includes(fieldKey(key)));
  const facts = written
    .flatMap(([key, value]) => {
      const values = valuesOf(key, value);
      return values ? [{ key, values }] : [];
    })
    .slice(0, MOST_FACTS);
  const more = written.filter(([key]) => !facts.some((fact) => fact.key === key));
  const isComplete = !skill.isMalformed && typeof frontMatter.name === 'string' && skill.description !== '';
  const code = skill.manifest && (await codeAgainstManifest(model, document, skill.manifest));
  return {
    pastPermissions: code?.leftOut.length ? 'found' : code?.problems.length ? 'possible' : undefined,
    install: installCommandOf(model, name),
    isInstallable: isComplete && !whyNotInstallable(model, document),
    archive: { name: archive, url: model.routes.href(DISCOVERY_FOLDER + archive) },
    facts,
    more: more.length
      ? { keys: more.map(([key]) => key), yaml: stringify(Object.fromEntries(more), { lineWidth: 0 }).trimEnd() }
      : undefined,
    edges: RANKS.map((rank) => ({
      rank,
      count: skill.sharp_edges.filter(({ severity }) => severity === rank).length,
    })).filter(({ count }) => count),
    edgesAnchor: SECTION_ANCHORS.sharp_edges,
    outcomes: Array.from(
      groupBy(agentsPanel(model, document).verdicts, ({ shown }) => shown),
      ([outcome, verdicts]) => ({
        outcome,
        count: verdicts.flatMap(({ agents }) => agents).length,
        isInferred: verdicts[0]?.basis === 'inferred',
      }),
    ),
    manifest: skill.manifest && {
      isCompatible: fitsHost(model, skill.manifest),
      riskLevel: skill.manifest.fields.riskLevel,
      permissions: skill.manifest.fields.permissions,
      statesPermissions: skill.manifest.statesPermissions,
    },
  };
}

/** What neither the page's header nor another panel shows, with the keys of `metadata` among the rest. */
function unshownFrontMatter(
  { frontMatter, skill, title, version, tags }: SkillDocument,
  installName: string,
): [string, unknown][] {
  const { metadata } = frontMatter;
  const inner = Object.entries(isRecord(metadata) ? metadata : {}).map(([key, value]): [string, unknown] => [
    key in frontMatter ? `metadata.${key}` : key,
    value,
  ]);
  const isShown = new Map<string, unknown>([
    ['name', skill.name === title || skill.name === installName],
    ['description', skill.description],
    ['title', frontMatter.title === title],
    ['version', version],
    ['tags', tags.length],
    ['allowed-tools', toolsIn(frontMatter['allowed-tools']).length],
    ['metadata', isRecord(metadata)],
    ['collaboration', isRecord(frontMatter.collaboration)],
    ['sharp_edges', skill.sharp_edges.length],
    ['validations', skill.validations.length],
  ]);
  return [...Object.entries(frontMatter), ...inner].filter(([key, value]) => value !== null && !isShown.get(key));
}

function valuesOf(key: string, value: unknown): string[] | undefined {
  if (typeof value === 'string' && /allowed[-_]tools$/.test(key)) return toolsIn(value);
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (items.length === 0 || items.some((item) => typeof item === 'object') || items.join('').length > LONGEST_FACT)
    return undefined;
  // Unquoted, `argument-hint: [day]` parses as a list.
  return key === 'argument-hint' && Array.isArray(value) ? [`[${items.join(', ')}]`] : items.map(String);
}

export function skillFileListOf(model: Model, document: SkillDocument): SkillFileList {
  const all = ownSourcesOf(model, document);
  const files = all.slice(0, MOST_LISTED_FILES).map((source) => {
    const { path, isGenerated, text = '' } = source;
    const bytes = isGenerated ? Buffer.byteLength(text) : (model.project.files.stat(path)?.size ?? 0);
    const file = {
      name: revealed(source.name),
      bytes,
      sourceUrl: sourceUrlOf(model, skillAsOwner(model, document), source),
    };
    if (isGenerated || !isDownload(model, path))
      return { ...file, url: model.routes.urlOf(isGenerated ? document.path : path) };
    const published = publishedFile(model, path);
    return { ...file, url: published.url, download: published.name };
  });
  return { files, count: all.length };
}
