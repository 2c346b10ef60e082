import { appendFileSync } from 'node:fs';
import type { Corpus } from './corpus.ts';
import { measureRun, median, outputMegabytes, repeated } from './measure.ts';
import type { Tool } from './tools.ts';

export interface BuildFigures {
  cold: number;
  afterEdit: number;
  memory: number;
  output: number;
}

export async function benchBuilds(tool: Tool, corpus: Corpus, runs: number): Promise<BuildFigures> {
  const cold = await repeated(runs, () => {
    tool.clean();
    return measureRun(tool, tool.build);
  });
  const output = outputMegabytes(tool.out);
  const edited = await repeated(runs, (run) => {
    appendFileSync(corpus.edited.file, `\nEdit ${run} for ${tool.name}.\n`);
    return measureRun(tool, tool.build);
  });
  return {
    cold: median(cold.map(({ seconds }) => seconds)),
    afterEdit: median(edited.map(({ seconds }) => seconds)),
    memory: median(cold.map(({ megabytes }) => megabytes)),
    output,
  };
}
