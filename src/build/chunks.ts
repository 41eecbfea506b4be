import type { Rolldown } from 'vite';
import { LANGUAGES } from '../core/language.ts';
import { type FirstScreen, idOf, rootsOf, SCREEN_NAMES, UNPACKER } from './first-screens.ts';

/**
 * Left alone, the bundler gives every shared module a file of its own, and each file costs bytes and a request. So a
 * module of a first screen goes in the last of these files that serves all the screens that import it.
 */
const FILES: Readonly<Record<string, readonly FirstScreen[]>> = {
  shell: SCREEN_NAMES,
  league: ['welcome', 'link', 'site', 'seen', 'kept'],
  table: ['link', 'site', 'seen', 'kept'],
  link: ['link', 'kept'],
  site: ['site', 'seen', 'kept'],
  stored: ['seen', 'kept'],
  welcome: ['welcome'],
  kept: ['kept'],
  arcade: ['hangman', 'scores'],
  hangman: ['hangman'],
  scores: ['scores'],
};

/** Where a file's module goes if the other part comes to use it later, so that it does not bring a whole screen. */
const BORROWED: Readonly<Record<string, string>> = {
  table: 'common',
  link: 'common',
  site: 'common',
  stored: 'of-stored',
  welcome: 'common',
  hangman: 'of-hangman',
  scores: 'of-scores',
};

/** Where it goes if it unpacks the site's file, which is then done while the table's code is still on its way. */
const UNPACKING: Readonly<Record<string, string>> = { table: 'common', site: 'unpacking' };

/** A backup or a printed board reaches from one part into the other on purpose, and only when asked. */
const PARTS = [
  { roots: rootsOf('welcome'), other: /\/src\/.*(arcade|hangman|scores)/ },
  { roots: [...rootsOf('hangman'), ...rootsOf('scores')], other: /\/src\/.*(league|association)/ },
];

/** The catalogues that share a file in each language, by their folders. The league's later screens have the rest. */
const TEXTS = {
  table: 'league',
  hangman: 'hangman',
  scores: 'scores',
  kept: 'kept',
  notes: 'notes',
  cup: 'cup.*',
  scorers: 'scorers',
  arcade: 'hangman-.+|score-.+|players',
  settings: 'settings|in-app',
  league: '.+',
};

function reachedFrom(roots: readonly string[], importsOf: (id: string) => readonly string[]): Set<string> {
  const found = new Set(roots);
  for (const id of found) for (const imported of importsOf(id)) found.add(imported);
  return found;
}

/** The file of each module that a first screen imports. */
function firstFiles(graph: Rolldown.ChunkingContext): Map<string, string | undefined> {
  const imports = (id: string): string[] => graph.getModuleInfo(id)?.importedIds ?? [];
  const needs = new Map(SCREEN_NAMES.map((screen) => [screen, reachedFrom(rootsOf(screen), imports)]));
  const usersOf = (id: string): FirstScreen[] => SCREEN_NAMES.filter((screen) => needs.get(screen)?.has(id));
  // The shell leads to every part.
  const laterImports = (id: string): string[] =>
    usersOf(id).length < needs.size ? (graph.getModuleInfo(id)?.dynamicallyImportedIds ?? []) : [];
  const used = PARTS.map(({ roots, other }) =>
    reachedFrom(roots, (id) => [...imports(id), ...laterImports(id)].filter((next) => !other.test(next))),
  );
  const unpacking = reachedFrom([idOf(UNPACKER)], imports);
  const fileOf = (id: string): string | undefined => {
    const users = usersOf(id);
    const file = Object.keys(FILES).findLast((name) => users.every((user) => FILES[name]?.includes(user)));
    if (unpacking.has(id)) return UNPACKING[file ?? ''] ?? file;
    return (used.every((modules) => modules.has(id)) && BORROWED[file ?? '']) || file;
  };
  return new Map([...needs.values()].flatMap((modules) => [...modules].map((id) => [id, fileOf(id)])));
}

function textsFile(id: string): string | undefined {
  const language = LANGUAGES.find((one) => id.endsWith(`/${one}.ts`));
  const texts = Object.entries(TEXTS).find(([, folders]) => new RegExp(`/i18n/(${folders})/`).test(id));
  return language && texts && `${texts[0]}-${language}`;
}

/** How the bundler is to gather modules into files. What is left goes by who imports it. */
export function chunking(): Rolldown.CodeSplittingOptions {
  let files: ReturnType<typeof firstFiles> | undefined;
  const name: Rolldown.CodeSplittingNameFunction = (id, graph) => {
    files ??= firstFiles(graph);
    return files.get(id) ?? textsFile(id);
  };
  return {
    includeDependenciesRecursively: false,
    groups: [
      { name, debugName: 'screens' },
      { name: 'after', test: /after-first-screen/, includeDependenciesRecursively: true },
      { name: 'kit', test: /ui[\\/]kit[\\/]/, minShareCount: 6 },
    ],
  };
}
