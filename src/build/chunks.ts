import { normalizePath, type Rolldown } from 'vite';
import { LANGUAGES } from '../core/language.ts';
import { type FirstScreen, rootsOf, SCREEN_NAMES } from './first-screens.ts';

/**
 * Left alone, the bundler gives every shared module a file of its own, and each file costs bytes and a request. So a
 * module of a first screen goes in the last of these files that serves all the screens that import it.
 */
const FILES: Readonly<Record<string, readonly FirstScreen[]>> = {
  shell: SCREEN_NAMES,
  league: ['welcome', 'link', 'site', 'kept'],
  table: ['link', 'site', 'kept'],
  link: ['link', 'kept'],
  site: ['site', 'kept'],
  welcome: ['welcome'],
  kept: ['kept'],
  arcade: ['hangman', 'scores'],
  hangman: ['hangman'],
  scores: ['scores'],
};

/** The arcade's later screens use these too, and must not get the league's table with them. */
const COMMON =
  /(valibot|crc-32)\/|\/(formats\/schema|core\/(initials|colours)|kit\/(busy|one-at-a-time))\.ts$/;

/** The catalogues that share a file in each language, by their folders. The league's later screens have the rest. */
const TEXTS = {
  table: 'league|summary',
  welcome: 'welcome',
  hangman: 'hangman',
  scores: 'scores',
  kept: 'kept',
  cup: 'cup.*',
  scorers: 'scorers',
  arcade: 'hangman-.+|score-.+|players',
  settings: 'settings|in-app',
  league: '.+',
};

function modulesOf(screen: FirstScreen, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(rootsOf(screen));
  for (const id of found)
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

let needs: ReadonlyMap<FirstScreen, Set<string>> | undefined;

function fileOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  if (COMMON.test(normalizePath(id))) return 'common';
  needs ??= new Map(SCREEN_NAMES.map((screen) => [screen, modulesOf(screen, graph)]));
  const users = SCREEN_NAMES.filter((screen) => needs?.get(screen)?.has(id));
  if (users.length > 0)
    return Object.keys(FILES).findLast((file) => users.every((user) => FILES[file]?.includes(user)));
  const language = LANGUAGES.find((one) => id.endsWith(`/${one}.ts`));
  const texts = Object.entries(TEXTS).find(([, folders]) => new RegExp(`/i18n/(${folders})/`).test(id));
  return language && texts && `${texts[0]}-${language}`;
}

export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: fileOf, debugName: 'files' },
    { name: 'kit', test: /ui[\\/]kit[\\/]/, minShareCount: 6 },
  ],
};
