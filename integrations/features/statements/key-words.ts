import type { Level } from '../../core/model/statement.ts';
import { matchesIn } from '../../core/text.ts';

const LEVEL_OF: Record<string, Level> = {
  MUST: 'must',
  SHALL: 'must',
  REQUIRED: 'must',
  'MUST NOT': 'must-not',
  'SHALL NOT': 'must-not',
  SHOULD: 'should',
  RECOMMENDED: 'should',
  'SHOULD NOT': 'should-not',
  'NOT RECOMMENDED': 'should-not',
  MAY: 'may',
  OPTIONAL: 'may',
};
const STRENGTH: Record<Level, number> = { must: 3, 'must-not': 3, should: 2, 'should-not': 2, may: 1 };

/** A quick test that spares most texts any further work. */
export const MAY_HOLD_KEY_WORD = /MUST|SHALL|SHOULD|REQUIRED|RECOMMENDED|MAY|OPTIONAL/;
/** `NOT REQUIRED` is no key word, and is matched so that its second word does not pass for one. */
const KEY_WORD =
  /(?<!\w)(?:(?:MUST|SHALL|SHOULD)(?:\s+NOT)?|(?:NOT\s+)?RECOMMENDED|(?:(?:NOT|not)\s+)?REQUIRED|MAY|OPTIONAL)(?!\w)/g;
const IN_ANY_CASE = new RegExp(KEY_WORD.source, 'gi');
/** In a source, underscores around a word are emphasis, and between words they make a name. */
const OCCURRENCE = new RegExp(
  String.raw`(?:${MAY_HOLD_KEY_WORD.source})(?<![A-Za-z\d]_*(?:${MAY_HOLD_KEY_WORD.source}))(?!_*[A-Za-z\d])`,
  'g',
);
const OCCURRENCE_IN_ANY_CASE = new RegExp(OCCURRENCE.source, 'gi');

/** Where each word that could be a key word starts, whatever surrounds it. */
export function occurrencesIn(source: string, anyCase = false): number[] {
  return matchesIn(source, anyCase ? OCCURRENCE_IN_ANY_CASE : OCCURRENCE).map(({ index }) => index);
}

export interface KeyWordAt {
  text: string;
  level: Level;
  from: number;
  to: number;
}

export function keyWordsIn(text: string, anyCase = false): KeyWordAt[] {
  return matchesIn(text, anyCase ? IN_ANY_CASE : KEY_WORD).flatMap(({ 0: written, index }) => {
    const words = written.replace(/\s+/, ' ');
    const level = LEVEL_OF[words.toUpperCase()];
    const word = level && { text: words, level, from: index, to: index + written.length };
    return word && !isOrdinary(text, word) ? [word] : [];
  });
}

/** A date demands nothing, and nor in lower case do "the required fields" and "a must-have". */
function isOrdinary(text: string, { text: word, from, to }: KeyWordAt): boolean {
  const [before, after] = [text.slice(Math.max(0, from - 30), from), text.slice(to, to + 30)];
  if (/^may$/i.test(word) && /^\s+\d/.test(after)) return true;
  if (MAY_HOLD_KEY_WORD.test(word)) return false;
  if (word === 'May') return /\w\s+$/.test(before);
  if (/^(?:must|shall|should|may)/i.test(word)) return after.startsWith('-');
  const isAlone = before.trim() === '' && /^\s*(?:$|[.,:;])/.test(after);
  return !isAlone && !/\b(?:is|are|be)\s+(?:(?:\w+ly|also)\s+)?$/i.test(before);
}

const NO_SUBJECT = /(?:^|\s)(?:the|an?|each|every|as|of|to|from|for|than|words?|level)\s+$/i;
const NO_VERB = /^(?:and|or|is|are|was|has|means|becomes|counts|in|on|to|as|for|of|with|from|outside|that|which)$/;

/** Whether a key word stands between a subject and a verb, rather than being talked about. */
export function isUsedAsVerb(text: string, from: number, to: number): boolean {
  const next = /^(?:\s+NOT)?(?::\s*$|\s+(\p{Ll}+))/u.exec(text.slice(to, to + 40));
  return next !== null && !NO_VERB.test(next[1] ?? '') && !NO_SUBJECT.test(text.slice(Math.max(0, from - 12), from));
}

/** The first of the strongest. */
export function strongestOf<Word extends { level: Level }>(words: readonly Word[]): Word | undefined {
  return words.reduce<Word | undefined>(
    (best, word) => (best && STRENGTH[best.level] >= STRENGTH[word.level] ? best : word),
    undefined,
  );
}

const SOURCE_OF_KEY_WORDS = /\bRFC[\s-]*(?:2119|8174)\b|\bBCP[\s-]*14\b/i;
const ADOPTING = /\bkey[\s-]?words?\b|\binterpreted\b|\b(?:normative|requirement) (?:language|levels?|terms)\b/i;

/** Whether a sentence says what the key words mean, and so demands nothing itself. */
export function adoptsKeyWords(sentence: string): boolean {
  const [namesSource, isAdopting] = [SOURCE_OF_KEY_WORDS.test(sentence), ADOPTING.test(sentence)];
  if (!namesSource && !isAdopting) return false;
  const words = keyWordsIn(sentence);
  if (new Set(words.map(({ text }) => text)).size > 4) return true;
  if (!namesSource || words.some(({ from, to }) => isUsedAsVerb(sentence, from, to))) return false;
  return isAdopting || words.length > 2;
}

const ANY_CASE =
  /\b(?:do not|need not|don't|may not) (?:always )?(?:appear|be(?: written)?) in (?:all )?(?:upper[- ]?case|capitals)|\b(?:regardless|irrespective) of (?:their |letter )?(?:case|capitali[sz]ation)|\bin (?:any|either) (?:letter )?case\b(?!,)|\bcase[- ]insensitive|\bwhether (?:or not )?[^.]{0,40}\b(?:(?:upper|lower)[- ]?case|capital)|\blower[- ]?case\b[^.]{0,40}\b(?:too|as well|also|alike|same (?:meaning|force))\b|\balso\b[^.]{0,40}\blower[- ]?case|\bupper(?:[- ]?case)? (?:or|and) (?:in )?lower[- ]?case/i;
const UPPER_CASE_ONLY =
  /\bonly when\b|\b(?:ordinary|normal|natural|plain|usual) (?:English|meaning|sense|language)|\b(?:not|non-?) ?(?:normative|bind)/i;

/** Whether a paragraph about the key words says that they bind in lower case too. */
export function declaresAnyCase(paragraph: string): boolean {
  const isAboutThem =
    SOURCE_OF_KEY_WORDS.test(paragraph) ||
    (/\bkey[\s-]?words\b/i.test(paragraph) && /["“]must["”,]|\bbind|\bnormative/i.test(paragraph));
  return isAboutThem && ANY_CASE.test(paragraph) && !UPPER_CASE_ONLY.test(paragraph);
}
