import type { Adapter } from '../adapter.ts';
import { skillMarkdown } from './skill-markdown.ts';
import { spawner } from './spawner.ts';

export const skillAdapters: Adapter[] = [skillMarkdown, spawner];
