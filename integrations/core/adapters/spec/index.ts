import type { Adapter } from '../adapter.ts';
import { decision } from './decision/adapter.ts';
import { feature } from './feature.ts';
import { openSpec } from './openspec.ts';
import { spec } from './spec.ts';

export const specAdapters: Adapter[] = [decision, openSpec, feature, spec];
