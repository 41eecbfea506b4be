import { posix, resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { LANGUAGES, type Language } from '../core/language.ts';

const LEAGUE = 'ui/league/league-part.tsx';
export const UNPACKER = 'formats/league/parse-file.ts';
const SITE = [LEAGUE, 'ui/league/seen-screen.tsx', UNPACKER, 'state/league/checked-teams.ts'];
const STORED = ['formats/stored/teams.ts', 'ui/league/table/table-notes.tsx', 'ui/league/other-tab.tsx'];
const SAVING = ['ui/league/rounds/rounds-tab.tsx', 'ui/league/next-steps.tsx'];

/**
 * The screens that a visit can begin on, each with the modules that are imported on demand on the way to its first
 * paint. Whatever those import is found by the build.
 */
const FIRST_SCREENS = {
  welcome: [LEAGUE, 'ui/league/welcome.tsx'],
  link: [LEAGUE, 'ui/league/link-screen.tsx'],
  site: SITE,
  seen: [...SITE, ...STORED],
  kept: [LEAGUE, ...STORED, 'ui/league/kept-screen.tsx', 'formats/stored/league.ts'],
  hangman: ['ui/hangman/hangman-part.tsx'],
  scores: ['ui/scores/scores-part.tsx'],
};

export type FirstScreen = keyof typeof FIRST_SCREENS;

export const SCREEN_NAMES = Object.keys(FIRST_SCREENS) as FirstScreen[];

type Chunk = Pick<Rolldown.OutputChunk, 'fileName' | 'imports' | 'facadeModuleId' | 'moduleIds' | 'isEntry'>;

export function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((output) => output.type === 'chunk');
}

function withImports<One extends Chunk>(roots: readonly One[], chunks: readonly One[]): One[] {
  const found = new Set(roots);
  for (const { imports } of found)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}

export const idOf = (path: string): string => normalizePath(resolve('src', path));

/** The page, what its texts import, and the modules that a screen imports on demand. */
export function rootsOf(screen: FirstScreen): string[] {
  return ['../index.html', 'i18n/plural.ts', ...FIRST_SCREENS[screen]].map(idOf);
}

function holds(chunk: Chunk, id: string): boolean {
  return chunk.facadeModuleId === id || chunk.moduleIds.includes(id);
}

function codeFrom<One extends Chunk>(ids: readonly string[], chunks: readonly One[]): One[] {
  const roots = ids.flatMap((id) => {
    const holders = chunks.filter((chunk) => holds(chunk, id));
    if (holders.length === 0) throw new Error(`first-screens.ts names ${id}, which is not in the bundle.`);
    return holders;
  });
  return withImports(roots, chunks);
}

/** The chunks that a screen cannot be drawn without, but for its texts. */
export function codeOf<One extends Chunk>(screen: FirstScreen, chunks: readonly One[]): One[] {
  return codeFrom(rootsOf(screen), chunks);
}

/** The chunks that show a table, from wherever it comes, and that save a round. */
export function weekendCode<One extends Chunk>(chunks: readonly One[]): One[] {
  return codeFrom([...(['link', 'site', 'kept'] as const).flatMap(rootsOf), ...SAVING.map(idOf)], chunks);
}

/** The bundler's runtime and the shell, in the order that they must run. */
export function neededByAll<One extends Chunk>(chunks: readonly One[]): One[] {
  const needs = SCREEN_NAMES.map((screen) => codeOf(screen, chunks));
  return chunks
    .filter((chunk) => needs.every((code) => code.includes(chunk)))
    .sort((a, b) => Number(a.isEntry) - Number(b.isEntry));
}

/** The files with the texts of each catalogue in `code`, which has its languages beside it, unless they are in the code. */
export function textsOf(code: readonly Chunk[], chunks: readonly Chunk[]): Record<Language, string>[] {
  const fileOf = (path: string): string | undefined => chunks.find((chunk) => holds(chunk, path))?.fileName;
  return code
    .flatMap(({ moduleIds }) => moduleIds.filter((id) => !moduleIds.includes(`${posix.dirname(id)}/en.ts`)))
    .filter((id) => /\/src\/i18n\/[^/]+\/index\.ts$/.test(id))
    .map(
      (id) =>
        Object.fromEntries(
          LANGUAGES.map((language) => [language, fileOf(`${posix.dirname(id)}/${language}.ts`)]),
        ) as Record<Language, string>,
    );
}
