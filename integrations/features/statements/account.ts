import { firstWhere, groupBy, memoize, memoizePair } from '../../core/collections.ts';
import type { Document } from '../../core/model/document.ts';
import type { Model } from '../../core/model/model.ts';
import type { KeyWordAccount } from '../../core/model/statement.ts';
import { contains, type Span } from '../../core/span.ts';
import { html } from '../../core/syntax/html/index.ts';
import { syntaxOf } from '../../core/syntax/index.ts';
import { runsOf, Within } from '../../core/syntax/prose.ts';
import { filesAside } from './files-aside.ts';
import { occurrencesIn } from './key-words.ts';
import type { Reason } from './reasons.ts';

type Fate = Reason | 'read';

const filesAsideIn = memoize(({ project, documents }: Model) => filesAside(project, documents));

/** One fate for each key word in the source. They are counted apart from the reading, so that it cannot lose one. */
const fatesIn = memoizePair((model: Model, document: Document): Fate[] => {
  const { text, normative, statements = [], definitions, codeBlocks, diagrams, comments } = document;
  const places = occurrencesIn(text, normative?.anyCase);
  if (places.length === 0) return [];
  const requirements = definitions.filter((each) => each.class !== 'decision' && each.standing === 'in-force');
  const isInRequirement = (at: number): boolean => requirements.some(({ span }) => contains(span, at));
  const whole = filesAsideIn(model)(document);
  if (whole) return places.map(() => whole);

  const fates = new Map<number, Fate>();
  const claim = ({ start, end }: Span, fate: Fate): void => {
    for (let index = firstWhere(places, (place) => place >= start), at; (at = places[index] ?? end) < end; index++)
      if (!fates.has(at)) fates.set(at, fate === 'heading' && isInRequirement(at) ? 'read' : fate);
  };
  for (const { keyWords } of statements) for (const { span } of keyWords) claim(span, 'read');
  for (const { span } of comments) claim(span, 'comment');
  for (const span of [...codeBlocks, ...diagrams.map((diagram) => diagram.span)]) claim(span, 'code');
  for (const { span, reason } of normative?.setAside ?? []) claim(span, reason);
  // An HTML page marks its requirements itself, and has no statements.
  if (syntaxOf(document) === html)
    for (const run of document.prose.flatMap((block) => runsOf(block))) {
      if (run.within & Within.code) claim(run, 'code');
      else if (run.within & Within.deletion) claim(run, 'deleted text');
      else claim(run, isInRequirement(run.start) ? 'read' : 'outside a requirement');
    }
  if (fates.size < places.length) {
    const head = syntaxOf(document).readHead(text, model.project.config.limits.yaml_aliases);
    claim(head.span, 'front matter');
  }
  // What is left is in no text that a reader sees: an attribute, an address, an expression.
  return places.map((at) => fates.get(at) ?? 'markup');
});

/** Where the key words of some of a model's documents went; by default, of all (REQ-READ-006). */
export function keyWordAccountOf(model: Model, documents = model.documents): KeyWordAccount {
  const fates = documents.flatMap((document) => fatesIn(model, document));
  const byFate = groupBy(fates, (fate) => fate);
  const setAside = Array.from(byFate, ([reason, { length: count }]) => ({ reason, count }))
    .filter(({ reason }) => reason !== 'read')
    .sort((a, b) => b.count - a.count);
  return { found: fates.length, read: byFate.get('read')?.length ?? 0, setAside };
}
