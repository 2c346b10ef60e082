import type { Document } from '../model/document.ts';
import type { Address } from '../model/shown.ts';
import { syntaxOf } from '../syntax/index.ts';
import { type KeptTree, type SafeTrees, safeTreesOf } from '../syntax/safe-trees.ts';
import type { ParseSettings, Readdress } from '../syntax/syntax.ts';
import { markdownOfTree } from '../syntax/to-markdown/index.ts';
import { type Answers, bodyHtml, type BodyPlan } from './body-html.ts';

/** What only the main thread knows. */
export type Oracle = Required<Pick<Answers, 'resolve' | 'translate' | 'sourceUrl'>> & { readdress: Readdress };
export type Question = { [Name in keyof Oracle]: [Name, Parameters<Oracle[Name]>[0]] }[keyof Oracle];
export type Answer = Address | string | undefined;

/** All that is made from one parse of a document, as plain data. */
export interface TreeJob extends Pick<Document, 'text' | 'syntax' | 'title'> {
  markdown: ParseSettings;
  kept?: KeptTree;
  bodies: Omit<BodyPlan, 'text'>[];
  wantsMarkdown: boolean;
}

export interface Products {
  bodies: string[];
  markdown?: string;
}

/** A job for a thread, with the answers that it is expected to need. */
export interface Order {
  job: TreeJob;
  answers: Map<string, Answer>;
}

/** It holds only if each answer that had to be assumed proves right. */
export interface Delivery extends Products {
  assumed: [Question, Answer][];
}

export function keyOf([name, about]: Question): string {
  if (typeof about !== 'object') return `${name} ${about}`;
  return `${name} ${about.role} ${name === 'resolve' && 'takesTitle' in about && !!about.takesTitle} ${about.href}`;
}

/** Nothing where the text as it is written says the same as the tree, and so serves better. */
export function markdownOf(
  trees: SafeTrees,
  source: Pick<Document, 'syntax' | 'title'>,
  readdress: Readdress,
): string | undefined {
  if (syntaxOf(source).toMarkdown && !trees.hasDialect) return undefined;
  return markdownOfTree(trees.take(), source.title, readdress);
}

export async function runJob(job: TreeJob, { readdress, ...answers }: Oracle): Promise<Products> {
  const { text } = job;
  const trees = await safeTreesOf(job, job.kept);
  const bodies: string[] = [];
  for (const plan of job.bodies)
    bodies.push(await bodyHtml({ ...plan, text }, { ...answers, rehypePlugins: [] }, trees.take()));
  return { bodies, markdown: job.wantsMarkdown ? markdownOf(trees, job, readdress) : undefined };
}

/** What a thread does. */
export async function fillOrder({ job, answers }: Order): Promise<Delivery> {
  const assumed: Delivery['assumed'] = [];
  const ask = <Given extends Answer>(question: Question, usual: Given): Given => {
    const key = keyOf(question);
    if (!answers.has(key)) {
      answers.set(key, usual);
      assumed.push([question, usual]);
    }
    return answers.get(key) as Given;
  };
  const products = await runJob(job, {
    resolve: (link) => ask<Address>(['resolve', link], {}),
    translate: (text) => ask(['translate', text], text),
    sourceUrl: (offset) => ask<string | undefined>(['sourceUrl', offset], undefined),
    readdress: (link) => ask<string | undefined>(['readdress', link], undefined),
  });
  return { ...products, assumed };
}
