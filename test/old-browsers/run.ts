// Fails if dist/, libraries included, uses what Chrome 109, Firefox 115 or iOS 15.4 lacks: npx tsx test/old-browsers/run.ts
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../browser/site';
import { readScript } from './scripts';
import { readStyles } from './styles';

/** Why each thing that may be missing does no harm. */
const HARMLESS = Object.values({
  'Only a mouse or Windows uses it': ['cursor', 'resize', 'forced-color-adjust', '@media (forced-colors)'],
  'It is only a polish': [
    '-webkit-tap-highlight-color',
    'overscroll-behavior',
    'scrollbar-width',
    'text-wrap',
    'content-visibility',
    'contain-intrinsic-block-size',
  ],
  'Only flex boxes ignore it, before iOS 15.6': [
    'align-content: start',
    'align-content: end',
    'place-content: start',
  ],
  'An iPhone prints with its own margins': ['@page'],
  'Salão looks first': ['.setConsumer()', '.createWritable()', '.exitFullscreen()', 'ClipboardItem'],
  'The library looks first': [
    '.moveBefore()',
    'Symbol.dispose',
    'Error.captureStackTrace',
    '.captureStackTrace()',
    'DecompressionStream',
    '.toBase64()',
  ],
}).flat();

const isHarmless = (feature) => HARMLESS.some((name) => feature === name || feature.startsWith(`${name}: `));

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const polyfilled = [...readFileSync('src/core/polyfills/methods.ts', 'utf8').matchAll(/\/([\w-]+)';/g)].map(
  ([, name]) => camelCase(name),
);

const scripts = new Map();
const styles = new Map();
for (const name of readdirSync(DIST, { recursive: true }).filter((file) => /\.(js|css|html)$/.test(file))) {
  const text = readFileSync(join(DIST, name), 'utf8');
  const inside = (tag) =>
    [...text.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))].map(([, code]) => code);
  const isPage = name.endsWith('.html');
  if (isPage || name.endsWith('.css')) styles.set(name, readStyles(isPage ? inside('style').join('') : text));
  // The polyfills themselves look before they use anything.
  if (isPage || (name.endsWith('.js') && !text.includes('__core-js_shared__')))
    scripts.set(name, readScript(isPage ? inside('script').join('\n;') : text));
}

if (!scripts.has('index.html')) throw new Error(`There is no built site in ${DIST}.`);

const ownMethods = new Set([...scripts.values()].flatMap(({ defined }) => [...defined]));
// The service worker loads no polyfills.
const isProvided = (file, feature) =>
  file !== 'sw.js' && polyfilled.some((name) => feature === `.${name}()` || feature.endsWith(`.${name}`));

const uses = [...styles, ...[...scripts].map(([file, { used }]) => [file, used])];
const faults = uses.flatMap(([file, used]) =>
  [...used]
    .filter(([feature, browsers]) => browsers.length > 0 && !isHarmless(feature))
    .filter(([feature]) => !ownMethods.has(feature) && !isProvided(file, feature))
    .map(([feature, browsers]) => `${file}: ${feature} is not in ${browsers.join(', ')}`),
);
console.log(
  faults.join('\n') ||
    `Old browsers have all that ${scripts.size} scripts and ${styles.size} style sheets use.`,
);
process.exit(faults.length > 0 ? 1 : 0);
