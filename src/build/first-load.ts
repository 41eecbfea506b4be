import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES, pickLanguage } from '../core/language.ts';

/** The screens that a visit can begin on, by the first segment of the route. */
const PARTS = ['league', 'hangman', 'scores'];

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
];

type Chunk = Rolldown.OutputChunk;

/** What each part needs beyond the entry's own files: its code and styles, and its texts in each language. */
function filesByPart(chunks: readonly Chunk[], entry: Chunk): Record<string, Record<string, string[]>> {
  const holding = (path: string): Chunk[] =>
    chunks.filter((chunk) => chunk.moduleIds.some((id) => id.endsWith(path)));
  const withImports = (roots: readonly Chunk[]): Chunk[] => {
    const found = new Set(roots);
    for (const { imports } of found)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return [...found];
  };
  const filesOf = (needed: readonly Chunk[]): string[] =>
    needed.flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]);
  const inEntry = filesOf(withImports([entry]));

  return Object.fromEntries(
    PARTS.map((part) => {
      const code = withImports([entry, ...holding(`/${part}-part.tsx`)]);
      const catalogues = code
        .flatMap((chunk) => chunk.moduleIds)
        .flatMap((id) => id.match(/\/i18n\/\w+\/(?=index)/) ?? []);
      const known = [...inEntry, ...filesOf(code)];
      const texts = LANGUAGES.map((language) => [
        language,
        filesOf(withImports(catalogues.flatMap((folder) => holding(`${folder}${language}.ts`)))).filter(
          (file) => !known.includes(file),
        ),
      ]);
      return [
        part,
        { code: filesOf(code).filter((file) => !inEntry.includes(file)), ...Object.fromEntries(texts) },
      ];
    }),
  );
}

/** Runs while the entry downloads, so the route's chunks and texts cost no round trip of their own. */
function bootScript(files: object): string {
  return `{
let saved; try { saved = JSON.parse(localStorage.salao) } catch {}
const dark = saved?.theme === 'dark' || (saved?.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
document.documentElement.dataset.theme = dark ? 'dark' : 'light';
const files = ${JSON.stringify(files)};
const part = files[location.hash.split(/[/?]/)[1]] ?? files.league;
const language = (${pickLanguage})(saved?.language, navigator.language);
for (const href of [...part.code, ...part[language]]) {
const link = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
document.head.append(Object.assign(document.createElement('link'), link, { href, crossOrigin: '' }));
}}`.replace(/\s*\n\s*/g, '');
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Adds to index.html the script that preloads the first screen, and a Content Security Policy that allows no other. */
export function firstLoad(): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {}, chunk: entry }) {
        if (!entry) return html;
        const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
        const script = bootScript(filesByPart(chunks, entry));
        const policy = [...POLICY, `script-src 'self' 'sha256-${await sha256(script)}'`].join('; ');
        const csp = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
        // After the entry, which is the largest file and must start first; before the stylesheet, which would hold it back.
        return html
          .replace('</title>', (end) => end + csp)
          .replace('</script>', (end) => `${end}<script>${script}</script>`);
      },
    },
  };
}
