import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Needs Chromium: `npm run test:browser` runs it.
    exclude: ['test/browser/**'],
    // Tests that play trials or start the command take seconds on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
