import { version } from '../package-info.ts';
import type { Adapter, AdapterContext, Source } from './adapter.ts';

interface DocumentFormat {
  /** Names the format, as in `documentation.<id>`. */
  id: string;
  /** From 0, not this format, to 1. */
  confidence(source: Source, context: AdapterContext): number;
  ingest: Adapter['ingest'];
}

/** A built-in format as an adapter. */
export function documentAdapter({ id, confidence, ingest }: DocumentFormat): Adapter {
  return {
    manifest: {
      adapter_id: `documentation.${id}`,
      version,
      adapter_type: 'documentation',
      input_kinds: ['file'],
      output_artifact_types: ['document'],
      required_capabilities: ['filesystem-read'],
      side_effects: [],
      determinism: 'deterministic',
    },
    probe(source, context) {
      const score = confidence(source, context);
      return { can_handle: score > 0, confidence: score, detected_type: id };
    },
    ingest,
  };
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}
