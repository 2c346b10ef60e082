import type { Finding } from '../../core/model/finding.ts';

/** What the preview tells an open page, when it connects and after each save. */
export interface PreviewState {
  /** Changes with each reading of the project. */
  revision: string;
  /** The page's source file, where it has one. */
  file?: string;
  findings: Omit<Finding, 'fix' | 'excerpt'>[];
  /** Why the project could not be read again, such as a broken config. The page shown is the last good one. */
  problem?: string;
  /** The page's new address, if its file was renamed. */
  movedTo?: string;
}
