export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Keeps the first item of each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** The index of the first item that passes a test which all later ones pass too, or the length. It halves the list. */
export function firstWhere<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as Item, middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Orders by code unit, so that the result never depends on the locale (REQ-SITE-003). */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A key under which `step-2` sorts before `Step-10`, in any locale. */
export function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

export function sortBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ item }) => item);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Computes once per subject. Subjects are immutable, so a result cannot go stale. */
export function memoize<Subject extends object, Result>(compute: (subject: Subject) => Result) {
  const results = new WeakMap<Subject, Result>();
  return (subject: Subject): Result => {
    if (!results.has(subject)) results.set(subject, compute(subject));
    return results.get(subject) as Result;
  };
}

/** Computes once per pair of subjects, such as a model and one of its documents. */
export function memoizePair<First extends object, Second extends object, Result>(
  compute: (first: First, second: Second) => Result,
) {
  const byFirst = memoize((first: First) => memoize((second: Second) => compute(first, second)));
  return (first: First, second: Second): Result => byFirst(first)(second);
}

/** Computes at the first call. For an `import()` that every file would repeat, since Node resolves it anew each time. */
export function once<Result>(compute: () => Result): () => Result {
  let held: { result: Result } | undefined;
  return () => (held ??= { result: compute() }).result;
}

/** Computes once per key, for as long as fewer than `most` other keys have come since. */
export function recentResults<Result>(most: number): (key: string, compute: () => Result) => Result {
  const results = new Map<string, Result>();
  return (key, compute) => {
    if (!results.has(key)) results.set(key, compute());
    const result = results.get(key) as Result;
    if (results.size > most) results.delete(results.keys().next().value ?? key);
    return result;
  };
}
