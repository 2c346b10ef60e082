import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/** Where a write to an absolute path lands, even if the file, its folders or a link's target do not exist yet. */
export function landingOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const place = join(landingOf(dirname(path)), basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  return landingOf(appendPath(dirname(place), readlinkSync(place)));
}

/** Unlike `resolve`, keeps `..`, which the system applies only after it has followed a link. */
export function appendPath(folder: string, path: string): string {
  return isAbsolute(path) ? path : folder + sep + path;
}

/** Whether a path is the folder or lies below it. Letter case is ignored where file systems usually ignore it. */
export function holds(folder: string, path: string): boolean {
  const fold = (text: string): string => {
    const closed = join(text, sep).normalize('NFC');
    return process.platform === 'linux' ? closed : closed.toLowerCase();
  };
  return fold(path).startsWith(fold(folder));
}
