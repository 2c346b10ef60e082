import { dirname, posix, resolve } from 'node:path';
import { UsageError } from '../../integrations/core/usage-error.ts';
import { appendPath, holds, landingOf } from './real-path.ts';
import { configsAbove, readSettings, type Settings, settingsAt } from './settings.ts';
import { isEdit, isForeign, pathOf, type ToolCall } from './tool-call.ts';

/** An edit, as one project that opted in sees it. */
export interface Edit {
  settings: Settings;
  /** Where the write lands. A foreign path stays as it is, with `/`. */
  file: string;
  isSpec: boolean;
}

/** The edit in each project that it concerns, nearest first. Throws where a project opted in and the edit is unclear. */
export async function editsOf(call: ToolCall): Promise<Edit[]> {
  if (!isEdit(call)) return [];
  const path = pathOf(call);
  const written = path?.replaceAll('\\', '/');
  const places = path && written && !isForeign(path) ? placesOf(written, resolve(call.cwd)) : undefined;
  if (Array.isArray(places)) return editsAt(places, resolve(call.cwd));

  const settings = await settingsAt(call.cwd);
  if (!settings) return [];
  if (places) throw places;
  if (!written) throw new UsageError(call.flaw ?? 'the input names no file in "tool_input.file_path"');
  // No such file can be looked up here, so the names of its folders decide.
  const file = posix.normalize(written);
  const folders = posix.join('/', settings.specPath, '/').toLowerCase();
  return [{ settings, file, isSpec: file.toLowerCase().includes(folders) }];
}

/** Every place that a path may mean: editors apply `..` to the text, and the system after following links. */
function placesOf(path: string, cwd: string): string[] | Error {
  const plain = resolve(cwd, path);
  try {
    return [...new Set([landingOf(plain), landingOf(appendPath(cwd, path)), plain])];
  } catch (error) {
    return error as Error;
  }
}

async function editsAt(places: string[], cwd: string): Promise<Edit[]> {
  const [file = ''] = places;
  const configs = new Set([...places.map((place) => dirname(place)), cwd].flatMap(configsAbove));
  const edits: Edit[] = [];
  for (const config of configs) {
    // A broken config must stay open to repair.
    if (places.includes(landingOf(config))) continue;
    const settings = await readSettings(config);
    if (!settings) continue;
    const reaches = (folder: string): boolean =>
      [folder, landingOf(folder)].some((form) => places.some((place) => holds(form, place)));
    const isSpec = reaches(settings.specFolder);
    if (isSpec || reaches(settings.home)) edits.push({ settings, file, isSpec });
  }
  return edits;
}
