import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/seeded.ts'], testTimeout: 60_000 },
});
