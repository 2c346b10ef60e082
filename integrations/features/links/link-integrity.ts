import { memoize } from '../../core/collections.ts';
import { folderOf, isUnder } from '../../core/discover/paths.ts';
import { defineGate } from '../../core/gates/gate.ts';
import type { Document } from '../../core/model/document.ts';
import type { Problem } from '../../core/model/finding.ts';
import type { Model } from '../../core/model/model.ts';
import type { NavEntry } from '../../core/model/presentation.ts';
import { FILE_START } from '../../core/span.ts';
import { didYouMean, shortlister } from '../../core/text.ts';
import { specPathOf } from '../spec-folder/index.ts';
import { configMoves } from './config-moves.ts';
import { followMoves, type Reference } from './follow-moves.ts';
import { targetProblem } from './target-problem.ts';

export const linkIntegrity = defineGate({
  id: 'link-integrity',
  severity: 'error',
  summary: 'Every link, image and relation reaches its target.',
  rationale: 'A dead link strands the reader, and usually means that a document moved or was never written.',
  codes: {
    'link-missing-file':
      'The path names no file. A warning for a placeholder, for a path that holds only from a skill’s root, and for a path that starts with `/`. Not reported in a template.',
    'link-broken-anchor':
      'The file exists, but has no heading or element with that id. A warning if the page has a placeholder, whose content may hold it.',
    'link-unknown-id':
      'A relation names an id that no document defines, or a cross-reference of Sphinx a label, a term or a need. The latter is a warning where a directive that was not read, or another project, may define it.',
    'link-unpublished':
      'A warning: the target is ignored by git (on a generator’s page, even if no build has written it yet), lies outside the repository or a sparse checkout, or is an image outside the project.',
    'link-moved':
      'A warning: since its page moved, a relative link reaches another file than it did. Under `fix`, also a path in the config that has moved.',
    'link-orphan': 'A warning: no other document leads to this spec in `spec_path`.',
    'link-external': 'A warning, only with `--external`: a web address fails or does not answer.',
    'link-not-checked':
      'A warning, only with `--external`: the server asks for fewer requests, so the address was not checked.',
  },
  foundInPart: ['link-moved'],
  examples: {
    failing: { 'README.md': '# Shop\n\nSee [billing](biling.md).\n', 'billing.md': '# Billing\n' },
    passing: { 'README.md': '# Shop\n\nSee [billing](billing.md).\n', 'billing.md': '# Billing\n' },
  },
  async *check(model) {
    yield* linkProblems(model);
    yield* relationProblems(model);
    yield* orphans(model);
    // Reading the history would slow every save.
    if (!model.project.options.previewing) yield* divertedLinks(model);
    if (model.project.options.repairing) yield* configMoves(model);
    if (model.project.options.external) yield* await webProblems(model);
  },
});

// The links of a generated text have no place in a file that the author could repair.
const written = ({ documents }: Model): Document[] => documents.filter(({ generated }) => !generated);

function* linkProblems(model: Model): Generator<Problem> {
  for (const document of written(model)) {
    for (const { href, role, span } of document.links) {
      // The xref gate has these.
      if (role === 'xref' && document.markup) continue;
      const problem = targetProblem(
        model,
        { document, href, span, noun: role === 'image' ? 'image' : 'link' },
        model.resolveLink(document, href),
      );
      if (problem) yield problem;
    }
  }
}

function* relationProblems(model: Model): Generator<Problem> {
  for (const { document, relation, target } of model.graph.stated) {
    const { target: href, span, tentative } = relation;
    // A relation that is read from a link is reported as that link, so one typo gives one finding.
    const isLink = document.links.some(
      (link) => link.href === href && link.span.start < span.end && span.start < link.span.end,
    );
    if (isLink || model.evidence?.externalOf(href)) continue;
    const problem = target
      ? targetProblem(model, { document, href, span, noun: 'relation' }, target)
      : unknownId(model, document, href);
    if (problem) yield { ...problem, span, severity: tentative ? 'warning' : problem.severity };
  }
}

/** Links that lead somewhere, but not where they did. For `fix`, also the dead xrefs, which another gate reports. */
function* divertedLinks(model: Model): Generator<Problem> {
  for (const document of written(model)) {
    const paths = document.relations.filter(({ target }) => !model.ids.resolve(target, document));
    for (const { href, span, role } of [
      ...document.links,
      ...paths.map(({ target, span }) => ({ href: target, span, role: 'link' })),
    ]) {
      const target = model.resolveLink(document, href);
      const isRepairedHere = model.project.options.repairing && role === 'xref' && document.markup;
      if (target.kind === 'missing' && !isRepairedHere) continue;
      const reference: Reference = { document, href, span, noun: 'link' };
      const moved = followMoves(model, reference, target);
      if (!moved) continue;
      const message = `Before a move, "${href}" reached the file that is now ${moved.path}.`;
      const hint = `Write "${moved.address}".`;
      yield {
        code: 'link-moved',
        subject: href,
        severity: 'warning',
        file: document.path,
        span,
        message,
        hint,
        fix: moved.edits,
      };
    }
  }
}

const idShortlist = memoize(({ all }: Model['ids']) => shortlister(all.map(({ definition }) => definition.id)));

function unknownId({ ids }: Model, document: Document, id: string): Omit<Problem, 'span'> {
  const holders = ids.definitionsOf(id).map((defined) => defined.document.path);
  const common = { code: 'link-unknown-id', subject: id, file: document.path };
  if (holders.length)
    return {
      ...common,
      message: `The relation "${id}" is ambiguous: it is defined in ${holders.slice(0, 3).join(' and ')}.`,
      hint: 'Use the path of the one you mean.',
    };
  const suggestion = didYouMean(id, idShortlist(ids)(id));
  return {
    ...common,
    message: `The relation "${id}" names no id or file of this project.`,
    hint: `${suggestion}Use a defined id, or a path relative to this file.`,
  };
}

/** OpenSpec, Kiro and Spec Kit give each spec a folder, and keep no index that links to it. */
const FOUND_BY_PLACE = /(^|\/)specs\/.+\/(spec|requirements|bugfix)\.md$/;

const pathsIn = (entries: readonly NavEntry[] = []): (string | undefined)[] =>
  entries.flatMap(({ path, children }) => [path, ...pathsIn(children)]);

function* orphans(model: Model): Generator<Problem> {
  const { documents, routes, project, graph, ids, presentation } = model;
  // The author's own table of contents leads to a page as a link does.
  const listed = new Set(pathsIn(presentation?.plan?.entries));
  const unreached = new Set(
    documents.filter(
      ({ kind, path }) =>
        kind === 'spec' && isUnder(specPathOf(project), path) && routes.indexOf(folderOf(path)) !== path,
    ),
  );
  for (const document of documents) {
    if (unreached.size === 0) return;
    const linked = document.links
      .map(({ href }) => model.resolveLink(document, href))
      .flatMap((target) => (target.kind === 'document' ? [target.document] : []));
    const related = graph
      .edgesFrom(document)
      .flatMap(({ to, term, derived }) => (derived && term !== 'dc:hasPart' ? [] : [to]));
    for (const reached of [...linked, ...related, ...ids.mentionsIn(document).map((mention) => mention.document)]) {
      if (reached !== document) unreached.delete(reached);
    }
  }
  if (documents.length === 1) return;
  for (const { path, title, titleHeading } of unreached) {
    if (listed.has(path) || FOUND_BY_PLACE.test(path)) continue;
    const hint = 'Link to it from the README of its folder, or from a spec that depends on it.';
    yield {
      code: 'link-orphan',
      subject: title,
      severity: 'warning',
      file: path,
      span: titleHeading?.span ?? FILE_START,
      message: `No other document links to the spec "${title}".`,
      hint,
    };
  }
}

async function webProblems(model: Model): Promise<Problem[]> {
  const links = written(model).flatMap(({ path, links }) =>
    links
      .filter(({ href }) => /^https?:/i.test(href) && URL.canParse(href))
      .map(({ href, span }) => ({ file: path, span, url: href.replace(/#.*/, '') })),
  );
  const { checkWebLinks } = await import('./web-links.ts');
  const failures = await checkWebLinks(links.map(({ url }) => url));
  return links.flatMap(({ file, span, url }): Problem[] => {
    const failure = failures.get(url);
    if (!failure) return [];
    const [code, hint] = failure.isUnchecked
      ? ['link-not-checked', 'Run the check again later. Addresses that have answered are not asked again for a day.']
      : ['link-external', 'Open it to see whether it has moved, then correct or remove the link.'];
    return [{ code, subject: url, severity: 'warning', file, span, message: `${url} ${failure.reason}.`, hint }];
  });
}
