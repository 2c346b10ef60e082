import { type FSWatcher, watch } from 'node:fs';
import { resolve } from 'node:path';
import { folderOf } from '../../core/discover/paths.ts';
import type { Model } from '../../core/model/model.ts';

/** Watches folders and not files, so that an editor that saves by rename is seen too. */
export class FolderWatcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Watches exactly the folders that a model was read from. Returns whether any is new, and so may have changed unseen. */
  follow({ project, vocabulary, evidence }: Model): boolean {
    // Test results are usually ignored by git, so the search for documents passes them by.
    const results = [...(evidence?.artifacts ?? []), ...(evidence?.unknowns ?? [])].map(({ path }) => path);
    const above = [project.configPath, vocabulary?.file ?? '', ...results].map(folderOf);
    const wanted = new Set([...project.files.folders, ...above].map((folder) => resolve(project.dir ?? '.', folder)));
    for (const folder of this.#watchers.keys()) if (!wanted.has(folder)) this.#forget(folder);
    const fresh = [...wanted].filter((folder) => !this.#watchers.has(folder));
    return fresh.filter((folder) => this.#watch(folder)).length > 0;
  }

  close(): void {
    for (const folder of this.#watchers.keys()) this.#forget(folder);
  }

  #watch(folder: string): boolean {
    try {
      const watcher = watch(folder, (event, name) => {
        // A folder that is removed and made again needs a new watcher.
        if (event === 'rename' && name) this.#forget(resolve(folder, name));
        if (!name || !/(\.sw[a-p]|~)$|^\.#|^\.git$/.test(name)) this.#onChange();
      });
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#forget(folder)),
      );
      return true;
    } catch (error) {
      if (['ENOENT', 'ENOTDIR', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
      throw error;
    }
  }

  #forget(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
