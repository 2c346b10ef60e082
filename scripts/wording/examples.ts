import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../integrations/core/package-info.ts';

export interface Example {
  text: string;
  /** The name of its file, less any number: a finding's code, a gate's id, or a name that starts with `clean`. */
  label: string;
}

const FOLDER = join(packageRoot, 'tests/fixtures/prose/training');

/** The model-labelled training sentences, one a line, in a fixed order. */
export function readExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((name) =>
      readFileSync(join(FOLDER, name), 'utf8')
        .split(/\r?\n/)
        .filter(Boolean)
        .map((text) => ({ text, label: name.replace(/(?:-\d+)?\.txt$/, '') })),
    );
}
