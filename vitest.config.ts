import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/scratch-space.ts',
    include: ['tests/**/*.test.ts'],
    // The limits only catch a hang; speed is measured by the benchmark.
    testTimeout: 240_000,
    hookTimeout: 300_000,
    isolate: false,
    // The project's own site shows these results beside its requirements.
    reporters: ['default', ['junit', { outputFile: 'test-results/junit.xml' }]],
    maxWorkers: 2,
  },
});
