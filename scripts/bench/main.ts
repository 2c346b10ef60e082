import { mkdirSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { note, print } from '../terminal.ts';
import { benchBuilds } from './builds.ts';
import { type Corpus, writeCorpus } from './corpus.ts';
import { benchHook } from './hook.ts';
import { measureRun, median, repeated } from './measure.ts';
import { benchPreview } from './previews.ts';
import { compiledCli, docsOf, specfolio, starlight } from './tools.ts';

const sizes = (list: string): number[] =>
  list
    .split(',')
    .map(Number)
    .filter((size) => size > 0);

const flags = new Command('bench')
  .description('Measure specfolio beside Starlight, on the same files.')
  .option('--builds <sizes>', 'page counts to build with both tools, or 0', sizes, [30, 300, 3000])
  .option('--preview <sizes>', 'page counts to preview with both tools, or 0', sizes, [1000])
  .option('--growth <sizes>', 'page counts to build with specfolio alone, or 0', sizes, [1000, 10_000])
  .option('--validate <dir>', 'also time "validate" on this folder')
  .option('--from <dir>', 'repeat this folder’s skills, or its Markdown, instead of generating text')
  .option('--runs <count>', 'runs of each measure', Number, 3)
  .option('--peer-runs <count>', 'runs of Starlight’s builds above 1,000 pages, which take minutes each', Number, 1)
  .option('--scratch <dir>', 'where Starlight and the corpora go', join(tmpdir(), 'specfolio-bench'))
  .addHelpText('after', '\nExample:\n  ./scripts/run bench --builds 30,300 --preview 0 --growth 0')
  .parse()
  .opts<{
    builds: number[];
    preview: number[];
    growth: number[];
    validate?: string;
    from?: string;
    runs: number;
    peerRuns: number;
    scratch: string;
  }>();

const scratch = resolve(flags.scratch);
mkdirSync(scratch, { recursive: true });
const [ours, peer] = [specfolio(scratch), starlight(scratch)];

function corpusOf(pages: number): Corpus {
  const corpus = writeCorpus(docsOf(scratch), pages, flags.from);
  note(`${pages} pages, ${(corpus.bytes / 1e6).toFixed(1)} MB of Markdown`);
  return corpus;
}

function row(measure: string, unit: string, own: number, other?: number): void {
  const show = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  print(
    `| ${measure} | ${show(own)} | ${other === undefined ? '' : show(other)} | ${other === undefined ? '' : (own / other).toFixed(3)} |`,
  );
}

async function timeValidate(dir: string): Promise<number> {
  return median(
    await repeated(flags.runs, async () => (await measureRun(ours, [compiledCli, 'validate', dir])).seconds),
  );
}

print(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}; medians of ${flags.runs}.\n`);
print(`| Measure | specfolio | ${peer.name} | Ratio |\n|---|---|---|---|`);

for (const [index, pages] of flags.builds.entries()) {
  const corpus = corpusOf(pages);
  const own = await benchBuilds(ours, corpus, flags.runs);
  const other = await benchBuilds(peer, corpus, pages > 1000 ? flags.peerRuns : flags.runs);
  row(`Cold build, ${pages} pages`, 's', own.cold, other.cold);
  row(`Build after one edit, ${pages} pages`, 's', own.afterEdit, other.afterEdit);
  row(`Peak memory, ${pages} pages`, 'MB', own.memory, other.memory);
  row(`Output, ${pages} pages`, 'MB', own.output, other.output);
  row(`validate against the cold build, ${pages} pages`, 's', await timeValidate(corpus.dir), other.cold);
  if (index === 0 && flags.validate)
    row(
      `validate on the named folder against the cold build, ${pages} pages`,
      's',
      await timeValidate(resolve(flags.validate)),
      other.cold,
    );
}

for (const pages of flags.preview) {
  const corpus = corpusOf(pages);
  const [own, other] = [await benchPreview(ours, corpus, flags.runs), await benchPreview(peer, corpus, flags.runs)];
  row(`Preview: first page, ${pages} pages`, 's', own.firstPage, other.firstPage);
  row(`Preview: save to updated page, ${pages} pages`, 's', own.save, other.save);
}

for (const pages of flags.growth) {
  const { cold, memory, output } = await benchBuilds(ours, corpusOf(pages), 1);
  row(`Growth: cold build, ${pages} pages`, 's', cold);
  row(`Growth: peak memory, ${pages} pages`, 'MB', memory);
  row(`Growth: output, ${pages} pages`, 'MB', output);
}

const { hookMs, nodeMs } = await benchHook(compiledCli, 21);
row('Caller-marker hook, beyond starting Node', 'ms', hookMs - nodeMs);
