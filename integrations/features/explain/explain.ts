import { rulingOn } from '../../core/discover/privacy.ts';
import type { Ruling } from '../../core/discover/ruling.ts';
import type { Format } from '../../core/formats/format.ts';
import { standingsOf, type Visibility } from '../../core/model/audience.ts';
import type { Document } from '../../core/model/document.ts';
import type { Model } from '../../core/model/model.ts';
import { GENERATED } from '../../core/model/routes.ts';
import type { KeyWordAccount } from '../../core/model/statement.ts';
import type { ProjectPath, Url } from '../../core/places.ts';
import { lineOf } from '../../core/report/doubts.ts';
import { leftOutOf } from '../../core/report/left-out.ts';
import type { SiteFile } from '../../core/site-file.ts';
import { isProse, syntaxForFile } from '../../core/syntax/index.ts';
import { DISCOVERY_FOLDER } from '../skills/index.ts';
import { keyWordAccountOf } from '../statements/index.ts';

/** What decided something, and where that is written, if a file states it. */
export interface Decider {
  /** The end of a sentence, after "because". */
  rule: string;
  file?: ProjectPath;
  line?: number;
}

export interface Explanation {
  path: ProjectPath;
  visibility: Visibility;
  /** A kind of document, `part` of another's page, a `file` that is copied, or null where it is not read. */
  readAs: string | null;
  url: Url | null;
  decidedBy: { visibility: Decider; readAs?: Decider; url?: Decider };
  /** What would publish it. */
  hint?: string;
  /** Set on a document. */
  keyWords?: KeyWordAccount;
}

export interface Explaining {
  /** Of every document. */
  model: Model;
  published: Model;
  copies: ReadonlyMap<ProjectPath, SiteFile>;
  formats: readonly Format[];
}

type Verdict = Omit<Explanation, 'path'>;

/** What becomes of one path. Every path has an answer, whether or not a file has it. */
export function explain(context: Explaining, written: ProjectPath): Explanation {
  const { model, published, copies } = context;
  const path = model.project.files.realPath(written);
  const [document, copy] = [model.byPath.get(path), copies.get(path)];
  const own = document && asDocument(context, document);
  const keyWords = document && keyWordAccountOf(model, [document]);
  if (own && own.visibility !== 'withheld') return { path: written, ...own, keyWords };
  const verdict = asPart(context, path) ?? (copy && asCopy(published, copy)) ?? own ?? asUnpublished(model, path);
  return { path: written, ...verdict, keyWords };
}

function deciderOf({ project }: Model, { reason, stated }: Pick<Ruling, 'reason' | 'stated'>): Decider {
  return stated ? { rule: reason, file: stated.file, line: lineOf(project, stated) } : { rule: reason };
}

function asDocument({ model, published, formats }: Explaining, document: Document): Verdict {
  const { path, kind, declaredType, isSpecByKeyWords } = document;
  const { visibility = 'withheld', ruling, despite } = standingsOf(model).get(path) ?? {};
  const reason = ruling
    ? [ruling.reason, despite].filter(Boolean).join(', but ')
    : 'it is a document, and nothing withholds it';
  const sign = isSpecByKeyWords ? 'it states requirements' : formats.find(({ id }) => id === document.format)?.sign;
  const readAs = declaredType
    ? deciderOf(model, {
        reason: `it declares the type "${declaredType}"`,
        stated: { file: path, words: declaredType },
      })
    : { rule: sign ?? 'of its format' };
  const decidedBy = { visibility: deciderOf(model, { reason, stated: ruling?.stated }), readAs };
  if (visibility === 'withheld') return { visibility, readAs: kind, url: null, decidedBy, hint: ruling?.hint };
  return {
    visibility,
    readAs: kind,
    url: published.routes.urlOf(path),
    decidedBy: { ...decidedBy, url: addressDecider(published, path) },
  };
}

function addressDecider(published: Model, path: ProjectPath): Decider {
  const { routes, project } = published;
  const { config, configPath, pathFromConfig } = project;
  const file = routes.claimOf(path)?.statedIn;
  if (config.home && pathFromConfig(config.home) === path)
    return deciderOf(published, {
      reason: 'the config makes it the home page',
      stated: { file: configPath, words: 'home' },
    });
  if (file) return { rule: `${file} gives it that address`, file };
  const rival = routes.rivalOf(path);
  return {
    rule: rival
      ? `"${rival}" has the address without the suffix, until one of the two is renamed`
      : 'it follows from its path',
  };
}

function asPart({ model, published }: Explaining, path: ProjectPath): Verdict | undefined {
  const page = [...published.linking.documents.values()].find(
    (document) => document.path !== path && Object.hasOwn(document.included?.texts ?? {}, path),
  );
  if (!page) return undefined;
  const decider = { rule: `${page.path} includes it` };
  return {
    visibility: standingsOf(model).get(page.path)?.visibility ?? 'public',
    readAs: 'part',
    url: published.routes.urlOf(page.path),
    decidedBy: { visibility: decider, readAs: decider, url: decider },
  };
}

function asCopy({ routes }: Model, { path }: SiteFile): Verdict {
  const isStatic = !path.startsWith(GENERATED) && !path.startsWith(DISCOVERY_FOLDER);
  const rule = isStatic
    ? 'its generator or the config has it copied'
    : 'a published page, a skill or the config refers to it';
  return { visibility: 'public', readAs: 'file', url: routes.href(path), decidedBy: { visibility: { rule } } };
}

function asUnpublished(model: Model, path: ProjectPath): Verdict {
  const { project } = model;
  const nothing = { visibility: 'withheld', readAs: null, url: null } as const;
  const because = (rule: string): Verdict => ({ ...nothing, decidedBy: { visibility: { rule } } });
  const isPage = syntaxForFile(path) !== undefined;
  const ruling = rulingOn(project, path, isProse(path) ? 'text' : 'copy');
  if (ruling && (['withheld', 'unsure'].includes(ruling.effect) || (isPage && ruling.effect === 'no-page')))
    return { ...nothing, decidedBy: { visibility: deciderOf(model, ruling) }, hint: ruling.hint };
  if (project.files.kindOf(path) === 'missing') return because('there is no such file');
  const leftOut = leftOutOf(model).find(({ file }) => file === path);
  const refusal = leftOut && model.faults.find(({ file }) => file === path);
  if (refusal) return { ...because(`it is left out: ${refusal.message.replace(/\.$/, '')}`), hint: refusal.hint };
  if (leftOut) return because(`it is left out (${leftOut.reason})`);
  return {
    ...because('it is no document, and no picture or PDF that a page refers to'),
    hint: 'A link to it leads to its source at the remote, and is plain text where git knows of no remote on the web.',
  };
}
