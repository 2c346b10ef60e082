import { defineCollection } from 'astro:content';
import { collectionConfigs } from 'virtual:specfolio';

export const collections = {
  skills: defineCollection(collectionConfigs.skills),
  adrs: defineCollection(collectionConfigs.adrs),
  specs: defineCollection(collectionConfigs.specs),
  pages: defineCollection(collectionConfigs.pages),
};
