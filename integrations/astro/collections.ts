import type { Loader } from 'astro/loaders';
import { type CollectionName, collectionOf, entryOf, entrySchemas } from '../core/model/entry-schemas.ts';
import { sharedSession } from './shared-session.ts';

function loader(name: CollectionName): Loader {
  return {
    name: `specfolio-${name}`,
    async load({ store, parseData }) {
      const { model } = sharedSession().site.analysis;
      store.clear();
      for (const document of model.documents.filter((document) => collectionOf(document) === name)) {
        const id = document.path;
        store.set({ id, data: await parseData({ id, data: entryOf(model, document) }) });
      }
    },
  };
}

const collection = <Name extends CollectionName>(name: Name) => ({ loader: loader(name), schema: entrySchemas[name] });

/** The arguments of `defineCollection` for `skills`, `adrs`, `specs` and `pages`. */
export const collectionConfigs = {
  skills: collection('skills'),
  adrs: collection('adrs'),
  specs: collection('specs'),
  pages: collection('pages'),
};
