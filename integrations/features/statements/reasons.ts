import type { Span } from '../../core/span.ts';

/** Why a whole file has no statements. */
export type FileReason =
  | 'skill or agent instructions'
  | 'template'
  | 'licence'
  | 'housekeeping'
  | 'blog'
  | 'proposed change'
  | 'outside specs.paths';

/** Why a key word is in no statement. */
export type Reason =
  | FileReason
  | 'code'
  | 'comment'
  | 'front matter'
  | 'markup'
  | 'heading'
  | 'quotation'
  | 'deleted text'
  | 'informative text'
  | 'adopting sentence'
  | 'outside a requirement'
  | 'ordinary word';

export interface SetAside {
  span: Span;
  reason: Reason;
}
