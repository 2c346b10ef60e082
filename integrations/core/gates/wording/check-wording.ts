import { cached } from '../../cache.ts';
import { groupBy, memoize, uniqueBy } from '../../collections.ts';
import { isUnder } from '../../discover/paths.ts';
import { sha256 } from '../../hash.ts';
import type { Document } from '../../model/document.ts';
import type { GateId, Problem } from '../../model/finding.ts';
import type { Model } from '../../model/model.ts';
import { type ProseMatch, searchProse, visibleText, Within } from '../../model/prose.ts';
import { LineIndex } from '../../model/span.ts';
import { version } from '../../package-info.ts';
import { collapseSpace, truncate } from '../../text.ts';
import { type Gate, isOptedIn, NOT_OPTED_IN } from '../gate.ts';
import { type Patterns, patternsFor, phrasePatterns } from './patterns.ts';

/** One kind of remark that does not belong in a spec. */
export interface Remark extends Patterns {
  code: string;
  /** Completes "the text …". */
  fault: string;
  hint: string;
  /** Weaker signs, which warn only in a sentence that sets no rule or condition. */
  cues: RegExp[];
}

interface Hit extends ProseMatch {
  remark: Remark;
  tier: (typeof TIERS)[number];
}

const TIERS = ['error', 'warning', 'cues'] as const;
const SENTENCE_BREAK = /[.!?]\s+\S|[。！？]\s*\S/;
const SETS_A_RULE =
  /\b(?:shall|must|should|may|when(?:ever)?|while|if|unless|I want)\b|^\s*(?:given|then|and|scenario|requirement)\b|場合|とき|なければならない|てはならない|ものとする|こと\s*$/i;

// A link's text is usually the title of something else.
const EXEMPT =
  Within.code | Within.quotation | Within.aside | Within.insertion | Within.deletion | Within.link | Within.header;
const QUOTED =
  /"[^"]{1,300}"|“[^”]{1,300}”|‘[^’]{1,300}’|(?<!\w)'[^']{1,300}'(?!\w)|「[^」]{1,300}」|『[^』]{1,300}』/g;

/** The logic of a gate that looks for remarks in the prose of specs. `setting` holds the project's own phrases. */
export function checkWording(
  id: GateId,
  remarks: Remark[],
  setting: 'declarative_form' | 'what_only',
): Pick<Gate, 'skip' | 'check'> {
  return {
    skip(model) {
      if (!isOptedIn(model, id)) return NOT_OPTED_IN;
      return specsOf(model).length ? undefined : `No spec lies under "${model.project.specPath || '.'}".`;
    },
    async *check(model, cache) {
      const { config, options } = model.project;
      const own = config[setting];
      const listed: Remark = {
        code: `${id}-phrase`,
        fault: `breaks a rule under "${setting}" in the config`,
        hint: 'Reword the sentence, or move it out of the spec.',
        error: phrasePatterns(own.error),
        warning: phrasePatterns(own.warning),
        cues: [],
      };
      const exempt = [QUOTED, ...phrasePatterns(own.allow)];
      const settings = sha256(JSON.stringify([version, own, config.markdown, options.allowCode]));
      for (const document of specsOf(model)) {
        const key = `${id}:${settings}:${document.path}:${digestOf(document)}`;
        yield* await cached(cache, key, () => problemsIn(document, [listed, ...remarks], exempt));
      }
    },
  };
}

const digestOf = memoize(({ text }: Document) => sha256(text));

function specsOf({ documents, project: { specPath } }: Model): Document[] {
  // A project that is itself the folder of specs, or lies within it, has a spec path of `''` or some `..`.
  const folder = /^(\.\.\/?)*$/.test(specPath) ? '' : specPath;
  return documents.filter(
    ({ path, kind, generated }) => isUnder(folder, path) && !generated && (kind === 'spec' || kind === 'page'),
  );
}

/** At most one problem per sentence, the surest. */
function problemsIn(document: Document, remarks: Remark[], exempt: RegExp[]): Problem[] {
  // Most blocks of a spec are one rule each, and need no search for cues.
  const loose = {
    ...document,
    prose: document.prose.filter(({ text }) => SENTENCE_BREAK.test(text) || !SETS_A_RULE.test(text)),
  };
  const couldMatch = patternsFor(document.text);
  const hits = TIERS.flatMap((tier) =>
    remarks.flatMap((remark) =>
      remark[tier].filter(couldMatch).flatMap((pattern) =>
        Array.from(searchProse(tier === 'cues' ? loose : document, pattern, EXEMPT), (found): Hit => ({
          ...found,
          remark,
          tier,
        })),
      ),
    ),
  );
  return Array.from(groupBy(hits, ({ block }) => block)).flatMap(([block, inBlock]) => {
    const text = visibleText(block, EXEMPT);
    const masked = exempt.reduce((rest, pattern) => rest.replace(pattern, (found) => '\0'.repeat(found.length)), text);
    const sentences = new LineIndex(text.replaceAll('\n', ' ').replace(/[.!?](?=\s)|[。！？]/g, '\n'));
    const sentenceOf = ({ match }: Hit): number => sentences.positionOf(match.index).line;
    const open = inBlock.filter(({ match }) => masked[match.index] !== '\0');
    const surest = uniqueBy(open, sentenceOf).filter(
      (hit) => hit.tier !== 'cues' || !SETS_A_RULE.test(sentences.lineText(sentenceOf(hit))),
    );
    return surest.map(({ remark: { code, fault, hint }, tier, span, match }): Problem => {
      const phrase = truncate(collapseSpace(block.text.slice(match.index, match.index + match[0].length)), 80);
      const message = `"${phrase}" ${tier === 'error' ? 'shows' : 'suggests'} that the text ${fault}.`;
      return { code, severity: tier === 'error' ? 'error' : 'warning', file: document.path, span, message, hint };
    });
  });
}
