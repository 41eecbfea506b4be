import { fileURLToPath } from 'node:url';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { TARGET } from './src/build/browsers.ts';
import { chunking } from './src/build/chunks.ts';
import { inlineIcons } from './src/build/icons.ts';
import { lazyImports } from './src/build/lazy-imports.ts';
import { linkPreview } from './src/build/link-preview.ts';
import { manifest } from './src/build/manifest.ts';
import { firstLoad } from './src/build/page.ts';

/** It shows that modules load with no browser, so no other test may have made one up. */
const ALONE = 'test/ui/structure.test.ts';

export default defineConfig({
  // With hash routes, relative paths let the same build work under any sub-path.
  base: './',
  // Like a static host, the local server must say that a missing publicada.liga is missing.
  appType: 'mpa',
  resolve: {
    alias: [
      // A module is never split between files. As a second one, it holds only the reader that a member needs.
      {
        find: 'fflate/browser',
        replacement: `${fileURLToPath(import.meta.resolve('fflate/browser'))}?reader`,
      },
    ],
  },
  // Preact's own `h` is in every page anyway, so the automatic runtime would be a second way to make an element.
  oxc: {
    jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' },
    jsxInject: "import { Fragment as JsxFragment, h as jsxElement } from 'preact'",
  },
  build: {
    target: TARGET,
    // The boot script preloads the first screen, and later ones come from the offline cache.
    modulePreload: false,
    assetsInlineLimit: 0,
    // A first screen names a hundred files, so each is only the shortest hash that the bundler allows.
    rolldownOptions: {
      preserveEntrySignatures: false,
      optimization: { inlineConst: true },
      output: {
        hashCharacters: 'base36',
        chunkFileNames: 'assets/[hash:7].js',
        assetFileNames: 'assets/[hash:7][extname]',
        codeSplitting: chunking(),
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    inlineIcons(),
    lazyImports(),
    firstLoad(),
    linkPreview(process.env.SITE_URL),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform/worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,txt,svg,png,woff2}'],
        rollupFormat: 'iife',
        target: TARGET,
      },
      includeManifestIcons: false,
      manifest,
    }),
  ],
  test: {
    setupFiles: ['test/seeded.ts'],
    testTimeout: 60_000,
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    projects: [
      // Loading the modules again for each file costs more than most files' tests.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: [ALONE], isolate: false },
      },
      { extends: true, test: { name: 'alone', include: [ALONE] } },
    ],
  },
});
