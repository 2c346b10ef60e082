import type { Output } from './output.ts';

export const glossary: Output = { name: 'glossary' };
