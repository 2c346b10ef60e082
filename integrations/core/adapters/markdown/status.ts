import type { Span } from '../../model/span.ts';
import { STATUS_GROUPS, type Status } from '../../model/status.ts';

export function readStatus(written: string, span: Span): Status {
  const text = written.trim();
  return { text, group: STATUS_GROUPS.find((group) => text.toLowerCase().startsWith(group)), span };
}
