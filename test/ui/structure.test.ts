import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name));

/** A folder may import only those before it. The files beside them, which put the screen together, come last. */
const LEAGUE_FOLDERS = [
  'widgets',
  'scorers',
  'import',
  'setup',
  'share',
  'viewer',
  'association',
  'table',
  'rounds',
  'season',
  'cup',
  'files',
];

function rankOf(path) {
  const [folder, ...rest] = relative('src/ui/league', path).split(sep);
  if (folder === '..') return -1;
  return rest.length === 0 ? LEAGUE_FOLDERS.length : LEAGUE_FOLDERS.indexOf(folder);
}

test('imports between the league’s folders point one way', () => {
  const backwards = filesIn('src/ui/league').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/'(\.\.?\/[^']+)'/g)]
      .filter(([, path]) => rankOf(join(dirname(file), path)) > rankOf(file))
      .map(([, path]) => `${file}: ${path}`),
  );
  expect(backwards).toEqual([]);
});

test('every module can be imported with no browser and no app', async () => {
  const modules = ['state', 'platform', 'ui'].flatMap((folder) => filesIn(join('src', folder)));
  const failures = [];
  for (const file of modules.filter((name) => !/(worker|sw)\.ts$/.test(name)))
    await import(join(process.cwd(), file)).catch((error) => failures.push(`${file}: ${error.message}`));
  expect(failures).toEqual([]);
});

test('no class is defined in two style sheets, where the screen loaded last would restyle the other', () => {
  const classes = readdirSync('src/ui', { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .flatMap((name) => [...new Set(readFileSync(join('src/ui', name), 'utf8').match(/^\.[\w-]+(?= \{$)/gm))]);
  expect(classes.filter((name, at) => classes.indexOf(name) !== at)).toEqual([]);
});
