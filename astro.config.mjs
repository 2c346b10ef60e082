import { defineConfig } from 'astro/config';
import specfolio from './integrations/astro/index.ts';

export default defineConfig({ srcDir: './site', outDir: './_site', integrations: [specfolio({ strict: true })] });
