import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { pickLanguage } from '../core/language.ts';
import { boot, type Plan } from './boot.ts';
import { chunksOf, codeOf, neededByAll, SCREEN_NAMES, textsOf, weekendCode } from './first-screens.ts';
import { rewritingFor, takeScripts } from './inline-scripts.ts';

type Chunk = Rolldown.OutputChunk;

const POLICY = [
  "default-src 'none'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** Where index.html has room for the policy, the boot script and the shell. */
const PLACE = '<!-- first load -->';

/** Has Chrome compile a script in one go, and a file while it arrives. Otherwise each function is compiled while someone waits for it. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const stylesOf = (chunk: Chunk): string[] => [...(chunk.viteMetadata?.importedCss ?? [])];

function bootScript(chunks: readonly Chunk[], inPage: readonly Chunk[], isPublished: boolean): string {
  const files: string[] = [];
  const placeOf = (file: Plan['files'][number]): number => {
    const spelt = JSON.stringify(file);
    return files.includes(spelt) ? files.indexOf(spelt) : files.push(spelt) - 1;
  };
  const screens = SCREEN_NAMES.map((screen) => {
    // The largest first, since a request may have to wait for a free connection.
    const code = codeOf(screen, chunks)
      .filter((chunk) => !inPage.includes(chunk))
      .sort((a, b) => b.code.length - a.code.length);
    const styled = code.flatMap((chunk) => [chunk.fileName, ...stylesOf(chunk)]);
    // The site may turn out to publish a table, and the welcome has one connection to spare for it.
    const ahead = screen === 'welcome' ? codeOf('site', chunks).flatMap(stylesOf) : [];
    return [screen, [...styled, ...textsOf(code, chunks), ...ahead].map(placeOf)];
  });
  const plan: Plan = {
    files: files.map((spelt) => JSON.parse(spelt)),
    screens: Object.fromEntries(screens),
    isPublished,
  };
  return minifySync('boot.js', `(${boot})(${JSON.stringify(plan)}, ${pickLanguage})`, {
    compress: { target: 'es2020' },
  }).code;
}

function takeStyles(shell: Chunk, bundle: Rolldown.OutputBundle): string {
  const names = stylesOf(shell);
  const styles = names.map((name) => (bundle[name]?.type === 'asset' ? bundle[name].source : '')).join('');
  shell.viteMetadata?.importedCss.clear();
  for (const name of names) delete bundle[name];
  return styles;
}

function shellOf(bundle: Rolldown.OutputBundle): Chunk {
  const shell = chunksOf(bundle).find(({ isEntry }) => isEntry);
  if (!shell) throw new Error('The bundle has no entry.');
  return shell;
}

/** Puts the boot script and the shell in index.html, under a Content Security Policy that allows no other inline code. */
export function firstLoad(): Plugin[] {
  let styles = '';
  let rewriting = '';
  let isPublished = false;
  function writePage(bundle: Rolldown.OutputBundle): void {
    const page = bundle['index.html'];
    if (page?.type !== 'asset') throw new Error('The bundle has no page.');
    const chunks = chunksOf(bundle);
    const inPage = neededByAll(chunks);
    const start = bootScript(chunks, inPage, isPublished);
    const shell = COMPILE_AT_ONCE + takeScripts(inPage, bundle);
    for (const chunk of weekendCode(chunks)) chunk.code = COMPILE_AT_ONCE + chunk.code;
    const policy = [
      ...POLICY,
      `script-src 'self' ${[start, shell].map(hash).join(' ')}`,
      `style-src 'self' ${hash(styles)}`,
    ];
    const tags = [
      `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
      `<script>${start}</script>`,
      `<style>${styles}</style>`,
      `<script type="module">${shell}</script>`,
    ];
    const lines = String(page.source).split('\n');
    page.source = lines
      // Vite's own tags for what is now in the page.
      .filter((line) => !inPage.some(({ fileName }) => line.includes(fileName)))
      .map((line) => line.trim())
      .join('\n')
      .replace(PLACE, () => tags.join(''));
  }
  return [
    {
      name: 'first-load:styles',
      apply: 'build',
      // Beside index.html, the shell's relative paths hold in the page too.
      config: () => ({ build: { rolldownOptions: { output: { entryFileNames: 'shell-[hash].js' } } } }),
      // Before anything is made to link to them.
      generateBundle: {
        order: 'pre',
        handler(_, bundle) {
          styles = takeStyles(shellOf(bundle), bundle);
        },
      },
    },
    {
      name: 'first-load:page',
      apply: 'build',
      configResolved({ publicDir }) {
        isPublished = existsSync(join(publicDir, 'publicada.liga'));
      },
      renderChunk(_code, _chunk, _options, { chunks }) {
        rewriting ||= rewritingFor(neededByAll(Object.values(chunks)));
      },
      // Caches keep a file for as long as it keeps its name.
      augmentChunkHash: () => rewriting,
      generateBundle: { order: 'post', handler: (_, bundle) => writePage(bundle) },
    },
  ];
}
