import type { Finding } from '../../core/model/finding.ts';

// Lines are left out, since typing above a finding moves it without making it new.
const identityOf = ({ file, code, message }: Finding): string => `${file}\0${code}\0${message}`;

/** The findings of `these` that `those` lacks, counting repeats. */
function lacking(these: readonly Finding[], those: readonly Finding[]): Finding[] {
  const counts = new Map<string, number>();
  for (const finding of those) counts.set(identityOf(finding), (counts.get(identityOf(finding)) ?? 0) + 1);
  return these.filter((finding) => {
    const left = counts.get(identityOf(finding)) ?? 0;
    counts.set(identityOf(finding), left - 1);
    return left <= 0;
  });
}

/** One line for each finding that a save brought or resolved. */
export function describeChanges(before: readonly Finding[], after: readonly Finding[]): string[] {
  return [
    ...lacking(before, after).map(({ file, message }) => `resolved  ${file}  ${message}`),
    ...lacking(after, before).map(
      ({ severity, file, line, column, message, hint }) =>
        `new ${severity}  ${file}:${line}:${column}  ${message} ${hint}`,
    ),
  ];
}
