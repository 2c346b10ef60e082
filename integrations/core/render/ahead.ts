import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Batch, batchesOf, claim, type Claims, claimsFor, isClaimed } from '../claims.ts';
import type { Document } from '../model/document.ts';
import { BATCHES_PER_THREAD, takePool, threadsFor } from '../threads.ts';
import type { BodyPlan } from './body-html.ts';
import {
  type Answer,
  type Delivery,
  keyOf,
  type Oracle,
  type Order,
  type Products,
  type Question,
  runJob,
  type TreeJob,
} from './tree-job.ts';

/** Fewer bytes of bodies are made before one more thread has loaded its code and warmed up. */
const BYTES_PER_THREAD = 6_000_000;
/** How many bodies' worth it costs to write a tree as Markdown, and to parse a text whose tree was not kept. */
const [MARKDOWN_WEIGHT, PARSE_WEIGHT] = [0.5, 1.5];
/** More would wait for the main thread, which lays out every page. */
const MOST_THREADS = 3;

/** What a build will ask of one document's tree. */
export interface Wanted extends Pick<TreeJob, 'markdown' | 'kept' | 'wantsMarkdown'> {
  document: Document;
  plans: BodyPlan[];
  oracle: Oracle;
}

interface Made {
  html?: string;
  markdown?: string;
}

const promised = new WeakMap<BodyPlan | Document, () => Promise<Made | undefined>>();

/** A plan's body or a document's Markdown, once. Where there is none, the caller makes it, and meets any fault itself. */
export async function madeAhead(subject: BodyPlan | Document): Promise<Made | undefined> {
  const take = promised.get(subject);
  promised.delete(subject);
  return take?.();
}

/**
 * Has threads work through the list, where it is long enough to repay them. The main thread does a job itself if it needs
 * one that nobody has begun, and rather than wait. The script exports `render`, which takes a batch of them.
 */
export function workAhead(list: readonly Wanted[], filename: string): void {
  const claims = claimsFor(list.length);
  const deliveries = sendOrders(list, claims, filename);
  let next = 0;
  const results = new Map<number, Promise<Products | undefined>>();

  const tryHere = (index: number): Promise<unknown> | undefined => {
    const wanted = list[index];
    if (!wanted || !claim(claims, index)) return undefined;
    const result = runJob(jobOf(wanted), wanted.oracle).catch(() => undefined);
    results.set(index, result);
    return result;
  };

  async function productsOf(index: number): Promise<Products | undefined> {
    await tryHere(index);
    const delivery = results.has(index) ? undefined : deliveries.get(index);
    while (delivery && !delivery.hasArrived) {
      // Replies come in only between turns of the event loop.
      await setImmediate();
      if (delivery.hasArrived) break;
      while (next < list.length && isClaimed(claims, next)) next++;
      await (next < list.length ? tryHere(next) : delivery.products);
    }
    return delivery?.products ?? results.get(index);
  }

  for (const [index, { document, plans, wantsMarkdown }] of list.entries()) {
    for (const [at, plan] of plans.entries())
      promised.set(plan, async () => ({ html: release((await productsOf(index))?.bodies, at) }));
    if (wantsMarkdown) promised.set(document, () => productsOf(index));
  }
}

/** So that a build holds no body after its page is written. */
function release(bodies: (string | undefined)[] | undefined, at: number): string | undefined {
  return bodies?.splice(at, 1, undefined)[0];
}

function jobOf({ document: { text, syntax, title }, plans, markdown, kept, wantsMarkdown }: Wanted): TreeJob {
  return {
    text,
    syntax,
    title,
    markdown,
    kept,
    wantsMarkdown,
    bodies: plans.map((plan) => ({ ...plan, text: undefined })),
  };
}

interface Expected {
  hasArrived: boolean;
  products: Promise<Products | undefined>;
}

function sendOrders(list: readonly Wanted[], claims: Claims, filename: string): Map<number, Expected> {
  const sent = new Map<number, Expected>();
  const weightOf = ({ document, plans, kept, wantsMarkdown }: Wanted): number =>
    document.text.length *
    (Number(plans.length > 0) + (wantsMarkdown ? MARKDOWN_WEIGHT : 0) + (kept ? 0 : PARSE_WEIGHT));
  const bytes = list.reduce((sum, wanted) => sum + weightOf(wanted), 0);
  const count = Math.min(threadsFor(Math.min(MOST_THREADS, bytes / BYTES_PER_THREAD)), list.length);
  const pool = takePool(count);
  if (!pool) return sent;

  /** The interface text that bodies have asked for so far. */
  const texts = new Set(['Link to this section', 'Table']);
  const orderOf = (wanted: Wanted): Order => ({
    job: jobOf(wanted),
    answers: new Map(questionsOf(wanted, texts).map((one) => [keyOf(one), answerOf(wanted.oracle, one)])),
  });
  const checked = ({ oracle }: Wanted, delivery: Delivery | undefined): Products | undefined => {
    for (const [[name, about]] of delivery?.assumed ?? []) if (name === 'translate') texts.add(about);
    const holds = delivery?.assumed.every(([one, answer]) => isDeepStrictEqual(answerOf(oracle, one), answer));
    return holds ? delivery : undefined;
  };

  const unsent = batchesOf(list, ({ document }) => document.text.length).values();
  const sending = Array.from({ length: pool.options.maxThreads * BATCHES_PER_THREAD }, async () => {
    for (const entries of unsent) {
      const free = entries.filter(([index]) => !isClaimed(claims, index));
      if (free.length === 0) continue;
      const batch: Batch<Order> = { claims, jobs: new Map(free.map(([index, wanted]) => [index, orderOf(wanted)])) };
      const reply = pool.run(batch, { filename, name: 'render' }) as Promise<Map<number, Delivery | undefined>>;
      const arrivals = free.map(async ([index, wanted]) => {
        const products = reply.then((deliveries) => checked(wanted, deliveries.get(index))).catch(() => undefined);
        const expected: Expected = { hasArrived: false, products };
        sent.set(index, expected);
        await products;
        expected.hasArrived = true;
      });
      await Promise.all(arrivals);
    }
  });
  void Promise.all(sending).then(() => pool.destroy());
  return sent;
}

function questionsOf({ document, plans, wantsMarkdown }: Wanted, texts: Iterable<string>): Question[] {
  const { links, unshown = [] } = document;
  const forMarkdown = wantsMarkdown ? links.map((link): Question => ['readdress', link]) : [];
  if (plans.length === 0) return forMarkdown;
  return [
    ...forMarkdown,
    ...links.map((link): Question => ['resolve', link]),
    ...unshown.map(({ span }): Question => ['sourceUrl', span.start]),
    ...Array.from(texts, (text): Question => ['translate', text]),
  ];
}

function answerOf(oracle: Oracle, [name, about]: Question): Answer {
  if (name === 'translate') return oracle.translate(about);
  return name === 'sourceUrl' ? oracle.sourceUrl(about) : oracle[name](about);
}
