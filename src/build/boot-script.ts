import type { Rolldown } from 'vite';
import { LANGUAGES, pickLanguage } from '../core/language.ts';

/** The screens that a visit can begin on, by the first segment of the route. */
const PARTS = ['league', 'hangman', 'scores'];

type Chunk = Rolldown.OutputChunk;

/** What each part needs: its code and styles, and its texts in each language. */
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

  return Object.fromEntries(
    PARTS.map((part) => {
      const code = withImports([entry, ...holding(`/${part}-part.tsx`)]);
      const catalogues = code
        .flatMap((chunk) => chunk.moduleIds)
        .flatMap((id) => id.match(/\/i18n\/[\w-]+\/(?=index)/) ?? []);
      const known = filesOf(code);
      const texts = LANGUAGES.map((language) => [
        language,
        filesOf(withImports(catalogues.flatMap((folder) => holding(`${folder}${language}.ts`)))).filter(
          (file) => !known.includes(file),
        ),
      ]);
      return [part, { code: known, ...Object.fromEntries(texts) }];
    }),
  );
}

/** Runs first in the page: it starts at once every download that the route needs, and then sets the theme. */
export function bootScript(chunks: readonly Chunk[], entry: Chunk): string {
  const files = filesByPart(chunks, entry);
  return `{
const files = ${JSON.stringify(files)};
const part = files[location.hash.split(/[/?]/)[1]] ?? files.league;
const preload = (href) => {
const link = href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: href.endsWith('.css') ? 'style' : 'fetch' };
document.head.append(Object.assign(document.createElement('link'), link, { href, crossOrigin: '' }));
};
part.code.forEach(preload);
let saved; try { saved = JSON.parse(localStorage.salao) } catch {}
part[(${pickLanguage})(saved?.language, navigator.language)].forEach(preload);
if (part === files.hangman) preload('frutas.txt');
const dark = saved?.theme === 'dark' || (saved?.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}`.replace(/\s*\n\s*/g, '');
}
